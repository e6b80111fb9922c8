package web

import (
	"fmt"
	"html"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/go-analyze/charts/chartdraw"
	"github.com/samber/lo"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/analysis"
	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/forecast"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/lookup"
	"github.com/aurorasim/aurorasim/internal/quirk"
	"github.com/aurorasim/aurorasim/internal/report"
	"github.com/aurorasim/aurorasim/internal/scenario/generate"
	"github.com/aurorasim/aurorasim/internal/scenario/scenariotest"
)

// pageOf renders the forced run, with a forecast of the given length.
func pageOf(t *testing.T, w *game.World, length forecast.Seconds) (*Page, string) {
	t.Helper()
	s := report.Scope{World: w, Finder: lookup.New(w, false)}
	p := NewPage(s, analysis.Question{Triggers: []ai.Trigger{ai.Forced}}, s.Races(), nil)
	opts := forecast.Options{Duration: length, Step: forecast.DefaultStep, Fixes: quirk.FixAll()}
	asGame, fixed := forecast.Compare(t.Context(), w, opts, func(float64) {})
	outlook := func(r *forecast.Result) *campaign.Outlook {
		judgements := map[game.FleetID]*analysis.Judgement{}
		for _, j := range analysis.Judge(w, r, nil).All {
			judgements[j.Fate.Fleet.ID] = j
		}
		return &campaign.Outlook{
			Elapsed: r.Elapsed, Tally: r.Tally(), Fates: r.Fates, Series: r.Series, Judgements: judgements,
		}
	}
	p.AddForecast(w, report.NewForecast(campaign.ForecastResult{
		Scope: campaign.Scope{World: w}, Duration: length, Step: opts.Step,
		Outlook: *outlook(asGame), Fixed: outlook(fixed), ComparedFixes: opts.Fixes,
	}))
	text, err := p.HTML()
	require.NoError(t, err)
	return p, string(text)
}

// named is a small campaign in which every name starts with the prefix.
func named(t *testing.T, prefix string) *game.World {
	quoted := regexp.MustCompile(`@\w+`).ReplaceAllStringFunc(`
		game: {name: @War}
		races: [{name: @Race}]
		systems: [{name: @Home, links: [@Away]}, {name: @Away}]
		classes: [{name: @Class, fuel: 100000}]
		colonies: [{name: @Depot, system: @Home, fuel: 500000, yards: [{name: @Yard}]}, {name: @Outpost, system: @Away}]
		commands: [{name: @Command}]
		fleets:
		  - {name: @First, system: @Away, ships: [{name: @Ship, class: @Class, fuel: 15%}]}
		  - {name: @Second, system: @Away, sub_fleets: [{name: @Wing, ships: [{name: @Other, class: @Class, fuel: 15%}]}]}`,
		func(name string) string { return fmt.Sprintf("%q", prefix+name[1:]) })
	return scenariotest.World(t, quoted)
}

func matches(pattern, text string) []string {
	return lo.Map(
		regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1),
		func(m []string, _ int) string { return m[1] },
	)
}

func TestNamesAddNoMarkup(t *testing.T) {
	const tags = `(<[^>]*>)`
	_, plain := pageOf(t, named(t, "Plain"), 30*game.Day)
	for _, prefix := range []string{`</script><img src=x onerror=alert(1)>`, `"'></title></style><!--`, `{{.}}&lt;]]>`} {
		_, page := pageOf(t, named(t, prefix), 30*game.Day)
		assert.Equal(t, matches(tags, plain), matches(tags, page))
		for _, name := range []string{"War", "Race", "Home", "Depot", "Yard", "Command", "First", "Ship", "Wing"} {
			assert.Contains(t, html.UnescapeString(page), prefix+name)
		}
	}
}

func TestANameCannotReverseTheTextAroundIt(t *testing.T) {
	_, page := pageOf(t, named(t, "\u202e"), game.Day)
	assert.NotContains(t, page, "\u202e")
	assert.Contains(t, page, "\ufffdFirst")
}

func TestFuelIsChartedOnlyWhereItChanges(t *testing.T) {
	p, _ := pageOf(t, named(t, ""), 60*game.Day)
	charts := p.Races[0].Outlook.Charts
	require.Equal(
		t,
		[]string{"Fleets in need", "Fleets Unavailable", "Depot"},
		lo.Map(charts, func(c Chart, _ int) string { return c.Title }),
	)
	assert.Equal(t, []string{"Game: 2 → 0", "Fixed: 2 → 0"}, charts[0].Captions())
	assert.Equal(t, 500_000.0, charts[2].asGame[0])
	assert.Less(t, slices.Min(charts[2].asGame), 500_000.0-2*85_000+1)
}

func TestAStrandedFleetIsMoreTroubleThanTwoThatWait(t *testing.T) {
	p, _ := pageOf(t, scenariotest.World(t, `
		races: [{name: Queueing}, {name: Stranded}]
		classes: [{name: A, race: Queueing, fuel: 1000}, {name: B, race: Stranded, fuel: 1000}]
		systems: [{name: Home, links: [Away]}, {name: Away}]
		colonies: [{name: Depot, race: Queueing, system: Home, fuel: 500000}]
		fleets:
		  - {name: One, race: Queueing, system: Away, ships: [{name: a, class: A, fuel: 15%}]}
		  - {name: Two, race: Queueing, system: Away, ships: [{name: b, class: A, fuel: 15%}]}
		  - {name: Three, race: Queueing, system: Away, ships: [{name: c, class: A, fuel: 15%}]}
		  - {name: Lost, race: Stranded, system: Away, ships: [{name: d, class: B, fuel: 15%}]}`), game.Day)
	assert.Equal(
		t,
		[]string{"Stranded 1", "Queueing 2"},
		lo.Map(p.Races, func(r *Race, _ int) string { return fmt.Sprint(r.Name, " ", len(r.Stuck)) }),
	)
}

func TestTheShortestForecastHasItsCharts(t *testing.T) {
	_, page := pageOf(t, named(t, ""), forecast.MinStep)
	assert.Equal(t, 2, strings.Count(page, "<figure>"))
}

func TestTicksAreRoundAndCoverTheLine(t *testing.T) {
	for top, want := range map[float64]string{0: "0 1", 4: "0 1 2 3 4", 5: "0 2 4 6", 9: "0 5 10", 28e6: "0 10M 20M 30M"} {
		labels := lo.Map(
			roundTicks(top),
			func(tick chartdraw.Tick, _ int) string { return strings.ReplaceAll(tick.Label, " ", "") },
		)
		assert.Equal(t, want, strings.Join(labels, " "))
	}
}

func TestALargeCampaignsPageIsSmallAndWhole(t *testing.T) {
	_, page := pageOf(t, game.Load(generate.Usual()), 10*game.Day)
	assert.Less(t, len(page), 5_000_000)

	anchors := matches(` id="([^"]*)"`, page)
	assert.Empty(t, lo.FindDuplicates(anchors))
	targets := lo.Map(anchors, func(id string, _ int) string { return "#" + id })
	assert.Equal(
		t,
		[]string{"data:,"},
		lo.Without(matches(` (?:href|src)="([^"]*)"`, page), targets...),
		"every link but the empty icon leads into the page",
	)
}
