package gaps_test

import (
	"database/sql"
	_ "embed"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/gaps"
	"github.com/aurorasim/aurorasim/internal/gaps/gapstest"
	"github.com/aurorasim/aurorasim/internal/scenario/scenariotest"
	"github.com/aurorasim/aurorasim/internal/store"
)

var (
	//go:embed testdata/sound.yaml
	soundScenario string
	//go:embed testdata/sound.sql
	soundAdditions string

	soundFile []byte
)

// A save is a test's own copy of the sound one. Its ships are K 1, a 2, A 3, B 4, Tug 5, Hulk 6, L 7, Mule 8 and
// the NPR's Fang 9. The player does not know system 3.
type save struct {
	t    *testing.T
	path string
	db   *sql.DB
}

func newSave(t *testing.T) save {
	t.Helper()
	s := save{t: t, path: filepath.Join(t.TempDir(), "game.db")}
	isFirst := soundFile == nil
	if isFirst {
		rows := scenariotest.Rows(t, soundScenario)
		require.NoError(t, store.Create(t.Context(), s.path, store.Layout27, false, rows))
	} else {
		require.NoError(t, os.WriteFile(s.path, soundFile, 0o600))
	}
	var err error
	s.db, err = sql.Open("sqlite", s.path+"?_pragma=synchronous(off)")
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, s.db.Close()) })
	if isFirst {
		s.exec(soundAdditions)
		s.dropKeys()
		soundFile, err = os.ReadFile(s.path)
		require.NoError(t, err)
	}
	return s
}

// dropKeys lets a test repeat any row, as the real tables that have no key do.
func (s save) dropKeys() {
	const recreate = "ALTER TABLE %[1]s RENAME TO Old; %[2]s; INSERT INTO %[1]s SELECT * FROM Old; DROP TABLE Old"
	keys := regexp.MustCompile(` (PRIMARY KEY( AUTOINCREMENT)?|UNIQUE)`)
	for _, table := range s.column("SELECT name FROM sqlite_master WHERE type = 'table' AND name LIKE 'FCT%'") {
		create := s.value("SELECT sql FROM sqlite_master WHERE name = '" + table + "'")
		if keys.MatchString(create) {
			s.exec(fmt.Sprintf(recreate, table, keys.ReplaceAllString(create, "")))
		}
	}
}

func (s save) exec(statements string) {
	s.t.Helper()
	_, err := s.db.ExecContext(s.t.Context(), statements)
	require.NoError(s.t, err, statements)
}

func (s save) column(query string) []string {
	s.t.Helper()
	rows, err := s.db.QueryContext(s.t.Context(), query)
	require.NoError(s.t, err, query)
	defer rows.Close()
	var values []string
	for rows.Next() {
		var value string
		require.NoError(s.t, rows.Scan(&value))
		values = append(values, value)
	}
	require.NoError(s.t, rows.Err())
	return values
}

func (s save) value(query string) string {
	s.t.Helper()
	return strings.Join(s.column(query), ",")
}

func (s save) find() gaps.Findings {
	s.t.Helper()
	opened, err := store.Open(s.t.Context(), s.path, false)
	require.NoError(s.t, err)
	defer opened.Close()
	found, err := gaps.Find(s.t.Context(), gapstest.Read(s.t, opened))
	require.NoError(s.t, err)
	return found
}

// repair mends every gap, writes the result, and returns what the repair says is left.
func (s save) repair() []gaps.Gap {
	s.t.Helper()
	opened, err := store.Open(s.t.Context(), s.path, true)
	require.NoError(s.t, err)
	defer opened.Close()
	tables := gapstest.Read(s.t, opened)
	_, left, err := gaps.Repair(s.t.Context(), tables, func(gaps.Gap) bool { return true })
	require.NoError(s.t, err)
	_, err = opened.WriteRaw(s.t.Context(), tables, store.WriteOptions{NoBackup: true})
	require.NoError(s.t, err)
	return left.Gaps
}
