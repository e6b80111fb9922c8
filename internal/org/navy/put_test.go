package navy_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/org"
	"github.com/aurorasim/aurorasim/internal/org/navy"
	"github.com/aurorasim/aurorasim/internal/org/orgtest"
	"github.com/aurorasim/aurorasim/internal/scenario/scenariotest"
)

func TestFleetsExchangeShipsWithinAKilometreOnEachAxis(t *testing.T) {
	for at, wantRefusal := range map[string]string{
		"1000.99, 1000.99": "",
		"1001, 1000":       "Sentry is 1 km from Home",
		"1000, 1001.01":    "Sentry is 1 km from Home",
		"4000, 5000":       "Sentry is 5,000 km from Home",
	} {
		w := orgtest.Navy(t, fmt.Sprintf(`
fleets:
- {name: Home, at: [1000, 1000], ships: [{class: Ship}]}
- {name: Picket, at: [%s], ships: [{name: Sentry, class: Ship}]}`, at))
		_, err := put(t, w, "fleet:Home", "Sentry")
		if wantRefusal != "" {
			requireRefusal(t, err, org.PositionCheck, wantRefusal)
			continue
		}
		require.NoError(t, err)
		assert.Len(t, scenariotest.Fleet(t, w, "Home").Ships, 2)
	}
}

func TestShipsDockUntilTheHangarIsExactlyFull(t *testing.T) {
	// The hangar holds 10 HS, and 2.5 are taken.
	for size, wantRefusal := range map[string]string{
		"4.999": "",
		"5":     "",
		"5.001": "needs 5.01 HS, 5 free (the 2 ships together: needs 7.51 HS, 7.5 free)",
	} {
		w := orgtest.Navy(t, fmt.Sprintf(`- {name: Gig, size: %s}
fleets:
- ships:
  - {name: Ark, class: CV}
  - {name: aboard, class: FT, docked: Ark}
  - {name: a, class: FT}
  - {name: b, class: Gig}`, size))
		_, err := put(t, w, "ship:Ark", "aboard", "a", "b")
		if wantRefusal != "" {
			requireRefusal(t, err, org.HangarCheck, wantRefusal)
			continue
		}
		require.NoError(t, err)
		assert.Len(t, w.Parasites(scenariotest.Ship(t, w, "Ark").ID), 3)
	}
}

func TestNoShipGoesToACivilianOrAnAlien(t *testing.T) {
	w := scenariotest.World(t, `
races: [{name: Terrans, player: true, lines: [Blue Star]}, Aliens]
fleets:
- {name: Home, ships: [Ajax]}
- {name: Liner, line: Blue Star, ships: [Trader]}
- {name: Swarm, race: Aliens, ships: [Drone]}`)
	_, err := put(t, w, "fleet:Liner", "Ajax")
	requireRefusal(t, err, navy.CivilianCheck, "Liner belongs to a civilian shipping line")
	_, err = put(t, w, "fleet:Swarm", "Ajax")
	requireRefusal(t, err, org.RaceCheck, "different races")
}

const towing = `
fleets:
- {name: Home, ships: [{class: Ship}]}
- {name: Salvage, ships: [{name: Hulk, class: Slow}, {name: Tug, class: Fast, tows: Hulk}]}`

func TestATowIsKeptWheneverTheTugMoves(t *testing.T) {
	for _, chosen := range [][]string{{"Tug"}, {"Tug", "Hulk"}, {"Hulk", "Tug"}} {
		w := orgtest.Navy(t, towing)
		result, err := put(t, w, "fleet:Home", chosen...)
		require.NoError(t, err)
		tug, hulk := scenariotest.Ship(t, w, "Tug"), scenariotest.Ship(t, w, "Hulk")
		assert.Equal(t, tug.ID, hulk.Tug, chosen)
		assert.Equal(t, scenariotest.Fleet(t, w, "Home").ID, hulk.Fleet, chosen)
		assert.Empty(t, result.ReleasedTows, chosen)
	}
}

func TestATowedShipThatMovesAloneIsReleased(t *testing.T) {
	w := orgtest.Navy(t, towing)
	result, err := put(t, w, "fleet:Home", "Hulk")
	require.NoError(t, err)
	assert.Equal(t, []string{"Tug no longer tows Hulk, since they have parted."}, result.Notes)
	assert.Equal(t, game.Speed(1000), scenariotest.Fleet(t, w, "Home").Speed)
	assert.Equal(t, game.Speed(3000), scenariotest.Fleet(t, w, "Salvage").Speed)
}

func TestACarrierTakesAlongWhatItHoldsAtAnyDepth(t *testing.T) {
	w := orgtest.Navy(t, `
fleets:
- {name: Home, sub_fleets: [Core], ships: [{class: Ship}]}
- ships: [{name: Ark, class: CV}, {name: Gig, class: Boat, docked: Ark}, {name: a, class: FT, docked: Gig}]`)
	result, err := put(t, w, "subfleet:Core", "a", "Ark")
	require.NoError(t, err)
	assert.Empty(t, result.Launched)
	assert.ElementsMatch(t, ships(t, w, "Ark", "Gig", "a"), orgtest.Node(t, w, "subfleet:Core").Members(w))
	assert.Len(t, scenariotest.Fleet(t, w, "Home").Ships, 4)
}

func TestALaunchedShipCanLandInItsSquadronAgain(t *testing.T) {
	w := orgtest.Navy(t, `
fleets:
- {name: Home, ships: [{name: Ark, class: CV}, {name: a, class: FT}], squadrons: [{name: Red, carrier: Ark}]}`)
	_, err := put(t, w, "squadron:Red", "a")
	require.NoError(t, err)
	result, err := put(t, w, "fleet:Home", "a")
	require.NoError(t, err)

	fighter, red := scenariotest.Ship(t, w, "a"), orgtest.Node(t, w, "squadron:Red").Squadron
	assert.Equal(t, []*game.Ship{fighter}, result.Launched)
	assert.False(t, fighter.Docked())
	assert.Zero(t, fighter.Squadron)
	assert.Equal(t, red.ID, fighter.AssignedSquadron)
	assert.Equal(t, red.ParentShip, fighter.AssignedMothership)
}

func TestACarrierIsFoundOnlyWhereItIsBeyondDoubt(t *testing.T) {
	w := orgtest.Navy(t, `
fleets:
- ships:
  - {name: Ark, class: CV}
  - {name: Argo, class: CV}
  - {name: inArk, class: FT, docked: Ark}
  - {name: inArgo, class: FT, docked: Argo}
  - {name: ofArk, class: FT, mothership: Ark}
  - {name: loose, class: FT}
- ships: [{name: Only, class: CV}, {name: new, class: FT}]
- ships: [{name: away, class: FT, mothership: Argo}, {name: lost, class: FT}]`)
	for _, c := range []struct {
		ships []string
		want  string
	}{
		{ships: []string{"inArk"}, want: "Ark"},
		{ships: []string{"inArk", "ofArk"}, want: "Ark"},
		{ships: []string{"new"}, want: "Only"},
		{ships: []string{"away"}, want: "Argo"},
		{ships: []string{"inArk", "inArgo"}},
		{ships: []string{"loose"}},
		{ships: []string{"lost"}},
		{ships: []string{"new", "loose"}},
	} {
		carrier, err := navy.New(w).CarrierOf(ships(t, w, c.ships...))
		if c.want == "" {
			requireRefusal(t, err, navy.DoubtCheck, c.ships[0])
			continue
		}
		require.NoError(t, err, c.ships)
		assert.Equal(t, c.want, carrier.Name, c.ships)
	}
}
