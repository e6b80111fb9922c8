package analysis

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/lookup"
)

// Assumption is a change to the planner's inputs, made in memory.
type Assumption struct {
	Node  lookup.Node
	Field string
	Value string

	apply func(*game.World)
}

// String is the form that --assume takes.
func (a Assumption) String() string { return fmt.Sprintf("%s.%s=%s", a.Node, a.Field, a.Value) }

// Apply changes the world that the assumption was read against, or a clone of it.
func (a Assumption) Apply(w *game.World) { a.apply(w) }

// field reads a value for one object, and returns the change.
type field func(w *game.World, id int64, value string) (func(*game.World), error)

// The fields that can be assumed.
const (
	FuelField       = "fuel"
	OrdnanceField   = "ordnance"
	AutoRefuelField = "auto-refuel"
	RefuellingField = "refuelling"
	TransferField   = "ordnance-transfer"
	YardField       = "yard"
	STOField        = "sto"
	OrdersField     = "orders"
	DangerField     = "danger"
	ValueField      = "value"
	HostileField    = "hostile"
	StabilisedField = "stabilised"
)

var fields = map[lookup.Kind]map[string]field{
	lookup.ColonyKind: {
		FuelField: colonyFuel, OrdnanceField: colonyOrdnance, AutoRefuelField: autoRefuel,
		RefuellingField: refuelling, TransferField: ordnanceTransfer, YardField: yard, STOField: hostileSTO,
	},
	lookup.FleetKind:     {FuelField: fleetFuel, OrdersField: fleetOrders},
	lookup.SystemKind:    {DangerField: danger, ValueField: systemValue, HostileField: hostileShips},
	lookup.JumpPointKind: {StabilisedField: stabilised},
}

// AssumableKinds lists the kinds of object that have fields.
func AssumableKinds() []lookup.Kind { return slices.Sorted(maps.Keys(fields)) }

// FieldsOf lists what can be assumed of a kind of object.
func FieldsOf(kind lookup.Kind) []string { return slices.Sorted(maps.Keys(fields[kind])) }

// assumptionForm takes the last ".field=", since a name may hold either sign.
var assumptionForm = regexp.MustCompile(`(?s)^(.+)\.([A-Za-z_ -]+)=(.*)$`)

// ParseAssumption reads NODE.FIELD=VALUE, such as colony:Luna.fuel=0.
func ParseAssumption(w *game.World, find *lookup.Finder, text string) (Assumption, error) {
	parts := assumptionForm.FindStringSubmatch(text)
	if parts == nil {
		return Assumption{}, fmt.Errorf("%q is not an assumption: write NODE.FIELD=VALUE, such as colony:Luna.fuel=0", text)
	}
	node, err := find.Node(parts[1], AssumableKinds()...)
	if err != nil {
		return Assumption{}, err
	}
	name := strings.NewReplacer("_", "-", " ", "-").Replace(lookup.Fold(parts[2]))
	return assume(w, node, name, strings.TrimSpace(parts[3]))
}

func assume(w *game.World, node lookup.Node, name, value string) (Assumption, error) {
	read := fields[node.Kind][name]
	if read == nil {
		return Assumption{}, lookup.Unknown("field of a "+string(node.Kind), name, FieldsOf(node.Kind))
	}
	apply, err := read(w, node.ID, value)
	if err != nil {
		return Assumption{}, fmt.Errorf("%s: %w", name, err)
	}
	return Assumption{Node: node, Field: name, Value: value, apply: apply}, nil
}
