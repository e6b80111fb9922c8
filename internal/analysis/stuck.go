package analysis

import (
	"cmp"
	"runtime"
	"slices"

	"github.com/samber/lo"
	"golang.org/x/sync/errgroup"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/nav"
)

// The causes that no single decision shows. The others are the planner's own.
const (
	// DeadOrder is a redeploy flag held up by an order that cannot be carried out.
	DeadOrder ai.Cause = "dead-order"
	// WaitingTurn is a place in the queue behind a fleet that was served.
	WaitingTurn ai.Cause = "waiting-turn"
	// GateClosed means that no run that was asked for reached the fleet's step.
	GateClosed ai.Cause = "gate-closed"
)

// Stuck is a fleet that needs recovery and does not get it.
type Stuck struct {
	Fleet *game.Fleet
	// Need is the first of the fleet's needs that goes unmet.
	Need  ai.Step
	Cause ai.Cause
	// Decision is the step's failure. It is nil for DeadOrder and GateClosed.
	Decision *ai.Decision
	// Order and Loss are set for DeadOrder.
	Order game.Order
	Loss  nav.Loss
	// Blocks counts the fleets that wait behind this one's failed attempts.
	Blocks int

	// Remedy is nil when none was confirmed, and Tried says whether one was sought.
	Remedy *Remedy
	Tried  bool
	// LocalPass means that the per-system reload pass of a long increment serves the fleet as things are.
	LocalPass bool
}

// Stuck lists the race's stuck fleets, without remedies.
func (s *Study) Stuck() []*Stuck {
	if !s.Race.NPR {
		return nil
	}
	var all []*Stuck
	blocked := map[game.FleetID]int{}
	for _, f := range s.start.FleetsOf(s.Race.ID) {
		if stuck := s.diagnose(f); stuck != nil {
			all = append(all, stuck)
		}
		for _, d := range s.unserved[f.ID] {
			if s.blocked(d) {
				blocked[d.Behind.ID]++
			}
		}
	}
	for _, stuck := range all {
		stuck.Blocks = blocked[stuck.Fleet.ID]
	}
	slices.SortStableFunc(all, worstFirst)
	return all
}

// blocked reports whether the fleet waits behind one that stays at the head of the queue.
func (s *Study) blocked(d *ai.Decision) bool {
	return d.Cause == ai.Queued && !slices.ContainsFunc(s.decisions[d.Behind.ID], func(other *ai.Decision) bool {
		return other.Step != ai.OrbitalReload && other.Step != ai.Ramming && other.Helped()
	})
}

func (s *Study) diagnose(f *game.Fleet) *Stuck {
	// The planner's own rating, where there is one, saves a second refresh.
	rated, found := lo.Find(s.decisions[f.ID], func(d *ai.Decision) bool { return d.Step == ai.Fuel })
	if !found && slices.ContainsFunc(s.Runs, func(r *ai.Run) bool { return r.MainBlock }) {
		return nil
	}
	if !found {
		rated = &ai.Decision{Rating: s.Rating(f.ID)}
	}
	for _, need := range ai.Needs(s.Race, f, rated.Rating) {
		if stuck := s.diagnoseNeed(f, need); stuck != nil {
			return stuck
		}
	}
	return nil
}

func (s *Study) diagnoseNeed(f *game.Fleet, need ai.Step) *Stuck {
	stuck := &Stuck{Fleet: f, Need: need, Decision: s.failure(f.ID, need)}
	switch d := stuck.Decision; {
	case d != nil && d.Cause == ai.NoShips:
		return nil
	case d != nil && s.failure(f.ID, ai.FighterReturn) != nil:
		stuck.Cause = ai.CarrierReturn
	case d != nil && d.Cause == ai.Queued && !s.blocked(d):
		stuck.Cause = WaitingTurn
	case d != nil:
		stuck.Cause = d.Cause
	case slices.ContainsFunc(s.decisions[f.ID], (*ai.Decision).Helped):
		return nil
	case f.Redeploying && len(f.Orders) > 0:
		if stuck.Order, stuck.Loss = deadOrder(s.start, f); stuck.Loss == "" {
			return nil
		}
		stuck.Cause = DeadOrder
	case slices.ContainsFunc(s.Runs, func(r *ai.Run) bool { return r.MainBlock }):
		return nil
	default:
		stuck.Cause = GateClosed
	}
	return stuck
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
	ai.NoRoute, ai.NoSource, ai.TooLittleStock, ai.AutoRefuelOff, ai.CarrierReturn, DeadOrder,
	ai.NoShortage, ai.NoDamagedShip, ai.Queued, WaitingTurn, GateClosed,
}

// worstFirst puts the fleets that block others first, and the rest by cause.
func worstFirst(a, b *Stuck) int {
	return cmp.Or(cmp.Compare(b.Blocks, a.Blocks), cmp.Compare(slices.Index(Causes, a.Cause), slices.Index(Causes, b.Cause)))
}

// FindStuck studies each race, and seeks remedies with up to so many planner runs for each.
func (q Question) FindStuck(w *game.World, races []*game.Race, trials int) []*Stuck {
	found := make([][]*Stuck, len(races))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, race := range races {
		group.Go(func() error {
			study := q.Study(w, race, nil)
			found[i] = study.Stuck()
			study.SeekRemedies(found[i], trials)
			return nil
		})
	}
	_ = group.Wait() // no task fails
	all := slices.Concat(found...)
	slices.SortStableFunc(all, worstFirst)
	return all
}
