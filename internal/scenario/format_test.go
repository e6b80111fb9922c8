package scenario_test

import (
	_ "embed"
	"fmt"
	"reflect"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/game"
	st "github.com/aurorasim/aurorasim/internal/scenario/scenariotest"
)

// everyKey is a stored scenario of version 1. Add to it, but never change it to suit the code.
//
//go:embed testdata/every-key.yaml
var everyKey string

// unset lists the columns that are zero in every row.
func unset(name string, rows []reflect.Value) []string {
	if len(rows) == 0 {
		return []string{name}
	}
	var names []string
	for _, field := range reflect.VisibleFields(rows[0].Type()) {
		set := !field.IsExported()
		for _, row := range rows {
			set = set || !row.FieldByIndex(field.Index).IsZero()
		}
		if !set {
			names = append(names, name+"."+field.Name)
		}
	}
	return names
}

func TestEveryColumnCanBeSet(t *testing.T) {
	all := reflect.ValueOf(*st.Rows(t, everyKey))
	var missed []string
	for _, table := range reflect.VisibleFields(all.Type()) {
		if table.Type.Kind() == reflect.Slice {
			var rows []reflect.Value
			for _, row := range all.FieldByIndex(table.Index).Seq2() {
				rows = append(rows, row)
			}
			missed = append(missed, unset(table.Name, rows)...)
		}
	}
	assert.Equal(t, []string{
		"Contacts.ID", "Fleets.LastTransit", "Ships.FireDelay", "Ships.LastTransitTime", "History", "Log", "Landings",
	}, missed, "only rules write these")
}

func TestLinksAndOrders(t *testing.T) {
	w := st.World(t, everyKey)
	near, far := w.JumpPoint(70), w.JumpPoint(70).Far
	assert.Equal(t, game.Point{X: 30, Y: 40}, far.Position)
	assert.Equal(t, []bool{false, true}, []bool{near.Stabilised(), far.Stabilised()})
	humans, aliens := st.Race(t, w, "Humans"), st.Race(t, w, "Aliens")
	assert.Equal(t, []bool{true, false}, []bool{humans.Survey(70).Explored, aliens.Survey(70).Explored})
	assert.Equal(t, "Far Star", aliens.Systems[0].Name)

	var orders []string
	for _, o := range st.Fleet(t, w, "Main").Orders {
		orders = append(
			orders,
			fmt.Sprint(o.Action, o.System, o.DestinationType, o.Destination, o.ItemType, o.Item, o.NewSystem),
		)
	}
	assert.Equal(t, []string{
		"124 1 12 1 13 2 0", "7 1 15 1 0 0 0", "2 1 15 1 0 0 0", "158 1 10 2 12 1 0", "185 1 10 2 23 1 0",
		"229 1 10 2 25 1 0", "2 1 1 70 0 0 0", "1 1 1 70 0 0 2", "9 2 4 44 3 33 0",
	}, orders)
}

func TestDeadLinksStayInTheRows(t *testing.T) {
	rows := st.Rows(t, `
		fleets:
		  - sub_fleets: [{name: Orphan, fleet: missing 7}, {name: A, parent: B}, {name: B, parent: A}]
		    squadrons: [{carrier: missing 8}]
		    ships: [{sub_fleet: missing 9, squadron: missing 10}]
		  - {race: missing 11, ships: [Ghost]}`)
	assert.Equal(t, game.FleetID(7), rows.SubFleets[0].Fleet)
	assert.Equal(t, []game.SubFleetID{3, 2}, []game.SubFleetID{rows.SubFleets[1].Parent, rows.SubFleets[2].Parent})
	assert.Equal(t, game.ShipID(8), rows.Squadrons[0].ParentShip)
	assert.Equal(t, game.SubFleetID(9), rows.Ships[0].SubFleet)
	assert.Equal(t, game.SquadronID(10), rows.Ships[0].Squadron)
	assert.Equal(t, game.RaceID(11), rows.Fleets[1].Race)
}

func TestIDsStepAroundStatedOnes(t *testing.T) {
	rows := st.Rows(t, `fleets: [A, {id: 2}, {ships: [{id: 10, count: 2}, B]}, {id: 9}]`)
	assert.Equal(
		t,
		[]game.FleetID{1, 2, 3, 9},
		[]game.FleetID{rows.Fleets[0].ID, rows.Fleets[1].ID, rows.Fleets[2].ID, rows.Last.Fleet},
	)
	assert.Equal(t, []game.ShipID{10, 11, 1}, []game.ShipID{rows.Ships[0].ID, rows.Ships[1].ID, rows.Ships[2].ID})
}

func TestPartsAddUpToTheClass(t *testing.T) {
	w := st.World(t, `
		missiles: [{name: Lance, size: 6}]
		components: [{name: Drive, type: engine, value: 125}, {name: Tank, type: fuel tank, value: 50}]
		classes:
		  - {name: Stated, size: 77.7, speed: 3333, fuel: 900, magazine: 10, hangar: 50, jump: 80, weapons: 8,
		     loadout: {Lance: 1}, parts: {fuel tank: 3}}
		  - {name: Derived, parts: {Drive: 2, Tank: 3}}
		fleets: [{ships: [{name: Stated, class: Stated}, {name: Derived, class: Derived, damage: {Tank: 1}}]}]`)
	stated, derived := st.Ship(t, w, "Stated"), st.Ship(t, w, "Derived")
	assert.Equal(
		t,
		"3333 900 10 50 80",
		fmt.Sprint(w.EffectiveSpeed(stated), w.FuelCapacity(stated), w.MagazineCapacity(stated),
			w.FreeHangar(stated), w.Capacity(stated, game.JumpDrive)),
	)
	require.Equal(t, game.CarrierClass, stated.Class.Function)
	assert.Equal(
		t,
		"2500 2500 150 100",
		fmt.Sprint(
			derived.Class.MaxSpeed,
			w.EffectiveSpeed(derived),
			derived.Class.FuelCapacity,
			w.FuelCapacity(derived),
		),
	)
}
