package assume

import (
	"fmt"
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/lookup"
)

// Field is something about an object that can be assumed.
type Field string

// The fields. Specs says which kinds of object have each.
const (
	Fuel             Field = "fuel"
	Ordnance         Field = "ordnance"
	AutoRefuel       Field = "auto-refuel"
	Refuelling       Field = "refuelling"
	OrdnanceTransfer Field = "ordnance-transfer"
	Yard             Field = "yard"
	Tooling          Field = "tooling"
	STO              Field = "sto"
	Destroyed        Field = "destroyed"
	Orders           Field = "orders"
	Damage           Field = "damage"
	Repaired         Field = "repaired"
	Reloaded         Field = "reloaded"
	At               Field = "at"
	Danger           Field = "danger"
	SystemValue      Field = "value"
	Hostile          Field = "hostile"
	Stabilised       Field = "stabilised"
	Blocked          Field = "blocked"
)

// Spec describes one field of one kind of object, for help texts and forms.
type Spec struct {
	Kind  lookup.Kind
	Field Field
	Takes ValueKind
	// About says what the field means, in a few words.
	About string
	// Stored means that a save can hold the change.
	Stored bool

	apply edit
}

// edit sets a field of the object with that ID, and reports whether it could.
type edit func(w *game.World, id int64, value Value) bool

var specs = slices.Concat(colonySpecs, fleetSpecs, shipSpecs, systemSpecs, jumpPointSpecs)

// Specs lists every field, grouped by the kind of object.
func Specs() []Spec { return slices.Clone(specs) }

// Kinds lists the kinds of object that have fields, in alphabetical order.
func Kinds() []lookup.Kind {
	var kinds []lookup.Kind
	for _, spec := range specs {
		kinds = append(kinds, spec.Kind)
	}
	slices.Sort(kinds)
	return slices.Compact(kinds)
}

// FieldsOf lists the fields of a kind of object, in alphabetical order.
func FieldsOf(kind lookup.Kind) []Field {
	var fields []Field
	for _, spec := range specs {
		if spec.Kind == kind {
			fields = append(fields, spec.Field)
		}
	}
	slices.Sort(fields)
	return fields
}

// Spec describes the assumption's field. A field that the object cannot have is a bug in the caller.
func (a Assumption) Spec() Spec {
	spec, found := findSpec(a.Node.Kind, a.Field)
	if !found {
		panic(fmt.Sprintf("assume: a %s has no field %q", a.Node.Kind, a.Field))
	}
	return spec
}

func findSpec(kind lookup.Kind, field Field) (Spec, bool) {
	for _, spec := range specs {
		if spec.Kind == kind && spec.Field == field {
			return spec, true
		}
	}
	return Spec{}, false
}

// editOf makes an edit from a way to find an object and a way to change it.
func editOf[ID ~int64, T any](find func(*game.World, ID) *T, change func(*game.World, *T, Value)) edit {
	return func(w *game.World, id int64, value Value) bool {
		object := find(w, ID(id))
		if object == nil {
			return false
		}
		change(w, object, value)
		return true
	}
}
