package analysis

import (
	"cmp"
	"slices"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/forecast"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/nav"
)

// The causes that the studied runs show, though no single decision does.
const (
	// DeadOrder is a redeploy flag held up by an order that cannot be carried out.
	DeadOrder ai.Cause = "dead-order"
	// WaitingTurn is a place in the queue behind a fleet that was served.
	WaitingTurn ai.Cause = "waiting-turn"
	// GateClosed means that no run that was asked for reached the fleet's step.
	GateClosed ai.Cause = "gate-closed"
)

// Trouble is a fleet in trouble now, which the next run does not help or which never gets out of it.
type Trouble struct {
	// Fleet is as the save has it.
	Fleet     *game.Fleet
	Judgement *Judgement
	// Need is the first that goes unmet. It is empty for a sound fleet that loops or chases.
	Need  ai.Step
	Cause ai.Cause
	// Unserved is nil if the studied runs find nothing amiss.
	Unserved *Unserved
	// Blocks counts the fleets that wait behind this one's failed attempts.
	Blocks int

	// Remedy is nil when none was confirmed, and Sought says whether one was sought.
	Remedy *Remedy
	Sought bool
}

// Unserved is a need that the studied runs leave unmet.
type Unserved struct {
	Need  ai.Step
	Cause ai.Cause
	// Decision is the step's failure. It is nil for DeadOrder and GateClosed.
	Decision *ai.Decision
	// Order and Loss are set for DeadOrder.
	Order game.Order
	Loss  nav.Loss
}

// IsStuck reports whether a headline or a total counts the fleet.
func (t *Trouble) IsStuck() bool { return t.Judgement.Verdict.CountsAsStuck() }

// EndsAsItStarts reports whether the forecast ends with the very failure that the next run shows.
func (t *Trouble) EndsAsItStarts() bool {
	u, j := t.Unserved, t.Judgement
	if u == nil || u.Decision == nil || u.Cause == WaitingTurn {
		return false
	}
	return u.Need == j.Need && u.Decision.Cause == j.Ending.Cause
}

// OnlyStuck leaves out the fleets that are recovering.
func OnlyStuck(troubles []*Trouble) []*Trouble {
	return slices.DeleteFunc(slices.Clone(troubles), func(t *Trouble) bool { return !t.IsStuck() })
}

// Behind is the fleet that this one waits behind, or 0.
func (t *Trouble) Behind() game.FleetID {
	switch ending := t.Judgement.Ending; {
	case t.Unserved != nil && t.Unserved.Decision != nil && t.Unserved.Decision.Behind != nil:
		return t.Unserved.Decision.Behind.ID
	case ending.Cause == ai.Queued:
		return ending.Decision.Behind.ID
	default:
		return 0
	}
}

// Troubles lists the race's fleets in trouble now, the worst first, without remedies.
func (s *Study) Troubles(judgements Judgements) []*Trouble {
	if !s.Race.NPR {
		return nil
	}
	var all []*Trouble
	blocked := map[game.FleetID]int{}
	for _, f := range s.start.FleetsOf(s.Race.ID) {
		judgement := judgements.Of(f.ID)
		if judgement == nil {
			continue
		}
		if trouble := newTrouble(f, judgement, s.diagnose(f)); trouble != nil {
			all = append(all, trouble)
		}
		for _, id := range s.blockers(judgement) {
			blocked[id]++
		}
	}
	for _, trouble := range all {
		trouble.Blocks = blocked[trouble.Fleet.ID]
	}
	slices.SortStableFunc(all, worstFirst)
	return all
}

// newTrouble is nil for a fleet that the next run helps, unless it is stuck all the same or there is a doubt to tell.
func newTrouble(f *game.Fleet, judgement *Judgement, unserved *Unserved) *Trouble {
	stuck := judgement.Verdict.CountsAsStuck()
	unfollowed := judgement.Unfollowed != nil && !judgement.Fate.Recovered
	worthTelling := judgement.Now && (stuck || unfollowed || judgement.Retreat != 0)
	if unserved == nil && !worthTelling {
		return nil
	}
	t := &Trouble{Fleet: f, Judgement: judgement, Unserved: unserved}
	t.Need, t.Cause = judgement.Need, judgement.Ending.Cause
	switch {
	case unserved != nil && (!stuck || !unserved.onlyWaits()):
		t.Need, t.Cause = unserved.Need, unserved.Cause
	case unfollowed:
		t.Cause = forecast.Held
	case !stuck:
		t.Cause = forecast.UnderWay
	}
	if t.Need == "" && len(judgement.Fate.FirstNeeds) > 0 {
		t.Need = judgement.Fate.FirstNeeds[0]
	}
	return t
}

func (u *Unserved) onlyWaits() bool { return u.Cause == WaitingTurn || u.Cause == GateClosed }

// blockers lists the fleets that keep this one from its turn, now or in the end.
func (s *Study) blockers(judgement *Judgement) []game.FleetID {
	var ids []game.FleetID
	for _, d := range s.unserved[judgement.Fate.Fleet.ID] {
		if s.blocked(d) {
			ids = append(ids, d.Behind.ID)
		}
	}
	if len(ids) == 0 && judgement.Now && judgement.Ending.Cause == ai.Queued {
		ids = append(ids, judgement.Ending.Decision.Behind.ID)
	}
	return ids
}

// blocked reports whether the fleet waits behind one that stays at the head of the queue.
func (s *Study) blocked(d *ai.Decision) bool {
	leavesQueue := func(other *ai.Decision) bool {
		return other.Helped() && other.Step != ai.OrbitalReload && other.Step != ai.Ramming
	}
	return d.Cause == ai.Queued && !slices.ContainsFunc(s.decisions[d.Behind.ID], leavesQueue)
}

// diagnose finds the first of the fleet's needs that the runs leave unmet, or nil.
func (s *Study) diagnose(f *game.Fleet) *Unserved {
	// An earlier run may have changed the fleet, so the rating that a step saw comes first.
	rated, own := s.Rating(f.ID), s.decisions[f.ID]
	if fuelStep := slices.IndexFunc(own, func(d *ai.Decision) bool { return d.Step == ai.Fuel }); fuelStep >= 0 {
		rated = own[fuelStep].Rating
	}
	for _, need := range ai.Needs(s.Race, f, rated) {
		if unserved := s.diagnoseNeed(f, need); unserved != nil {
			return unserved
		}
	}
	return nil
}

func (s *Study) gateOpened() bool {
	return slices.ContainsFunc(s.Runs, func(r *ai.Run) bool { return r.MainBlock })
}

func (s *Study) diagnoseNeed(f *game.Fleet, need ai.Step) *Unserved {
	u := &Unserved{Need: need, Decision: s.failure(f.ID, need)}
	switch d := u.Decision; {
	case d != nil && d.Cause == ai.NoShips:
		return nil
	case d != nil && s.failure(f.ID, ai.FighterReturn) != nil:
		u.Cause = ai.CarrierReturn
	case d != nil && d.Cause == ai.Queued && !s.blocked(d):
		u.Cause = WaitingTurn
	case d != nil:
		u.Cause = d.Cause
	case slices.ContainsFunc(s.decisions[f.ID], (*ai.Decision).Helped):
		return nil
	case underOrders(f):
		u.Cause = DeadOrder
		u.Order, u.Loss = deadOrder(s.start, f)
		if u.Loss == "" {
			return nil
		}
	case s.gateOpened():
		return nil
	default:
		u.Cause = GateClosed
	}
	return u
}

// deadOrder finds the first of a fleet's orders whose destination movement will not find.
func deadOrder(w *game.World, f *game.Fleet) (game.Order, nav.Loss) {
	in := f.System
	for _, order := range f.Orders {
		if loss := nav.Lost(w, order, in); loss != "" {
			return order, loss
		}
		in = cmp.Or(order.NewSystem, in)
	}
	return game.Order{}, ""
}

// Causes are in the order that they are reported.
var Causes = []ai.Cause{
	IdleCycle, TurnedBack, Outrun, forecast.YardRefuses, forecast.Looping, EndlessOrders, CutOff,
	ai.NoRoute, ai.NoSource, ai.TooLittleStock, ai.AutoRefuelOff, ai.CarrierReturn, forecast.YardStalled, DeadOrder,
	ai.NoShortage, ai.NoDamagedShip, ai.Queued, forecast.Held, forecast.UnderWay, WaitingTurn, GateClosed,
}

// worstFirst puts the recovering last. Of the others, those that block fleets come first, and the rest by cause.
func worstFirst(a, b *Trouble) int {
	if a.IsStuck() != b.IsStuck() {
		if a.IsStuck() {
			return -1
		}
		return 1
	}
	return cmp.Or(
		cmp.Compare(b.Blocks, a.Blocks),
		cmp.Compare(slices.Index(Causes, a.Cause), slices.Index(Causes, b.Cause)),
	)
}
