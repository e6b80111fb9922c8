package assume

import (
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
)

// KeepStorable takes out of a world's rows what only an assumption can do and a save must not get:
// a new yard and the work in it, and the loss of a yard or a colony. before is the rows without any assumption.
// The other fields that are not Stored never reach the rows.
func KeepStorable(before, after *game.Rows) {
	newYards := map[game.ShipyardID]game.Shipyard{}
	for _, yard := range after.Shipyards {
		newYards[yard.ID] = yard
	}
	after.Shipyards = slices.Clone(before.Shipyards)
	lostYards := map[game.ShipyardID]bool{}
	for i, saved := range before.Shipyards {
		// A new yard can have the ID of a lost one.
		if now := newYards[saved.ID]; now.ID == saved.ID && now.Colony == saved.Colony && now.Name == saved.Name {
			after.Shipyards[i].BuildClass = now.BuildClass
			delete(newYards, saved.ID)
		} else {
			lostYards[saved.ID] = true
		}
	}
	after.Tasks = slices.DeleteFunc(after.Tasks, func(task game.Task) bool {
		_, inNewYard := newYards[task.Shipyard]
		return inNewYard
	})
	restoreTasks(before, after, lostYards)
	restoreColonies(before, after)
}

// restoreTasks puts back the tasks of the lost yards, unless the ship under the task is gone.
func restoreTasks(before, after *game.Rows, lostYards map[game.ShipyardID]bool) {
	if len(lostYards) == 0 {
		return
	}
	afloat := map[game.ShipID]bool{}
	for i := range after.Ships {
		afloat[after.Ships[i].ID] = true
	}
	for _, task := range before.Tasks {
		if lostYards[task.Shipyard] && (task.Ship == 0 || afloat[task.Ship]) {
			after.Tasks = append(after.Tasks, task)
		}
	}
}

// restoreColonies puts back each lost colony as it was, with its missiles.
func restoreColonies(before, after *game.Rows) {
	standing := map[game.ColonyID]bool{}
	for _, colony := range after.Colonies {
		standing[colony.ID] = true
	}
	for _, colony := range before.Colonies {
		if !standing[colony.ID] {
			after.Colonies = append(after.Colonies, colony)
		}
	}
	for _, stock := range before.ColonyOrdnance {
		if !standing[stock.Owner] {
			after.ColonyOrdnance = append(after.ColonyOrdnance, stock)
		}
	}
}
