//go:build unix

package main

import (
	_ "embed"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
)

const passPercent = 95

// equivalents are the surviving comparisons, thresholds and orders that change no result.
//
//go:embed equivalent.txt
var equivalents string

type tally struct{ killed, tried int }

// verdict adds up a run. Equivalent mutants count as survivors in the figures.
type verdict struct {
	tallies map[string]tally
	// unexcused counts the survivors of a kind that must die.
	unexcused int
}

func (v *verdict) record(m *mutant, killed bool) {
	origin := "from the rule mutators"
	if m.fromGremlins {
		origin = "from gremlins"
	}
	for _, group := range []string{filepath.Dir(m.source.Name()), string(m.kind), origin, "all"} {
		t := v.tallies[group]
		t.tried++
		if killed {
			t.killed++
		}
		v.tallies[group] = t
	}
	if killed || strings.Contains(equivalents, "\n"+m.String()+"\n") {
		return
	}
	fmt.Printf("%s:%d: %s: %s\n", m.source.Name(), m.source.Line(m.start), m.kind, m)
	if m.kind == comparison || m.kind == threshold || m.kind == order {
		v.unexcused++
	}
}

func (v *verdict) print() {
	for _, group := range slices.Sorted(maps.Keys(v.tallies)) {
		t := v.tallies[group]
		fmt.Printf("%-22s %5d of %5d killed, %.1f%%\n", group, t.killed, t.tried, 100*float64(t.killed)/float64(t.tried))
	}
	fmt.Println(v.unexcused, "comparisons, thresholds and orders survive and are not listed as equivalent")
}

func (v *verdict) passed() bool {
	all := v.tallies["all"]
	return v.unexcused == 0 && 100*all.killed >= passPercent*all.tried
}
