package org_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/aurorasim/aurorasim/internal/org"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// The tug makes 4,000 km/s alone, and half that with a load of its own size.
const (
	tug  = "{name: Tug, class: Ship, tows: Load}"
	load = "{name: Load, class: Slow}"
)

func towing(b bench, r org.Result) {
	assert.Equal(b.t, b.ship("Tug").ID, b.ship("Load").Tug)
	assert.Equal(b.t, b.ship("Load").ID, b.ship("Tug").TowedShip)
	assert.Empty(b.t, r.ReleasedTows)
	assert.Empty(b.t, r.Notes)
}

func released(b bench, r org.Result) {
	assert.Zero(b.t, b.ship("Load").Tug)
	assert.Zero(b.t, b.ship("Tug").TowedShip)
	assert.Equal(b.t, []org.Tow{{Tug: b.ship("Tug"), Towed: b.ship("Load")}}, r.ReleasedTows)
	says("Tug no longer tows Load")(b, r)
}

func TestAGroupKeepsATowOnlyWhenTheTugIsListedFirst(t *testing.T) {
	navy := func(ships string) string {
		return "fleets: [{name: F, sub_fleets: [{name: S, ships: [" + ships + "]}]}, {name: G, ships: [N]}]"
	}
	var rules []rule
	for _, move := range []struct {
		name           string
		do             step
		dropped, fixed string
	}{
		{"join", perform("F", 3, "G"), "G@1000: N Load Tug", "G@2000: N Load Tug"},
		{"absorb", drop("fleet:F", "fleet:G"), "G@1000: N Load Tug", "G@2000: N Load Tug"},
		{
			"detach", detach("subfleet:S"),
			"F@1: | G@4000: N | S@1000: Load Tug", "F@1: | G@4000: N | S@2000: Load Tug",
		},
		{
			"drop", drop("subfleet:S", "fleet:G"),
			"F@1: | G@1000: N Load/S Tug/S {S}", "F@1: | G@2000: N Load/S Tug/S {S}",
		},
	} {
		rules = append(rules, rule{
			name: move.name, navy: navy(load + ", " + tug), do: move.do,
			want: move.dropped, also: released, quirk: quirk.TowDropped, fixed: move.fixed, alsoFixed: towing,
		})
	}
	check(t, append(rules,
		rule{
			name: "tug first", navy: navy(tug + ", " + load), do: perform("F", 3, "G"),
			want: "G@2000: N Tug Load", also: towing,
		},
		rule{
			name: "the load alone", navy: navy(tug + ", " + load), do: drop("ship:Load", "fleet:G"),
			want: "F@4000: Tug/S {S} | G@1000: N Load", also: released,
		},
	))
}
