package scenario

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"
	"github.com/samber/lo"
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
	const compared = 60 // letters; it keeps the edit distance cheap
	typed = lo.Substring(fold(typed), 0, compared)
	distances := lo.Map(valid, func(name string, _ int) int {
		if strings.Contains(fold(name), typed) {
			return 1
		}
		return levenshtein.ComputeDistance(typed, lo.Substring(fold(name), 0, compared))
	})
	return fmt.Sprintf("; the nearest is %q", valid[slices.Index(distances, slices.Min(distances))])
}

type named interface {
	comparable
	base() *entry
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
	*g = registry[ID, T]{kind: kind, all: entries, byID: map[int64]T{}, byName: map[string][]T{}, byFolded: map[string][]T{}}
	for _, item := range entries {
		e := item.base()
		if first, taken := g.byID[e.ID]; taken {
			fail(e.line, "%s %d is already on line %d", kind, e.ID, first.base().line)
		}
		if e.ID != 0 {
			g.byID[e.ID] = item
		}
	}
	free := int64(1)
	for _, item := range entries {
		e := item.base()
		for ; e.ID == 0; free++ {
			if _, taken := g.byID[free]; !taken {
				e.ID, g.byID[free] = free, item
			}
		}
		g.last = max(g.last, ID(e.ID))
		if e.Name == "" {
			e.Name = fmt.Sprintf("%s %d", lo.Capitalize(kind), e.ID)
		}
		folded := fold(e.Name)
		g.byName[e.Name], g.byFolded[folded] = append(g.byName[e.Name], item), append(g.byFolded[folded], item)
	}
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
		fail(r.line, "unknown %s %q%s", g.kind, r.name, hint(r.name, lo.Map(g.all, func(item T, _ int) string { return item.base().Name })))
	}
	if len(matches) > 1 {
		fail(r.line, "%q could be %s %d or %d; use the ID", r.name, g.kind, matches[0].base().ID, matches[1].base().ID)
	}
	return matches[0]
}

// need is find where a dead link makes no sense.
func (g *registry[ID, T]) need(r ref) T {
	found := g.find(r)
	if lo.IsEmpty(found) {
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

func (g *registry[ID, T]) id(r ref) ID {
	if found := g.find(r); !lo.IsEmpty(found) {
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
	if lo.IsEmpty(item) {
		return 0
	}
	return ID(item.base().ID)
}

// pick returns the valid word that was typed.
func (w word) pick(kind string, valid []string, fallback string) string {
	if !w.given {
		return fallback
	}
	found, ok := lo.Find(valid, func(v string) bool { return fold(v) == fold(w.name) })
	if !ok {
		typed := lo.Ternary(w.name == "", fmt.Sprint(w.id), w.name)
		fail(w.line, "unknown %s %q%s", kind, typed, hint(typed, valid))
	}
	return found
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
