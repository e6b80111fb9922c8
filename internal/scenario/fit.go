package scenario

import (
	"maps"
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
)

// kit is a count of each type of part.
type kit map[game.ComponentType]int

var (
	beams     = kit{laser: 4, game.BeamFireControl: 2}
	launchers = kit{game.MissileLauncher: 4, game.MissileFireControl: 2}
	hangars   = kit{game.HangarDeck: 4}
)

// designKits is what each automated design is built with.
var designKits = []struct {
	kit     kit
	designs []game.DesignID
}{
	{kit{game.CargoHold: 1, game.ShuttleBay: 1}, []game.DesignID{1, 2, 104}},
	{kit{game.ColonistTransport: 1, game.ShuttleBay: 1}, []game.DesignID{3, 4, 105}},
	{kit{game.PassengerTransport: 1, game.ShuttleBay: 1}, []game.DesignID{41, 44}},
	{kit{game.Terraforming: 1}, []game.DesignID{5}},
	{kit{game.SoriumHarvester: 10}, []game.DesignID{6}},
	{kit{game.Stabilisation: 1}, []game.DesignID{101}},
	{kit{game.GeoSurveySensor: 1}, []game.DesignID{7, 61}},
	{kit{game.GravSurveySensor: 1}, []game.DesignID{8, 62}},
	{kit{game.OrbitalMining: 1}, []game.DesignID{46, 55}},
	{kit{game.TroopTransport: 1}, []game.DesignID{47, 59, 60}},
	{kit{game.Salvage: 1}, []game.DesignID{56, 103}},
	{kit{game.ActiveSensor: 1, game.ThermalSensor: 1, game.EMSensor: 1}, []game.DesignID{29}},
	{beams, []game.DesignID{9, 10, 11, 12, 13, 22, 23, 24, 25, 26, 31, 33, 34, 40, 52, 53, 54, 57, 58, 73, 79, 80}},
	{launchers, []game.DesignID{14, 15, 16, 17, 18, 19, 20, 21, 27, 28, 30, 32, 35, 36, 37, 38, 42, 49}},
	{hangars, []game.DesignID{43, 78, 80}},
	{kit{game.JumpDrive: 1}, []game.DesignID{
		19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 34, 36, 38, 40, 50, 51, 52, 53, 58, 63, 73, 80,
	}},
}

// partValues is what one part gives, where the class states no total.
var partValues = map[game.ComponentType]int{
	game.CargoHold:          25_000,
	game.ColonistTransport:  10_000,
	game.PassengerTransport: 250,
	game.TroopTransport:     5000,
	game.BeamFireControl:    200_000,
	game.ThermalSensor:      10,
	game.EMSensor:           10,
	game.Salvage:            500,
	game.Stabilisation:      180,
	game.MaintenanceStorage: 400,
	game.CommercialHangar:   20,
	game.RefuellingSystem:   50_000,
	game.DecoyLauncher:      10,
}

// standardKit is what the class's design and figures call for.
func (c *classEntry) standardKit() kit {
	if c.Bare {
		return kit{}
	}
	parts := kit{game.Engine: 4, game.FuelStorage: 1, game.Magazine: 1, game.Armour: 1, game.Engineering: 1}
	for _, d := range designKits {
		if slices.Contains(d.designs, c.built.Design) {
			maps.Copy(parts, d.kit)
		}
	}
	if c.Weapons != nil {
		weapons, weapon := beams, laser
		if parts[game.MissileLauncher] > 0 || len(c.Loadout) > 0 {
			weapons, weapon = launchers, game.MissileLauncher
		}
		maps.Copy(parts, weapons)
		parts[weapon] = *c.Weapons
	}
	if c.Hangar != nil {
		maps.Copy(parts, hangars)
	}
	if c.Jump != nil || valueOr(c.JumpRating, 0) > 0 {
		parts[game.JumpDrive] = 1
	}
	if c.built.FuelTanker {
		parts[game.RefuellingSystem] = 1
	}
	return parts
}

// fitOut gives the class the components that it lists, and then parts of its
// own for each type that those leave out.
func (b *builder) fitOut(c *classEntry) {
	counts := c.standardKit()
	for _, p := range c.Parts {
		if p.value.Negative() || p.value.Above(game.N(maxRows)) {
			fail(p.key.line, "a class has from 0 to %d of a part", maxRows)
		}
		if kind, ok := b.partType(p.key); ok {
			counts[kind] = p.value.Int()
		} else if component := b.components.find(p.key); component != nil {
			c.built.Parts = append(c.built.Parts, game.Part{Component: &component.row, Count: p.value.Int()})
			delete(counts, typeOf(&component.row))
		}
	}
	values := b.valuesOf(c, counts)
	for _, kind := range slices.Sorted(maps.Keys(counts)) {
		value, stated := values[kind]
		if !stated {
			value = game.N(max(partValues[kind], 1))
		}
		if counts[kind] > 0 && value.Positive() {
			c.built.Parts = append(c.built.Parts, game.Part{Component: b.ownPart(c, kind, value), Count: counts[kind]})
		}
	}
}

// typeOf counts every beam weapon as one type.
func typeOf(c *game.Component) game.ComponentType {
	if c.BeamWeapon {
		return laser
	}
	return c.Type
}

// partWords holds each type's word as folded, singular and plural.
var partWords = func() map[string]game.ComponentType {
	words := map[string]game.ComponentType{}
	for word, kind := range componentTypes.words {
		words[fold(word)], words[fold(word)+"s"] = kind, kind
	}
	return words
}()

// armourWord keeps its meaning even if a component has it for a name.
const armourWord = "armour"

// partType reads a key such as "engine" or "engines". It is not ok for a component's name or ID.
func (b *builder) partType(key ref) (game.ComponentType, bool) {
	if key.name == "" || (b.components.has(key) && fold(key.name) != armourWord) {
		return 0, false
	}
	kind, ok := partWords[fold(key.name)]
	if !ok {
		words := slices.Sorted(maps.Keys(componentTypes.words))
		fail(key.line, "unknown part %q%s", key.name, hint(key.name, append(words, b.components.names()...)))
	}
	return kind, true
}

// valuesOf shares the class's stated figures among its parts.
func (b *builder) valuesOf(c *classEntry, counts kit) map[game.ComponentType]number {
	class, sixPlaces := c.built, game.N(1_000_000)
	// Rounded up, so that three engines still reach the class speed.
	each := func(whole number, kind game.ComponentType) number {
		return whole.Mul(sixPlaces).Div(game.N(counts[kind])).Ceil().Div(sixPlaces)
	}
	largest, loadout := game.N(1), game.N(0)
	for _, p := range c.Loadout {
		if m := b.missiles.find(p.key); m != nil && !m.Decoy {
			largest, loadout = largest.Max(numberOr(m.Size, 1)), loadout.Add(numberOr(m.Size, 1).Mul(p.value))
		}
	}
	// Launchers hold a missile each, and count toward the magazine.
	tubes := counts[game.MissileLauncher]
	if !loadout.Positive() {
		loadout = largest.Times(tubes)
	}
	magazine := valueOr(c.Magazine, loadout)
	launcher := largest.Min(each(magazine, game.MissileLauncher))
	stored := magazine.Sub(launcher.Times(tubes)).Sub(total(class.Parts, game.MissileLauncher, game.FighterPodBay))
	power := number(class.Size).Times(valueOr(c.Speed, 4000)).Div(game.N(1000))
	return map[game.ComponentType]number{
		game.Engine:          each(power, game.Engine),
		game.FuelStorage:     each(numberOr(c.Fuel, 100_000), game.FuelStorage),
		game.MissileLauncher: launcher,
		game.Magazine:        each(stored, game.Magazine),
		game.HangarDeck:      each(numberOr(c.Hangar, 40), game.HangarDeck),
		game.JumpDrive:       valueOr(c.Jump, number(class.Size)),
		game.Armour:          game.N(class.ArmourWidth).Times(class.ArmourThickness),
	}
}

// commercialDrive is the special function of a jump drive for commercial engines.
const commercialDrive = 1

// ownPart makes a component for one class.
func (b *builder) ownPart(c *classEntry, kind game.ComponentType, value number) *game.Component {
	b.countRows(c.line, 2)
	b.components.last++
	name := componentTypes.wordFor(kind)
	part := &componentEntry{entry: entryOf(b.components.last, c.Name+" "+name), Value: &value}
	switch kind {
	case game.ActiveSensor, game.MissileFireControl:
		part.SensorRange = game.N(60_000_000)
	case laser:
		part.WeaponRange = game.N(200_000)
	case game.JumpDrive:
		part.JumpRating = c.JumpRating
		if !c.built.MilitaryEngines {
			part.SpecialFunction = commercialDrive
		}
	default:
	}
	b.addComponent(part, kind)
	return &part.row
}
