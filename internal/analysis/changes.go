package analysis

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/samber/lo"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/lookup"
	"github.com/aurorasim/aurorasim/internal/nav"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// This file only guesses at what might answer a failed test. A guess counts
// for nothing until the planner has been run with it.

var oneAttempt = map[ai.Step][]quirk.Name{ai.Fuel: {quirk.OneRefuelAttempt}, ai.Repair: {quirk.OneRepairAttempt}}

func (s *Study) firstChanges(one *Stuck) []Remedy {
	switch one.Cause {
	case GateClosed:
		return nil
	case DeadOrder:
		return s.change(lookup.FleetKind, int64(one.Fleet.ID), OrdersField, "none")
	case ai.CarrierReturn:
		return append(s.changes(one.Decision), Remedy{Fixes: []quirk.Name{quirk.CarrierFallback}})
	default:
		return s.changes(one.Decision)
	}
}

// smallestFirst ranks failed tests by the size of the change that answers them.
var smallestFirst = []ai.Reason{
	ai.NoAutoRefuel, ai.Unreachable, ai.ReservedTooLow, ai.BelowHalfShortage, ai.NoFuel, ai.TypeNotStocked,
	ai.NoOrdnance, ai.HostileSTO, ai.NoRefuelling, ai.NoOrdnanceTransfer,
}

// changes lists a few answers to a failure, the smallest first.
func (s *Study) changes(d *ai.Decision) []Remedy {
	if waits(d) {
		return []Remedy{{Fixes: oneAttempt[d.Step]}}
	}
	router := nav.NewRouter(s.chart())
	search := router.From(d.Fleet)
	far := func(c *game.Colony) uint {
		if c.System != d.Fleet.System && !search.Reaches(c.System) {
			return ^uint(0)
		}
		return uint(router.Jumps(d.Fleet.System, c.System))
	}
	rejected := lo.Filter(d.Rejected, func(r ai.Rejection, _ int) bool { return slices.Contains(smallestFirst, r.Reason) })
	slices.SortStableFunc(rejected, func(a, b ai.Rejection) int {
		// A colony out of reach needs a second change, unless reach is all that it lacks.
		doubly := func(r ai.Rejection) int {
			return lo.Ternary(r.Reason != ai.Unreachable && far(r.Colony) == ^uint(0), 1, 0)
		}
		return cmp.Or(
			cmp.Compare(doubly(a), doubly(b)),
			cmp.Compare(slices.Index(smallestFirst, a.Reason), slices.Index(smallestFirst, b.Reason)),
			a.Need.Sub(a.Have).Cmp(b.Need.Sub(b.Have)),
			cmp.Compare(far(a.Colony), far(b.Colony)))
	})
	var changes []Remedy
	for _, r := range lo.UniqBy(rejected, func(r ai.Rejection) ai.Reason { return r.Reason }) {
		changes = append(changes, s.answer(d, r)...)
	}
	if colonies := s.start.ColoniesOf(s.Race.ID); d.Hull != nil && len(colonies) > 0 {
		nearest := slices.MinFunc(colonies, func(a, b *game.Colony) int { return cmp.Compare(far(a), far(b)) })
		changes = append(changes, s.change(lookup.ColonyKind, int64(nearest.ID), YardField, lo.Invert(yardTypes)[d.Hull.Class.YardType()])...)
	}
	return changes[:min(len(changes), branching)]
}

func (s *Study) answer(d *ai.Decision, r ai.Rejection) []Remedy {
	set := func(field, value string) []Remedy {
		return s.change(lookup.ColonyKind, int64(r.Colony.ID), field, value)
	}
	switch r.Reason {
	case ai.Unreachable:
		return s.unblock(d, r.Colony.System)
	case ai.NoAutoRefuel:
		return set(AutoRefuelField, "true")
	case ai.HostileSTO:
		return set(STOField, "false")
	case ai.NoRefuelling:
		return set(RefuellingField, "true")
	case ai.NoOrdnanceTransfer:
		return set(TransferField, "true")
	case ai.ReservedTooLow, ai.NoFuel:
		reservedByOthers := r.Colony.Fuel.Sub(game.Litres(r.Have))
		return set(FuelField, game.Number(d.Shortfall.Add(reservedByOthers).Trunc()).Max(game.Number{}).Add(game.N(1)).String())
	}
	if len(d.Shortages) == 0 {
		return nil
	}
	shortage := d.Shortages[0]
	if r.Reason == ai.BelowHalfShortage {
		shortage = game.Rounds{Missile: r.Missile, Amount: r.Need}
	}
	stock, _ := lo.Find(r.Colony.Ordnance, func(held game.Rounds) bool { return held.Missile == shortage.Missile })
	wanted := stock.Amount.Sub(r.Have).Add(shortage.Amount.Div(game.N(2))).Ceil()
	return set(OrdnanceField, fmt.Sprintf("%d:%s", shortage.Missile.ID, wanted))
}

// unblock lifts the bar on the blocked link that leads nearest to a system.
func (s *Study) unblock(d *ai.Decision, toward game.SystemID) []Remedy {
	if len(d.Blocks) == 0 {
		return nil
	}
	chart := s.chart()
	block := slices.MinFunc(d.Blocks, func(a, b nav.Block) int {
		return cmp.Compare(uint(chart.Jumps(a.To, toward)), uint(chart.Jumps(b.To, toward)))
	})
	set := func(field, value string) []Remedy { return s.change(lookup.SystemKind, int64(block.To), field, value) }
	switch block.Bar {
	case nav.Unstabilised:
		return s.change(lookup.JumpPointKind, int64(block.Point.ID), StabilisedField, "true")
	case nav.HostileContact:
		return set(HostileField, "false")
	case nav.DangerRating:
		return set(DangerField, "0")
	case nav.Valueless:
		return set(ValueField, "1")
	case nav.BelowMedium:
		return set(ValueField, fmt.Sprint(game.MediumValue))
	default:
		return nil
	}
}

// refuelled gives the fleet the least fuel that is Sufficient for every kind of ship.
func (s *Study) refuelled(f *game.Fleet) Remedy {
	return lo.FirstOrEmpty(s.change(lookup.FleetKind, int64(f.ID), FuelField, "30%"))
}

// change is one assumption as a remedy, or none if it cannot be made.
func (s *Study) change(kind lookup.Kind, id int64, field, value string) []Remedy {
	assumption, err := assume(s.start, lookup.Node{Kind: kind, ID: id}, field, value)
	if err != nil {
		return nil
	}
	return []Remedy{{Assumptions: []Assumption{assumption}}}
}

func (s *Study) chart() *nav.Chart {
	if s.charted == nil {
		s.charted = nav.NewChart(s.start, s.Race)
	}
	return s.charted
}
