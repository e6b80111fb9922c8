package rating_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/aurorasim/aurorasim/internal/ai/rating"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/quirk"
	"github.com/aurorasim/aurorasim/internal/scenario/scenariotest"
)

// oneShip builds a world around the keys of one class and one ship.
func oneShip(t *testing.T, class, ship string) (*game.World, *game.Ship) {
	t.Helper()
	w := scenariotest.World(t, fmt.Sprintf(`
		missiles: [{name: Dart, size: 1}, {name: Lance, size: 5}, {name: Mote, size: 0.1},
		  {name: Chaff, size: 2, decoy: true}]
		components:
		  - {name: Small Deck, type: hangar deck, value: 5}
		  - {name: Large Deck, type: hangar deck, value: 20}
		classes: [{name: C, %s}]
		fleets: [{name: F, ships: [{name: S, class: C, %s}]}]`, class, ship))
	return w, scenariotest.Ship(t, w, "S")
}

func rate(t *testing.T, class, ship string, fixes ...quirk.Name) rating.Ship {
	t.Helper()
	w, s := oneShip(t, class, ship)
	return rating.RateShip(w, s, rating.FreshShip, quirk.Fix(fixes...))
}

// why puts each finding in a line.
func why(s rating.Ship) []string {
	var lines []string
	for _, f := range s.Findings {
		line := fmt.Sprintf("%s %s/%s", f.Check, f.Have, f.Of)
		if f.Relation != rating.None {
			line += fmt.Sprintf(" %s %s", f.Relation, f.Mark)
		}
		lines = append(lines, line)
	}
	return lines
}

func TestOrdinaryFuel(t *testing.T) {
	// The marks of 1,001 litres truncate to 200, 300 and 400.
	for _, c := range []struct {
		litres string
		fuel   rating.Fuel
		role   rating.Role
		why    []string
	}{
		{"0", rating.FuelEmpty, rating.Incapable, []string{"fuel 0/1001"}},
		{"0.001", rating.FuelCritical, rating.RoleSeverelyDegraded, []string{"fuel 0.001/1001 below 200"}},
		{"199.9", rating.FuelCritical, rating.RoleSeverelyDegraded, []string{"fuel 199.9/1001 below 200"}},
		{"200", rating.FuelLow, rating.RoleDegraded, []string{"fuel 200/1001 below 300"}},
		{"200.1", rating.FuelLow, rating.RoleDegraded, []string{"fuel 200.1/1001 below 300"}},
		{"299.9", rating.FuelLow, rating.RoleDegraded, []string{"fuel 299.9/1001 below 300"}},
		{"300", rating.FuelSufficient, rating.RoleLightlyDegraded, []string{"fuel 300/1001 below 400"}},
		{"300.1", rating.FuelSufficient, rating.RoleLightlyDegraded, []string{"fuel 300.1/1001 below 400"}},
		{"399.9", rating.FuelSufficient, rating.RoleLightlyDegraded, []string{"fuel 399.9/1001 below 400"}},
		{"400", rating.FuelSufficient, rating.FullyCapable, nil},
		{"400.1", rating.FuelSufficient, rating.FullyCapable, nil},
	} {
		t.Run(c.litres, func(t *testing.T) {
			got := rate(t, "fuel: 1001", "fuel: "+c.litres)
			assert.Equal(t, c.fuel, got.Fuel)
			assert.Equal(t, c.role, got.Role)
			assert.Equal(t, rating.FullyOperational, got.Systems)
			assert.Equal(t, c.why, why(got))
			assert.Empty(t, got.Quirks)
		})
	}
}

func TestFuelIsMeasuredAgainstTheClassNotTheSurvivingTanks(t *testing.T) {
	got := rate(t, "fuel: 1000, parts: {fuel tank: 4}", "fuel: 250, damage: {fuel tank: 3}")
	assert.Equal(t, rating.FuelLow, got.Fuel)
}

func TestTankerFuel(t *testing.T) {
	never, small := quirk.TankerNeverCritical, quirk.SmallTankerNeverLow
	for _, c := range []struct {
		capacity, litres string
		fixes            []quirk.Name
		want             rating.Fuel
		seen             quirk.Seen
	}{
		{"1000", "0", nil, rating.FuelLow, quirk.Seen{never}},
		{"1000", "49.9", nil, rating.FuelLow, quirk.Seen{never}},
		{"1000", "50", nil, rating.FuelLow, nil},
		{"1000", "99.9", nil, rating.FuelLow, nil},
		{"1000", "100", nil, rating.FuelSufficient, nil},
		{"1000", "100.1", nil, rating.FuelSufficient, nil},
		{"1009", "100", nil, rating.FuelSufficient, nil},
		{"1000", "0", []quirk.Name{never}, rating.FuelCritical, nil},
		{"1000", "49.9", []quirk.Name{never}, rating.FuelCritical, nil},
		{"1000", "50", []quirk.Name{never}, rating.FuelLow, nil},
		{"1019", "50", []quirk.Name{never}, rating.FuelLow, nil},
		{"10", "0", nil, rating.FuelLow, nil},
		{"9", "0", nil, rating.FuelSufficient, quirk.Seen{small}},
		{"9", "0.9", nil, rating.FuelSufficient, nil},
		{"9", "0.8", []quirk.Name{small}, rating.FuelLow, nil},
		{"9", "0.9", []quirk.Name{small}, rating.FuelSufficient, nil},
		{"9", "0", []quirk.Name{small}, rating.FuelLow, quirk.Seen{never}},
		{"9", "0", []quirk.Name{small, never}, rating.FuelCritical, nil},
		{"1009", "100", []quirk.Name{small}, rating.FuelSufficient, nil},
	} {
		t.Run(fmt.Sprint(c.litres, " of ", c.capacity, c.fixes), func(t *testing.T) {
			got := rate(t, "design: Tanker, fuel: "+c.capacity, "fuel: "+c.litres, c.fixes...)
			assert.Equal(t, c.want, got.Fuel)
			assert.Equal(t, rating.FullyCapable, got.Role)
			assert.Equal(t, c.seen, got.Quirks)
		})
	}
}

func TestMilitaryTankerIsAnOrdinaryShip(t *testing.T) {
	assert.Equal(t, rating.FuelEmpty, rate(t, "design: Military Tanker", "fuel: 0").Fuel)
}

func TestOnlyAShipWithoutTanksKeepsItsFuelRating(t *testing.T) {
	worst := rating.Ship{
		Role: rating.Incapable, Fuel: rating.FuelCritical, Systems: rating.Inoperable, Missiles: rating.MissilesEmpty,
	}
	for _, c := range []struct {
		name, class, ship string
		before            rating.Ship
		fixes             quirk.Fixes
		want              rating.Fuel
		seen              quirk.Seen
	}{
		{"no tanks", "fuel: 0", "fuel: 0", worst, nil, rating.FuelCritical, quirk.Seen{quirk.StaleFuelRating}},
		{"no tanks, fixed", "fuel: 0", "fuel: 0", worst, quirk.Fix(quirk.StaleFuelRating), rating.FuelSufficient, nil},
		{"no tanks, after a load", "fuel: 0", "fuel: 0", rating.FreshShip, nil, rating.FuelSufficient, nil},
		{
			"harvester without tanks", "design: Harvester, fuel: 0", "fuel: 0", worst, nil, rating.FuelCritical,
			quirk.Seen{quirk.StaleFuelRating},
		},
		{"dry harvester", "design: Harvester", "fuel: 0", worst, nil, rating.FuelSufficient, nil},
		{"refuelled tanker", "design: Tanker", "fuel: 100%", worst, nil, rating.FuelSufficient, nil},
		{"refuelled ship", "fuel: 1000", "fuel: 100%", worst, nil, rating.FuelSufficient, nil},
	} {
		t.Run(c.name, func(t *testing.T) {
			w, s := oneShip(t, c.class, c.ship)
			assert.Equal(t, rating.Ship{
				ID: s.ID, Role: rating.FullyCapable, Fuel: c.want, Systems: rating.FullyOperational,
				Missiles: rating.NotApplicable, Quirks: c.seen,
			}, rating.RateShip(w, s, c.before, c.fixes))
		})
	}
}

func TestAmmunition(t *testing.T) {
	const (
		darts   = "loadout: {Dart: 1}, magazine: "
		lances  = "loadout: {Lance: 1}, magazine: "
		free    = quirk.AmmunitionByFreeSpace
		noRoom  = quirk.NoRoomHidesEmpty
		never   = quirk.LowOrdnanceThreshold
		full    = rating.ReloadNotNeeded
		partial = rating.PartiallyLoaded
		low     = rating.MissilesLow
		empty   = rating.MissilesEmpty
	)
	for _, c := range []struct {
		name, class, load string
		fix               quirk.Name
		status            rating.Missiles
		role              rating.Role
		seen              quirk.Seen
	}{
		{"40 of 100", lances + "100", "{Lance: 8}", "", partial, rating.FullyCapable, quirk.Seen{free}},
		{"20 of 100", lances + "100", "{Lance: 4}", "", low, rating.RoleDegraded, nil},
		{"room for none", lances + "100", "{Dart: 96}", "", full, rating.FullyCapable, nil},
		{"room for exactly one", lances + "100", "{Dart: 95}", "", partial, rating.FullyCapable, nil},
		{"overloaded", lances + "100", "{Dart: 101}", "", full, rating.FullyCapable, nil},
		{"nothing loaded", lances + "100", "none", "", empty, rating.Incapable, nil},
		{"above half the space", darts + "150", "{Dart: 51}", "", partial, rating.FullyCapable, quirk.Seen{free}},
		{"half the space", darts + "150", "{Dart: 50}", "", partial, rating.RoleLightlyDegraded, nil},
		{
			"above 30% of the space", darts + "130", "{Dart: 31}", "", partial, rating.RoleLightlyDegraded,
			quirk.Seen{free},
		},
		{
			"just above 30% of the space", darts + "1300", "{Dart: 301}", "", partial, rating.RoleLightlyDegraded,
			quirk.Seen{free},
		},
		{"30% of the space", darts + "130", "{Dart: 30}", "", low, rating.RoleDegraded, nil},
		{"30% in tenths", "loadout: {Mote: 1}, magazine: 1.3", "{Mote: 3}", "", low, rating.RoleDegraded, nil},
		{"last missile", darts + "100", "{Dart: 1}", "", low, rating.RoleDegraded, quirk.Seen{never}},
		{"15% of the space, fixed", darts + "115", "{Dart: 15}", never, low, rating.RoleSeverelyDegraded, nil},
		{
			"above 15% of the space, fixed", darts + "116", "{Dart: 16}", never, low, rating.RoleDegraded,
			quirk.Seen{free},
		},
		{"above half the magazine, fixed", darts + "100", "{Dart: 51}", free, partial, rating.FullyCapable, nil},
		{"half the magazine, fixed", darts + "100", "{Dart: 50}", free, partial, rating.RoleLightlyDegraded, nil},
		{"30% of the magazine, fixed", darts + "100", "{Dart: 30}", free, low, rating.RoleDegraded, nil},
		{"no room and nothing loaded", lances + "4", "none", "", full, rating.FullyCapable, quirk.Seen{noRoom}},
		{"no room and nothing loaded, fixed", lances + "4", "none", noRoom, empty, rating.Incapable, nil},
		{"no room and full, fixed", lances + "100", "{Lance: 20}", noRoom, full, rating.FullyCapable, nil},
		{"decoys are load but take no space", lances + "8", "{Chaff: 3}", "", partial, rating.FullyCapable, nil},
		{
			"a decoy is not the smallest missile", "loadout: {Chaff: 1, Lance: 1}, magazine: 100", "{Dart: 97}", "",
			full, rating.FullyCapable, nil,
		},
		{
			"the smallest missile is last", "loadout: {Lance: 1, Dart: 1}, magazine: 100", "{Dart: 97}", "", partial,
			rating.FullyCapable, nil,
		},
		{
			"the smallest missile is first", "loadout: {Dart: 1, Lance: 1}, magazine: 100", "{Dart: 97}", "", partial,
			rating.FullyCapable, nil,
		},
		{"no template, unloaded", "design: MissileDD, magazine: 100", "none", "", empty, rating.Incapable, nil},
		{
			"no template, brimful", "design: MissileDD, magazine: 100", "{Dart: 100}", "", partial,
			rating.FullyCapable, nil,
		},
		{
			"a carrier is not rated", "design: CarrierMissile, " + darts + "100", "none", "", rating.NotApplicable,
			rating.FullyCapable, nil,
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			got := rate(t, c.class, "ordnance: "+c.load, c.fix)
			assert.Equal(t, c.status, got.Missiles)
			assert.Equal(t, c.role, got.Role)
			assert.Equal(t, rating.FullyOperational, got.Systems)
			assert.Equal(t, c.seen, got.Quirks)
		})
	}
}

func TestAmmunitionFindingsGiveTheFiguresCompared(t *testing.T) {
	const class = "loadout: {Lance: 20}"
	assert.Equal(t, []string{"ammunition 40/60 above 30"}, why(rate(t, class, "ordnance: {Lance: 8}")))
	assert.Equal(t, []string{"ammunition 20/80 not above 24"}, why(rate(t, class, "ordnance: {Lance: 4}")))
	assert.Equal(t, []string{"ammunition 0/100"}, why(rate(t, class, "ordnance: none")))
}

func TestAMissileDesignWithoutAMissileTypeNeedsNoReload(t *testing.T) {
	w := scenariotest.World(t, `
		reference: {designs: [{id: 14, name: MissileDD, missile_type: 0}]}
		missiles: [Dart]
		classes: [{name: C, design: 14, loadout: {Dart: 20}}, Plain]
		fleets: [{name: F, ships: [{name: S, class: C, ordnance: none}, {name: P, class: Plain}]}]`)
	got := rating.RateShip(w, scenariotest.Ship(t, w, "S"), rating.FreshShip, nil)
	assert.Equal(t, rating.ReloadNotNeeded, got.Missiles)
	assert.Equal(t, rating.FullyCapable, got.Role)
	assert.False(t, rating.FiresMissiles(w, scenariotest.Ship(t, w, "P").Class))
}

func TestSmallestMissileCountsDecoysOnRequest(t *testing.T) {
	_, s := oneShip(t, "loadout: {Lance: 1, Chaff: 1}", "")
	assert.Equal(t, "5", rating.SmallestMissile(s.Class, false).String())
	assert.Equal(t, "2", rating.SmallestMissile(s.Class, true).String())
}
