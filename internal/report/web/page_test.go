package web

import (
	"fmt"
	"html"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/go-analyze/charts/chartdraw"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/report"
	"github.com/aurorasim/aurorasim/internal/scenario/generate"
	"github.com/aurorasim/aurorasim/internal/scenario/scenariotest"
	"github.com/aurorasim/aurorasim/internal/store"
)

// pageOf renders the forced run, with a forecast of the given length.
func pageOf(t *testing.T, rows *game.Rows, length string) (*Page, string) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "game.db")
	require.NoError(t, store.Create(t.Context(), path, store.Layout27, false, rows))
	request := campaign.PageRequest{Gaps: true, Forecast: &campaign.Span{Days: length}}
	result, err := campaign.New(campaign.Options{Save: path}).Page(t.Context(), request)
	require.NoError(t, err)
	p := NewPage(result)
	text, err := p.HTML()
	require.NoError(t, err)
	return p, string(text)
}

// named is a small campaign in which every name starts with the prefix.
func named(t *testing.T, prefix string) *game.Rows {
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
	return scenariotest.Rows(t, quoted)
}

func matches(pattern, text string) []string {
	return report.Each(
		regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1),
		func(m []string) string { return m[1] },
	)
}

func TestNamesAddNoMarkup(t *testing.T) {
	const tags = `(<[^>]*>)`
	_, plain := pageOf(t, named(t, "Plain"), "30d")
	for _, prefix := range []string{`</script><img src=x onerror=alert(1)>`, `"'></title></style><!--`, `{{.}}&lt;]]>`} {
		_, page := pageOf(t, named(t, prefix), "30d")
		assert.Equal(t, matches(tags, plain), matches(tags, page))
		for _, name := range []string{"War", "Race", "Home", "Depot", "Yard", "Command", "First", "Ship", "Wing"} {
			assert.Contains(t, html.UnescapeString(page), prefix+name)
		}
	}
}

func TestANameCannotReverseTheTextAroundIt(t *testing.T) {
	_, page := pageOf(t, named(t, "\u202e"), "1d")
	assert.NotContains(t, page, "\u202e")
	assert.Contains(t, page, "\ufffdFirst")
}

func TestFuelIsChartedOnlyWhereItChanges(t *testing.T) {
	p, _ := pageOf(t, named(t, ""), "60d")
	charts := p.Races[0].Outlook.Charts
	require.Equal(
		t,
		[]string{"Fleets in need", "Fleets Unavailable", "Depot"},
		report.Each(charts, func(c Chart) string { return c.Title }),
	)
	assert.Equal(t, []string{"Game: 2 → 0", "Fixed: 2 → 0"}, charts[0].Captions())
	assert.Equal(t, 500_000.0, charts[2].asGame[0])
	assert.Less(t, slices.Min(charts[2].asGame), 500_000.0-2*85_000+1)
}

func TestAStrandedFleetIsStuckAndTwoThatWaitAreNot(t *testing.T) {
	p, _ := pageOf(t, scenariotest.Rows(t, `
		races: [{name: Queueing}, {name: Stranded}]
		classes: [{name: A, race: Queueing, fuel: 1000}, {name: B, race: Stranded, fuel: 1000}]
		systems: [{name: Home, links: [Away]}, {name: Away}]
		colonies: [{name: Depot, race: Queueing, system: Home, fuel: 500000}]
		fleets:
		  - {name: One, race: Queueing, system: Away, ships: [{name: a, class: A, fuel: 15%}]}
		  - {name: Two, race: Queueing, system: Away, ships: [{name: b, class: A, fuel: 15%}]}
		  - {name: Three, race: Queueing, system: Away, ships: [{name: c, class: A, fuel: 15%}]}
		  - {name: Lost, race: Stranded, system: Away, ships: [{name: d, class: B, fuel: 15%}]}`), "1d")
	assert.Equal(
		t,
		[]string{"Stranded 1", "Queueing 0"},
		report.Each(p.Races, func(r *Race) string { return fmt.Sprint(r.Name, " ", len(r.Stuck)) }),
	)
}

func TestTheShortestForecastHasItsCharts(t *testing.T) {
	_, page := pageOf(t, named(t, ""), "5s")
	assert.Equal(t, 2, strings.Count(page, "<figure>"))
}

func TestTicksAreRoundAndCoverTheLine(t *testing.T) {
	for top, want := range map[float64]string{0: "0 1", 4: "0 1 2 3 4", 5: "0 2 4 6", 9: "0 5 10", 28e6: "0 10M 20M 30M"} {
		labels := report.Each(
			roundTicks(top),
			func(tick chartdraw.Tick) string { return strings.ReplaceAll(tick.Label, " ", "") },
		)
		assert.Equal(t, want, strings.Join(labels, " "))
	}
}

func TestALargeCampaignsPageIsSmallAndWhole(t *testing.T) {
	_, page := pageOf(t, generate.Usual(), "10d")
	assert.Less(t, len(page), 5_000_000)

	anchors := map[string]bool{"data:,": true} // the empty icon
	for _, id := range matches(` id="([^"]*)"`, page) {
		assert.False(t, anchors["#"+id], "%s is there twice", id)
		anchors["#"+id] = true
	}
	for _, link := range matches(` (?:href|src)="([^"]*)"`, page) {
		assert.True(t, anchors[link], "%s leads out of the page", link)
	}
}

func TestTheArrowFollowsThePlannerForAFleetThatWaitsForFuelAndIsSentToReload(t *testing.T) {
	p, page := pageOf(t, scenariotest.Rows(t, `
		systems: [{name: Port, links: [Between]}, {name: Between, links: [Border]}, Border]
		missiles: [{name: Dart, size: 4}]
		classes: [{name: Archer, design: MissileDD, loadout: {Dart: 30}}]
		colonies: [{name: Arsenal, system: Port, capital: true, fuel: 9e6, ordnance: {Dart: 300}}]
		fleets:
		  - {name: Parched, system: Port, ships: [{class: Archer, fuel: 4%}]}
		  - {name: Spent, system: Between, orders: [{jump_to: Border}], ships: [{class: Archer, fuel: 24%, ordnance: none}]}`),
		"1d")
	fleets := p.Races[0].Fleets
	spent := fleets[slices.IndexFunc(fleets, func(f *Fleet) bool { return f.Name == "Spent" })]
	assert.Contains(t, page, "Between → Port")
	assert.NotContains(t, page, "Between → Border")
	assert.Regexp(t, `(?i)wait.*gets orders`, spent.Answer[0].Text)
}

func TestAFleetThatIsCutOffCountsAsStuck(t *testing.T) {
	p, _ := pageOf(t, scenariotest.Rows(t, `
		systems: [{name: Port, links: [Waste]}, {name: Waste, value: 0, links: [{to: Yonder, stabilised: false}]}, Yonder]
		classes: [{name: Cutter}]
		colonies: [{name: Seat, system: Port, capital: true}]
		fleets: [{name: Castaway, system: Yonder, ships: [{class: Cutter}]}]`), "1d")
	assert.Equal(t, 1, p.Written("", 0).Stuck)
	assert.Contains(t, strings.ToLower(p.Findings[0].Title), "cut off")
}

func TestAPlayersFleetThatRunsDryComesBeforeOneWithoutShips(t *testing.T) {
	p, page := pageOf(t, scenariotest.Rows(t, `
		races: [{name: Us, player: true}]
		systems: [{name: Port, links: [{to: Yonder, at: [9e9, 0]}]}, Yonder]
		classes: [{name: Cutter, fuel: 100000}]
		colonies: [{name: Seat, system: Port, capital: true}]
		fleets:
		  - {name: Empty, system: Port}
		  - {name: Doomed, system: Port, orders: [{jump_to: Yonder}], ships: [{class: Cutter, fuel: 10}]}`), "1d")
	states := report.Each(p.Races[0].Own, func(f *OwnFleet) string { return f.Name + " " + f.State.Text })
	assert.Equal(t, []string{"Doomed Problem", "Empty Sound"}, states)
	assert.Contains(t, page, "Its orders run it dry on day")
	assert.Contains(t, page, `data-pin="Runs dry"`)
}

func TestTheForecastSaysWhatTheBugsCost(t *testing.T) {
	_, page := pageOf(t, named(t, ""), "60d")
	assert.Contains(t, page, "Fleet-days in need")
}
