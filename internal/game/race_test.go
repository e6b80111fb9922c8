package game_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/scenario/scenariotest"
)

func TestOnlyAnNPRWithoutAFactionIsStandard(t *testing.T) {
	var got []string
	for _, race := range scenariotest.World(t,
		"races: [{name: A, id: 9}, {name: B, id: 2, player: true}, {name: C, id: 5, faction: rakhas}]").Races() {
		got = append(got, fmt.Sprint(race.Name, " ", race.Standard()))
	}
	assert.Equal(t, []string{"A true", "B false", "C false"}, got)
}

func TestAnUnmetRaceIsNotHostile(t *testing.T) {
	rows := scenariotest.Rows(t,
		"races: [{name: Us, relations: {Foe: hostile, Friend: friendly}}, Foe, Friend, Stranger]")
	rows.Contacts = []game.ContactRow{
		{Viewer: 1, Alien: 2}, {Viewer: 1, Alien: 3}, {Viewer: 1, Alien: 4}, {Viewer: 2, Alien: 4},
		{Viewer: 99, Alien: 2},
	}
	race := game.Load(rows).Race(1)
	assert.Equal(t, rows.Contacts[:1], race.Hostiles)
	assert.True(t, race.Regards(3, game.Friendly))
	assert.False(t, race.Regards(3, game.Allied))
}

func TestTheKeyElementIsTheFirstMarked(t *testing.T) {
	rows := scenariotest.Rows(t, "races: [A, B]")
	rows.GroupElements = []game.GroupElementRow{
		{Race: 2, Group: 1, Design: 13, Key: true}, {Race: 1, Group: 1, Design: 14},
		{Race: 1, Group: 1, Design: 15, Key: true}, {Race: 1, Group: 1, Design: 16, Key: true},
		{Race: 1, Group: 2, Design: 7},
	}
	race := game.Load(rows).Race(1)
	assert.Equal(t, "15 true", fmt.Sprint(race.KeyElement(1)))
	assert.Equal(t, "0 false", fmt.Sprint(race.KeyElement(2)))
}

func TestCapitalSystem(t *testing.T) {
	for colonies, want := range map[string]string{
		"{system: A, population: 99}, {system: C, capital: true}, {system: D, capital: true}": "C",
		"{system: A, population: 1}, {system: D, population: 2}, {system: C, population: 2}":  "D",
		"{system: A, population: 0}":              "A",
		"{system: A, race: Other, capital: true}": "B",
	} {
		w := scenariotest.World(t, `
			races: [Us, Other]
			systems: [{name: A, discovered: 9}, {name: B, discovered: 5}, {name: C, discovered: 5},
			  {name: D, discovered: 7}]
			colonies: [`+colonies+`]`)
		assert.Equal(t, want, w.Race(1).SystemName(w.CapitalSystem(w.Race(1))), colonies)
	}
}

func TestJumpPointsAreNumberedByDistanceFromTheStar(t *testing.T) {
	w := scenariotest.World(t, `
		systems:
		  - name: Home
		    links:
		      - {to: A, distance: 9}
		      - {to: B, distance: 2, stabilised: false}
		      - {to: C, distance: 2, explored: false}
		      - {far: missing 99, distance: 1, stabilised: false}
		  - A
		  - B
		  - C`)
	var names []string
	for _, point := range w.JumpPointsIn(1) {
		names = append(names, w.Race(1).JumpPointName(point))
	}
	assert.Equal(t, []string{"JP1: Unexplored", "JP2: B", "JP3: Unexplored (S)", "JP4: A (S)"}, names)
}

func TestEachRaceHasItsOwnNamesForPlaces(t *testing.T) {
	w := scenariotest.World(t, `
		races: [{name: Us, knows: [{system: Sol, name: Far Star}]}, Them]
		systems: [Secret, {name: Sol, bodies: [{name: Fourth, id: 4, names: {Us: Mars}}],
		  lagrange: [{id: 8, at: [1, 1]}]}]`)
	us, them := w.Race(1), w.Race(2)
	assert.Equal(t, []string{"Far Star", "Sol", "System 1"},
		[]string{us.SystemName(2), them.SystemName(2), us.SystemName(1)})
	assert.Equal(t, []string{"Mars", "Fourth"}, []string{us.BodyName(w.Body(4)), them.BodyName(w.Body(4))})
	assert.Equal(t, "Far Star 3", us.BodyName(&game.Body{Location: game.Location{System: 2}, PlanetNumber: 3}))
	assert.Equal(t, "1 true", fmt.Sprint(them.SystemPlace(2)))
	assert.Equal(t, []*game.LagrangePoint{w.LagrangePoint(8)}, w.LagrangePointsIn(2))
}

func TestFacilitiesSumOverInstallations(t *testing.T) {
	w := scenariotest.World(t, `
		colonies: [{name: Base, at: [3, 4], installations: {Spaceport: 0.5, Refuelling Station: 2,
		  Ordnance Transfer Station: 3, Maintenance Facility: 4, Mine: 9}}]`)
	c := w.Colonies()[0]
	assert.Equal(t, "2.5 3.5 0.5 4", fmt.Sprint(c.Refuelling, c.OrdnanceTransfer, c.CargoShuttles, c.Maintenance))
	assert.Equal(t, game.Location{System: 1, Position: game.Point{X: 3, Y: 4}}, c.Location())
}
