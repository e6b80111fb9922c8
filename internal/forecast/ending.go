package forecast

import (
	"slices"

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

// Ending is why a fleet is still in need at the end.
type Ending struct {
	// Fleet is the one in need, which is another than the fate's own once its ships have left to ram.
	Fleet *game.Fleet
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
			for i, d := range kept.Decisions {
				fates[d] = kept.fates[i]
			}
		}
		for _, d := range ai.Unserved(runs) {
			failures[fates[d]] = append(failures[fates[d]], d)
		}
	}
	yards := NewYards(s.world, s.Fixes)
	for _, m := range s.fleets {
		fate := m.fate
		if len(m.needs) == 0 && slices.Contains(s.planner.Ratings.Fleet(m.ID).Quirks, quirk.StickyUnavailable) {
			fate.Sticky = true
			fate.Quirks.Add(quirk.StickyUnavailable)
		}
		if len(m.needs) > 0 && fate.Ending == nil {
			fate.TimeInNeed += s.now - fate.spell
			fate.Ending = s.ending(m, failures[fate], yards)
			fate.Ending.Fleet, fate.Ending.Needs = m.Fleet, m.needs
		}
	}
}

func (s *simulation) ending(m *mover, failures []*ai.Decision, yards *Yards) *Ending {
	if len(m.Ships) == 0 {
		return &Ending{Cause: ai.NoShips}
	}
	if hold := m.holding(); hold != nil && m.Redeploying {
		return &Ending{Cause: Held, Hold: hold}
	}
	if slices.Contains(m.needs, ai.Repair) {
		if v := s.yardEnding(m, yards); v != nil {
			return v
		}
	}
	failure := slices.IndexFunc(failures, func(d *ai.Decision) bool { return slices.Contains(m.needs, d.Step.Need()) })
	switch {
	case m.Redeploying && len(m.Orders) > 0 && m.fate.Loop == nil:
		return &Ending{Cause: UnderWay, Order: m.Orders[len(m.Orders)-1]}
	case failure >= 0:
		return &Ending{Cause: failures[failure].Cause, Decision: failures[failure]}
	case m.fate.Loop != nil:
		return &Ending{Cause: Looping}
	default:
		return &Ending{Cause: NotReached}
	}
}

// yardEnding is nil unless the fleet has a repair under way, or lies at yards that all refuse it.
func (s *simulation) yardEnding(m *mover, yards *Yards) *Ending {
	for _, ship := range m.Ships {
		for _, task := range s.world.ShipTasks(ship.ID) {
			switch {
			case task.Type != game.RepairTask || !damaged(ship):
			case task.Paused || !repairRate(s.world, task.Colony, ship).Positive():
				return &Ending{Cause: YardStalled, Task: *task}
			default:
				return &Ending{Cause: UnderRepair, Task: *task}
			}
		}
	}
	if yard, refusal := yards.Best(m.Location, m.Ships); refusal != "" {
		return &Ending{Cause: YardRefuses, Yard: yard, Refusal: refusal}
	}
	return nil
}
