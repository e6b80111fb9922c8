// Package assume holds typed edits of a world. A what-if, a cure and a form all make the same value,
// which reads from and prints as text such as colony:Luna.fuel=0.
package assume

import (
	"fmt"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/lookup"
)

// Assumption sets one field of one object. It holds IDs, so it applies to any clone of its world.
type Assumption struct {
	Node  lookup.Node
	Field Field
	Value Value
	// After is how long after the save's clock it happens. Only a forecast can wait.
	After game.Seconds

	// typed is the value in the user's own spelling, if it was parsed.
	typed string
}

// Value is what a field is set to. The field's ValueKind says which members count.
type Value struct {
	On     bool
	Amount game.Number
	// Percent means that Amount is a percentage.
	Percent bool
	// Missile is 0 for every type.
	Missile game.MissileID
	// YardType is 0 for no yard at all.
	YardType game.YardType
	Shipyard game.ShipyardID
	Class    game.ClassID
	Colony   game.ColonyID
}

// OfColony makes an assumption about a colony.
func OfColony(id game.ColonyID, field Field, value Value) Assumption {
	return of(lookup.ColonyKind, int64(id), field, value)
}

// OfFleet makes an assumption about a fleet.
func OfFleet(id game.FleetID, field Field, value Value) Assumption {
	return of(lookup.FleetKind, int64(id), field, value)
}

// OfSystem makes an assumption about a system, as every NPR that knows it sees it.
func OfSystem(id game.SystemID, field Field, value Value) Assumption {
	return of(lookup.SystemKind, int64(id), field, value)
}

// OfJumpPoint makes an assumption about a jump point.
func OfJumpPoint(id game.JumpPointID, field Field, value Value) Assumption {
	return of(lookup.JumpPointKind, int64(id), field, value)
}

func of(kind lookup.Kind, id int64, field Field, value Value) Assumption {
	return Assumption{Node: lookup.Node{Kind: kind, ID: id}, Field: field, Value: value}
}

// Apply makes the change now, whatever After says. It returns false, and changes nothing,
// when an object that it needs has left the world.
func (a Assumption) Apply(w *game.World) bool { return a.Spec().apply(w, a.Node.ID, a.Value) }

// Timed reports whether the assumption happens later than the save's clock.
func (a Assumption) Timed() bool { return a.After.Positive() }

// String is the text that Parse reads back as the same assumption.
func (a Assumption) String() string {
	text := fmt.Sprintf("%s.%s=%s", a.Node, a.Field, a.Spec().Takes.format(a.Value))
	if a.Timed() {
		text += "@" + formatDelay(a.After)
	}
	return text
}

// ValueText is the value for a reader: as it was typed, which may be a name, or else as String gives it.
func (a Assumption) ValueText() string {
	if a.typed != "" {
		return a.typed
	}
	return a.Spec().Takes.format(a.Value)
}

func formatDelay(delay game.Seconds) string {
	if seconds := delay.Int(); seconds%game.Day == 0 {
		return fmt.Sprintf("%dd", seconds/game.Day)
	}
	return delay.String() + "s"
}
