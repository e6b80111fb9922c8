package ai_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// carrierWorld has the carrier classes CV, with no magazine, and CVM, each with 40 HS of hangar.
func carrierWorld(fleets ...string) string {
	return `
		races: [Aliens, Enemy]
		systems: [{name: Home, links: [Near]}, Near]
		commands: [Navy, Air Arm]
		missiles: [Dart, {name: Mine, engine: 0}]
		classes:
		  - {name: CV, hangar: 40}
		  - {name: CVM, hangar: 40, magazine: 100}
		  - {name: Dock, hangar: 40, carrier: false}
		  - {name: Foreign CV, race: Enemy, hangar: 40}
		  - {name: Fighter, size: 10, speed: 9000}
		  - {name: Heavy, size: 40}
		  - {name: Huge, size: 40.1}
		  - {name: Bomber, size: 10, loadout: {Dart: 10}}
		fleets: [` + strings.Join(fleets, ", ") + `]`
}

func wing(group string, ships ...string) string {
	return "{name: Wing, group: " + group + ", at: [100, 0], orders: [{jump_to: Near}], ships: [" +
		strings.Join(ships, ", ") + "]}"
}

// dry is a fighter that puts its squadron in the fuel queue.
func dry(name, keys string) string {
	return "{name: " + name + ", class: Fighter, fuel: 10%, " + keys + "}"
}

const (
	arkFleet = "{name: Ark Group, at: [200, 0], command: Air Arm, ships: [{name: Ark, class: CV}, " +
		"{name: Sister, class: CV}]}"
	kagaFleet = "{name: Kaga Group, at: [300, 0], ships: [{name: Kaga, class: CV}]}"
)

func TestWhichQueuesOfferAReturn(t *testing.T) {
	for _, c := range []struct{ group, need, want string }{
		{"84", "fuel: 10%", "fighter-return Wing: Ark Group"},
		{"85", "fuel: 10%", "fighter-return Wing: Ark Group"},
		{"1", "fuel: 10%", "fuel Wing: no-source"},
		{"84", "damage: {armour: 50}", "fighter-return Wing: Ark Group"},
		{"85", "damage: {armour: 50}", "fighter-return Wing: Ark Group"},
		{"84", "ordnance: 50%", "fighter-return Wing: Ark Group"},
		{"85", "ordnance: 50%", "reload Wing: no-source"},
	} {
		forced(t, carrierWorld(arkFleet, wing(c.group, "{class: Bomber, mothership: Ark, "+c.need+"}"))).logs(c.want)
	}
	prepare(t, carrierWorld(arkFleet, wing("84", "{class: Bomber, mothership: Ark, ordnance: none}"))).
		run(increment(10_001)).logs("fighter-return Wing: Ark Group")
}

func TestOneCarrierFleetTakesTheWholeSquadron(t *testing.T) {
	tr := forced(t, carrierWorld(arkFleet,
		"{name: Away, system: Near, ships: [{name: Absent, class: CV}]}",
		wing("85", dry("D", ""), dry("A", "mothership: Absent"), dry("B", "mothership: Sister"),
			dry("C", "mothership: Ark"), dry("E", "mothership: Absent")),
		"{name: Next, ships: [{fuel: 25%}]}",
	)+"\ncolonies: [{name: Depot, fuel: 1e6}]").
		logs("fighter-return Wing: Ark Group", "fuel Next: Depot").committed("Wing", "land Ark Group").
		rejects(ai.FighterReturn, "Wing", "Absent: not-in-system")
	assert.Equal(t, tr.ship("Absent").ID, tr.ship("A").AssignedMothership)
}

func TestFightersWithMissilesInFlightDoNotLand(t *testing.T) {
	const shooter = "{name: Shooter, ships: [{class: Bomber, salvos: [Dart]}]}"
	for salvos, want := range map[string]string{"[]": "land", "[Mine]": "land", "[Mine, Dart]": "move"} {
		forced(t, carrierWorld(arkFleet, shooter,
			wing("84", dry("A", "mothership: Ark"), dry("B", "salvos: "+salvos)))).
			committed("Wing", want+" Ark Group")
	}

	// A captured fighter's salvo belongs to its former race.
	tr := prepare(t, carrierWorld(arkFleet, wing("84", dry("A", "mothership: Ark, salvos: [Dart]"))))
	tr.world.Saved().Salvos[0].Race = tr.world.Races()[1].ID
	tr.run(ai.Forced).committed("Wing", "land Ark Group")
}

func TestAReturnIgnoresHangarSpace(t *testing.T) {
	exact := carrierWorld(arkFleet, wing("84", "{class: Heavy, fuel: 10%, mothership: Ark}"))
	forced(t, exact).logs("fighter-return Wing: Ark Group")

	over := carrierWorld(arkFleet, wing("84", "{class: Huge, fuel: 10%, mothership: Ark}", dry("Stranger", "")))
	forced(t, over).logs("fighter-return Wing: Ark Group [return-ignores-hangar]")
	forced(t, over, quirk.ReturnIgnoresHangar).logs("fighter-return Wing: carrier-return", "fuel Wing: no-source").
		rejects(ai.FighterReturn, "Wing", "Ark: no-hangar-room 40/40.1", "Ark: wrong-carrier-kind",
			"Sister: wrong-carrier-kind")

	mixed := carrierWorld(arkFleet, kagaFleet,
		wing("84", "{class: Huge, fuel: 10%, mothership: Ark}", dry("B", "mothership: Kaga")))
	forced(t, mixed, quirk.ReturnIgnoresHangar).committed("Wing", "land Kaga Group")
}

func (tr *trial) assigned(want map[string]string) *trial {
	tr.t.Helper()
	got := map[string]string{}
	for _, s := range tr.world.Ships() {
		if carrier := tr.world.Ship(s.AssignedMothership); carrier != nil {
			got[s.Name] = carrier.Name
		}
	}
	assert.Equal(tr.t, want, got)
	return tr
}

var unassigned = map[string]string{}

// These squadrons are missile fighters among carriers without magazines, so the fallback finds nothing.
var (
	launched = carrierWorld(arkFleet, kagaFleet, wing("84", dry("A", "mothership: Kaga"), dry("B", "mothership: Ark")))
	docked   = carrierWorld(arkFleet, kagaFleet,
		wing("84", dry("A", "docked: Kaga"), dry("B", "docked: Ark"), dry("C", "docked: Kaga")))
)

func TestLaunchedFightersOfSeveralFleetsAreNotSplit(t *testing.T) {
	tr := forced(t, launched).
		logs("fighter-return Wing: carrier-return [split-by-current-mothership]", "fuel Wing: no-source").
		free("Wing", "jump Near").assigned(unassigned)
	assert.Len(t, tr.world.Fleets(), 3)
	assert.Empty(t, tr.Events)

	forced(t, launched, quirk.SplitByCurrentMothership).
		navy("Ark Group 1 [Ark Sister]", "Kaga Group 1 [Kaga]", "Wing 84 []", "Kaga Strikegroup 84 [A]",
			"Ark Strikegroup 84 [B]")
}

func TestASplitOrdersTheOriginalFleetHome(t *testing.T) {
	tr := forced(t, docked).
		logs("fighter-return Wing: Ark Group [docked-elsewhere split-orders-on-original split-clears-assignments]").
		navy("Ark Group 1 [Ark Sister]", "Kaga Group 1 [Kaga]", "Wing 84 []", "Kaga Strikegroup 84 [A C]",
			"Ark Strikegroup 84 [B]").
		committed("Wing", "jump Near, land Kaga Group, land Ark Group").free("Ark Strikegroup", "").assigned(unassigned)
	assert.Equal(t, tr.world.Fleets()[3:], tr.decision(ai.FighterReturn, "Wing").Created)
	assert.Equal(t, tr.fleet("Wing").Location, tr.fleet("Ark Strikegroup").Location)
	assert.Equal(t, "Air Arm", tr.world.Command(tr.fleet("Ark Strikegroup").Command).Name)

	forced(t, docked, quirk.SplitOrdersOnOriginal).
		logs("fighter-return Wing: detached [docked-elsewhere split-clears-assignments]").
		committed("Kaga Strikegroup", "land Kaga Group").committed("Ark Strikegroup", "land Ark Group").
		queued("Wing", "jump Near")
	forced(t, docked, quirk.SplitClearsAssignments).assigned(map[string]string{"A": "Kaga", "B": "Ark", "C": "Kaga"})
}

func TestASplitRemembersSquadronsAndDropsSubFleets(t *testing.T) {
	tr := prepare(t, launched, quirk.SplitByCurrentMothership)
	fighter, squadron := tr.ship("B"), tr.world.AddSquadron("Red", tr.ship("Ark").ID)
	tr.world.SetSquadron(fighter, squadron.ID)
	tr.world.SetSubFleet(fighter, tr.world.AddSubFleet(game.SubFleet{Race: fighter.Race, Fleet: fighter.Fleet}).ID)
	tr.run(ai.Forced)

	assert.Equal(t, squadron.ID, fighter.AssignedSquadron)
	assert.Zero(t, fighter.Squadron)
	assert.Zero(t, fighter.SubFleet)
	assert.EqualValues(t, 9000, tr.fleet("Ark Strikegroup").Speed)
}

func TestFightersLeftByAFixedSplitStayInTheQueue(t *testing.T) {
	yaml := carrierWorld(arkFleet, kagaFleet,
		wing("84", dry("A", "docked: Kaga"), dry("B", "docked: Ark"), dry("Orphan", "")))
	forced(t, yaml, quirk.SplitOrdersOnOriginal, quirk.SplitClearsAssignments).
		logs("fighter-return Wing: detached [docked-elsewhere]", "fuel Wing: no-source")
}

func TestASquadronWhoseDamagedShipsHaveLeftTakesNoYardAttempt(t *testing.T) {
	const wreck = "{class: Fighter, damage: {armour: 99}, docked: "
	forced(t, carrierWorld(arkFleet, kagaFleet, wing("84", wreck+"Kaga}", wreck+"Ark}", "{class: Fighter}"),
		"{name: Next, ships: [{damage: {armour: 50}}]}")+
		"\ncolonies: [{name: Dock, yards: [naval]}]", quirk.SplitOrdersOnOriginal, quirk.SplitClearsAssignments).
		logs("fighter-return Wing: detached [docked-elsewhere]", "repair Wing: no-damaged-ship", "repair Next: Dock")
}
