package scenario

import (
	"cmp"
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
)

func (b *builder) addMissiles() {
	b.missiles.declare("missile", b.doc.Missiles)
	for _, m := range b.missiles.all {
		b.rows.Missiles = append(b.rows.Missiles, game.Missile{
			ID:          game.MissileID(m.ID),
			Name:        m.Name,
			Size:        numberOr(m.Size, 1),
			Decoy:       m.Decoy,
			EngineSize:  numberOr(m.Engine, 1),
			MaxRange:    numberOr(m.Range, 50_000_000),
			SecondStage: b.missiles.id(m.SecondStage),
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
	beam := valueOr(c.Beam, kind == laser)
	jumpRating := 0
	if kind == game.JumpDrive {
		jumpRating = 3
	}
	c.row = game.Component{
		ID:              game.ComponentID(c.ID),
		Name:            c.Name,
		Type:            kind,
		Value:           numberOr(c.Value, 1),
		Size:            game.HS(numberOr(c.Size, 1)),
		Cost:            numberOr(c.Cost, 10),
		BeamWeapon:      beam,
		Weapon:          valueOr(c.Weapon, beam || kind == game.MissileLauncher),
		SpecialFunction: c.SpecialFunction,
		JumpRating:      valueOr(c.JumpRating, jumpRating),
		MaxSensorRange:  c.SensorRange,
		Resolution:      numberOr(c.Resolution, 1),
		MaxWeaponRange:  c.WeaponRange,
		DamageOutput:    c.Damage,
		RangeModifier:   c.RangeModifier,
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
			b.rows.ClassComponents = append(b.rows.ClassComponents, game.ClassComponentRow{
				Class:     class.ID,
				Component: p.ID,
				Count:     game.N(p.Count),
			})
		}
		c.totalParts()
		b.rows.Classes = append(b.rows.Classes, class.ClassRow)
	}
}

func (b *builder) classRow(c *classEntry) game.ClassRow {
	race := b.raceID(c.Race)
	design := b.designs.id(c.Design)
	if !c.Design.given && len(c.Loadout) > 0 && b.isNPR(race) {
		design = missileDestroyer // only a missile design has its ammunition rated
	}
	tanker := valueOr(c.Tanker, design == tankerDesign || design == harvesterDesign)
	refuellingRate := 0
	if tanker {
		refuellingRate = 50_000
	}
	size := numberOr(c.Size, 100)
	if !size.Positive() {
		fail(c.line, "class %s needs a size above 0", c.Name)
	}
	return game.ClassRow{
		ID:              game.ClassID(c.ID),
		Race:            race,
		Name:            c.Name,
		Hull:            b.hull(valueOr(c.Hull, "DD")),
		Design:          design,
		Size:            game.HS(size),
		Cost:            valueOr(c.Cost, size.Times(10)),
		Crew:            valueOr(c.Crew, 100),
		ArmourWidth:     valueOr(c.ArmourWidth, 25),
		ArmourThickness: valueOr(c.ArmourThickness, 4),
		NoArmour:        c.NoArmour,
		Commercial:      c.Commercial,
		MilitaryEngines: valueOr(c.MilitaryEngines, !c.Commercial),
		HullNumbers:     valueOr(c.HullNumbers, true),
		FuelTanker:      tanker,
		Collier:         c.Collier,
		SupplyShip:      c.SupplyShip,
		FuelEfficiency:  valueOr(c.FuelEfficiency, game.Percent(10)),
		MinimumFuel:     game.Litres(c.MinimumFuel),
		RefuellingRate:  game.Litres(numberOr(c.RefuellingRate, refuellingRate)),
		RefuelPriority:  c.RefuelPriority,
	}
}

func (b *builder) hull(abbr string) game.HullID {
	if b.hulls[abbr] == 0 {
		b.hulls[abbr] = game.HullID(len(b.hulls) + 1)
		b.rows.Hulls = append(b.rows.Hulls, game.HullRow{ID: b.hulls[abbr], Abbr: abbr})
	}
	return b.hulls[abbr]
}

// total adds up what the parts of some types give.
func total(parts []game.Part, kinds ...game.ComponentType) number {
	var sum number
	for _, p := range parts {
		if slices.Contains(kinds, p.Type) {
			sum = sum.Add(p.Value.Times(p.Count))
		}
	}
	return sum
}

// totalParts works out the design figures that the class does not state.
func (c *classEntry) totalParts() {
	class, parts := &c.built, c.built.Parts
	speed := total(parts, game.Engine).Times(1000).Div(number(class.Size)).Int()
	class.MaxSpeed = game.Speed(valueOr(c.Speed, max(speed, 1)))
	class.FuelCapacity = game.Litres(valueOr(c.Fuel, total(parts, game.FuelStorage)))
	magazine := total(parts, game.Magazine, game.MissileLauncher, game.FighterPodBay)
	class.MagazineCapacity = valueOr(c.Magazine, magazine)
	if valueOr(c.Carrier, total(parts, game.HangarDeck).Positive()) {
		class.Function = game.CarrierClass
	}
	var weapons number
	for _, p := range parts {
		class.JumpRating = cmp.Or(class.JumpRating, p.JumpRating)
		if p.Weapon && !c.Commercial {
			weapons = weapons.Add(number(p.Size).Times(p.Count))
		}
	}
	class.JumpRating = valueOr(c.JumpRating, class.JumpRating)
	class.ProtectionValue = valueOr(c.Protection, weapons)
}
