package forecast

import (
	"maps"
	"slices"

	"github.com/samber/lo"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// The causes that only a forecast shows. The others are the planner's own.
const (
	Held        ai.Cause = "holding"
	UnderRepair ai.Cause = "under-repair"
	YardStalled ai.Cause = "yard-stalled"
	YardRefuses ai.Cause = "yard-refuses"
	Looping     ai.Cause = "loop"
	UnderWay    ai.Cause = "under-way"
	// NotReached means that no run has considered its present need.
	NotReached ai.Cause = "not-reached"
)

// Verdict is why a fleet is still in need at the end.
type Verdict struct {
	Needs []ai.Step
	Cause ai.Cause
	// The evidence, by cause.
	Decision *ai.Decision
	Hold     *Hold
	Order    game.Order
	Task     game.Task
	Yard     *game.Shipyard
	Refusal  Refusal
}

// conclude closes the fates at the present time.
func (s *simulation) conclude() {
	failures := map[*Fate][]*ai.Decision{}
	for _, race := range ai.NPRs(s.world) {
		var runs []*ai.Run
		fates := map[*ai.Decision]*Fate{}
		for _, kept := range s.runs[race.ID] {
			runs = append(runs, kept.Run)
			maps.Copy(fates, kept.fates)
		}
		for _, d := range ai.Unserved(runs) {
			failures[fates[d]] = append(failures[fates[d]], d)
		}
	}
	inUse := s.slipwaysInUse()
	for _, m := range s.fleets {
		fate := m.fate
		if len(m.needs) == 0 && slices.Contains(s.planner.Ratings.Fleet(m.ID).Quirks, quirk.StickyUnavailable) {
			fate.Sticky = true
			fate.Quirks.Add(quirk.StickyUnavailable)
		}
		if len(m.needs) > 0 && fate.Verdict == nil {
			fate.TimeInNeed += s.now - fate.spell
			fate.Verdict = s.verdict(m, failures[fate], inUse)
			fate.Verdict.Needs = m.needs
		}
	}
}

func (s *simulation) verdict(m *mover, failures []*ai.Decision, inUse map[game.ShipyardID]int) *Verdict {
	if len(m.Ships) == 0 {
		return &Verdict{Cause: ai.NoShips}
	}
	if hold := m.holding(); hold != nil && m.Redeploying {
		return &Verdict{Cause: Held, Hold: hold}
	}
	if slices.Contains(m.needs, ai.Repair) {
		if v := s.yardVerdict(m, inUse); v != nil {
			return v
		}
	}
	failure, failed := lo.Find(failures, func(d *ai.Decision) bool { return slices.Contains(m.needs, d.Step.Need()) })
	switch {
	case m.Redeploying && len(m.Orders) > 0 && !m.fate.Looping:
		return &Verdict{Cause: UnderWay, Order: m.Orders[len(m.Orders)-1]}
	case failed:
		return &Verdict{Cause: failure.Cause, Decision: failure}
	case m.fate.Looping:
		return &Verdict{Cause: Looping}
	default:
		return &Verdict{Cause: NotReached}
	}
}

// yardVerdict is nil unless the fleet has a repair under way, or lies at yards that all refuse it.
func (s *simulation) yardVerdict(m *mover, inUse map[game.ShipyardID]int) *Verdict {
	hurt := lo.Filter(m.Ships, func(ship *game.Ship, _ int) bool { return damaged(ship) })
	for _, ship := range hurt {
		for _, task := range s.world.ShipTasks(ship.ID) {
			if task.Type == game.RepairTask {
				stalled := task.Paused || !s.repairRate(task, ship).Positive()
				return &Verdict{Cause: lo.Ternary(stalled, YardStalled, UnderRepair), Task: *task}
			}
		}
	}
	var nearest *Verdict
	for _, yard := range s.world.Saved().Shipyards {
		if c := s.world.Colony(yard.Colony); c == nil || c.Location() != m.Location {
			continue
		}
		for _, ship := range hurt {
			why := s.refusal(&yard, inUse[yard.ID], ship)
			if nearest == nil || slices.Index(refusals, why) > slices.Index(refusals, nearest.Refusal) {
				nearest = &Verdict{Cause: YardRefuses, Yard: &yard, Refusal: why}
			}
		}
	}
	if nearest == nil || nearest.Refusal == "" {
		return nil
	}
	return nearest
}
