package scenario

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/cases"
	"golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"
)

// fold drops what people type differently: case, accents, spaces, hyphens and underscores.
func fold(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.Is(unicode.Mn, r) || r == '_' || r == '-' {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(name))
}

// hint ends an error about an unknown word with the nearest valid one.
func hint(typed string, valid []string) string {
	if len(valid) == 0 {
		return "; the scenario has none"
	}
	// Comparing only the first letters keeps the edit distance cheap.
	start := func(name string) string { return fmt.Sprintf("%.60s", fold(name)) }
	typed = start(typed)
	distances := make([]int, len(valid))
	for i, name := range valid {
		distances[i] = 1
		if !strings.Contains(fold(name), typed) {
			distances[i] = levenshtein.ComputeDistance(typed, start(name))
		}
	}
	return fmt.Sprintf("; the nearest is %q", valid[slices.Index(distances, slices.Min(distances))])
}

// named is a pointer to any struct that has an entry.
type named interface {
	comparable
	base() *entry
}

func isNil[T named](item T) bool {
	var none T
	return item == none
}

// registry holds the entries of one kind, in file order.
type registry[ID ~int64, T named] struct {
	kind string
	all  []T
	byID map[int64]T
	// An exact name wins over one that only folds the same.
	byName, byFolded map[string][]T
	last             ID
}

// declare gives each entry without an ID the lowest one that is free.
func (g *registry[ID, T]) declare(kind string, entries []T) {
	*g = registry[ID, T]{kind: kind, all: entries, byID: map[int64]T{}}
	g.byName, g.byFolded = map[string][]T{}, map[string][]T{}
	for _, item := range entries {
		e := item.base()
		if first, taken := g.byID[e.ID]; taken {
			fail(e.line, "%s %d is already on line %d", kind, e.ID, first.base().line)
		}
		if e.ID != 0 {
			g.byID[e.ID] = item
		}
	}
	free, title := int64(1), cases.Title(language.English).String(kind)
	for _, item := range entries {
		e := item.base()
		for ; e.ID == 0; free++ {
			if _, taken := g.byID[free]; !taken {
				e.ID, g.byID[free] = free, item
			}
		}
		g.last = max(g.last, ID(e.ID))
		if e.Name == "" {
			e.Name = fmt.Sprintf("%s %d", title, e.ID)
		}
		folded := fold(e.Name)
		g.byName[e.Name] = append(g.byName[e.Name], item)
		g.byFolded[folded] = append(g.byFolded[folded], item)
	}
}

func (g *registry[ID, T]) names() []string {
	var names []string
	for _, item := range g.all {
		names = append(names, item.base().Name)
	}
	return names
}

func (g *registry[ID, T]) has(r ref) bool {
	_, found := g.byID[r.id]
	return found || (r.name != "" && len(g.byFolded[fold(r.name)]) > 0)
}

// find returns nil for none and for a dead link.
func (g *registry[ID, T]) find(r ref) (found T) {
	if r.name == "" {
		found, exists := g.byID[r.id]
		if exists && r.missing {
			fail(r.line, "%s %d is not missing: it is %q", g.kind, r.id, found.base().Name)
		}
		if !exists && !r.missing && r.id != 0 {
			fail(r.line, `no %s has ID %d; write "missing %[2]d" for a dead link`, g.kind, r.id)
		}
		return found
	}
	matches := g.byName[r.name]
	if len(matches) == 0 {
		matches = g.byFolded[fold(r.name)]
	}
	if len(matches) == 0 {
		fail(r.line, "unknown %s %q%s", g.kind, r.name, hint(r.name, g.names()))
	}
	if len(matches) > 1 {
		fail(r.line, "%q could be %s %d or %d; use the ID", r.name, g.kind, matches[0].base().ID, matches[1].base().ID)
	}
	return matches[0]
}

// need is find where a dead link makes no sense.
func (g *registry[ID, T]) need(r ref) T {
	found := g.find(r)
	if isNil(found) {
		fail(r.line, "this needs a %s that exists", g.kind)
	}
	return found
}

// orFirst is need, with the first entry as the default.
func (g *registry[ID, T]) orFirst(r ref) T {
	if !r.given {
		return g.all[0]
	}
	return g.need(r)
}

// id is also that of a dead link, and 0 for none.
func (g *registry[ID, T]) id(r ref) ID {
	if found := g.find(r); !isNil(found) {
		return ID(found.base().ID)
	}
	return ID(r.id)
}

func (g *registry[ID, T]) idOr(r ref, fallback ID) ID {
	if !r.given {
		return fallback
	}
	return g.id(r)
}

// idOf is 0 for nil.
func (g *registry[ID, T]) idOf(item T) ID {
	if isNil(item) {
		return 0
	}
	return ID(item.base().ID)
}

// pick returns the valid word that was typed.
func (w word) pick(kind string, valid []string, fallback string) string {
	if !w.given {
		return fallback
	}
	i := slices.IndexFunc(valid, func(v string) bool { return fold(v) == fold(w.name) })
	if i < 0 {
		typed := cmp.Or(w.name, fmt.Sprint(w.id))
		fail(w.line, "unknown %s %q%s", kind, typed, hint(typed, valid))
	}
	return valid[i]
}

// vocabulary is the words for one of the game's numbered kinds.
type vocabulary[V ~int | ~int64] struct {
	kind  string
	words map[string]V
}

func (v vocabulary[V]) value(w word, fallback V) V {
	switch {
	case !w.given:
		return fallback
	case w.name == "":
		return V(w.id)
	default:
		return v.words[w.pick(v.kind, slices.Sorted(maps.Keys(v.words)), "")]
	}
}

// wordFor is "" for a number that has no word.
func (v vocabulary[V]) wordFor(value V) string {
	for word, meant := range v.words {
		if meant == value {
			return word
		}
	}
	return ""
}
