package rating

import (
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// armourLadder compares the damage with the armour's area.
var armourLadder = []rung{
	{Above, 60, penalty{FullyCapable, Inoperable}},
	{Above, 40, penalty{FullyCapable, SeverelyDegraded}},
	{Above, 20, penalty{FullyCapable, LightlyDegraded}},
}

func (in *inspection) armour() {
	if class := in.ship.Class; class.NoArmour != 1 && len(in.ship.ArmourDamage) > 0 {
		in.applyLadder(ArmourCheck, armourLadder, in.ship.ArmourLost(), class.ArmourWidth*class.ArmourThickness)
	}
}

// engineLadder compares the effective speed with the class speed.
var engineLadder = []rung{
	{Above, 75, penalty{RoleLightlyDegraded, SeverelyDegraded}},
	{AtLeast, 50, penalty{RoleDegraded, SeverelyDegraded}},
	{Above, 25, penalty{RoleSeverelyDegraded, Inoperable}},
	{AtMost, 25, crippled},
}

// engines applies to any damaged ship that is off its class speed, whatever the cause.
func (in *inspection) engines() {
	if len(in.ship.Damage) == 0 {
		return
	}
	if speed := in.world.EffectiveSpeed(in.ship); speed != in.ship.Class.MaxSpeed {
		in.applyLadder(EngineCheck, engineLadder, int(speed), int(in.ship.Class.MaxSpeed))
	}
}

// fractionLadder compares surviving weapons, or hangar decks, with the design.
var fractionLadder = []rung{
	{Below, 25, crippled},
	{Below, 50, penalty{RoleSeverelyDegraded, Inoperable}},
	{Below, 75, penalty{RoleDegraded, SeverelyDegraded}},
	{Below, 100, penalty{RoleLightlyDegraded, LightlyDegraded}},
}

func (in *inspection) beamWeapons() {
	in.weapons(func(p game.Part) bool { return p.BeamWeapon }, game.BeamFireControl)
}

func (in *inspection) missileWeapons() {
	in.weapons(func(p game.Part) bool { return p.Type == game.MissileLauncher }, game.MissileFireControl)
}

func (in *inspection) weapons(isWeapon func(game.Part) bool, control game.ComponentType) {
	weapons, allWeapons := in.count(isWeapon)
	controls, allControls := in.count(func(p game.Part) bool { return p.Type == control })
	lostControls := Finding{Check: FireControlCheck, Have: game.N(controls), Of: game.N(allControls)}
	switch {
	case weapons == allWeapons && controls == allControls:
		// All are intact.
	case weapons == 0:
		in.limit(crippled, Finding{Check: WeaponCheck, Of: game.N(allWeapons)})
	case controls == 0:
		in.limit(crippled, lostControls)
	default:
		if controls < allControls {
			in.limit(penalty{RoleLightlyDegraded, SeverelyDegraded}, lostControls)
		}
		in.applyLadder(WeaponCheck, fractionLadder, weapons, allWeapons)
	}
}

var sensorLadder = []rung{
	{Below, 30, crippled},
	{Below, 60, penalty{RoleSeverelyDegraded, Inoperable}},
	{Below, 100, penalty{RoleDegraded, SeverelyDegraded}},
}

func (in *inspection) sensors() {
	surviving, all := in.count(func(p game.Part) bool {
		return p.Type == game.ActiveSensor || p.Type == game.ThermalSensor || p.Type == game.EMSensor
	})
	in.applyLadder(SensorCheck, sensorLadder, surviving, all)
}

// hangars counts only the class's first kind of hangar deck.
func (in *inspection) hangars() {
	for _, p := range in.ship.Class.Parts {
		if p.Type == game.HangarDeck {
			in.applyLadder(HangarCheck, fractionLadder, in.ship.Undamaged(p), p.Count)
			return
		}
	}
}

// jumpDrive penalises a ship with no working drive. The game sets the systems rating
// outright here, so this check can raise it from Inoperable.
func (in *inspection) jumpDrive() {
	if !in.world.Capacity(in.ship, game.JumpDrive).IsZero() {
		return
	}
	in.limit(penalty{RoleDegraded, SeverelyDegraded}, Finding{Check: JumpDriveCheck})
	if in.Systems == Inoperable && in.bites(quirk.JumpDriveOverwrites) {
		in.Systems = SeverelyDegraded
	}
}

func (in *inspection) jumpDriveIfRated() {
	if in.ship.Class.JumpRating > 0 {
		in.jumpDrive()
	}
}

// needs makes the check for a role that is useless without one of the modules.
func needs(modules ...game.ComponentType) func(*inspection) {
	return func(in *inspection) {
		if in.world.Capacity(in.ship, modules...).IsZero() {
			in.limit(crippled, Finding{Check: ModuleCheck, Module: modules[0]})
		}
	}
}

func (in *inspection) count(match func(game.Part) bool) (surviving, all int) {
	for _, p := range in.ship.Class.Parts {
		if match(p) {
			surviving, all = surviving+in.ship.Undamaged(p), all+p.Count
		}
	}
	return surviving, all
}
