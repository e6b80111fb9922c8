package campaign_test

import (
	"database/sql"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/analysis"
	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/gaps/gapstest"
	"github.com/aurorasim/aurorasim/internal/scenario/scenariotest"
)

const troubledSeeds = 16

// A troubledSave is a generated campaign as a file.
type troubledSave struct {
	*campaign.Campaign
	t    *testing.T
	path string
}

func newTroubledSave(t *testing.T, seed uint64) troubledSave {
	t.Helper()
	folder := t.TempDir()
	scenario, path := filepath.Join(folder, "troubled.yaml"), filepath.Join(folder, "game.db")
	require.NoError(t, os.WriteFile(scenario, []byte(scenariotest.Troubled(seed)), 0o600))
	c := campaign.New(campaign.Options{Save: path})
	_, err := c.Build(t.Context(), campaign.BuildRequest{Scenario: scenario, Out: campaign.NewFile{Path: path}})
	require.NoError(t, err)
	return troubledSave{Campaign: c, t: t, path: path}
}

func (s troubledSave) unstick(generous bool) campaign.UnstickResult {
	request := campaign.UnstickRequest{Generous: generous, Write: campaign.Write{NoBackup: true}}
	result, err := s.Unstick(s.t.Context(), request)
	require.NoError(s.t, err)
	return result
}

// A survey is what must not get worse.
type survey struct {
	// untouchable are the rows that no cure may change.
	untouchable []string
	gaps        []string
	verdicts    map[game.FleetID]*analysis.Judgement
	stuckNow    int
}

func (s troubledSave) survey() survey {
	seen, err := s.Forecast(s.t.Context(), campaign.ForecastRequest{Span: campaign.Span{Days: campaign.DefaultDays}})
	require.NoError(s.t, err)
	return survey{
		untouchable: s.untouchableRows(),
		gaps:        gapstest.InSave(s.t, s.path),
		verdicts:    seen.Outlook.Judgements,
		stuckNow:    seen.Outlook.Totals.StuckNow,
	}
}

// untouchableRows reads the clock, which ship is in which fleet, and every row that is a player's.
func (s troubledSave) untouchableRows() []string {
	db, err := sql.Open("sqlite", s.path)
	require.NoError(s.t, err)
	defer db.Close()

	found := s.query(db, "SELECT * FROM FCT_Game")
	found = append(found, s.query(db, "SELECT ShipID, FleetID, RaceID FROM FCT_Ship")...)
	const players = "(SELECT RaceID FROM FCT_Race WHERE NPR = 0)"
	for _, owner := range []struct{ column, table string }{
		{column: "RaceID", table: "FCT_Race"},
		{column: "FleetID", table: "FCT_Fleet"},
		{column: "ShipID", table: "FCT_Ship"},
		{column: "PopulationID", table: "FCT_Population"},
	} {
		tables := s.query(db, fmt.Sprintf(`SELECT t.name FROM sqlite_master t, pragma_table_info(t.name) c
			WHERE t.type = 'table' AND c.name = '%s'`, owner.column))
		for _, table := range tables {
			owned := fmt.Sprintf("SELECT %s FROM %s WHERE RaceID IN %s", owner.column, owner.table, players)
			// An NPR may be ordered to a player's colony. That order is not the player's row.
			if table != "FCT_MoveOrders" || owner.column != "PopulationID" {
				query := fmt.Sprintf("SELECT '%[1]s', * FROM %[1]s WHERE %s IN (%s)", table, owner.column, owned)
				found = append(found, s.query(db, query)...)
			}
		}
	}
	slices.Sort(found)
	return found
}

// query gives each row as a line.
func (s troubledSave) query(db *sql.DB, query string) (lines []string) {
	rows, err := db.QueryContext(s.t.Context(), query)
	require.NoError(s.t, err, query)
	defer rows.Close()
	columns, err := rows.Columns()
	require.NoError(s.t, err)
	cells, into := make([]sql.NullString, len(columns)), make([]any, len(columns))
	for i := range cells {
		into[i] = &cells[i]
	}
	for rows.Next() {
		require.NoError(s.t, rows.Scan(into...))
		var texts []string
		for _, cell := range cells {
			texts = append(texts, cell.String)
		}
		lines = append(lines, strings.Join(texts, "|"))
	}
	require.NoError(s.t, rows.Err())
	return lines
}

// cureAndCheck runs unstick on a new save, and holds the result against what the other calls then say.
func cureAndCheck(t *testing.T, seed uint64, generous bool) campaign.UnstickResult {
	save := newTroubledSave(t, seed)
	before := save.survey()
	result := save.unstick(generous)
	after := save.survey()

	assert.Equal(t, before.untouchable, after.untouchable, "no ship is lost, and no row of a player's changes")
	assert.Subset(t, before.gaps, after.gaps, "check finds nothing new")
	assert.Equal(t, before.stuckNow, result.StuckBefore)
	assert.Equal(t, after.stuckNow, result.StuckAfter)
	for id, now := range after.verdicts {
		if now.Verdict.CountsAsStuck() && result.Scope.World.Fleet(id) != nil {
			was := before.verdicts[id]
			assert.True(t, was != nil && was.Verdict.CountsAsStuck() && (was.Now || !now.Now), "%d is worse off", id)
		}
	}
	for _, cure := range result.Cures {
		assert.True(t, generous || cure.Kind.Compare(analysis.Supply) < 0, "%s needs leave to be generous", cure.Kind)
		if now := after.verdicts[cure.Detail.Fleet.ID]; now != nil && now.Verdict.CountsAsStuck() {
			assert.Equal(t, analysis.ClearOrders, cure.Kind, "only the end of a loop is a cure without a recovery")
			assert.Equal(t, analysis.Stuck, now.Verdict)
		}
	}
	if result.StuckAfter == 0 {
		assert.False(t, save.unstick(generous).Saved.Changed, "a second run writes nothing")
	}
	return result
}

func TestUnstickDoesNoHarmAndCuresNearlyAll(t *testing.T) {
	var stuck, left, fullCures int
	for seed := range uint64(troubledSeeds) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			ordinary, generous := cureAndCheck(t, seed, false), cureAndCheck(t, seed, true)
			assert.Equal(t, ordinary.StuckAfter-generous.StuckAfter, ordinary.GenerousWouldCure)
			stuck, left = stuck+generous.StuckBefore, left+generous.StuckAfter
			if generous.StuckAfter == 0 {
				fullCures++
			}
		})
	}
	t.Logf("%d of %d stuck fleets are left", left, stuck)
	require.Greater(t, stuck, 3*troubledSeeds, "the campaigns must be troubled")
	require.Positive(t, fullCures)
	assert.LessOrEqual(t, 100*left, 5*stuck, "at least 95%% are cured, but %d of %d are left", left, stuck)
}
