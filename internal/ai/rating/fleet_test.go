package rating_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/aurorasim/aurorasim/internal/ai/rating"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/quirk"
	"github.com/aurorasim/aurorasim/internal/scenario/scenariotest"
)

// ships are named for a rating's number: f fuel, s systems, m missiles, and k
// the missiles of a key ship.
var ships = map[string]string{
	"f0": "fuel: 0", "f1": "fuel: 10%", "f2": "fuel: 25%", "f3": "",
	"s0": "damage: {armour: 70}", "s1": "damage: {armour: 50}", "s2": "damage: {armour: 30}", "s3": "",
	"m0": "class: Escort, ordnance: none", "m1": "class: Escort, ordnance: 20%", "m2": "class: Escort, ordnance: 80%",
	"m3": "class: Escort",
	"k0": "class: Key, ordnance: none", "k1": "class: Key, ordnance: 20%", "k2": "class: Key, ordnance: 80%",
	"k3":      "class: Key",
	"dry-key": "class: Key, fuel: 0", "weak-key": "class: Key, fuel: 10%",
}

const (
	keyed   = "Missile Battle Fleet"
	keyless = "Scout"
)

func oneFleet(t *testing.T, group, members string) (*game.World, *game.Fleet) {
	t.Helper()
	var list []string
	for _, name := range strings.Fields(members) {
		list = append(list, "{"+ships[name]+"}")
	}
	w := scenariotest.World(t, fmt.Sprintf(`
		races: [{name: Aliens, key_elements: {Missile Battle Fleet: MissileCA}}]
		missiles: [Dart]
		classes: [{name: Key, design: MissileCA, loadout: {Dart: 100}}, {name: Escort, loadout: {Dart: 100}}]
		fleets: [{name: F, group: %s, ships: [%s]}]`, group, strings.Join(list, ", ")))
	return w, scenariotest.Fleet(t, w, "F")
}

func rateFleet(t *testing.T, group, members string, fixes ...quirk.Name) *rating.Fleet {
	t.Helper()
	w, f := oneFleet(t, group, members)
	return rating.NewBook(w, quirk.Fix(fixes...)).Refresh(f)
}

func TestFuelAndSystemsAreUnweightedMeans(t *testing.T) {
	for members, want := range map[string]int{
		"": 0, "f0 f0": 0, "f0 f0 f1": 1, "f1 f1 f2": 1, "f0 f3": 1, "f1 f2 f2": 2,
		"f1 f3": 2, "f2 f2 f3": 2, "f2 f3": 2, "f2 f3 f3": 3, "f3": 3,
	} {
		assert.Equal(t, rating.Fuel(want), rateFleet(t, keyless, members).Fuel, members)
		members = strings.ReplaceAll(members, "f", "s")
		assert.Equal(t, rating.Systems(want), rateFleet(t, keyless, members).Systems, members)
	}
}

func TestSizeCarriesNoWeightAndCarriedShipsCount(t *testing.T) {
	for _, fuel := range [][2]string{{"0", "100%"}, {"100%", "0"}} {
		w := scenariotest.World(t, fmt.Sprintf(`
			classes: [{name: Huge, size: 5000, fuel: 9e6, hangar: 40}, {name: Tiny, size: 5, fuel: 100}]
			fleets: [{name: F, ships: [{name: Ark, class: Huge, fuel: %s}, {class: Tiny, docked: Ark, fuel: %s}]}]`,
			fuel[0], fuel[1]))
		got := rating.NewBook(w, nil).Refresh(scenariotest.Fleet(t, w, "F"))
		assert.Equal(t, rating.FuelCritical, got.Fuel)
		assert.Equal(t, rating.Mean{Sum: 3, Count: 2}, got.FuelMean)
	}
}

func TestFleetMissiles(t *testing.T) {
	for members, want := range map[string]rating.Missiles{
		"": rating.NotApplicable, "f3": rating.NotApplicable,
		"m0 m0": rating.MissilesEmpty, "m0 f3": rating.MissilesEmpty, "k0 m3 m3": rating.MissilesEmpty,
		"m0 m1": rating.MissilesLow, "m0 m3": rating.MissilesLow, "m1 m2 m2": rating.PartiallyLoaded,
		"m2 m3 m3 m3": rating.PartiallyLoaded, "m3 m3": rating.ReloadNotNeeded, "m3 k3 f3": rating.ReloadNotNeeded,
		"k0 k1 m3 m3 m3": rating.MissilesLow, "k1 k2 m3 m3 m3": rating.MissilesLow,
		"k1 k2 k2 m3": rating.PartiallyLoaded, "k2 m3": rating.PartiallyLoaded, "k3 m0 m0": rating.MissilesLow,
	} {
		assert.Equal(t, want, rateFleet(t, keyed, members).Missiles, members)
	}
	assert.Equal(t, rating.PartiallyLoaded, rateFleet(t, keyless, "k0 m3 m3").Missiles)
}

func TestAvailability(t *testing.T) {
	allEmpty, noKey := quirk.AllEmptyStaysAvailable, quirk.NoKeyAlwaysAvailable
	for _, c := range []struct {
		group, members string
		fix            quirk.Name
		want           rating.Availability
		seen           quirk.Seen
	}{
		{keyed, "k3", "", rating.MissionCapable, nil},
		{keyed, "weak-key dry-key", "", rating.MissionCapable, nil},
		{keyed, "dry-key f3", "", rating.Available, nil},
		{keyed, "m3", "", rating.Available, nil},
		{keyed, "dry-key", "", rating.Unavailable, nil},
		{keyed, "s0", "", rating.Unavailable, nil},
		{keyed, "", "", rating.Unavailable, nil},
		{keyed, "k0 m1", "", rating.Unavailable, nil},
		{keyed, "k0 m0", "", rating.Available, quirk.Seen{allEmpty}},
		{keyed, "k0 m0", allEmpty, rating.Unavailable, nil},
		{keyed, "m0", allEmpty, rating.Available, nil},
		{keyless, "k3", "", rating.Available, nil},
		{"none", "k3", "", rating.Available, nil},
		{keyless, "f0", "", rating.Available, quirk.Seen{noKey}},
		{keyless, "s0", "", rating.Available, quirk.Seen{noKey}},
		{keyless, "", "", rating.Available, quirk.Seen{noKey}},
		{keyless, "f0", noKey, rating.Unavailable, nil},
		{keyless, "f1", noKey, rating.Available, nil},
	} {
		got := rateFleet(t, c.group, c.members, c.fix)
		assert.Equal(t, c.want, got.Availability, c)
		assert.Equal(t, c.seen, got.Quirks, c)
	}
}

func TestUnavailableOutlivesItsCause(t *testing.T) {
	sticky := quirk.StickyUnavailable
	for _, c := range []struct {
		group string
		fix   quirk.Name
		want  rating.Availability
		seen  quirk.Seen
	}{
		{keyed, "", rating.Unavailable, quirk.Seen{sticky}},
		{keyed, sticky, rating.MissionCapable, nil},
		{keyless, quirk.NoKeyAlwaysAvailable, rating.Available, nil},
	} {
		w, f := oneFleet(t, c.group, "dry-key")
		book := rating.NewBook(w, quirk.Fix(c.fix))
		first := book.Refresh(f)
		f.Ships[0].Fuel = f.Ships[0].Class.FuelCapacity
		second := book.Refresh(f)

		assert.Equal(t, rating.Unavailable, first.Availability)
		assert.Equal(t, rating.FuelEmpty, first.Ships[0].Fuel)
		assert.Equal(t, rating.FuelSufficient, second.Fuel)
		assert.Equal(t, c.want, second.Availability, c)
		assert.Equal(t, c.seen, second.Quirks, c)
	}
}

func TestABookStartsAsAfterALoad(t *testing.T) {
	w, f := oneFleet(t, keyed, "f0")
	book := rating.NewBook(w, nil)
	assert.Equal(t, &rating.Fleet{
		Fuel: rating.FuelSufficient, Systems: rating.FullyOperational, Missiles: rating.ReloadNotNeeded,
		Availability: 0,
	}, book.Fleet(f.ID))
	assert.Equal(t, &rating.Ship{
		Role: rating.FullyCapable, Fuel: rating.FuelSufficient, Systems: rating.FullyOperational,
		Missiles: rating.NotApplicable,
	}, book.Ship(f.Ships[0].ID))

	rated := book.Refresh(f)
	assert.Same(t, rated, book.Fleet(f.ID))
	assert.Equal(t, rating.FuelEmpty, book.Ship(f.Ships[0].ID).Fuel)

	book.Forget(f.ID)
	assert.Equal(t, rating.Unrated, book.Fleet(f.ID).Availability)
}

func TestStarSwarmNeedsNeitherFuelNorMissiles(t *testing.T) {
	w := scenariotest.World(t, `
		races: [{name: Swarm, faction: star swarm}]
		missiles: [Dart]
		classes: [{name: C, loadout: {Dart: 10}}]
		fleets: [{name: F, ships: [{class: C, fuel: 0, ordnance: none}]}, Nobody]`)
	book := rating.NewBook(w, nil)
	for _, f := range w.Fleets() {
		got := book.Refresh(f)
		assert.Equal(t, rating.FuelSufficient, got.Fuel)
		assert.Equal(t, rating.NotApplicable, got.Missiles)
	}
	assert.Equal(t, rating.FuelSufficient, book.Ship(w.Ships()[0].ID).Fuel)
}

func TestAllQuirksListsShipsFirstAndEachOnce(t *testing.T) {
	w := scenariotest.World(t, `
		classes: [{name: C, design: Tanker}]
		fleets: [{name: F, ships: [{class: C, count: 2, fuel: 0, damage: {engine: all}}]}]`)
	got := rating.NewBook(w, nil).Refresh(scenariotest.Fleet(t, w, "F"))
	assert.Equal(t, quirk.Seen{quirk.TankerNeverCritical, quirk.NoKeyAlwaysAvailable}, got.AllQuirks())
}

func TestScalesHaveTheGamesNumbersAndNames(t *testing.T) {
	assert.Equal(t, "[Incapable Severely Degraded Degraded Lightly Degraded Fully Capable]",
		fmt.Sprint([]rating.Role{0, 1, 2, 3, 4}))
	assert.Equal(t, "[Empty Critical Low Sufficient]", fmt.Sprint([]rating.Fuel{0, 1, 2, 3}))
	assert.Equal(t, "[Inoperable Severely Degraded Lightly Degraded Fully Operational]",
		fmt.Sprint([]rating.Systems{0, 1, 2, 3}))
	assert.Equal(t, "[Empty Low Partially Loaded Reload Not Needed Not Applicable]",
		fmt.Sprint([]rating.Missiles{0, 1, 2, 3, 4}))
	assert.Equal(t, "[Unrated Unavailable Available Mission Capable]", fmt.Sprint([]rating.Availability{0, 1, 2, 3}))
}
