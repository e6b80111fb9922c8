package org_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/org"
)

func TestResultNamesWhatCameAndWent(t *testing.T) {
	b := newBench(t, carriers)
	require.NoError(t, b.PromptSquadron(b.node("ship:K"), "New"))
	require.NoError(t, b.CreateSubFleet(b.node("fleet:F"), "Van", nil))
	require.NoError(t, b.Delete(b.node("squadron:R")))
	require.NoError(t, drop("fleet:H", "fleet:G")(b))
	r := b.Finish()
	assert.Equal(t, []org.Object{{Kind: org.SquadronKind, ID: 3, Name: "New"},
		{Kind: org.SubFleetKind, ID: 3, Name: "Van"}}, r.Created)
	assert.Equal(t, []org.Object{{Kind: org.SquadronKind, ID: 2, Name: "R"}, {Kind: org.FleetKind, ID: 3, Name: "H"}},
		r.Removed)
	assert.Equal(t, []*game.Fleet{b.fleet("G")}, r.Fleets, "H is gone")
}

func TestWhatTheGamePassesOverIsNoted(t *testing.T) {
	for note, do := range map[string]step{
		"keeps the old name":              func(b bench) error { b.Rename(b.node("fleet:F"), ""); return nil },
		"No sub-fleet of F has an anchor": func(b bench) error { b.DetachEscorts(b.fleet("F")); return nil },
		"and H has 0":                     func(b bench) error { b.ReturnToMothership(b.fleet("H")); return nil },
		"F is ordered to land at F":       func(b bench) error { b.ReturnToMothership(b.fleet("F")); return nil },
		"anything but a ship":             drop("squadron:Q", "fleet:G"),
		"on a squadron does nothing":      drop("subfleet:S", "squadron:Q"),
		"no overhaul begins":              perform("H", 10, "G"),
	} {
		b := newBench(t, carriers)
		require.NoError(t, do(b))
		says(note)(b, b.Finish())
	}
}

func TestErrorBoxesCarryTheGamesNumbers(t *testing.T) {
	b := newBench(t, "fleets: [{name: A, ships: [x, y]}]")
	require.ErrorContains(t, b.QuickCreate(b.w.Race(1), nil, "New"), "Function #2467")
	require.NoError(t, detach("fleet:A", "x", "y")(b))
	says("Function #2275")(b, b.Finish())
}

func TestActionsThatReadAnItem(t *testing.T) {
	var reading []game.ActionID
	for _, action := range org.Actions {
		if action.NeedsItem {
			reading = append(reading, action.ID)
		}
	}
	assert.ElementsMatch(t, []game.ActionID{185, 157, 158, 228, 229}, reading)
}

func TestResultListsTheFleetsDealtWith(t *testing.T) {
	for _, c := range []struct {
		do   step
		want []string
	}{
		{drop("subfleet:T", "fleet:H"), []string{"G", "H"}},
		{drop("ship:a", "fleet:F"), []string{"F"}},
		{then(drop("ship:a", "fleet:F"), drop("ship:a", "squadron:Q")), []string{"F"}},
	} {
		b := newBench(t, carriers)
		require.NoError(t, c.do(b))
		assert.Equal(t, c.want, each(b.Finish().Fleets, func(f *game.Fleet) string { return f.Name }))
	}
}

func TestOnlySpeedOneBelowAHigherMaximumCrawls(t *testing.T) {
	for fleet, crawls := range map[string]bool{
		"speed: 1, ships: [{class: Slow, overhaul_factor: 0.001}]": false,
		"speed: 1, ships: [{class: Slow, overhaul_factor: 0.002}]": true,
		"speed: 2, ships: [{class: Slow}]":                         false,
	} {
		b := newBench(t, "fleets: [{name: F, "+fleet+"}]")
		assert.Equal(t, crawls, org.Crawls(b.w, b.fleet("F")), fleet)
	}
}
