package game_test

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/scenario/scenariotest"
)

// navy has something in every table that a rule can change. IDs are out of order on purpose.
const navy = `
	races: [Us, Them]
	systems: [{name: Home, links: [Away], bodies: [{name: Jove, id: 30, type: gas giant, sorium: 500}]}, Away]
	missiles: [{name: Dart, id: 6}]
	components: [{name: Gun, id: 70, type: beam weapon}]
	classes: [{name: CV, hangar: 40, loadout: {Dart: 20}, parts: {Gun: 1}}]
	commands: [{name: Root, id: 5}, {name: Branch, id: 2, parent: Root}]
	colonies:
	  - {name: Base, id: 9, fuel: 100, ordnance: {Dart: 7}, yards: [{name: Slip, id: 4}], fighters_to: Main,
	    stations_to: Main}
	  - {name: Theirs, id: 3, race: Them}
	fleets:
	  - name: Main
	    id: 20
	    command: Branch
	    anchor: Picket
	    orders: [{colony: Base}, {fleet: Picket}, {jump_to: Away}]
	    standing: [14]
	    conditional: [{if: 2, then: 33}]
	    ships: [{name: Ark, id: 8, class: CV, loadout: {Dart: 3}, damage: {engine: 1, armour: 2}, tows: Hulk,
	      captain: {name: Hood, rank: 2}}, {name: Hulk, id: 2}]
	    squadrons: [{name: Wing, id: 40, carrier: Ark, ships: [{name: Wasp, id: 5}]}]
	    sub_fleets: [{name: Inner, id: 12, parent: Outer, anchor: Picket, ships: [{name: Lance, id: 4}]},
	      {name: Outer, id: 11}]
	  - {name: Picket, id: 10, ships: [{name: Eye, id: 1}]}
	  - {name: Foe, id: 15, race: Them, ships: [{name: Fang, id: 3}]}
	tasks: [{id: 6, ship: Ark, fleet: Main}]`

const missing = 999

func names[T any](items []*T) []string {
	var list []string
	for _, item := range items {
		list = append(list, reflect.ValueOf(item).Elem().FieldByName("Name").String())
	}
	return list
}

func TestLoadKeepsRowOrderAndLinks(t *testing.T) {
	w := scenariotest.World(t, navy)
	main, ark := w.Fleet(20), w.Ship(8)

	assert.Equal(t, []string{"Main", "Picket", "Foe"}, names(w.Fleets()))
	assert.Equal(t, []string{"Ark", "Hulk", "Wasp", "Lance"}, names(main.Ships))
	assert.Equal(t, []string{"Base", "Theirs"}, names(w.Colonies()))
	assert.Equal(t, []string{"Inner", "Outer"}, names(w.SubFleets()))
	assert.Equal(t, "Branch", w.Command(main.Command).Name)
	assert.Equal(t, "Outer", w.SubFleet(w.SubFleet(12).Parent).Name, "a parent may come after its child")
	assert.Equal(t, "Picket", w.Fleet(main.Anchor).Name)
	assert.Equal(t, []game.Rounds{{Missile: w.Missile(6), Amount: game.N(3)}}, ark.Template)
	assert.Equal(t, "Hood", w.Captain(ark).Name)
	assert.Equal(t, 2, w.Captain(ark).Rank.Priority)
	assert.Equal(t, "Gun", w.Component(70).Name)
	assert.True(t, w.Component(70).StandardDrive())
	assert.Equal(t, "Tanker", w.Design(45).Name)
	assert.Equal(t, "Join Fleet", w.Action(3).Name)
	assert.Equal(t, "500", w.Deposit(30).Amount.String())
}

func TestFacilitiesScaleWithTheInstallations(t *testing.T) {
	w := scenariotest.World(t, `
		reference: {installations: [{id: 900, name: Port, refuelling: 1, ordnance_transfer: 2, cargo_shuttles: 3,
		  maintenance: 4}]}
		colonies: [{name: Base, installations: {Port: 2.5}}]`)
	assert.Equal(t, "{2.5 5 7.5 10}", fmt.Sprint(w.Colonies()[0].Facilities))
}

func TestASoundSaveRoundTrips(t *testing.T) {
	rows := scenariotest.Rows(t, navy)
	w := game.Load(rows)
	assert.Same(t, rows, w.Saved())
	assert.Equal(t, rows, w.Rows())
}

func TestShipsWithoutAnOwnerAreSkipped(t *testing.T) {
	for name, spoil := range map[string]func(*game.ShipRow){
		"race":    func(s *game.ShipRow) { s.Race = missing },
		"species": func(s *game.ShipRow) { s.Species = missing },
		"class":   func(s *game.ShipRow) { s.ClassID = missing },
		"fleet":   func(s *game.ShipRow) { s.Fleet = missing },
	} {
		t.Run(name, func(t *testing.T) {
			rows := scenariotest.Rows(t, navy)
			spoil(&rows.Ships[0])
			w := game.Load(rows)
			assert.Equal(t, []string{"Hulk", "Wasp", "Lance", "Eye", "Fang"}, names(w.Ships()))
			assert.Empty(t, w.Squadrons())

			wasp := w.Ship(5)
			assert.Zero(t, wasp.Mothership)
			assert.Zero(t, wasp.AssignedMothership)
			assert.Zero(t, wasp.Squadron)
			assert.EqualValues(t, 40, wasp.AssignedSquadron, "the saved ID is kept")
			assert.Zero(t, w.Ship(2).Tug)
			assert.EqualValues(t, 8, rows.Ships[2].Mothership, "the rows are left alone")
		})
	}
}

func TestOtherRowsWithoutAnOwnerAreSkipped(t *testing.T) {
	rows := scenariotest.Rows(t, navy)
	sound := game.Load(scenariotest.Rows(t, navy)).Rows()
	body := rows.Colonies[0].BodyID
	rows.Fleets = slices.Insert(rows.Fleets, 0, game.FleetRow{ID: 50, Race: missing})
	rows.Commands = slices.Insert(rows.Commands, 0, game.CommandRow{ID: 50, Race: missing})
	rows.Orders = slices.Insert(rows.Orders, 0, game.Order{Fleet: 50})
	rows.StandingOrders = slices.Insert(rows.StandingOrders, 0, game.StandingOrder{Fleet: 50})
	rows.ConditionalOrders = slices.Insert(rows.ConditionalOrders, 0, game.ConditionalOrder{Fleet: 50})
	rows.SubFleets = slices.Insert(rows.SubFleets, 0, game.SubFleet{ID: 50, Race: 1, Fleet: 50},
		game.SubFleet{ID: 51, Race: missing, Fleet: 20})
	rows.Colonies = slices.Insert(rows.Colonies, 0, game.ColonyRow{ID: 50, Race: missing, BodyID: body},
		game.ColonyRow{ID: 51, Race: 1, BodyID: missing})
	rows.ColonyOrdnance = slices.Insert(rows.ColonyOrdnance, 0,
		game.OrdnanceRow[game.ColonyID]{Owner: 9, Missile: missing})
	assert.Equal(t, sound, game.Load(rows).Rows())
}

func TestFixedRowsThatNameNothingAreIgnored(t *testing.T) {
	rows := scenariotest.Rows(t, navy)
	sound := scenariotest.World(t, navy)
	rows.ClassComponents = append(rows.ClassComponents, game.ClassComponentRow{Class: missing, Component: 70},
		game.ClassComponentRow{Class: rows.Ships[0].ClassID, Component: missing})
	rows.ColonyInstallations = append(rows.ColonyInstallations, game.ColonyInstallationRow{Colony: missing,
		Installation: 33}, game.ColonyInstallationRow{Colony: 9, Installation: missing})
	rows.KnownSystems = append(rows.KnownSystems, game.KnownSystem{ID: 1, Race: missing},
		game.KnownSystem{ID: 1, Race: 1, Name: "Again"})
	rows.GroupElements = append(rows.GroupElements, game.GroupElementRow{Race: missing, Key: true})
	rows.Groups = append(rows.Groups, game.Group{ID: 0, Name: "None"})
	hood := rows.Commanders[0]
	rankless, second := hood, hood
	rankless.RankID, second.Name = missing, "Second"
	rows.Commanders = []game.CommanderRow{rankless, hood, second}

	w := game.Load(rows)
	assert.Equal(t, sound.Ship(8).Class, w.Ship(8).Class)
	assert.Equal(t, sound.Colony(9), w.Colony(9))
	assert.Equal(t, sound.Race(1), w.Race(1))
	assert.Equal(t, hood, w.Captain(w.Ship(8)).CommanderRow)
	assert.Nil(t, w.Group(0))
}

func TestLinksToMissingThingsBecomeNone(t *testing.T) {
	rows := scenariotest.Rows(t, navy)
	rows.Fleets[0].Anchor, rows.Tasks[0].Fleet, rows.Orders[1].Destination = missing, missing, missing
	rows.SubFleets[0].Anchor, rows.SubFleets[0].Parent = missing, missing
	rows.Colonies[0].FighterDestination, rows.Colonies[0].StationDestination = missing, missing
	rows.Ships[0].SubFleet, rows.Ships[0].TowedShip = missing, missing
	w := game.Load(rows)

	assert.Zero(t, w.Fleet(20).Anchor)
	assert.Zero(t, w.Fleet(20).Orders[1].Destination)
	assert.Zero(t, w.Tasks()[0].Fleet)
	assert.Zero(t, w.SubFleet(12).Anchor)
	assert.Zero(t, w.SubFleet(12).Parent)
	assert.Zero(t, w.Colony(9).FighterDestination)
	assert.Zero(t, w.Colony(9).StationDestination)
	assert.Zero(t, w.Ship(8).SubFleet)
	assert.Zero(t, w.Ship(8).TowedShip)
}

func TestAFleetWithoutACommandGoesUnderTheFirstRoot(t *testing.T) {
	rows := scenariotest.Rows(t, navy)
	rows.Commands = []game.CommandRow{{ID: 1, Race: 2}, {ID: 3, Race: 1, Parent: 7}, {ID: 7, Race: 1}, {ID: 6, Race: 1}}
	assert.EqualValues(t, 7, game.Load(rows).Fleet(20).Command)
}

func TestALoadedSquadronOverwritesTheAssignedOne(t *testing.T) {
	rows := scenariotest.Rows(t, navy)
	rows.Ships[2].AssignedSquadron = missing
	assert.EqualValues(t, 40, game.Load(rows).Ship(5).AssignedSquadron)
}

func TestSubFleetCyclesSurviveALoad(t *testing.T) {
	rows := scenariotest.Rows(t, navy)
	rows.SubFleets[1].Parent = 12
	assert.Equal(t, rows.SubFleets, game.Load(rows).Rows().SubFleets)
}

func TestOrdersLoadByTheirSequence(t *testing.T) {
	rows := scenariotest.Rows(t, navy)
	rows.Orders[0].Sequence, rows.Orders[1].Sequence, rows.Orders[2].Sequence = 5, 5, 2
	assert.Equal(t, []game.Order{rows.Orders[2], rows.Orders[0], rows.Orders[1]}, game.Load(rows).Fleet(20).Orders)
}

func TestAnOrderThatNamesSomethingMissingIsSetAside(t *testing.T) {
	for name, order := range map[string]game.Order{
		"colony": {Colony: missing}, "jump point": {NewJumpPoint: missing}, "system": {System: missing},
		"new system": {NewSystem: missing},
	} {
		t.Run(name, func(t *testing.T) {
			rows := scenariotest.Rows(t, navy)
			order.Fleet = 20
			rows.Orders = []game.Order{order, {Fleet: 20, Sequence: 1}}
			w := game.Load(rows)
			require.Equal(t, rows.Orders[1:], w.Fleet(20).Orders)
			assert.Equal(t, rows.Orders, w.Rows().Orders)

			w.Fleet(20).ClearOrders()
			assert.Empty(t, w.Rows().Orders)
		})
	}
}

func TestAReloadClosesTheGapsThatActionsLeave(t *testing.T) {
	w := scenariotest.World(t, navy)
	w.SetFleet(w.Ship(5), 10)
	w.Squadron(40).ParentShip = 1
	w.DropSubFleet(w.SubFleet(11))
	w.AddSubFleet(game.SubFleet{Name: "Orphan", Race: 2, Fleet: 15})
	w.DropFleet(w.Fleet(15))
	require.Equal(t, []string{"Inner", "Orphan"}, names(w.SubFleets()))

	w = game.Load(w.Rows())
	assert.Equal(t, []string{"Wasp", "Eye"}, names(w.Fleet(10).Ships))
	assert.Equal(t, []string{"Wing"}, names(w.SquadronsOf(1)))
	assert.Equal(t, []string{"Inner"}, names(w.SubFleets()))
	assert.Zero(t, w.SubFleet(12).Parent)
}

func TestASubFleetKeepsOnlyAThreatThatItsRaceKnows(t *testing.T) {
	w := scenariotest.World(t, `
		races: [Us, Them, Others]
		fleets:
		- {name: F, sub_fleets: [{name: S, threat: Seen}, {name: T, threat: Unseen}]}
		- {name: Foe, race: Them, ships: [{name: Seen, id: 7, seen_by: Us}, {name: Unseen, seen_by: Others}]}`)
	assert.EqualValues(t, 7, w.SubFleet(1).SpecificThreat)
	assert.Zero(t, w.SubFleet(2).SpecificThreat)
}
