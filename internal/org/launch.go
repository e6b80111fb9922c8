package org

import (
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// LaunchAll moves the selection's parasites into a new fleet, with a sub-fleet
// for each squadron. They keep their assigned mothership and squadron.
func (o *Organiser) LaunchAll(n Node) error {
	w := o.world
	var parasites []*game.Ship
	switch n.Kind {
	case ShipKind:
		parasites = w.Parasites(n.Ship.ID)
	case FleetKind, SubFleetKind:
		parasites = keep(w.ShipsAssignedTo(n.Fleet.ID), func(s *game.Ship) bool {
			return n.Lists(s) && s.Docked() && !w.Ship(s.Mothership).Docked()
		})
	default:
		return refuse(NodeTypeCheck, "Please select a fleet, sub-fleet or ship")
	}
	strikegroup := o.createBeside(n.Fleet, n.Name+" Strikegroup", 0)
	homes := o.squadronSubFleets(strikegroup, parasites)
	for _, s := range parasites {
		w.SetSubFleet(s, homes[s.Squadron])
		o.undock(s)
		o.Transfer(s, strikegroup, TransferOptions{ClearSquadron: true})
	}
	if len(parasites) > 0 {
		o.resetSpeed(n.Fleet, strikegroup)
	}
	return nil
}

// squadronSubFleets makes a sub-fleet for each squadron, and says which one each squadron's ships go to.
// The game finds it by name, so squadrons of the same name all go to the first.
func (o *Organiser) squadronSubFleets(f *game.Fleet, ships []*game.Ship) map[game.SquadronID]game.SubFleetID {
	homes, named := map[game.SquadronID]game.SubFleetID{}, map[string]game.SubFleetID{}
	for _, s := range ships {
		q := o.world.Squadron(s.Squadron)
		if q == nil || homes[q.ID] != 0 {
			continue
		}
		own := o.addSubFleet(f, 0, q.Name, game.Formation{}).ID
		if named[q.Name] == 0 || !o.Bites(quirk.LaunchMergesNamesakes) {
			named[q.Name] = own
		}
		homes[q.ID] = named[q.Name]
	}
	return homes
}
