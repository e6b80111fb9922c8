package store

import "context"

// Layout is the shape of a save's tables, named after the game version that brought it.
type Layout string

// The layouts. Games 3.0 to 3.2 share one, and a later game counts as that with unknown columns.
const (
	Layout25 Layout = "2.5"
	Layout26 Layout = "2.6"
	Layout27 Layout = "2.7"
	Layout3  Layout = "3"
)

// layout3Marks are columns that no earlier layout has. Any one will do, as our list of them is second-hand.
var layout3Marks = []struct{ table, column string }{
	{"FCT_Game", "LostColonies"},
	{"FCT_Game", "GenerateNonOxygenRaces"},
	{"FCT_Game", "NoShieldTechnology"},
	{"FCT_Game", "OrbitalMovementInSubPulse"},
	{"FCT_Ship", "ShipSeniorCO"},
	{"FCT_Race", "NoResearchProjects"},
	{"FCT_Population", "AlienArtifacts"},
}

// layout goes by the columns: a save records no version.
func (c *catalogue) layout(ctx context.Context) (Layout, error) {
	fleets, err := c.shape(ctx, fleetTable.name)
	if err != nil {
		return "", err
	}
	for _, mark := range layout3Marks {
		// A table that cannot be read marks nothing. The command that needs it will say so.
		if marked, err := c.shape(ctx, mark.table); err == nil && marked.has(mark.column) {
			return Layout3, nil
		}
	}
	switch {
	case !c.has(standingTable.name) && fleets.has("SpecialOrderID"):
		return Layout25, nil
	case fleets.has("AutoLP"):
		return Layout27, nil
	default:
		return Layout26, nil
	}
}
