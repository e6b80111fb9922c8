package analysis

import (
	"cmp"
	"slices"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/assume"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// Kind says how far a change goes.
type Kind string

// The kinds, the least first.
const (
	ClearOrders Kind = "clear"
	GiveOrders  Kind = "orders"
	Setting     Kind = "setting"
	Stock       Kind = "stock"
	Supply      Kind = "supply"
	Move        Kind = "move"
	// WhatIf is a change that no save can hold.
	WhatIf Kind = "what-if"
)

var leastFirst = []Kind{ClearOrders, GiveOrders, Setting, Stock, Supply, Move, WhatIf}

// Compare is negative if k is the lesser change.
func (k Kind) Compare(other Kind) int {
	return cmp.Compare(slices.Index(leastFirst, k), slices.Index(leastFirst, other))
}

// Measure is one part of a cure or a remedy: orders, a quirk to fix, or else an edit.
type Measure struct {
	Kind Kind
	// Orders is the planner's decision, whose orders the fleet is given.
	Orders *ai.Decision
	Fix    quirk.Name
	Edit   assume.Assumption
}

// Apply changes a world. A fix changes the rules instead.
func (m Measure) Apply(w *game.World) {
	switch {
	case m.Orders != nil:
		clearOrders(m.Orders.Fleet.ID).Apply(w)
		f := w.Fleet(m.Orders.Fleet.ID)
		for _, order := range m.Orders.Orders {
			w.AppendOrder(f, order)
		}
		f.Redeploying, f.RedeployTarget = true, m.Orders.Colony.System
	case m.Fix == "":
		m.Edit.Apply(w)
	}
}

func clearOrders(id game.FleetID) Measure {
	return Measure{Kind: ClearOrders, Edit: assume.OfFleet(id, assume.Orders, assume.Value{})}
}

func hasKind(changes []Measure, kinds ...Kind) bool {
	return slices.ContainsFunc(changes, func(change Measure) bool { return slices.Contains(kinds, change.Kind) })
}
