package nav_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/aurorasim/aurorasim/internal/nav"
	"github.com/aurorasim/aurorasim/internal/scenario/scenariotest"
)

func TestAnOrderOnAContactIsLostUnlessTheContactIsLiveAndHere(t *testing.T) {
	for contacts, want := range map[string]nav.Loss{
		"{id: 7, race: Hounds, ship: Near}":          "",
		"{id: 7, race: Hounds, ship: Near, age: 1s}": nav.ContactLost,
		"{id: 7, race: Hounds, ship: Away}":          nav.TargetElsewhere,
		"{id: 8, race: Hounds, ship: Near}":          nav.TargetGone,
		"{id: 7, race: Foxes, ship: Dog}":            nav.TargetGone,
		"":                                           nav.TargetGone,
		// Contacts without IDs cannot be told apart.
		"{race: Hounds, ship: Away}": "",
	} {
		w := scenariotest.World(t, `
			races: [Hounds, Foxes]
			systems: [Field, Wood]
			fleets:
			  - {name: Pack, race: Hounds, ships: [Dog],
			    orders: [{action: Follow, destination_type: 6, destination: 7}]}
			  - {race: Foxes, ships: [Near]}
			  - {race: Foxes, system: Wood, ships: [Away]}
			contacts: [`+contacts+`]`)
		pack := scenariotest.Fleet(t, w, "Pack")
		assert.Equal(t, want, nav.Lost(w, pack.Orders[0], pack.System), contacts)
	}
}
