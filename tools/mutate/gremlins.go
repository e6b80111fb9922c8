//go:build unix

package main

import (
	"encoding/json"
	"go/token"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// gremlinsTypes spells out what each of gremlins' mutant types does to an
// operator, which its report leaves out. An operator comes before its prefixes.
var gremlinsTypes = map[string]struct {
	kind  kind
	swaps string
}{
	"CONDITIONALS_BOUNDARY":   {comparison, "<=:< >=:> <:<= >:>="},
	"CONDITIONALS_NEGATION":   {comparison, "==:!= !=:== <=:> >=:< <:>= >:<="},
	"INVERT_LOGICAL":          {logic, "&&:|| ||:&&"},
	"INVERT_LOOPCTRL":         {logic, "break:continue continue:break"},
	"ARITHMETIC_BASE":         {arithmetic, "+:- -:+ *:/ /:* %:*"},
	"INVERT_NEGATIVES":        {arithmetic, "-:+"},
	"INCREMENT_DECREMENT":     {arithmetic, "++:-- --:++"},
	"INVERT_ASSIGNMENTS":      {arithmetic, "+=:-= -=:+= *=:/= /=:*="},
	"REMOVE_SELF_ASSIGNMENTS": {arithmetic, "+=:= -=:= *=:= /=:="},
}

// sighting is one mutant in gremlins' report.
type sighting struct {
	Type         string
	Line, Column int
}

// askGremlins lists the operator mutants under the roots, by file.
func askGremlins(roots []string, scratch string) map[string][]sighting {
	sightings, path := map[string][]sighting{}, filepath.Join(scratch, "gremlins.json")
	for _, root := range roots {
		output(exec.Command("go", "tool", "-modfile=tools/mutate.mod", "gremlins", "unleash", "--dry-run", "--output", path,
			"--invert-logical", "--invert-loopctrl", "--invert-assignments", "--remove-self-assignments", "./"+root))
		var report struct {
			Files []struct {
				Name      string `json:"file_name"`
				Mutations []sighting
			}
		}
		check(json.Unmarshal(must(os.ReadFile(path)), &report))
		for _, file := range report.Files {
			sightings[filepath.Join(root, file.Name)] = file.Mutations
		}
	}
	return sightings
}

// gremlinsChanges turns a file's sightings into changes, each once.
func (s *source) gremlinsChanges(sightings []sighting) (found []change) {
	for _, seen := range sightings {
		if c := s.spell(seen); !slices.Contains(found, c) {
			found = append(found, c)
		}
	}
	return found
}

func (s *source) spell(seen sighting) change {
	at, swaps := s.LineStart(seen.Line)+token.Pos(seen.Column-1), gremlinsTypes[seen.Type]
	for swap := range strings.FieldsSeq(swaps.swaps) {
		if from, to, _ := strings.Cut(swap, ":"); strings.HasPrefix(s.text[s.Offset(at):], from) {
			return change{swaps.kind, at, at + token.Pos(len(from)), to}
		}
	}
	log.Fatalf("%s:%d: no swap is known for %s", s.Name(), seen.Line, seen.Type)
	return change{}
}
