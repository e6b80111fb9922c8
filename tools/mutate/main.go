//go:build unix

// Mutate makes small wrong changes to packages, and lists those that no test notices.
//
//	go run ./tools/mutate [-retry EARLIER-OUTPUT] DIRECTORY...
//
// The operator mutants come from gremlins. It compiles each by itself, which
// takes hours here, so this program compiles them all once, behind a switch. It
// adds the mutants that gremlins cannot see: thresholds, sort orders, quirk
// switches, and the comparisons that are methods of game.Amount.
package main

import (
	"flag"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

func main() {
	retry := flag.String("retry", "", "try only the survivors listed in this file")
	flag.Parse()
	if v := run(flag.Args(), *retry); *retry == "" && !v.passed() {
		os.Exit(1)
	}
}

func run(roots []string, retry string) verdict {
	var earlier string
	if retry != "" {
		earlier = string(must(os.ReadFile(retry)))
	}
	scratch := must(os.MkdirTemp("", "mutate"))
	defer func() { check(os.RemoveAll(scratch)) }()

	dirs, sources := find(roots)
	mutants := breed(sources, askGremlins(roots, scratch), func(m *mutant) bool { return retry == "" || strings.Contains(earlier, m.String()) })
	suites := buildSuites(dirs, weave(sources, mutants, dirs, scratch), scratch)
	mutants = slices.DeleteFunc(mutants, func(m *mutant) bool { return m.broken })
	log.Println(len(mutants), "mutants compile")

	v := verdict{tallies: map[string]tally{}}
	for _, m := range mutants {
		dir := filepath.Dir(m.source.Name())
		// A mutant's own package is the likeliest to kill it.
		killed := slices.ContainsFunc(suites, func(s *suite) bool { return filepath.Clean(s.dir) == dir && s.kills(m) }) ||
			slices.ContainsFunc(suites, func(s *suite) bool { return filepath.Clean(s.dir) != dir && s.kills(m) })
		v.record(m, killed)
	}
	v.print()
	return v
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
func breed(sources []*source, sightings map[string][]sighting, wanted func(*mutant) bool) (mutants []*mutant) {
	names, sites := constants(sources), 0
	for _, s := range sources {
		operators := s.gremlinsChanges(sightings[s.Name()])
		for _, at := range s.sites {
			sites++
			at.number = sites
			here := slices.DeleteFunc(slices.Clone(operators), func(c change) bool { return c.start < at.Pos() || c.start >= at.End() })
			for i, c := range slices.Concat(here, s.changes(at.Node, names)) {
				if m := (&mutant{change: c, number: len(mutants) + 1, source: s, site: at, fromGremlins: i < len(here)}); wanted(m) {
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
