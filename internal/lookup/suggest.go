package lookup

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/unicode/norm"

	"github.com/aurorasim/aurorasim/internal/fault"
)

var apostrophes = strings.NewReplacer("’", "'", "‘", "'")

// Fold gives the form in which names are compared. It forgives what a keyboard
// does to a name: letter case, spacing, curly apostrophes and how accents are encoded.
func Fold(name string) string {
	return strings.ToLower(apostrophes.Replace(norm.NFC.String(strings.Join(strings.Fields(name), " "))))
}

const (
	maxSuggestions = 3
	// maxCompared keeps the edit distance cheap whatever was typed or saved.
	maxCompared = 100
)

func comparedPart(name string) string { return fmt.Sprintf("%.*s", maxCompared, Fold(name)) }

// Nearest picks the few names that look most like a word.
func Nearest[Name ~string](word string, names []Name) []Name {
	type scored struct {
		name     Name
		distance int
	}
	word = comparedPart(word)
	var near []scored
	for _, name := range unique(names) {
		folded := comparedPart(string(name))
		distance := levenshtein.ComputeDistance(word, folded)
		if distance <= utf8.RuneCountInString(word)/3+1 || (len(word) > 2 && strings.Contains(folded, word)) {
			near = append(near, scored{name, distance})
		}
	}
	slices.SortStableFunc(near, func(a, b scored) int { return cmp.Compare(a.distance, b.distance) })
	var nearest []Name
	for _, s := range near[:min(len(near), maxSuggestions)] {
		nearest = append(nearest, s.name)
	}
	return nearest
}

// maxListed is the most names that an error spells out.
const maxListed = 12

// Unknown is the error for a word that is none of the valid names.
func Unknown[Name ~string](what, word string, names []Name) error {
	if near := Nearest(word, names); len(near) > 0 {
		return fault.New(fault.BadRequest, "unknown %s %q: did you mean %s?", what, word, either(quoted(near)))
	}
	if len(names) > 0 && len(names) <= maxListed {
		return fault.New(fault.BadRequest, "unknown %s %q: choose from %s", what, word, either(quoted(unique(names))))
	}
	return fault.New(fault.BadRequest, "unknown %s %q", what, word)
}

func quoted[Name ~string](names []Name) []string {
	var all []string
	for _, name := range names {
		all = append(all, fmt.Sprintf("%q", name))
	}
	return all
}

func either[Word ~string](words []Word) string {
	var all []string
	for _, word := range words {
		all = append(all, string(word))
	}
	if len(all) == 1 {
		return all[0]
	}
	return strings.Join(all[:len(all)-1], ", ") + " or " + all[len(all)-1]
}
