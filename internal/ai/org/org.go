// Package org is the least of fleet organisation that the planner needs.
package org

import (
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// Organiser changes a world's fleets.
type Organiser struct {
	w      *game.World
	Events []game.Event
	Quirks quirk.Seen
}

// New starts an organiser.
func New(w *game.World, _ quirk.Fixes) *Organiser { return &Organiser{w: w} }

// NewFleet describes a fleet to create.
type NewFleet struct {
	Race    game.RaceID
	Name    string
	Command game.CommandID
	game.Location
	OrbitBody game.BodyID
	Group     game.GroupID
}

// CreateFleet makes an empty fleet.
func (o *Organiser) CreateFleet(n NewFleet) *game.Fleet {
	return o.w.AddFleet(game.FleetRow{Race: n.Race, Name: n.Name, Command: n.Command, Location: n.Location, OrbitBody: n.OrbitBody, Group: n.Group, Speed: 1, UseMaximumSpeed: true, AvoidDanger: true})
}

// TransferOptions are the choices of a transfer.
type TransferOptions struct{ UpdateSpeed, ClearSquadron, RemoveEmptySource bool }

// Transfer moves a ship.
func (o *Organiser) Transfer(s *game.Ship, to *game.Fleet, opts TransferOptions) {
	from := o.w.Fleet(s.Fleet)
	from.Ships = slices.DeleteFunc(from.Ships, func(x *game.Ship) bool { return x == s })
	to.Ships = append(to.Ships, s)
	o.w.SetFleet(s, to.ID)
	to.Speed = o.w.MaxSpeed(to.Ships)
	if opts.RemoveEmptySource && len(from.Ships) == 0 {
		o.w.DropFleet(from)
	}
}

// DetachShip gives a ship its own fleet.
func (o *Organiser) DetachShip(s *game.Ship, group game.GroupID, remove bool) *game.Fleet {
	from := o.w.Fleet(s.Fleet)
	to := o.CreateFleet(NewFleet{s.Race, o.w.DisplayName(s), from.Command, from.Location, from.OrbitBody, group})
	o.Transfer(s, to, TransferOptions{RemoveEmptySource: remove})
	return to
}

// CreateSquadron adds a squadron to a ship.
func (o *Organiser) CreateSquadron(parent *game.Ship, name string) *game.Squadron {
	return o.w.AddSquadron(name, parent.ID)
}
