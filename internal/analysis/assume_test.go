package analysis_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/analysis"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/lookup"
	"github.com/aurorasim/aurorasim/internal/nav"
	"github.com/aurorasim/aurorasim/internal/scenario/scenariotest"
)

const outpost = designs + `
systems: [{name: Home, links: [{to: Far, id: 70}]}, Far]
colonies: [{name: "St. Luna=2", fuel: 5000, ordnance: {Dart: 3}}]
fleets: [{name: Patrol, orders: [{jump_to: Far}], ships: [{class: Picket}, {class: Archer}]}]
`

func TestAssumptionsChangeOnlyTheClone(t *testing.T) {
	w := scenariotest.World(t, outpost)
	fuel := func(w *game.World) string { return w.Colony(1).Fuel.String() }
	stock := func(w *game.World) (text string) {
		for _, r := range w.Colony(1).Ordnance {
			text += fmt.Sprint(r.Missile.Name, r.Amount)
		}
		return text
	}
	pickets := func(w *game.World) string { return w.Fleet(1).Ships[0].Fuel.String() }
	dangers := func(w *game.World) string { return fmt.Sprint(nav.Dangers(w, w.Race(1))) }
	for _, c := range []struct {
		text string
		read func(*game.World) string
		want string
	}{
		{"colony:St. Luna=2.fuel=0", fuel, "0"},
		{" Colony:1.Fuel = 2e6 ", fuel, "2000000"},
		{"colony:1.fuel=1_000.5", fuel, "1000.5"},
		{"colony:1.ordnance=lance:5", stock, "Dart3Lance5"},
		{"colony:1.ordnance=7", stock, "Dart7Lance7"},
		{"colony:1.ordnance=None", stock, ""},
		{"colony:1.auto_refuel=OFF", func(w *game.World) string { return fmt.Sprint(w.Colony(1).AutoRefuel) }, "false"},
		{"colony:1.yard=naval", func(w *game.World) string { return fmt.Sprint(len(w.Saved().Shipyards)) }, "1"},
		{"colony:1.sto=yes", dangers, "map[1:hostile-contact]"},
		{"fleet:Patrol.fuel=25%", pickets, "250"},
		{"fleet:Patrol.fuel=10100", pickets, "100"},
		{"fleet:Patrol.orders=none", func(w *game.World) string { return fmt.Sprint(len(w.Fleet(1).Orders)) }, "0"},
		{"system:Far.danger=5", dangers, "map[2:danger-rating]"},
		{"system:Far.value=0", func(w *game.World) string { return fmt.Sprint(w.Race(1).System(2).Value) }, "0"},
		{"system:Far.hostile=true", func(w *game.World) string {
			return fmt.Sprint(ai.NewPlanner(w.Clone(), nil).Run(1, ai.Trigger{}).MainBlock)
		}, "true"},
		{"jumppoint:70.stabilised=no", func(w *game.World) string { return fmt.Sprint(w.JumpPoint(70).Stabilised()) }, "false"},
	} {
		assumption, err := analysis.ParseAssumption(w, lookup.New(w, false), c.text)
		require.NoError(t, err, c.text)
		clone := w.Clone()
		assumption.Apply(clone)
		assert.Equal(t, c.want, c.read(clone), c.text)
		assert.NotEqual(t, c.want, c.read(w), c.text)
	}
}

func TestBadAssumptionsNameTheCause(t *testing.T) {
	w := scenariotest.World(t, outpost)
	for text, want := range map[string]string{
		"colony:1":                  "NODE.FIELD=VALUE",
		"ship:1.fuel=0":             "give a colony, fleet, jumppoint or system",
		"colony:1.fule=0":           `did you mean "fuel"`,
		"fleet:Petrol.fuel=0":       `did you mean "Patrol"`,
		"colony:1.fuel=1,000":       "no comma",
		"colony:1.fuel=-1":          "0 or more",
		"colony:1.fuel=":            "0 or more",
		"colony:1.ordnance=Lanc:5":  `did you mean "Lance"`,
		"colony:1.auto-refuel=half": "neither true nor false",
		"fleet:1.fuel=101001":       "more than the fleet's tanks hold (101000)",
		"fleet:1.fuel=101%":         "(100%)",
		"fleet:1.orders=some":       "none",
		"system:1.value=7":          "from 0 to 6",
	} {
		_, err := analysis.ParseAssumption(w, lookup.New(w, false), text)
		assert.ErrorContains(t, err, want, text)
	}
}

func FuzzAssumption(f *testing.F) {
	for _, seed := range []string{"colony:1.fuel=0", "fleet:Patrol.fuel=5%", "colony:1.ordnance=Lance:5", "system:Far.hostile=on", "a.b=c"} {
		f.Add(seed)
	}
	typed := rapid.StringMatching(`(colony:1\.(fuel|ordnance|yard|sto)|fleet:1\.(fuel|orders)|system:2\.(danger|value|hostile)|jumppoint:70\.stabilised)=` +
		`((Lance:|-)?\d{1,16}(\.\d{1,25})?(e\d)?%?|on|none|naval|.{0,3})`)
	for seed := range 300 {
		f.Add(typed.Example(seed))
	}
	w := scenariotest.World(f, outpost)
	find := lookup.New(w, false)
	f.Fuzz(func(t *testing.T, text string) {
		assumption, err := analysis.ParseAssumption(w, find, text)
		if err != nil {
			return
		}
		assumption.Apply(w.Clone())
		again, err := analysis.ParseAssumption(w, find, assumption.String())
		require.NoError(t, err)
		assert.Equal(t, assumption.String(), again.String())
	})
}
