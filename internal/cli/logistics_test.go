package cli

import (
	"encoding/json"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/analysis/logistics"
	"github.com/aurorasim/aurorasim/internal/report"
)

// A litre takes these ships 360,000 km in 90 seconds.
const fleetsInNeed = `
races: [{name: Terrans, player: true}, Keth]
missiles: [{name: Lance, size: 4}]
classes:
  - {name: Cutter, race: Terrans, fuel: 10000}
  - {name: Archer, race: Terrans, fuel: 10000, loadout: {Lance: 10}}
  - {name: Claw, race: Keth, fuel: 10000}
colonies:
  - {name: Luna, race: Terrans, at: [36e6, 0], fuel: 1e6, ordnance: {Lance: 50}}
  - {name: Eris, race: Terrans, at: [9e9, 0]}
fleets:
  - {id: 1, name: Sound, race: Terrans, ships: [{class: Cutter}]}
  - {id: 2, name: Shipless, race: Terrans}
  - {id: 3, name: Low, race: Terrans, ships: [{class: Cutter, fuel: 1000}]}
  - {id: 4, name: Spent, race: Terrans, ships: [{class: Archer, ordnance: {}}]}
  - {id: 5, name: Outbound, race: Terrans, orders: [{colony: Eris}], ships: [{class: Cutter, fuel: 2000}]}
  - {id: 6, name: Dry, race: Terrans, ships: [{class: Archer, ordnance: {}}, {id: 60, class: Cutter, fuel: 0}]}
  - {id: 7, name: Raider, race: Keth, ships: [{class: Claw, fuel: 10}]}
`

func amongFleetsInNeed(t *testing.T) {
	t.Helper()
	inDemoFolder(t)
	writeFile(t, "need.yaml", fleetsInNeed)
	expect(t, exitDone, "scenario build need.yaml --out game.db --overwrite")
}

func resultOf[View any](t *testing.T, wantStatus int, line string) View {
	t.Helper()
	stdout, stderr, status := invoke(t, line+" --format json")
	require.Equal(t, wantStatus, status, stderr)
	var view View
	require.NoError(t, json.Unmarshal([]byte(stdout), &view))
	return view
}

type surveyed struct {
	Fleets []struct {
		Name, Severity string
		Needs          []string
		RangeKm        int64  `json:"range_km"`
		LimitingShip   int64  `json:"limiting_ship_id"`
		RunsDryAfter   *int64 `json:"runs_dry_after_seconds"`
	}
}

func TestLogisticsPutsTheWorstFleetFirst(t *testing.T) {
	amongFleetsInNeed(t)
	fleets := resultOf[surveyed](t, exitFindings, "logistics").Fleets
	var order []string
	for _, f := range fleets {
		order = append(order, f.Name+" "+f.Severity)
	}
	require.Equal(t,
		[]string{"Dry problem", "Outbound problem", "Spent problem", "Low warning", "Sound ok", "Shipless ok"}, order)

	dry, outbound, shipless := fleets[0], fleets[1], fleets[5]
	assert.Equal(t, []string{"fuel", "missiles"}, dry.Needs)
	assert.Zero(t, dry.RangeKm)
	assert.EqualValues(t, 60, dry.LimitingShip)
	assert.Empty(t, shipless.Needs)
	// 2,000 litres last 25 sub-pulses of two hours, and it stands still in the next.
	assert.Equal(t, new(int64(26*7200)), outbound.RunsDryAfter)
	assert.Contains(t, expect(t, exitFindings, "logistics --fleet 5"), "run it dry on day 2.2")
	assert.Contains(t, expect(t, exitDone, "forecast --days 5 --fleet 5"), "from day 2.2")

	assert.Contains(t, expect(t, exitFindings, "logistics"), "Sound: Sound (1) and Shipless (2).")
	assert.Contains(t, expect(t, exitDone, "readiness --fleet 6"), "aurorasim logistics")
}

func TestLogisticsFollowsAnOrderToAWaypoint(t *testing.T) {
	amongFleetsInNeed(t)
	editSave(t, "game.db", "UPDATE FCT_MoveOrders SET DestinationType = 5, DestinationID = 7, PopulationID = 0")
	const command, unfollowed = "logistics --fleet 5", "cannot be followed here"
	assert.Contains(t, expect(t, exitDone, command), unfollowed)

	editSave(t, "game.db", `DROP TABLE FCT_Waypoint; DROP TABLE FCT_MineralDeposit;
		CREATE TABLE FCT_Waypoint AS SELECT 7 AS WaypointID, GameID, SystemID, 9e9 AS Xcor, 0 AS Ycor
			FROM FCT_Fleet WHERE FleetID = 5`)
	printed := expect(t, exitFindings, command)
	assert.Contains(t, printed, "run it dry on day 2.2")
	assert.NotContains(t, printed, "harvested")

	editSave(t, "game.db", "UPDATE FCT_Waypoint SET Xcor = 9e999")
	assert.Contains(t, expect(t, exitDone, command), unfollowed)
}

func TestATankerOrCollierIsNamedButItsLoadIsNotShared(t *testing.T) {
	inDemoFolder(t)
	writeFile(t, "train.yaml", `
races: [{name: Terrans, player: true}]
missiles: [{name: Lance, size: 4}]
classes: [{name: Oiler, fuel: 9000, tanker: true}, {name: Mule, fuel: 1000, collier: true, loadout: {Lance: 10}}]
fleets: [{ships: [{class: Oiler}, {class: Mule, fuel: 0, ordnance: {Lance: 4}}]}]`)
	expect(t, exitDone, "scenario build train.yaml --out game.db --overwrite")
	printed := expect(t, exitFindings, "logistics")
	assert.Regexp(t, `problem +\(tanker\) 90% +0 km +\(collier\) 40%`, printed)
	assert.Contains(t, printed, "It has a tanker and a collier, but transfers inside a fleet are not counted.")
}

func TestLogisticsTakesOnlyTheChosenOwnFleets(t *testing.T) {
	amongFleetsInNeed(t)
	assert.Len(t, resultOf[surveyed](t, exitDone, "logistics --where needs=fuel --where name!=Dry,Out*").Fleets, 1)
	assert.Equal(t, expect(t, exitFindings, "logistics"), expect(t, exitFindings, "logistics --spoilers"))
	assert.NotContains(t, expect(t, exitError, "logistics --fleet 7"), "Raider")
	assert.Contains(t, expect(t, exitError, "logistics --fleet 7 --spoilers"), "Raider (7) is an NPR's")
	expect(t, exitError, "logistics --where name=Raider --spoilers")
}

type recovered struct {
	Written    bool
	Recoveries []report.FleetRecovery
}

func (r recovered) outcomes() map[string]logistics.Outcome {
	outcomes := map[string]logistics.Outcome{}
	for _, recovery := range r.Recoveries {
		outcomes[recovery.Name] = recovery.Outcome
	}
	return outcomes
}

func TestRecoverSendsWhatItCanAndNamesTheRest(t *testing.T) {
	amongFleetsInNeed(t)
	const command = "navy recover fleets --where name=* --save game.db"
	first := resultOf[recovered](t, exitDone, command)
	assert.True(t, first.Written)
	assert.Equal(t, map[string]logistics.Outcome{
		"Low": logistics.Sent, "Spent": logistics.Sent, "Outbound": logistics.HasOrders, "Dry": logistics.Stranded,
	}, first.outcomes())
	assert.False(t, resultOf[recovered](t, exitDone, command).Written)

	assert.Equal(t, map[string]logistics.Outcome{
		"Low": logistics.OnItsWay, "Spent": logistics.OnItsWay, "Outbound": logistics.Sent, "Dry": logistics.Stranded,
	}, resultOf[recovered](t, exitDone, command+" --replace-orders").outcomes())
	assert.False(t, resultOf[recovered](t, exitDone, command+" --replace-orders").Written)

	expect(t, exitDone, "check")
	expect(t, exitDone, "forecast --days 10 --out later.db")
	left := resultOf[surveyed](t, exitFindings, "logistics --save later.db --where needs=*").Fleets
	require.Len(t, left, 1)
	assert.Equal(t, "Dry", left[0].Name)
}

func TestRecoverInAPlanSeesWhatEarlierLinesDid(t *testing.T) {
	amongFleetsInNeed(t)
	writeFile(t, "plan.txt", "detach ship:60\nnavy recover fleets --where name=Dry\nrename fleet:6 Wet\n")
	assert.Equal(t, map[string]logistics.Outcome{"Dry": logistics.Sent},
		resultOf[recovered](t, exitDone, "apply plan.txt --dry-run").outcomes())

	before, err := os.ReadFile("game.db")
	require.NoError(t, err)
	writeFile(t, "plan.txt", "navy recover fleets --where name=*\nrename fleet:99 Nobody\n")
	expect(t, exitError, "apply plan.txt --save game.db")
	after, err := os.ReadFile("game.db")
	require.NoError(t, err)
	assert.Equal(t, before, after)
}
