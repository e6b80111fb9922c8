//go:build unix

package main

import (
	"encoding/json"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"github.com/aurorasim/aurorasim/tools/mutate/live"
)

// suite is one package's test binary, with every mutant compiled in.
type suite struct {
	dir, binary string
	// reaching lists the tests that run each site.
	reaching map[int][]string
}

const nobody = -1

var (
	brokenMutant = regexp.MustCompile(`mutant(\d+):\d+`)
	reachedSite  = regexp.MustCompile(live.Reached + `(\d+)`)
)

// weave writes an overlay of the sources, less the mutants that the compiler refuses.
func weave(sources []*source, mutants []*mutant, dirs []string, scratch string) (overlay string) {
	overlay = filepath.Join(scratch, "overlay.json")
	for {
		replace := map[string]string{}
		for i, s := range sources {
			replace[s.Name()] = filepath.Join(scratch, fmt.Sprint(i, ".go"))
			check(os.WriteFile(replace[s.Name()], []byte(s.woven()), 0o600))
		}
		check(os.WriteFile(overlay, must(json.Marshal(map[string]map[string]string{"Replace": replace})), 0o600))
		output, err := exec.Command("go", append([]string{"build", "-overlay", overlay, "-gcflags=-e -l"}, dirs...)...).CombinedOutput()
		if err == nil {
			return overlay
		}
		broken := brokenMutant.FindAllSubmatch(output, -1)
		if broken == nil {
			log.Fatalf("%s", output)
		}
		for _, match := range broken {
			mutants[must(strconv.Atoi(string(match[1])))-1].broken = true
		}
	}
}

// buildSuites also runs each test alone with no mutant on, to see that it passes and what it reaches.
func buildSuites(dirs []string, overlay, scratch string) (suites []*suite) {
	output(exec.Command("go", append([]string{"test", "-c", "-vet=off", "-overlay", overlay, "-gcflags=-e -l", "-ldflags=-s -w", "-o", scratch}, dirs...)...))
	for _, dir := range dirs {
		s := &suite{dir, filepath.Join(scratch, filepath.Base(dir)+".test"), map[int][]string{}}
		if _, err := os.Stat(s.binary); err != nil {
			continue
		}
		// The control: with a mutant that does not exist, the limits alone must kill nothing.
		output(s.command(nobody, "-test.run=^Test"))
		for test := range strings.FieldsSeq(output(s.command(nobody, "-test.list=^Test"))) {
			for _, match := range reachedSite.FindAllStringSubmatch(output(s.command(0, only(test))), -1) {
				site := must(strconv.Atoi(match[1]))
				s.reaching[site] = append(s.reaching[site], test)
			}
		}
		suites = append(suites, s)
	}
	return suites
}

func (s *suite) kills(m *mutant) bool {
	tests := s.reaching[m.site.number]
	return len(tests) > 0 && s.command(m.number, only(tests...)).Run() != nil
}

func (s *suite) command(mutant int, selection string) *exec.Cmd {
	cmd := exec.Command(s.binary, "-test.short", "-test.failfast", "-test.timeout=10m", selection)
	cmd.Dir, cmd.Env = s.dir, append(os.Environ(), fmt.Sprint(live.Switch, "=", mutant), "GOMAXPROCS=1", "GOGC=400")
	return cmd
}

func only(tests ...string) string { return "-test.run=^(" + strings.Join(tests, "|") + ")$" }

func output(cmd *exec.Cmd) string {
	text, err := cmd.CombinedOutput()
	if err != nil {
		log.Fatalf("%s: %v\n%s", cmd, err, text)
	}
	return string(text)
}
