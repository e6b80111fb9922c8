package org

import (
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// Rename stores a name unless it is empty.
func (o *Organiser) Rename(n Node, name string) {
	if name == "" {
		o.Note("The game keeps the old name when the new one is empty.")
		return
	}
	switch n.Kind {
	case CommandKind:
		n.Command.Name = name
	case FleetKind:
		o.countName(n.Fleet, -1)
		n.Fleet.Name = name
		o.countName(n.Fleet, 1)
	case SubFleetKind:
		n.SubFleet.Name = name
	case SquadronKind:
		n.Squadron.Name = name
	case ShipKind:
		n.Ship.Name = name
	}
}

// DetachFlags are the three check boxes. Nil leaves one as it is.
type DetachFlags struct{ Standing, Conditional, Squadrons *bool }

// Set ticks check boxes, which only a fleet has, and edits the formation
// settings, which a sub-fleet has too. Nil leaves the formation alone.
func (o *Organiser) Set(n Node, flags DetachFlags, formation func(*game.Formation)) error {
	if n.Kind != FleetKind && (n.Kind != SubFleetKind || flags != DetachFlags{}) {
		return refuse(NodeTypeCheck, "Please select a fleet")
	}
	if formation != nil {
		if err := o.setFormation(n, formation); err != nil {
			return err
		}
	}
	setCheckBox(&n.Fleet.DetachedStanding, flags.Standing)
	setCheckBox(&n.Fleet.DetachedConditional, flags.Conditional)
	setCheckBox(&n.Fleet.IncludeSquadrons, flags.Squadrons)
	return nil
}

func setCheckBox(box, to *bool) {
	if to != nil {
		*box = *to
	}
}

func (o *Organiser) setFormation(n Node, edit func(*game.Formation)) error {
	formation := n.Formation()
	edit(&formation)
	switch anchor := o.world.Fleet(formation.Anchor); {
	case anchor != nil && anchor.Race != n.Race:
		return refuse(RaceCheck, "An anchor fleet must be of the same race")
	case n.Kind == SubFleetKind:
		o.world.SetSubFleetFormation(n.SubFleet, formation)
		if threat := formation.SpecificThreat; threat != 0 && !o.world.KnowsShip(n.Race, threat) {
			o.Note("The race knows no alien ship %d, so the next load forgets that threat.", threat)
		}
	case anchor == n.Fleet:
		return refuse(AncestryCheck, "A fleet cannot be its own anchor")
	default:
		o.world.SetFormation(n.Fleet, formation)
	}
	return nil
}

// Formation returns a sub-fleet's own settings, or else those of the node's fleet.
func (n Node) Formation() game.Formation {
	if n.SubFleet != nil {
		return n.SubFleet.Formation
	}
	return n.Fleet.Formation
}

// SpeedOnSelection is the fleet's set speed once the overview has shown the node.
func SpeedOnSelection(w *game.World, n Node, fixes quirk.Fixes, seen *quirk.Seen) game.Speed {
	if n.Kind == SubFleetKind || n.Kind == SquadronKind {
		if limit := w.MaxSpeed(n.Members(w)); n.Fleet.Speed > limit && fixes.Bites(quirk.SpeedOne, seen) {
			return limit
		}
	}
	return n.Fleet.Speed
}

// Select has the overview's effect on the fleet's set speed.
func (o *Organiser) Select(n Node) {
	if n.Fleet != nil {
		o.touch(n.Fleet)
		n.Fleet.Speed = SpeedOnSelection(o.world, n, o.fixes, &o.result.Quirks)
	}
}
