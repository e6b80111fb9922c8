// Package lookup turns what a user types, an ID or a name, into an object of the world.
package lookup

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/aurorasim/aurorasim/internal/fault"
	"github.com/aurorasim/aurorasim/internal/game"
)

// Finder finds the objects that the user may see.
type Finder struct {
	world      *game.World
	noSpoilers bool
	// byName is built for a kind on first use. Its entries may be out of date,
	// or repeated, so each hit is checked against the world.
	byName map[Kind]map[string][]int64
}

// New returns a finder. With noSpoilers, what belongs to an NPR does not exist for it.
func New(w *game.World, noSpoilers bool) *Finder {
	return &Finder{world: w, noSpoilers: noSpoilers, byName: map[Kind]map[string][]int64{}}
}

// NoSpoilers reports whether NPRs are hidden.
func (f *Finder) NoSpoilers() bool { return f.noSpoilers }

// Visible reports whether the user may see what belongs to a race.
func (f *Finder) Visible(id game.RaceID) bool {
	race := f.world.Race(id)
	return !f.noSpoilers || (race != nil && !race.NPR)
}

// Races lists the visible races.
func (f *Finder) Races() []*game.Race {
	return slices.DeleteFunc(slices.Clone(f.world.Races()), func(r *game.Race) bool { return !f.Visible(r.ID) })
}

// Learn tells the finder of an object that was made or renamed since it was last asked.
func (f *Finder) Learn(n Node) {
	if index := f.byName[n.Kind]; index != nil {
		for _, name := range f.names(n) {
			folded := Fold(name)
			index[folded] = append(index[folded], n.ID)
		}
	}
}

// Name is what an object is best known by, or "" when it is gone or hidden.
func (f *Finder) Name(n Node) string {
	if names := f.names(n); len(names) > 0 {
		return names[0]
	}
	return ""
}

// All lists the visible objects of a kind.
func (f *Finder) All(kind Kind) []Node {
	var nodes []Node
	for _, id := range f.ids(kind) {
		if n := (Node{kind, id}); f.names(n) != nil {
			nodes = append(nodes, n)
		}
	}
	return nodes
}

func (f *Finder) find(kind Kind, ref string) (int64, error) {
	ref = strings.TrimSpace(ref)
	if id, err := strconv.ParseInt(ref, 10, 64); err == nil && f.names(Node{kind, id}) != nil {
		return id, nil
	}
	matches := f.withFoldedName(kind, Fold(ref))
	if exact := f.withName(kind, matches, func(name string) bool { return name == ref }); len(exact) > 0 {
		matches = exact
	}
	switch len(matches) {
	case 0:
		return 0, f.missing(kind, ref)
	case 1:
		return matches[0], nil
	default:
		return 0, f.ambiguous(kind, ref, matches)
	}
}

// withFoldedName uses the index of names, and drops what is out of date from the entry that it reads.
func (f *Finder) withFoldedName(kind Kind, folded string) []int64 {
	if f.byName[kind] == nil {
		f.byName[kind] = map[string][]int64{}
		for _, n := range f.All(kind) {
			f.Learn(n)
		}
	}
	index := f.byName[kind]
	index[folded] = f.withName(kind, unique(index[folded]), func(name string) bool { return Fold(name) == folded })
	return index[folded]
}

func (f *Finder) withName(kind Kind, ids []int64, match func(name string) bool) []int64 {
	var matching []int64
	for _, id := range ids {
		if slices.ContainsFunc(f.names(Node{kind, id}), match) {
			matching = append(matching, id)
		}
	}
	return matching
}

// missing reads the same for a hidden object as for none, so it gives nothing away.
func (f *Finder) missing(kind Kind, ref string) error {
	var names []string
	for _, n := range f.All(kind) {
		names = append(names, f.Name(n))
	}
	err := Unknown(string(kind), ref, names)
	missing := &fault.Error{Code: fault.UnknownObject, Cause: err}
	if f.noSpoilers {
		missing.Hint = fault.ShowSpoilers
	}
	return missing
}

func (f *Finder) ambiguous(kind Kind, ref string, ids []int64) error {
	var matches []string
	for _, id := range ids[:min(len(ids), maxMatches)] {
		n := Node{kind, id}
		match := n.String() + " " + f.Name(n)
		if owner := f.world.Race(f.describe(n).owner); owner != nil && kind != RaceKind {
			match += " (" + owner.Name + ")"
		}
		matches = append(matches, match)
	}
	if len(ids) > maxMatches {
		matches = append(matches, fmt.Sprintf("and %d more", len(ids)-maxMatches))
	}
	return ambiguity(ref, matches)
}

func ambiguity(ref string, matches []string) error {
	return fault.New(fault.AmbiguousObject, "%q is ambiguous, so give an ID: %s", ref, strings.Join(matches, ", "))
}

const maxMatches = 20

// resolve takes a bare ID or name, or the same as a node.
func resolve[ID ~int64, T any](f *Finder, kind Kind, ref string, get func(ID) T) (found T, err error) {
	if given, rest, err := ParseNode(ref); err == nil && given == kind {
		ref = rest
	}
	id, err := f.find(kind, ref)
	if err != nil {
		return found, err
	}
	return get(ID(id)), nil
}

// Race finds a race by ID, name or title.
func (f *Finder) Race(ref string) (*game.Race, error) { return resolve(f, RaceKind, ref, f.world.Race) }

// Fleet finds a fleet by ID or name.
func (f *Finder) Fleet(ref string) (*game.Fleet, error) {
	return resolve(f, FleetKind, ref, f.world.Fleet)
}

// Ship finds a ship by ID, name or display name.
func (f *Finder) Ship(ref string) (*game.Ship, error) { return resolve(f, ShipKind, ref, f.world.Ship) }

// System finds a system by ID or by any visible race's name for it.
func (f *Finder) System(ref string) (game.SystemID, error) {
	return resolve(f, SystemKind, ref, func(id game.SystemID) game.SystemID { return id })
}
