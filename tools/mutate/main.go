//go:build unix

// Mutate makes small wrong changes to packages, and lists those that no test notices.
//
//	go run ./tools/mutate [-retry EARLIER-OUTPUT] DIRECTORY...
//
// The usual tools compile each mutant, which takes hours here, and cannot see
// the comparisons that are methods of game.Amount. This one compiles all the
// mutants once, behind a switch. Each faces the tests under the directories that reach it.
package main

import (
	"flag"
	"fmt"
	"log"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

type tally struct{ killed, tried int }

func main() {
	retry := flag.String("retry", "", "try only the survivors listed in this file")
	flag.Parse()
	var earlier string
	if *retry != "" {
		earlier = string(must(os.ReadFile(*retry)))
	}
	scratch := must(os.MkdirTemp("", "mutate"))
	defer func() { check(os.RemoveAll(scratch)) }()

	dirs, sources := find(flag.Args())
	mutants := breed(sources, func(m *mutant) bool { return *retry == "" || strings.Contains(earlier, m.String()) })
	suites := buildSuites(dirs, weave(sources, mutants, dirs, scratch), scratch)
	mutants = slices.DeleteFunc(mutants, func(m *mutant) bool { return m.broken })
	log.Println(len(mutants), "mutants compile")

	tallies := map[string]tally{}
	for _, m := range mutants {
		dir := filepath.Dir(m.source.Name())
		// A mutant's own package is the likeliest to kill it.
		killed := slices.ContainsFunc(suites, func(s *suite) bool { return filepath.Clean(s.dir) == dir && s.kills(m) }) ||
			slices.ContainsFunc(suites, func(s *suite) bool { return filepath.Clean(s.dir) != dir && s.kills(m) })
		if !killed {
			fmt.Printf("%s:%d: %s: %s\n", m.source.Name(), m.source.Line(m.start), m.kind, m)
		}
		for _, group := range []string{dir, string(m.kind), "all"} {
			t := tallies[group]
			t.tried++
			if killed {
				t.killed++
			}
			tallies[group] = t
		}
	}
	for _, group := range slices.Sorted(maps.Keys(tallies)) {
		t := tallies[group]
		fmt.Printf("%-22s %5d of %5d killed, %.1f%%\n", group, t.killed, t.tried, 100*float64(t.killed)/float64(t.tried))
	}
}

// find parses the packages under the roots. Those named "...test" only serve tests.
func find(roots []string) (dirs []string, sources []*source) {
	for _, root := range roots {
		for found := range strings.FieldsSeq(output(exec.Command("go", "list", "-f", "{{.Dir}}", "./"+root+"/..."))) {
			if strings.HasSuffix(found, "test") {
				continue
			}
			dir := "./" + must(filepath.Rel(must(os.Getwd()), found))
			dirs = append(dirs, dir)
			for _, path := range must(filepath.Glob(dir + "/*.go")) {
				if !strings.HasSuffix(path, "_test.go") {
					sources = append(sources, parse(path))
				}
			}
		}
	}
	return dirs, sources
}

// breed numbers the sites and the wanted mutants from 1.
func breed(sources []*source, wanted func(*mutant) bool) (mutants []*mutant) {
	names, sites := constants(sources), 0
	for _, s := range sources {
		for _, at := range s.sites {
			sites++
			at.number = sites
			for _, c := range s.changes(at.Node, names) {
				if m := (&mutant{change: c, number: len(mutants) + 1, source: s, site: at}); wanted(m) {
					mutants, at.mutants = append(mutants, m), append(at.mutants, m)
				}
			}
		}
	}
	return mutants
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
