package gaps_test

import (
	_ "embed"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/gaps"
	"github.com/aurorasim/aurorasim/internal/gaps/gapstest"
)

//go:embed testdata/rules.txt
var rulesFile string

// A ruleCase is one paragraph of testdata/rules.txt, which explains its keys.
type ruleCase struct {
	name   string
	values map[string][]string
}

func ruleCases() []ruleCase {
	var cases []ruleCase
	for line := range strings.Lines(rulesFile) {
		key, value, _ := strings.Cut(strings.TrimSpace(line), " ")
		switch key {
		case "", "#":
		case "==":
			cases = append(cases, ruleCase{name: value, values: map[string][]string{}})
		default:
			values := cases[len(cases)-1].values
			values[key] = append(values[key], strings.TrimSpace(value))
		}
	}
	return cases
}

var (
	shortTable  = regexp.MustCompile(`@(\w+)`)
	shortRepeat = regexp.MustCompile(`REPEAT (\w+) (\d+)`)
)

func expand(statements string) string {
	statements = shortTable.ReplaceAllString(statements, "FCT_$1")
	return shortRepeat.ReplaceAllString(statements, "INSERT INTO $1 SELECT * FROM $1 WHERE rowid = $2")
}

func TestEachRuleBitesAndIsMended(t *testing.T) {
	for _, c := range ruleCases() {
		for _, spoil := range c.values["bites"] {
			t.Run(c.name, func(t *testing.T) {
				s := newSave(t)
				s.exec(expand(spoil))
				require.Equal(t, c.values["gap"], gapstest.Lines(s.find().Gaps), spoil)

				left := gapstest.Lines(s.repair())
				assert.ElementsMatch(t, c.values["left"], left, spoil)
				assert.Equal(t, left, gapstest.Lines(s.find().Gaps), "the file holds what the repair reported")
				for _, mended := range c.values["mended"] {
					query, want, _ := strings.Cut(mended, " => ")
					assert.Equal(t, want, s.value("SELECT "+expand(query)), query)
				}
			})
		}
	}
}

func TestEachRuleJustDoesNotBite(t *testing.T) {
	for _, c := range ruleCases() {
		require.NotEmpty(t, c.values["spares"], c.name)
		for _, edit := range c.values["spares"] {
			t.Run(c.name, func(t *testing.T) {
				s := newSave(t)
				s.exec(expand(edit))
				found := s.find()
				assert.Empty(t, gapstest.Lines(found.Gaps), edit)
				assert.Empty(t, found.Doubts, edit)
			})
		}
	}
}

func TestEveryKindHasACase(t *testing.T) {
	var covered []gaps.Kind
	for _, c := range ruleCases() {
		for _, line := range c.values["gap"] {
			covered = append(covered, gaps.Kind(strings.Fields(line)[1]))
		}
	}
	slices.Sort(covered)
	assert.ElementsMatch(t, gaps.Kinds(), slices.Compact(covered))
}
