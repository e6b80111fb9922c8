package forecast

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/quirk"
	"github.com/aurorasim/aurorasim/internal/scenario/scenariotest"
)

// The cases are worked out by hand from these defaults. A class of 100 HS makes
// 4,000 km/s on 40 litres an hour, and holds 100,000. A colony pumps 50,000 an hour.
// With everyCycle, each increment of five days (60 sub-pulses of 7,200 s) ends in a forced run.
const (
	everyCycle = "game: {cycle: 4d}\n"
	day        = Seconds(game.Day)
	hour       = Seconds(game.Hour)
)

type played struct {
	*testing.T
	*Result
}

func silent(float64) {}

func play(t *testing.T, yaml string, duration Seconds, fixes ...quirk.Name) played {
	t.Helper()
	return playWorld(
		t,
		scenariotest.World(t, yaml),
		Options{Duration: duration, Step: min(duration, DefaultStep), Fixes: quirk.Fix(fixes...)},
	)
}

// playWorld follows the first fleet.
func playWorld(t *testing.T, w *game.World, opts Options) played {
	t.Helper()
	require.NoError(t, opts.Check())
	opts.Follow = w.Fleets()[0].ID
	return played{t, Run(t.Context(), w, opts, silent)}
}

func (p played) fleet(name string) *game.Fleet   { return scenariotest.Fleet(p, p.World, name) }
func (p played) ship(name string) *game.Ship     { return scenariotest.Ship(p, p.World, name) }
func (p played) colony(name string) *game.Colony { return scenariotest.Colony(p, p.World, name) }

func (p played) fate(name string) *Fate {
	p.Helper()
	at := slices.IndexFunc(p.Fates, func(f *Fate) bool { return f.Fleet.Name == name })
	require.GreaterOrEqual(p, at, 0, "%s was never in need", name)
	return p.Fates[at]
}

func (p played) recovers(name string, at Seconds) {
	p.Helper()
	require.True(p, p.fate(name).Recovered, "%s does not recover: %+v", name, p.fate(name).Ending)
	assert.Equal(p, at, p.fate(name).RecoveredAt)
}

// moments lists when the followed fleet's timeline has a kind of entry.
func (p played) moments(kind Kind) []Seconds {
	times := []Seconds{}
	for _, moment := range p.Timeline {
		if moment.Kind == kind {
			times = append(times, moment.At)
		}
	}
	return times
}

func is[U game.Unit](t testing.TB, want string, got game.Amount[U]) {
	t.Helper()
	assert.Equal(t, want, got.Round(6).String())
}

func missiles(held []game.Rounds) map[string]int {
	counts := map[string]int{}
	for _, rounds := range held {
		counts[rounds.Missile.Name] = rounds.Amount.Int()
	}
	return counts
}
