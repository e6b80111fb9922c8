package analysis

import (
	"slices"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/nav"
)

// Agreement says how a prediction compares with the later save.
type Agreement string

// The degrees of agreement.
const (
	// Agrees means that the fleet has the predicted orders, or what is left of them.
	Agrees Agreement = "agrees"
	// Differs means that the game did something else.
	Differs Agreement = "differs"
	// Undecided means that the later save no longer shows what was ordered.
	Undecided Agreement = "undecided"
)

// Dispatch is what the runs gave a fleet: new orders, and ships sent to ram.
type Dispatch struct {
	Orders  []game.Order
	Rammers []game.ShipID
}

// Prediction sets our planner's dealings with a fleet beside the game's.
type Prediction struct {
	Fleet        *game.Fleet
	Ours, Theirs Dispatch
	// Gone is true when the later save lacks the fleet.
	Gone bool
	// Decisions are the help that we gave, and the needs that we left unmet.
	Decisions []*ai.Decision
	Verdict   Agreement
}

// recoveryActions mark orders as the planner's work. The game's other assignments are not ours to predict.
var recoveryActions = []game.ActionID{
	game.RefuelFromColony, game.RefuelAndResupply, game.RefuelFromStationed,
	game.TransferFuel, game.LoadOrdnance, game.LandOnAssigned,
}

// Predict plans on the earlier save, and judges each fleet that our planner or the game's dealt with.
func (q Question) Predict(before, after *game.World, races []*game.Race) []Prediction {
	planned := before.Clone()
	decisions := helpAndFailures(ai.NewPlanner(planned, q.Fixes).RunAll(races, q.Triggers...))
	timePassed := after.Game.Time.Above(before.Game.Time)

	var predictions []Prediction
	for _, race := range races {
		for _, f := range before.FleetsOf(race.ID) {
			p := Prediction{
				Fleet:     f,
				Ours:      dispatch(f, planned, false),
				Theirs:    dispatch(f, after, timePassed),
				Gone:      after.Fleet(f.ID) == nil,
				Decisions: decisions[f.ID],
			}
			if len(p.Decisions) > 0 || p.Theirs.isRecovery() {
				p.Verdict = p.judge(after, timePassed)
				predictions = append(predictions, p)
			}
		}
	}
	return predictions
}

// helpAndFailures lists for each fleet the help that it got, and then the needs left unmet.
func helpAndFailures(runs []*ai.Run) map[game.FleetID][]*ai.Decision {
	decisions := map[game.FleetID][]*ai.Decision{}
	for _, run := range runs {
		for _, d := range run.Decisions {
			if d.Helped() {
				decisions[d.Fleet.ID] = append(decisions[d.Fleet.ID], d)
			}
		}
	}
	for _, d := range ai.Unserved(runs) {
		decisions[d.Fleet.ID] = append(decisions[d.Fleet.ID], d)
	}
	return decisions
}

// dispatch reads from a later world what a fleet was given.
func dispatch(f *game.Fleet, later *game.World, timePassed bool) (d Dispatch) {
	if now := later.Fleet(f.ID); now != nil && !remains(now.Orders, f.Orders, timePassed) {
		d.Orders = now.Orders
	}
	for _, s := range f.Ships {
		now := later.Ship(s.ID)
		if now != nil && now.Fleet != f.ID && later.Fleet(now.Fleet).Group == game.RammingForce {
			d.Rammers = append(d.Rammers, s.ID)
		}
	}
	return d
}

// remains reports whether the orders are those given, less the first few if the fleet has had time to move.
func remains(orders, given []game.Order, timePassed bool) bool {
	if timePassed && len(orders) < len(given) {
		given = given[len(given)-len(orders):]
	}
	return sameOrders(orders, given)
}

// isRecovery reports whether the dispatch is of a kind that the recovery planner makes.
func (d Dispatch) isRecovery() bool {
	isRecoveryOrder := func(o game.Order) bool { return slices.Contains(recoveryActions, o.Action) }
	return len(d.Rammers) > 0 || slices.ContainsFunc(d.Orders, isRecoveryOrder)
}

func (p Prediction) judge(after *game.World, timePassed bool) Agreement {
	ours, now := p.Ours.Orders, after.Fleet(p.Fleet.ID)
	isLost := func(id game.ShipID) bool { return after.Ship(id) == nil }
	survivors := slices.DeleteFunc(slices.Clone(p.Ours.Rammers), isLost)
	switch {
	case !slices.Equal(survivors, p.Theirs.Rammers):
		return Differs
	case p.Gone && len(survivors) > 0:
		return Agrees
	case p.Gone:
		return Undecided
	case len(ours) == 0 && len(p.Theirs.Orders) == 0:
		return Agrees
	case len(ours) == 0:
		return Differs
	case len(now.Orders) > 0 && remains(now.Orders, ours, timePassed):
		return Agrees
	case timePassed && !p.Theirs.isRecovery() && p.mayHaveDone(ours[len(ours)-1], after):
		return Undecided
	default:
		return Differs
	}
}

// mayHaveDone reports whether the fleet is in the system where an order ends,
// and has not just lain idle away from its target.
func (p Prediction) mayHaveDone(last game.Order, after *game.World) bool {
	now := after.Fleet(p.Fleet.ID)
	target, _ := nav.Destination(after, last)
	return now.System == last.EndSystem() && (now.Location != p.Fleet.Location || now.Location == target)
}
