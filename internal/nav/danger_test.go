package nav_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/nav"
)

func TestHostileContactsAreDangerousForAYear(t *testing.T) {
	for contact, want := range map[string]nav.Bar{
		"age: 31535999": nav.HostileContact, "age: 31536000": "", "age: 31536001": "",
		"type: population": nav.HostileContact, "type: ground": nav.HostileContact,
		"type: sto": nav.HostileContact, "type: shipyard": nav.HostileContact,
		"type: 3": "", "alien: Neighbour": "", "race: Neighbour": "",
	} {
		g := chart(t, `
			races: [{name: Aliens, relations: {Neighbour: neutral}}, Enemy, Neighbour]
			systems: [{name: Home, links: [Front]}, Front]
			contacts: [{system: Front, `+contact+`}]`)
		dangers := nav.Dangers(g.World, g.race)
		assert.Equal(t, want, dangers[g.system("Front")], contact)
		assert.NotContains(t, dangers, g.system("Home"))
	}
}

func TestOwnProtectionMustExceedTheDangerRating(t *testing.T) {
	for rating, want := range map[string]nav.Bar{"0": "", "29": "", "30": nav.DangerRating, "31": nav.DangerRating} {
		g := chart(t, `
			races: [Aliens, Other]
			systems: [Home, {name: Front, danger: `+rating+`}]
			classes: [{name: Guard, protection: 10}, {name: Theirs, race: Other, protection: 99}]
			fleets:
			  - {name: A, system: Front, ships: [{class: Guard, count: 2}]}
			  - {name: B, system: Front, ships: [{class: Guard}]}
			  - {name: Elsewhere, ships: [{class: Guard}]}
			  - {name: Foreign, race: Other, system: Front, ships: [{class: Theirs}]}`)
		assert.Equal(t, want, nav.Dangers(g.World, g.race)[g.system("Front")], rating)
	}
}

func TestAFleetInAnUnknownSystemProtectsNothing(t *testing.T) {
	g := chart(t, `
		systems: [{name: Home, danger: 1}]
		classes: [{name: Guard, protection: 10}]
		fleets: [{name: F, ships: [{class: Guard}]}]`)
	g.fleet("F").System = 99
	assert.Equal(t, nav.DangerRating, nav.Dangers(g.World, g.race)[g.system("Home")])
}

func TestASearchLastsOnlyWhileTheDangersDo(t *testing.T) {
	g := chart(t, `
		races: [Aliens, Enemy]
		systems: [{name: Home, links: [Front]}, Front]
		contacts: [{system: Front, age: 364d}]
		fleets: [{name: Patrol, avoid_danger: true}]`)
	first := g.from("Patrol")
	assert.Empty(t, g.tested("Patrol"))

	g.router.Expire()
	assert.Same(t, first, g.from("Patrol"))

	g.Game.Time = g.Game.Time.Add(game.Seconds(game.N(game.Day)))
	assert.Same(t, first, g.from("Patrol"), "a run sees the dangers of its start")
	g.router.Expire()
	assert.Equal(t, "Front", g.tested("Patrol"))
}

func TestOnlySoManySearchesOfTheWholeMapAreKept(t *testing.T) {
	for searches, kept := range map[int]bool{63: true, 64: true, 65: false} {
		var systems, fleets []string
		for i := range searches {
			systems = append(systems, fmt.Sprintf("{name: S%d, links: [Hub]}", i))
			fleets = append(fleets, fmt.Sprintf("{name: F%d, system: S%d}", i, i))
		}
		g := chart(t,
			fmt.Sprintf("{systems: [Hub, %s], fleets: [%s]}", strings.Join(systems, ","), strings.Join(fleets, ",")))
		first := g.from("F0")
		for i := range searches {
			g.from("F" + strconv.Itoa(i)).Blocks()
		}
		g.router.Expire()
		assert.Equal(t, kept, first == g.from("F0"), searches)
	}
}
