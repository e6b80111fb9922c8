package forecast

import (
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
)

// workYards is one construction cycle: each NPR yard starts one repair, then every repair advances.
func (s *simulation) workYards(cycle game.Seconds) {
	waiting := map[game.Location][]*game.Ship{}
	for _, m := range s.fleets {
		if len(m.Orders) == 0 && m.isNPR && slices.ContainsFunc(m.Ships, damaged) {
			waiting[m.Location] = append(waiting[m.Location], m.Ships...)
		}
	}
	inUse := slipwaysInUse(s.world)
	for _, yard := range s.world.Saved().Shipyards {
		if c := s.world.Colony(yard.Colony); c != nil {
			s.startRepair(&yard, inUse[yard.ID], waiting[c.Location()])
		}
	}
	for _, task := range s.world.Tasks() {
		ship := s.world.Ship(task.Ship)
		if task.Type != game.RepairTask || task.Paused || ship == nil {
			continue
		}
		task.CompletedBP = task.CompletedBP.Add(overCycle(repairRate(s.world, task.Colony, ship), cycle))
		if task.CompletedBP.AtLeast(task.TotalBP) {
			ship.Damage, ship.ArmourDamage = nil, nil
			s.world.DropTask(task)
			m := s.movers.Get(ship.Fleet)
			m.changed = true
			s.tell(m, Moment{Kind: RepairDone, Ship: ship})
		}
	}
}

func damaged(ship *game.Ship) bool { return len(ship.Damage)+len(ship.ArmourDamage) > 0 }

// startRepair takes the largest ship that the yard will have, the first of equals.
func (s *simulation) startRepair(yard *game.Shipyard, inUse int, ships []*game.Ship) {
	var largest *game.Ship
	for _, ship := range ships {
		if damaged(ship) && (largest == nil || ship.Class.Size.Above(largest.Class.Size)) &&
			refusal(yard, inUse, ship, s.Fixes) == "" && len(s.world.ShipTasks(ship.ID)) == 0 {
			largest = ship
		}
	}
	if largest == nil {
		return
	}
	task := s.world.AddTask(game.Task{
		Race:     yard.Race,
		Colony:   yard.Colony,
		Shipyard: yard.ID,
		Type:     game.RepairTask,
		Fleet:    largest.Fleet,
		Ship:     largest.ID,
		Class:    largest.ClassID,
		Name:     largest.Name,
		TotalBP:  s.repairCost(largest),
	})
	s.tell(s.movers.Get(largest.Fleet), Moment{Kind: RepairBegun, Ship: largest, Yard: yard, Cost: task.TotalBP})
}

// repairCost is the damaged components and the lost share of the armour, in build points.
func (s *simulation) repairCost(ship *game.Ship) (cost game.Number) {
	for _, lost := range ship.Damage {
		if component := s.world.Component(lost.Component); component != nil {
			cost = cost.Add(component.Cost.Times(lost.Count))
		}
	}
	if i := slices.IndexFunc(ship.Class.Parts, func(p game.Part) bool { return p.Type == game.Armour }); i >= 0 {
		armour := ship.Class.Parts[i]
		cost = cost.Add(armour.Cost.Times(ship.ArmourLost()).Div(armour.Value))
	}
	return cost
}

// repairRate is build points a year: P x (0.5 + size / 200), with a commercial size quartered.
func repairRate(w *game.World, colony game.ColonyID, ship *game.Ship) game.Number {
	c, race := w.Colony(colony), w.Race(ship.Race)
	if c == nil {
		return game.Number{}
	}
	var species game.SpeciesRow
	for _, row := range w.Saved().Species {
		if row.ID == c.Species {
			species = row
			break
		}
	}
	size := game.Number(ship.Class.Size)
	if ship.Class.Commercial {
		size = size.Mul(game.Percent(25))
	}
	power := race.ShipBuilding.Mul(race.EconomicModifier).Mul(c.Efficiency).Mul(species.ProductionRate)
	return power.Mul(size.Div(game.N(200)).Add(game.Percent(50)))
}
