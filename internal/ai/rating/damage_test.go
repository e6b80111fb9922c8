package rating_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/aurorasim/aurorasim/internal/ai/rating"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// Outcomes are "role, systems".
const (
	intact   = "Fully Capable, Fully Operational"
	light    = "Lightly Degraded, Lightly Degraded"
	hampered = "Lightly Degraded, Severely Degraded"
	degraded = "Degraded, Severely Degraded"
	severe   = "Severely Degraded, Inoperable"
	crippled = "Incapable, Inoperable"
)

func outcome(s rating.Ship) string { return fmt.Sprintf("%s, %s", s.Role, s.Systems) }

// bySurvivors checks the outcome with so many left out of 100 of a part.
func bySurvivors(t *testing.T, class, part string, want map[int]string) {
	t.Helper()
	for left, result := range want {
		got := rate(t, fmt.Sprintf("%s, parts: {%s: 100}", class, part),
			fmt.Sprintf("damage: {%s: %d}", part, 100-left))
		assert.Equal(t, result, outcome(got), "%d of 100 %ss", left, part)
	}
}

func TestArmour(t *testing.T) {
	for damage, want := range map[int]rating.Systems{
		19: rating.FullyOperational, 20: rating.FullyOperational, 21: rating.LightlyDegraded,
		39: rating.LightlyDegraded, 40: rating.LightlyDegraded, 41: rating.SeverelyDegraded,
		59: rating.SeverelyDegraded, 60: rating.SeverelyDegraded, 61: rating.Inoperable,
	} {
		got := rate(t, "armour_width: 25, armour_thickness: 4", fmt.Sprintf("damage: {armour: %d}", damage))
		assert.Equal(t, want, got.Systems, "%d of 100", damage)
		assert.Equal(t, rating.FullyCapable, got.Role)
	}
	assert.Equal(t, []string{"armour 41/100 above 40"}, why(rate(t, "", "damage: {armour: 41}")))
}

func TestOnlyANoArmourFlagOfOneSkipsTheCheck(t *testing.T) {
	assert.Equal(t, rating.FullyOperational, rate(t, "no_armour: 1", "damage: {armour: 90}").Systems)
	assert.Equal(t, rating.Inoperable, rate(t, "no_armour: 2", "damage: {armour: 90}").Systems)
}

func TestArmourOfNoArea(t *testing.T) {
	for damage, want := range map[int]rating.Systems{0: rating.FullyOperational, 1: rating.Inoperable} {
		w, s := oneShip(t, "armour_width: 0", "")
		s.ArmourDamage = []game.ArmourDamage{{Ship: s.ID, Damage: damage}}
		assert.Equal(t, want, rating.RateShip(w, s, rating.FreshShip, nil).Systems)
	}
}

func TestEngines(t *testing.T) {
	bySurvivors(t, "speed: 4000", "engine", map[int]string{
		99: hampered, 76: hampered, 75: degraded, 74: degraded, 51: degraded, 50: degraded,
		49: severe, 26: severe, 25: crippled, 24: crippled, 0: crippled,
	})
	assert.Equal(t, []string{"engines 2000/4000 not below 2000"}, why(rate(t, "", "damage: {engine: 2}")))
	assert.Equal(t, []string{"engines 1000/4000 not above 1000"}, why(rate(t, "", "damage: {engine: 3}")))
}

func TestSpeedCountsOnlyOnAShipWithDamagedComponents(t *testing.T) {
	for ship, want := range map[string]string{
		"damage: {engineering: 1}":                       intact,
		"overhaul: true":                                 intact,
		"overhaul: true, damage: {armour: 1}":            intact,
		"overhaul: true, damage: {engineering: 1}":       crippled,
		"overhaul_factor: 1.5, damage: {engineering: 1}": hampered,
	} {
		assert.Equal(t, want, outcome(rate(t, "", ship)), ship)
	}
}

var byFraction = map[int]string{
	99: light, 76: light, 75: light, 74: degraded, 51: degraded, 50: degraded,
	49: severe, 26: severe, 25: severe, 24: crippled, 0: crippled,
}

func TestSurvivingWeaponsAndHangars(t *testing.T) {
	bySurvivors(t, "design: BeamDD", "beam weapon", byFraction)
	bySurvivors(t, "design: MissileDD, loadout: {Dart: 200}", "launcher", byFraction)
	bySurvivors(t, "design: CarrierEnergy", "hangar deck", byFraction)
}

func TestFireControls(t *testing.T) {
	want := map[int]string{99: hampered, 1: hampered, 0: crippled}
	bySurvivors(t, "design: BeamDD", "beam fire control", want)
	bySurvivors(t, "design: MissileDD, loadout: {Dart: 200}", "missile fire control", want)
}

func TestWeaponsAndFireControlsTogether(t *testing.T) {
	for _, c := range []struct {
		parts, damage, want string
		why                 []string
	}{
		{"", "beam fire control: 1, beam weapon: 1", hampered, []string{"fire-controls 1/2", "weapons 3/4 below 4"}},
		{"", "beam fire control: 1, beam weapon: 3", severe, []string{"fire-controls 1/2", "weapons 1/4 below 2"}},
		{"", "beam fire control: 2, beam weapon: 4", crippled, []string{"weapons 0/4"}},
		{"", "beam fire control: 2", crippled, []string{"fire-controls 0/2"}},
		{"beam weapon: 0, beam fire control: 0", "", intact, nil},
		{"beam fire control: 0", "", intact, nil},
		{"beam fire control: 0", "beam weapon: 1", crippled, []string{"fire-controls 0/0"}},
		{"launcher: 2, missile fire control: 1", "launcher: 2, missile fire control: 1", intact, nil},
	} {
		got := rate(t, "design: BeamDD, parts: {"+c.parts+"}", "damage: {"+c.damage+"}")
		assert.Equal(t, c.want, outcome(got), c)
		assert.Equal(t, c.why, why(got), c)
	}
}

func TestScoutSensorsAreCountedTogether(t *testing.T) {
	const class = "design: Scout, parts: {active sensor: 40, thermal sensor: 30, em sensor: 30}"
	for damage, want := range map[string]string{
		"":                                      intact,
		"active sensor: 1":                      degraded,
		"thermal sensor: 1":                     degraded,
		"em sensor: 1":                          degraded,
		"active sensor: 39":                     degraded,
		"active sensor: 40":                     degraded,
		"active sensor: 40, em sensor: 1":       severe,
		"active sensor: 39, thermal sensor: 30": severe,
		"active sensor: 40, thermal sensor: 30": severe,
		"active sensor: 40, thermal sensor: 30, em sensor: 1": crippled,
	} {
		assert.Equal(t, want, outcome(rate(t, class, "damage: {"+damage+"}")), damage)
	}
	assert.Equal(t, intact, outcome(rate(t, "design: Scout, bare: true", "")))
}

func TestOnlyTheFirstKindOfHangarDeckCounts(t *testing.T) {
	const class = "design: CarrierEnergy, parts: {Small Deck: 1, Large Deck: 9}"
	assert.Equal(t, crippled, outcome(rate(t, class, "damage: {Small Deck: 1}")))
	assert.Equal(t, intact, outcome(rate(t, class, "damage: {Large Deck: 9}")))
	assert.Equal(t, intact, outcome(rate(t, "design: CarrierEnergy, parts: {hangar deck: 0}", "")))
}

func TestEachDesignDependsOnItsOwnPartsOnly(t *testing.T) {
	beams := []int{9, 10, 11, 12, 13, 22, 23, 24, 25, 26, 31, 33, 34, 40, 52, 53, 54, 57, 58, 73, 79, 80}
	missiles := []int{14, 15, 16, 17, 18, 19, 20, 21, 27, 28, 30, 32, 35, 36, 37, 38, 42, 49}
	dependents := map[game.ComponentType][]int{
		game.CargoHold: {1, 2, 104}, game.ShuttleBay: {1, 2, 3, 4, 41, 44, 104, 105},
		game.ColonistTransport: {3, 4, 41, 44, 105},
		game.Terraforming:      {5}, game.SoriumHarvester: {6}, game.Stabilisation: {101},
		game.GeoSurveySensor: {7, 61}, game.GravSurveySensor: {8, 62}, game.OrbitalMining: {46, 55},
		game.TroopTransport: {47, 59, 60}, game.Salvage: {56, 103}, game.ActiveSensor: {29},
		game.BeamFireControl: beams, game.MissileFireControl: missiles, game.HangarDeck: {43, 78, 80},
		game.JumpDrive: {19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 34, 36, 38, 40, 50, 51, 52, 53, 58, 63, 73, 80},
	}
	w, s := oneShip(t, "jump_rating: 0, loadout: {Dart: 10}", "")
	for kind := range dependents {
		if !s.Has(kind) {
			part := &game.Component{ID: game.ComponentID(1000 + kind), Type: kind, Value: game.N(1)}
			s.Class.Parts = append(s.Class.Parts, game.Part{Component: part, Count: 1})
		}
	}
	lowered := map[game.ComponentType][]int{}
	var ratedForAmmunition []int
	for design := range 110 {
		s.Class.Design, s.Damage = game.DesignID(design), nil
		if rating.RateShip(w, s, rating.FreshShip, nil).Missiles != rating.NotApplicable {
			ratedForAmmunition = append(ratedForAmmunition, design)
		}
		for _, p := range s.Class.Parts {
			s.Damage = []game.ComponentDamage{{Component: p.ID, Count: p.Count}}
			if dependents[p.Type] != nil && outcome(rating.RateShip(w, s, rating.FreshShip, nil)) != intact {
				lowered[p.Type] = append(lowered[p.Type], design)
			}
		}
	}
	assert.Equal(t, dependents, lowered)
	assert.Equal(t, missiles, ratedForAmmunition)
}

func TestOneEssentialModuleIsEnough(t *testing.T) {
	bySurvivors(t, "design: SmallFreighter", "cargo hold", map[int]string{1: intact, 0: crippled})
	const liner = "design: Liner, parts: {colonist berth: 1}"
	assert.Equal(t, intact, outcome(rate(t, liner, "damage: {colonist berth: 1}")))
	assert.Equal(t, intact, outcome(rate(t, liner, "damage: {passenger berth: 1}")))
	got := rate(t, liner, "damage: {passenger berth: 1, colonist berth: 1}")
	assert.Equal(t, crippled, outcome(got))
	assert.Equal(t, []rating.Finding{{Check: rating.ModuleCheck, Module: game.ColonistTransport}}, got.Findings)
}

func TestJumpDrive(t *testing.T) {
	overwrites := quirk.JumpDriveOverwrites
	for _, c := range []struct {
		name, class, damage string
		fix                 quirk.Name
		want                string
		seen                quirk.Seen
	}{
		{"lost", "design: MilitaryJumpShip", "jump drive: 1", "", degraded, nil},
		{"one of two lost", "design: MilitaryJumpShip, parts: {jump drive: 2}", "jump drive: 1", "", intact, nil},
		{"carrier with a jump rating", "design: CarrierEnergy, jump_rating: 1", "jump drive: 1", "", degraded, nil},
		{"carrier without one", "design: CarrierEnergy", "", "", intact, nil},
		{
			"raises systems but not role", "design: BeamJumpDD", "jump drive: 1, beam weapon: 4", "",
			"Incapable, Severely Degraded", quirk.Seen{overwrites},
		},
		{"raises nothing when fixed", "design: BeamJumpDD", "jump drive: 1, beam weapon: 4", overwrites, crippled, nil},
		{
			"follows a carrier's hangars", "design: CarrierEnergy, jump_rating: 3", "jump drive: 1, hangar deck: 4",
			"", "Incapable, Severely Degraded", quirk.Seen{overwrites},
		},
		{
			"precedes a battle carrier's hangars", "design: CarrierBattle", "jump drive: 1, hangar deck: 4", "",
			crippled, nil,
		},
		{
			"no other check raises a rating", "design: BeamDD", "armour: 61, beam weapon: 1", "",
			"Lightly Degraded, Inoperable", nil,
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			got := rate(t, c.class, "damage: {"+c.damage+"}", c.fix)
			assert.Equal(t, c.want, outcome(got))
			assert.Equal(t, c.seen, got.Quirks)
		})
	}
}

func TestChecksRunInOrder(t *testing.T) {
	got := rate(t, "design: MissileJumpDD, fuel: 1000, loadout: {Dart: 20}",
		"fuel: 350, ordnance: none, damage: {jump drive: 1, launcher: 1, engine: 1, armour: 21}")
	assert.Equal(t, []string{
		"armour 21/100 above 20", "engines 3000/4000 not below 2000", "fuel 350/1000 below 400",
		"weapons 3/4 below 4", "ammunition 0/19", "jump-drive 0/0",
	}, why(got))
}
