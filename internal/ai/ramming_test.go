package ai_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// navy gives a line to each fleet: "name group [ships]".
func (tr *trial) navy(want ...string) *trial {
	tr.t.Helper()
	var lines []string
	for _, f := range tr.world.FleetsOf(tr.Race.ID) {
		var ships []string
		for _, s := range f.Ships {
			ships = append(ships, s.Name)
		}
		lines = append(lines, fmt.Sprint(f.Name, " ", f.Group, ships))
	}
	assert.Equal(tr.t, want, lines)
	return tr
}

const (
	uselessArsenal = "\ncolonies: [{name: Arsenal, ordnance: {Other: 1}}]"
	spentFleet     = `
		fleets:
		  - name: F
		    orders: [{jump_to: Near}]
		    ships: [{name: Ajax, class: Darter, ordnance: none}, {name: Brutus, class: Blank}]`
)

func TestEachEmptyShipBecomesARammingForce(t *testing.T) {
	tr := forced(t, reloadWorld+uselessArsenal+spentFleet).logs("reload F: no-source", "ramming F: detached").
		navy("DD Ajax 27 [Ajax]", "DD Brutus 27 [Brutus]").free("DD Ajax", "")
	assert.Equal(t, tr.world.Fleets(), tr.decision(ai.Ramming, "F").Created)
}

func TestOnlyEmptyShipsOfUnassignedEmptyFleetsRam(t *testing.T) {
	forced(t, `
		races: [{name: Aliens, key_elements: {Missile Battle Fleet: MissileCA}}]
		missiles: [A, B]
		classes: [{name: Key, design: MissileCA, loadout: {A: 20}}, {name: C, loadout: {A: 20}},
		  {name: Lucky, loadout: {B: 20}}]
		colonies: [{name: Arsenal, ordnance: {B: 99}}]
		contacts: [{system: Home}]
		fleets:
		  - {name: Served, ships: [{name: Lucky, class: Lucky, ordnance: none}]}
		  - {name: Empty, ships: [{name: Beam}, {name: Key, class: Key, ordnance: none},
		    {name: Low, class: C, ordnance: 5%}]}
		  - {name: Low, ships: [{name: Spent, class: C, ordnance: none}, {name: Full, class: C}]}`).
		logs("reload Served: Arsenal", "reload Empty: no-source", "reload Low: no-source", "ramming Empty: detached",
			"local-reload Empty: no-source", "local-reload Low: no-source").
		navy("Served 1 [Lucky]", "Empty 1 [Beam Low]", "Low 1 [Spent Full]", "DD Key 27 [Key]")
}

func TestARemovedFleetAndNewOnesSitOutTheRestOfTheRun(t *testing.T) {
	forced(t, reloadWorld+uselessArsenal+spentFleet+`
		  - {name: Low, ships: [{class: Darter, ordnance: {A: 1}}]}
		contacts: [{system: Home}]`).
		logs("reload F: no-source", "reload Low: no-source", "ramming F: detached", "local-reload Low: no-source")
}

func TestRammingNeedsASource(t *testing.T) {
	forced(t, reloadWorld+spentFleet).logs("reload F: no-source [no-source-no-ramming]").navy("F 1 [Ajax Brutus]")
	forced(t, reloadWorld+spentFleet, quirk.NoSourceNoRamming).logs("reload F: no-source", "ramming F: detached")

	const hollow = reloadWorld + spentFleet + "\ncolonies:\n  - {name: Hollow, ordnance: {A: 0}}"
	forced(t, hollow).logs("reload F: too-little-stock", "ramming F: detached [zero-stock-is-source]")
	forced(t, hollow, quirk.ZeroStockIsSource).logs("reload F: no-source [no-source-no-ramming]")
	forced(t, hollow+"\n  - {name: Useless, ordnance: {Other: 1}}").
		logs("reload F: too-little-stock", "ramming F: detached")
}

func TestTheLocalPassRamsOnlyBesideASource(t *testing.T) {
	prepare(t, reloadWorld+uselessArsenal+spentFleet).run(increment(10_001)).
		logs("local-reload F: no-source", "ramming F: detached")
	prepare(t, reloadWorld+spentFleet+"\ncolonies: [{name: Arsenal, system: Near, ordnance: {A: 99}}]",
		quirk.NoSourceNoRamming).
		run(increment(10_001)).logs("local-reload F: no-source")
}

func TestABaseWithNoShortageIsNotFlaggedAndSoRams(t *testing.T) {
	forced(t, reloadWorld+uselessArsenal+"\nfleets: [{name: Base, group: 20, ships: [{name: Fort, class: Blank}]}]").
		navy("DD Fort 27 [Fort]")
}

func TestRammingFightersKeepTheirGroup(t *testing.T) {
	forced(t, reloadWorld+uselessArsenal+
		"\nfleets: [{name: Wing, group: 84, ships: [{name: Wasp, class: Darter, ordnance: none}]}]").
		logs("fighter-return Wing: carrier-return", "reload Wing: no-source", "ramming Wing: detached").
		navy("DD Wasp 84 [Wasp]")
}

func TestARammingParasiteKeepsItsCarrier(t *testing.T) {
	tr := forced(t, reloadWorld+uselessArsenal+
		"\nfleets: [{name: F, ships: [{name: Ark}, {name: Wasp, class: Darter, ordnance: none, docked: Ark}]}]").
		navy("F 1 [Ark]", "DD Wasp 27 [Wasp]").assigned(map[string]string{"Wasp": "Ark"})
	assert.Equal(t, tr.ship("Ark").ID, tr.ship("Wasp").Mothership)
}
