package org

import (
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

const fleetDropRule = "Fleets may only be combined with a fleet of the same race in the same location"

func (o *Organiser) dropFleetOn(dragged, target Node, opts DropOptions) error {
	f := dragged.Fleet
	switch target.Kind {
	case CommandKind:
		if target.Race != f.Race {
			return refuse(RaceCheck, "A fleet may only be moved under a command of its own race")
		}
		f.Command = target.Command.ID
		return nil
	case FleetKind:
		return o.dropFleetOnFleet(dragged, target.Fleet, opts)
	case SquadronKind:
		return o.dropFleetOnSquadron(f, target)
	case SubFleetKind:
		if target.Fleet == f {
			return refuse(AncestryCheck, "Fleets cannot be moved under their own sub-fleet")
		}
		if err := checkTogether(f, target.Fleet, fleetDropRule); err != nil {
			return err
		}
		o.absorb(f, target.Fleet, target.SubFleet.ID)
		return nil
	default:
		return refuse(NodeTypeCheck, "A fleet can only be dropped on a command, a fleet, a sub-fleet or a squadron")
	}
}

func (o *Organiser) dropFleetOnFleet(dragged Node, to *game.Fleet, opts DropOptions) error {
	f := dragged.Fleet
	if err := dragged.checkSelection(opts.Selected); err != nil {
		return err
	}
	if err := checkTogether(f, to, fleetDropRule); err != nil {
		return err
	}
	var sub game.SubFleetID
	if opts.Shift {
		sub = o.addSubFleet(to, 0, f.Name, game.Formation{}).ID
	}
	switch {
	case len(opts.Selected) == 0:
		o.absorb(f, to, sub)
	case len(opts.Selected) == 1 && o.Bites(quirk.OneSelectedMovesAll):
		o.Note("With only one ship selected the game absorbs the whole fleet. Drag the ship itself to move it alone.")
		o.absorb(f, to, sub)
	default:
		o.setSubFleet(opts.Selected, sub)
		o.transferGroup(opts.Selected, f, to)
	}
	return nil
}

func (o *Organiser) dropFleetOnSquadron(f *game.Fleet, target Node) error {
	ships, q := Independent(f.Ships), target.Squadron
	if err := o.checkDocking(f, ships, target.Ship); err != nil {
		return err
	}
	for _, s := range ships {
		o.dockAndAssign(s, target.Ship)
		o.world.SetSquadron(s, q.ID)
		if s.AssignedSquadron != q.ID && !o.Bites(quirk.FleetDropUnassigned) {
			s.AssignedSquadron = q.ID
		}
	}
	if len(ships) > 0 {
		o.resetSpeed(f, target.Fleet)
		o.removeIfEmpty(f)
	}
	return nil
}
