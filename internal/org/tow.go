package org

import (
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// Tow is a tug and the ship that it tows.
type Tow struct{ Tug, Towed *game.Ship }

// releaseTow frees a towed ship, at both ends.
func (o *Organiser) releaseTow(towed *game.Ship) {
	if tug := o.world.Ship(towed.Tug); tug != nil {
		o.touch(o.world.Fleet(tug.Fleet))
		if tug.TowedShip == towed.ID {
			tug.TowedShip = 0
		}
	}
	o.touch(o.world.Fleet(towed.Fleet))
	towed.Tug = 0
}

// settleTows tells of each tow that a move released. A group moves one ship at a
// time, so the game also releases a ship whose tug was only a step behind it.
func (o *Organiser) settleTows() {
	for _, tow := range o.touched.tows {
		tug, towed := tow.Tug, tow.Towed
		if o.world.Ship(tug.ID) == nil || o.world.Ship(towed.ID) == nil {
			continue
		}
		stillTogether := tug.Fleet == towed.Fleet && !tug.Docked() && !towed.Docked()
		switch {
		case !stillTogether:
			o.Note("%s no longer tows %s, since they have parted.", tug.Name, towed.Name)
		case o.Bites(quirk.TowDropped):
			o.Note("%s no longer tows %s: the game moved the towed ship first, and let it go.", tug.Name, towed.Name)
		default:
			tug.TowedShip, towed.Tug = towed.ID, tug.ID
			o.resetSpeed(o.world.Fleet(tug.Fleet))
			continue
		}
		o.result.ReleasedTows = append(o.result.ReleasedTows, tow)
	}
}
