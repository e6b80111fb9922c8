package scenario

import (
	"cmp"
	"slices"

	"github.com/samber/lo"

	"github.com/aurorasim/aurorasim/internal/game"
)

func (b *builder) addMissiles() {
	b.missiles.declare("missile", b.doc.Missiles)
	for _, m := range b.missiles.all {
		b.rows.Missiles = append(b.rows.Missiles, game.Missile{
			ID: game.MissileID(m.ID), Name: m.Name, Size: orN(m.Size, 1), Decoy: m.Decoy,
			EngineSize: orN(m.Engine, 1), MaxRange: orN(m.Range, 50_000_000), SecondStage: b.missiles.id(m.SecondStage),
		})
	}
}

func (b *builder) addComponents() {
	b.components.declare("component", b.doc.Components)
	for _, c := range b.components.all {
		if !c.Type.given {
			fail(c.line, "component %s needs a type, such as engine", c.Name)
		}
		b.addComponent(c, componentTypes.value(c.Type, 0))
	}
}

func (b *builder) addComponent(c *componentEntry, kind game.ComponentType) {
	beam := lo.FromPtrOr(c.Beam, kind == laser)
	c.row = game.Component{
		ID: game.ComponentID(c.ID), Name: c.Name, Type: kind, Value: orN(c.Value, 1), Size: game.HS(orN(c.Size, 1)), Cost: orN(c.Cost, 10),
		BeamWeapon: beam, Weapon: lo.FromPtrOr(c.Weapon, beam || kind == game.MissileLauncher),
		SpecialFunction: c.SpecialFunction, JumpRating: lo.FromPtrOr(c.JumpRating, lo.Ternary(kind == game.JumpDrive, 3, 0)),
		MaxSensorRange: c.SensorRange, Resolution: orN(c.Resolution, 1),
		MaxWeaponRange: c.WeaponRange, DamageOutput: c.Damage, RangeModifier: c.RangeModifier,
	}
	b.rows.Components = append(b.rows.Components, c.row)
}

func (b *builder) addClasses() {
	for _, c := range b.classes.all {
		class := &c.built
		class.ClassRow = b.classRow(c)
		template := ordnanceRows(b, class.ID, c.Loadout)
		b.rows.ClassTemplates = append(b.rows.ClassTemplates, template...)
		b.fitOut(c)
		for _, p := range class.Parts {
			b.rows.ClassComponents = append(b.rows.ClassComponents, game.ClassComponentRow{Class: class.ID, Component: p.ID, Count: game.N(p.Count)})
		}
		c.totalParts()
		b.rows.Classes = append(b.rows.Classes, class.ClassRow)
	}
}

func (b *builder) classRow(c *classEntry) game.ClassRow {
	race := b.raceID(c.Race)
	// Only a missile design has its ammunition rated.
	design := b.designs.idOr(c.Design, lo.Ternary(len(c.Loadout) > 0 && b.isNPR(race), missileDestroyer, 0))
	tanker := lo.FromPtrOr(c.Tanker, design == tankerDesign || design == harvesterDesign)
	size := orN(c.Size, 100)
	if !size.Positive() {
		fail(c.line, "class %s needs a size above 0", c.Name)
	}
	return game.ClassRow{
		ID: game.ClassID(c.ID), Race: race, Name: c.Name, Hull: b.hull(lo.FromPtrOr(c.Hull, "DD")), Design: design,
		Size: game.HS(size), Cost: lo.FromPtrOr(c.Cost, size.Times(10)), Crew: lo.FromPtrOr(c.Crew, 100),
		ArmourWidth: lo.FromPtrOr(c.ArmourWidth, 25), ArmourThickness: lo.FromPtrOr(c.ArmourThickness, 4), NoArmour: c.NoArmour,
		Commercial: c.Commercial, MilitaryEngines: lo.FromPtrOr(c.MilitaryEngines, !c.Commercial), HullNumbers: lo.FromPtrOr(c.HullNumbers, true),
		FuelTanker: tanker, Collier: c.Collier, SupplyShip: c.SupplyShip,
		FuelEfficiency: lo.FromPtrOr(c.FuelEfficiency, game.Percent(10)), MinimumFuel: game.Litres(c.MinimumFuel),
		RefuellingRate: game.Litres(orN(c.RefuellingRate, lo.Ternary(tanker, 50_000, 0))), RefuelPriority: c.RefuelPriority,
	}
}

func (b *builder) hull(abbr string) game.HullID {
	if b.hulls[abbr] == 0 {
		b.hulls[abbr] = game.HullID(len(b.hulls) + 1)
		b.rows.Hulls = append(b.rows.Hulls, game.HullRow{ID: b.hulls[abbr], Abbr: abbr})
	}
	return b.hulls[abbr]
}

func total(parts []game.Part, kinds ...game.ComponentType) number {
	return game.Sum(parts, func(p game.Part) number {
		return p.Value.Times(lo.Ternary(slices.Contains(kinds, p.Type), p.Count, 0))
	})
}

// totalParts works out the design figures that the class does not state.
func (c *classEntry) totalParts() {
	class, parts := &c.built, c.built.Parts
	speed := total(parts, game.Engine).Times(1000).Div(number(class.Size)).Int()
	class.MaxSpeed = game.Speed(lo.FromPtrOr(c.Speed, max(speed, 1)))
	class.FuelCapacity = game.Litres(lo.FromPtrOr(c.Fuel, total(parts, game.FuelStorage)))
	class.MagazineCapacity = lo.FromPtrOr(c.Magazine, total(parts, game.Magazine, game.MissileLauncher, game.FighterPodBay))
	if lo.FromPtrOr(c.Carrier, total(parts, game.HangarDeck).Positive()) {
		class.Function = game.CarrierClass
	}
	var weapons number
	for _, p := range parts {
		class.JumpRating = cmp.Or(class.JumpRating, p.JumpRating)
		if p.Weapon && !c.Commercial {
			weapons = weapons.Add(number(p.Size).Times(p.Count))
		}
	}
	class.JumpRating, class.ProtectionValue = lo.FromPtrOr(c.JumpRating, class.JumpRating), lo.FromPtrOr(c.Protection, weapons)
}
