package totals

import (
	"cmp"
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
)

// SeniorCommander is the ship commander with the highest rank, then seniority,
// then the earlier ship. It is nil when no ship has one.
func SeniorCommander(w *game.World, ships []*game.Ship) *game.Commander {
	var senior *game.Commander
	for _, s := range ships {
		c := w.Captain(s)
		if c != nil && (senior == nil || outranks(c, senior)) {
			senior = c
		}
	}
	return senior
}

func outranks(a, b *game.Commander) bool {
	return cmp.Or(cmp.Compare(a.Rank.Priority, b.Rank.Priority), cmp.Compare(a.Seniority, b.Seniority)) < 0
}

// SeniorCaptainWith looks only at the fleet's ships that have an undamaged component of the type.
func SeniorCaptainWith(w *game.World, f *game.Fleet, kind game.ComponentType) *game.Commander {
	lacksIt := func(s *game.Ship) bool { return !s.Has(kind) }
	return SeniorCommander(w, slices.DeleteFunc(w.ShipsAssignedTo(f.ID), lacksIt))
}

// NameWithCommander is the fleet's name as the game's events give it.
func NameWithCommander(w *game.World, f *game.Fleet) string {
	if c := SeniorCommander(w, f.Ships); c != nil {
		return f.Name + " under the command of " + c.Name
	}
	return f.Name
}

// AssignmentText is what the fleet commander's record shows for that post, if anything.
func AssignmentText(w *game.World, f *game.Fleet) string {
	if len(f.Ships) > 1 && SeniorCommander(w, f.Ships) != nil {
		return "Fleet Commander"
	}
	return ""
}

// HighestSubordinateRank is the best among the commanders of the fleets directly under a command, or nil.
func HighestSubordinateRank(w *game.World, command *game.CommandRow) *game.Rank {
	var ships []*game.Ship
	for _, f := range w.FleetsOf(command.Race) {
		if f.Command == command.ID {
			ships = append(ships, f.Ships...)
		}
	}
	if c := SeniorCommander(w, ships); c != nil {
		return &c.Rank
	}
	return nil
}

// Credit says who is credited with one kind of a fleet's achievements. Commander may be nil.
type Credit struct {
	Measurement string
	Commander   *game.Commander
}

var measurements = []struct {
	name      string
	component game.ComponentType
}{
	{"Jump points discovered", game.GravSurveySensor},
	{"Tons salvaged", game.Salvage},
	{"Lagrange points stabilised", game.Stabilisation},
	{"Jump points stabilised", game.Stabilisation},
	{"Ruins discovered", game.GeoSurveySensor},
	{"Bodies with minerals discovered", game.GeoSurveySensor},
}

// Credits lists every measurement. An NPR's fleets record none.
func Credits(w *game.World, f *game.Fleet) []Credit {
	if w.Race(f.Race).NPR {
		return nil
	}
	var credits []Credit
	for _, m := range measurements {
		credits = append(credits, Credit{Measurement: m.name, Commander: SeniorCaptainWith(w, f, m.component)})
	}
	return append(credits, Credit{Measurement: "Any other measurement", Commander: SeniorCommander(w, f.Ships)})
}
