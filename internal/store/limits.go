package store

import (
	"cmp"
	"fmt"

	"github.com/dustin/go-humanize"

	"github.com/aurorasim/aurorasim/internal/game"
)

// Limits on what is read, far above anything that play produces.
const (
	// MaxRows bounds the rows read from one table for one game.
	MaxRows = 2_000_000
	// MaxText bounds a name or description, in bytes.
	MaxText = 100_000
	// MaxNesting bounds a chain or ring of sub-fleets, of commands, or of ships docked in one another.
	MaxNesting = 1_000
)

func checkText(s string) error {
	if len(s) > MaxText {
		return fmt.Errorf("is longer than the limit of %s bytes", humanize.Comma(MaxText))
	}
	return nil
}

func checkNesting(g *game.Rows) error {
	return cmp.Or(
		checkChains("FCT_SubFleets", "SubFleetID", g.SubFleets,
			func(r *game.SubFleet) (game.SubFleetID, game.SubFleetID) { return r.ID, r.Parent }),
		checkChains("FCT_NavalAdminCommand", "NavalAdminCommandID", g.Commands,
			func(r *game.CommandRow) (game.CommandID, game.CommandID) { return r.ID, r.Parent }),
		checkChains("FCT_Ship", "ShipID", g.Ships,
			func(r *game.ShipRow) (game.ShipID, game.ShipID) { return r.ID, r.Mothership }),
	)
}

// checkChains counts the rows from each row up to its root, or once round its
// ring. A short ring is no error: the game itself can make one.
func checkChains[R any, ID ~int64](table, column string, rows []R, link func(*R) (self, parent ID)) error {
	parents := make(map[ID]ID, len(rows))
	for i := range rows {
		self, parent := link(&rows[i])
		parents[self] = parent
	}
	delete(parents, 0)
	const onPath = -1
	depths := make(map[ID]int, len(rows))
	var path []ID
	for i := range rows {
		at, _ := link(&rows[i])
		path = path[:0]
		for depths[at] == 0 {
			parent, exists := parents[at]
			if !exists {
				break
			}
			depths[at] = onPath
			path = append(path, at)
			at = parent
		}
		depth := max(depths[at], 0) + len(path)
		if depth > MaxNesting {
			limit := humanize.Comma(MaxNesting)
			return fmt.Errorf("%s: %s %d is nested past the limit of %s levels", table, column, path[0], limit)
		}
		for step, member := range path {
			depths[member] = depth - step
		}
	}
	return nil
}
