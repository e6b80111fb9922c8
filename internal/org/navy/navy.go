// Package navy makes bulk changes to a player's navy. Where package org presses the game's buttons, bugs
// and all, a change here does what was asked or is refused before it starts, and leaves no gap.
package navy

import (
	"fmt"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/org"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// Navy changes a world by org's rules, with every quirk fixed.
type Navy struct {
	world     *game.World
	organiser *org.Organiser
}

// New returns a navy that changes the world.
func New(w *game.World) *Navy { return &Navy{world: w, organiser: org.New(w, quirk.FixAll())} }

// Result is what one change did. It is empty when all was as asked already.
type Result struct {
	org.Result
	// Placed are the chosen ships or fleets that are now somewhere else in the tree.
	Placed []org.Object
	// Launched are the ships that left their carrier for no other.
	Launched []*game.Ship
	Renamed  []Renaming
}

// Renaming is an object under its new name.
type Renaming struct {
	Object org.Object
	Was    string
}

// The checks that only this package makes.
const (
	CivilianCheck org.Check = "civilian"
	TowCheck      org.Check = "tow"
	DoubtCheck    org.Check = "doubt"
	NameCheck     org.Check = "name"
)

// Refuse words a refusal.
func Refuse(check org.Check, format string, args ...any) error {
	return &org.Refusal{Check: check, Event: game.Event{Text: fmt.Sprintf(format, args...)}}
}

func (n *Navy) shipObject(ship *game.Ship) org.Object {
	return org.Object{Kind: org.ShipKind, ID: int64(ship.ID), Name: n.world.DisplayName(ship)}
}

func fleetObject(fleet *game.Fleet) org.Object {
	return org.Object{Kind: org.FleetKind, ID: int64(fleet.ID), Name: fleet.Name}
}

// setSubFleet takes the parasites along, at any depth. A damaged save can hold a ring of them.
func (n *Navy) setSubFleet(ship *game.Ship, to game.SubFleetID) {
	for waiting := []*game.Ship{ship}; len(waiting) > 0; waiting = waiting[1:] {
		carrier := waiting[0]
		n.world.SetSubFleet(carrier, to)
		for _, parasite := range n.world.Parasites(carrier.ID) {
			if parasite != ship && parasite.Fleet == carrier.Fleet {
				waiting = append(waiting, parasite)
			}
		}
	}
}

// addSubFleet makes an empty sub-fleet at the top level of a fleet.
func (n *Navy) addSubFleet(fleet *game.Fleet, name string, result *Result) *game.SubFleet {
	sub := n.world.AddSubFleet(game.SubFleet{Race: fleet.Race, Name: name, Fleet: fleet.ID})
	result.Created = append(result.Created, org.Object{Kind: org.SubFleetKind, ID: int64(sub.ID), Name: name})
	return sub
}
