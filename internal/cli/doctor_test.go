package cli

import (
	"database/sql"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

type checkUp struct {
	Findings   []checkUpFinding
	Increments struct {
		Examined, Short int
		Median          float64 `json:"median_seconds"`
		Causes          json.RawMessage
	}
	printed string
	status  int
}

type checkUpFinding struct{ Topic, Severity, Text, Next string }

func (c checkUp) topic(name string) checkUpFinding {
	return c.Findings[slices.IndexFunc(c.Findings, func(f checkUpFinding) bool { return f.Topic == name })]
}

// doctorAfter changes game.db and examines it.
func doctorAfter(t *testing.T, script, flags string) checkUp {
	t.Helper()
	db, err := sql.Open("sqlite", "game.db?_pragma=synchronous(0)")
	require.NoError(t, err)
	_, err = db.ExecContext(t.Context(), script)
	require.NoError(t, err)
	require.NoError(t, db.Close())

	stdout, stderr, status := invoke(t, "doctor --format json "+flags)
	require.NotEqual(t, exitError, status, stderr)
	result := checkUp{printed: stdout + stderr, status: status}
	require.NoError(t, json.Unmarshal([]byte(stdout), &result))
	require.Len(t, result.Findings, 5)
	return result
}

// crawl gives the demo 300 increments. The last 150 take 5 seconds, and end with an event of race 2.
const crawl = `
	CREATE TABLE IF NOT EXISTS DIM_EventType (EventTypeID, Description, PlayerInterrupt, AIInterrupt);
	INSERT INTO DIM_EventType (EventTypeID, Description, PlayerInterrupt, AIInterrupt)
		VALUES (181, 'New Hostile Contact', 1, 'TRUE');
	WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 300)
	INSERT INTO FCT_Increments (IncrementID, GameID, GameTime, Length)
		SELECT 10 + i, 1, i * 86400, iif(i > 150, 5, 86400) FROM n;
	INSERT INTO FCT_Increments (IncrementID, GameID, GameTime, Length) VALUES (999, 2, 0, 5);
	INSERT INTO FCT_GameLog (IncrementID, GameID, RaceID, EventType, Time)
		SELECT IncrementID, GameID, 2, 181, GameTime + Length FROM FCT_Increments WHERE Length = 5;`

func TestDoctorFindsACrawlAndNamesNoNPR(t *testing.T) {
	inDemoFolder(t)
	found := doctorAfter(t, crawl, "")
	assert.Equal(t, exitFindings, found.status)
	assert.Equal(t, "problem", found.topic("increments").Severity)
	assert.Equal(t, "aurorasim unstick --save game.db", found.topic("increments").Next)
	assert.Equal(t, "problem", found.topic("npr-fleets").Severity)
	assert.Equal(t, 200, found.Increments.Examined)
	assert.Equal(t, 150, found.Increments.Short)
	assert.InDelta(t, 5, found.Increments.Median, 0)
	assert.JSONEq(t, `[{"kind":"npr-events","count":150}]`, string(found.Increments.Causes))
	assert.NotRegexp(t, demoSecrets(), found.printed)
	assert.NotContains(t, found.printed, "Hostile Contact")

	assert.Contains(t, doctorAfter(t, "", "--spoilers").topic("increments").Text, "New Hostile Contact, for Keth (2)")

	buried := doctorAfter(t, `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 10050)
		INSERT INTO FCT_GameLog (IncrementID, GameID) SELECT 999, 2 FROM n`, "")
	assert.Equal(t, found.Increments, buried.Increments, "another game's log comes after this one's")

	own := doctorAfter(t, "UPDATE FCT_GameLog SET RaceID = 1", "")
	assert.Equal(t, "ok", own.topic("increments").Severity)
	assert.JSONEq(t, `[{"kind":"own-events","count":150}]`, string(own.Increments.Causes))
}

func TestDoctorGivesNoAllClearForWhatItCannotSee(t *testing.T) {
	for script, want := range map[string]checkUpFinding{
		"DROP TABLE FCT_GameLog":                          {Severity: "problem", Text: "lacks the event log"},
		"DELETE FROM DIM_EventType":                       {Severity: "problem", Text: "of unknown cause"},
		"UPDATE FCT_GameLog SET Time = NULL":              {Severity: "problem", Text: "Detection option"},
		"DROP TABLE FCT_Increments":                       {Severity: "warning", Text: "not examined"},
		"ALTER TABLE FCT_Increments DROP COLUMN GameTime": {Severity: "warning", Text: "not examined"},
	} {
		inDemoFolder(t)
		found := doctorAfter(t, crawl+script, "").topic("increments")
		assert.Equal(t, want.Severity, found.Severity, script)
		assert.Contains(t, found.Text, want.Text, script)
	}
}

func TestDoctorAnswersOnASaveThatOthersRefuse(t *testing.T) {
	inDemoFolder(t)
	found := doctorAfter(t, crawl+"UPDATE FCT_Ship SET Fuel = 'lots' WHERE FleetID = 123", "")
	expect(t, exitError, "stuck")
	assert.Equal(t, "load", found.Findings[0].Topic)
	assert.Equal(t, "problem", found.Findings[0].Severity)
	assert.Equal(t, "aurorasim check --no-spoilers --save game.db", found.Findings[0].Next)
	assert.Equal(t, "problem", found.topic("increments").Severity)
	for _, topic := range []string{"npr-fleets", "own-fleets"} {
		assert.Equal(t, "warning", found.topic(topic).Severity)
		assert.Contains(t, found.topic(topic).Text, "not examined")
	}
	assert.NotContains(t, found.printed, "ShipID")
}

func TestDoctorsCommandsRunAsPrintedAndSpoilNothing(t *testing.T) {
	inDemoFolder(t)
	doctorAfter(t, crawl, "")
	const save = "Bob's game (1).db"
	require.NoError(t, os.Rename("game.db", save))
	for _, finding := range doctorAfter(t, "", `--game 1 --save "`+save+`"`).Findings {
		assert.Contains(t, finding.Next, "--game 1")
		stdout, stderr, status := invoke(t, strings.TrimPrefix(finding.Next, "aurorasim "))
		assert.NotEqual(t, exitError, status, "%s\n%s", finding.Next, stderr)
		assert.NotRegexp(t, demoSecrets(), stdout+stderr, finding.Next)
	}
}

func TestDoctorChecksAsMuchOfALongLogAsTheGameLoads(t *testing.T) {
	for later, want := range map[int]string{9_998: "problem", 9_999: "problem", 10_000: "ok"} {
		inDemoFolder(t)
		found := doctorAfter(t, fmt.Sprintf(`INSERT INTO FCT_GameLog (GameID, RaceID, Time) VALUES (1, 1, NULL);
			WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < %d)
			INSERT INTO FCT_GameLog (GameID, RaceID) SELECT 1, 1 FROM n`, later), "")
		assert.Equal(t, want, found.topic("load").Severity, "%d later rows", later)
	}
}

func TestDoctorFindsAnOldHistoryEntryThatStopsTheLoad(t *testing.T) {
	inDemoFolder(t)
	found := doctorAfter(t, `INSERT INTO FCT_FleetHistory (GameID, FleetID, GameTime) VALUES (1, 123, NULL);
		WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 10050)
		INSERT INTO FCT_FleetHistory (GameID, FleetID, GameTime) SELECT 1, 123, i FROM n`, "")
	assert.Equal(t, "problem", found.topic("load").Severity)
}

func TestARepetitionIsCountedBeyondTheRecentHistory(t *testing.T) {
	inDemoFolder(t)
	doctorAfter(t, `UPDATE FCT_Game SET GameTime = GameTime + 1e9, LastGrowthTime = LastGrowthTime + 1e9;
		DELETE FROM FCT_FleetHistory;
		WITH RECURSIVE n(years) AS (SELECT 0 UNION ALL SELECT years + 1 FROM n WHERE years < 16)
		INSERT INTO FCT_FleetHistory (GameID, FleetID, GameTime, Description)
			SELECT GameID, 123, GameTime - years * 31536000, 'Ashfall: Refuel from Colony' FROM n, FCT_Game`, "")
	assert.Contains(t, expect(t, exitDone, "explain --fleet 123"), "17 times")
}

func TestDoctorSaysWhatItCannotReadAndWhoseFaultItFound(t *testing.T) {
	inDemoFolder(t)
	found := doctorAfter(t, "UPDATE FCT_Fleet SET SystemID = 9999 WHERE FleetID = 1", "")
	assert.Contains(t, found.printed, "Home Fleet (1)")

	found = doctorAfter(t, "UPDATE FCT_Fleet SET Xcor = '1,5' WHERE FleetID = 123", "")
	assert.Contains(t, found.printed, "FCT_Fleet.Xcor")
	assert.NotRegexp(t, `\b123\b`, found.printed)

	found = doctorAfter(t, "UPDATE FCT_Fleet SET Xcor = 1; ALTER TABLE FCT_Ship RENAME COLUMN Fuel TO Litres", "")
	assert.Contains(t, found.printed, "column FCT_Ship.Fuel is missing")
}
