// Package scenariotest makes worlds for tests from scenario text, without SQLite.
package scenariotest

import (
	"slices"
	"strings"
	"testing"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/scenario"
)

// Rows parses a scenario. Tabs at the start of a line are dropped, so the text
// can be indented along with the test's code.
func Rows(t testing.TB, yaml string) *game.Rows {
	t.Helper()
	var text strings.Builder
	for line := range strings.Lines(yaml) {
		text.WriteString(strings.TrimLeft(line, "\t"))
	}
	s, err := scenario.Parse([]byte(text.String()))
	if err != nil {
		t.Fatalf("scenario: %v", err)
	}
	return s.Rows
}

// World parses and loads a scenario.
func World(t testing.TB, yaml string) *game.World {
	t.Helper()
	return game.Load(Rows(t, yaml))
}

func find[T any](t testing.TB, kind, name string, items []T, nameOf func(T) string) T {
	t.Helper()
	at := slices.IndexFunc(items, func(item T) bool { return nameOf(item) == name })
	if at < 0 {
		t.Fatalf("the world has no %s named %q", kind, name)
	}
	return items[at]
}

// Fleet returns the first fleet of that name.
func Fleet(t testing.TB, w *game.World, name string) *game.Fleet {
	t.Helper()
	return find(t, "fleet", name, w.Fleets(), func(f *game.Fleet) string { return f.Name })
}

// Ship returns the first ship of that name.
func Ship(t testing.TB, w *game.World, name string) *game.Ship {
	t.Helper()
	return find(t, "ship", name, w.Ships(), func(s *game.Ship) string { return s.Name })
}

// Colony returns the first colony of that name.
func Colony(t testing.TB, w *game.World, name string) *game.Colony {
	t.Helper()
	return find(t, "colony", name, w.Colonies(), func(c *game.Colony) string { return c.Name })
}

// SubFleet returns the first sub-fleet of that name.
func SubFleet(t testing.TB, w *game.World, name string) *game.SubFleet {
	t.Helper()
	return find(t, "sub-fleet", name, w.SubFleets(), func(s *game.SubFleet) string { return s.Name })
}

// Squadron returns the first squadron of that name.
func Squadron(t testing.TB, w *game.World, name string) *game.Squadron {
	t.Helper()
	return find(t, "squadron", name, w.Squadrons(), func(q *game.Squadron) string { return q.Name })
}

// Race returns the first race of that name.
func Race(t testing.TB, w *game.World, name string) *game.Race {
	t.Helper()
	return find(t, "race", name, w.Races(), func(r *game.Race) string { return r.Name })
}

// System returns the ID of the first system that any race knows by that name.
func System(t testing.TB, w *game.World, name string) game.SystemID {
	t.Helper()
	return find(t, "system", name, w.Saved().KnownSystems, func(s game.KnownSystem) string { return s.Name }).ID
}
