package rating

import (
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

type ammunitionRung struct {
	rung
	status Missiles
}

// ammunitionLadder compares the loaded size with the free magazine space.
var ammunitionLadder = []ammunitionRung{
	{rung{Above, 50, penalty{FullyCapable, FullyOperational}}, PartiallyLoaded},
	{rung{Above, 30, penalty{RoleLightlyDegraded, FullyOperational}}, PartiallyLoaded},
}

var (
	lowAmmunition    = ammunitionRung{rung{AtMost, 30, penalty{RoleDegraded, FullyOperational}}, MissilesLow}
	lowestAmmunition = ammunitionRung{rung{AtMost, 15, penalty{RoleSeverelyDegraded, FullyOperational}}, MissilesLow}
)

// FiresMissiles reports whether the class's automated design has a missile type.
func FiresMissiles(w *game.World, class *game.Class) bool {
	design := w.Design(class.Design)
	return design != nil && design.MissileType != 0
}

// SmallestMissile is the least size in the class's loadout, or 0 when there is none.
func SmallestMissile(class *game.Class, withDecoys bool) game.Number {
	var smallest *game.Missile
	for _, rounds := range class.Template {
		if m := rounds.Missile; (withDecoys || !m.Decoy) && (smallest == nil || m.Size.Below(smallest.Size)) {
			smallest = m
		}
	}
	if smallest == nil {
		return game.Number{}
	}
	return smallest.Size
}

func (in *inspection) ammunition() {
	in.Missiles = ReloadNotNeeded
	if !FiresMissiles(in.world, in.ship.Class) {
		return
	}
	free := in.world.FreeMagazine(in.ship)
	loaded := game.Sum(in.ship.Ordnance, game.Rounds.Size)
	noRoom := free.Below(SmallestMissile(in.ship.Class, false))
	switch {
	case noRoom && (!loaded.IsZero() || in.bites(quirk.NoRoomHidesEmpty)):
		// Not one more missile fits, so no reload is needed.
	case loaded.IsZero():
		in.Missiles = MissilesEmpty
		in.limit(penalty{Incapable, FullyOperational}, Finding{Check: AmmunitionCheck, Of: free})
	default:
		in.ratePartLoad(loaded, free)
	}
}

// ratePartLoad rates a magazine that is neither full nor empty. The game measures the load against the free space.
func (in *inspection) ratePartLoad(loaded, free game.Number) {
	space, capacity := free, in.world.MagazineCapacity(in.ship)
	differs := in.ammunitionRung(loaded, free) != in.ammunitionRung(loaded, capacity)
	if differs && !in.bites(quirk.AmmunitionByFreeSpace) {
		space = capacity
	}
	r := in.ammunitionRung(loaded, space)
	if r == lowAmmunition && lowestAmmunition.holds(loaded, space) {
		in.Quirks.Add(quirk.LowOrdnanceThreshold)
	}
	in.Missiles = r.status
	in.limit(r.penalty, r.finding(AmmunitionCheck, loaded, space))
}

func (in *inspection) ammunitionRung(loaded, space game.Number) ammunitionRung {
	for _, r := range ammunitionLadder {
		if r.holds(loaded, space) {
			return r
		}
	}
	// The game never sets this threshold, so it is 0 and any load is above it.
	var threshold game.Number
	if in.fixes.Has(quirk.LowOrdnanceThreshold) {
		threshold = space
	}
	if lowestAmmunition.holds(loaded, threshold) {
		return lowestAmmunition
	}
	return lowAmmunition
}
