package increments_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/aurorasim/aurorasim/internal/analysis/increments"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/scenario/scenariotest"
)

const (
	player, npr game.RaceID = 1, 2

	interruptsPlayer, interruptsNPR, adjustment game.EventType = 1, 2, 169
)

const peace = "races: [{id: 1, name: Terrans, player: true}, {id: 2, name: Vorn}]"

func seconds(n int) game.Seconds { return game.Seconds(game.N(n)) }

// causeOf blames one increment that starts at 100 seconds.
func causeOf(inquiry increments.Inquiry, length int) increments.Cause {
	inquiry.Increments = []game.Increment{{ID: 7, Start: seconds(100), Length: seconds(length)}}
	inquiry.Evidence.Kinds = map[game.EventType]game.EventKind{
		interruptsPlayer: {InterruptsPlayer: true},
		interruptsNPR:    {InterruptsNPR: true},
	}
	return inquiry.Analyse().Steps[0].Cause
}

func TestAnIncrementUnderAnHourIsShort(t *testing.T) {
	inquiry := increments.Inquiry{World: scenariotest.World(t, peace)}
	assert.Equal(t, increments.Unknown, causeOf(inquiry, 3599))
	assert.Empty(t, causeOf(inquiry, 3600))
	assert.Empty(t, causeOf(inquiry, 3601))
}

func TestTheLogIsBlamedFirst(t *testing.T) {
	event := func(race game.RaceID, kind game.EventType, at int) game.LoggedEvent {
		return game.LoggedEvent{Increment: 7, Race: race, Type: kind, Time: seconds(at)}
	}
	own, alien := event(player, interruptsPlayer, 105), event(npr, interruptsNPR, 105)
	elsewhere := alien
	elsewhere.Increment = 6
	type events = []game.LoggedEvent
	for name, c := range map[string]struct {
		events events
		want   increments.Cause
	}{
		"a player's":              {events{own}, increments.OwnEvents},
		"an NPR's":                {events{alien}, increments.NPREvents},
		"both":                    {events{alien, own}, increments.OwnEvents},
		"an adjustment":           {events{own, event(player, adjustment, 100)}, increments.Combat},
		"before the end":          {events{event(npr, interruptsNPR, 104)}, increments.Missiles},
		"after the end":           {events{event(npr, interruptsNPR, 106)}, increments.Missiles},
		"of another increment":    {events{elsewhere}, increments.Missiles},
		"no interrupt for an NPR": {events{event(npr, interruptsPlayer, 105)}, increments.Missiles},
		"none for a player":       {events{event(player, interruptsNPR, 105)}, increments.Missiles},
		"of a lost race":          {events{event(9, interruptsNPR, 105)}, increments.Missiles},
	} {
		evidence := game.ClockEvidence{Events: c.events, MovingSalvos: true}
		assert.Equal(
			t,
			c.want,
			causeOf(increments.Inquiry{World: scenariotest.World(t, peace), Evidence: evidence}, 5),
			name,
		)
	}
}

func TestBoardingExplainsAMinuteOrLess(t *testing.T) {
	inquiry := increments.Inquiry{World: scenariotest.World(t, peace), Evidence: game.ClockEvidence{Boarding: true}}
	assert.Equal(t, increments.Combat, causeOf(inquiry, 59))
	assert.Equal(t, increments.Combat, causeOf(inquiry, 60))
	assert.Equal(t, increments.Unknown, causeOf(inquiry, 61))
}

func TestAChaseNeedsAHostileFleetAhead(t *testing.T) {
	const chase = `
races: [Vorn, {name: Kesh, player: false}]
systems: [{name: Home, links: [{to: Far, at: [1e6, 1e6], arrive: [0, 0]}]}, Far]
fleets:
  - {name: Hunter, race: Vorn, ships: [{name: Hound}], orders: [{action: Follow, destination_type: 6, destination: 1}]}
  - {name: Prey, race: Kesh, at: [1e6, 1e6], ships: [{name: Runner}]}
contacts: [{id: 1, race: Vorn, ship: Runner}]
`
	const follow = "{action: Follow, destination_type: 6, destination: 1}"
	for name, c := range map[string]struct {
		edits    []string
		standOff game.Km
		game3    bool
		want     increments.Cause
	}{
		"close":             {standOff: 4_999_999, want: increments.Chase},
		"at the stand-off":  {standOff: 5_000_000, want: increments.Unknown},
		"beyond it":         {standOff: 5_000_001, want: increments.Unknown},
		"two NPRs in 3.x":   {game3: true, want: increments.Unknown},
		"a player in 3.x":   {edits: []string{"player: false", "player: true"}, game3: true, want: increments.Chase},
		"a scout":           {edits: []string{"name: Hunter", "name: Hunter, group: 5"}, want: increments.Unknown},
		"a held jump point": {edits: []string{follow, "{jump_to: Far}"}, want: increments.Chase},
		"a free jump point": {edits: []string{follow, "{jump_to: Far}", "Kesh, at: [1e6", "Kesh, at: [2e6"}, want: increments.Unknown},
		"a held waypoint":   {edits: []string{"destination_type: 6", "destination_type: 5"}, want: increments.Chase},
	} {
		w := scenariotest.World(t, strings.NewReplacer(c.edits...).Replace(chase))
		scenariotest.Fleet(t, w, "Hunter").Orders[0].MinDistance = c.standOff
		waypoints := map[game.WaypointID]game.Location{1: scenariotest.Fleet(t, w, "Prey").Location}
		inquiry := increments.Inquiry{
			World:            w,
			NPRChasesAreFree: c.game3,
			Evidence:         game.ClockEvidence{Waypoints: waypoints},
		}
		assert.Equal(t, c.want, causeOf(inquiry, 5), name)
	}
}

func steps(count int, cause increments.Cause) []increments.Step {
	return slices.Repeat([]increments.Step{{Cause: cause}}, count)
}

func TestWhenAGameCrawls(t *testing.T) {
	for _, c := range []struct {
		long, own, alien int
		crawls, starts   bool
	}{
		{long: 181, alien: 19},
		{long: 180, alien: 20, starts: true},
		{long: 100, alien: 100, starts: true},
		{long: 99, alien: 101, crawls: true, starts: true},
		{own: 200},
		{own: 101, alien: 99, starts: true},
		{own: 100, alien: 100, crawls: true, starts: true},
		{},
	} {
		analysis := increments.Analysis{
			Steps: slices.Concat(
				steps(c.long, ""),
				steps(c.own, increments.OwnEvents),
				steps(c.alien, increments.NPREvents),
			),
		}
		assert.Equal(t, c.crawls, analysis.Crawls(), "%+v", c)
		assert.Equal(t, c.starts, analysis.StartsToCrawl(), "%+v", c)
	}
}

func TestMedian(t *testing.T) {
	for want, lengths := range map[string][]int{"0": nil, "30": {86400, 5, 30}, "17.5": {30, 5, 86400, 5}} {
		var analysis increments.Analysis
		for _, length := range lengths {
			analysis.Steps = append(analysis.Steps, increments.Step{Increment: game.Increment{Length: seconds(length)}})
		}
		assert.Equal(t, want, analysis.Median().String())
	}
}
