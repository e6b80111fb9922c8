// Package quirk names the game's bugs and surprises. Each is reproduced by
// default and has a switch for the sane behaviour.
package quirk

import "slices"

// Name is what --fix takes.
type Name string

// Quirk describes one reproduced behaviour.
type Quirk struct {
	Name Name
	// Game says what the game does, and Fixed what the switch does instead.
	Game, Fixed string
}

// Topic is a group of quirks.
type Topic struct {
	Name   string
	Quirks []Quirk
}

// Topics lists every quirk by the rules that it belongs to.
func Topics() []Topic {
	return []Topic{
		{Name: "readiness", Quirks: readiness},
		{Name: "recovery", Quirks: recovery},
		{Name: "organisation", Quirks: organisation},
		{Name: "display", Quirks: display},
	}
}

// All lists every quirk.
func All() []Quirk { return slices.Concat(readiness, recovery, organisation, display) }

// OfPlanner reports whether a quirk belongs to the ratings or the recovery steps.
func OfPlanner(name Name) bool {
	return slices.ContainsFunc(slices.Concat(readiness, recovery), func(q Quirk) bool { return q.Name == name })
}

// Fixes is the set of quirks that are switched off. The zero value is the game.
type Fixes map[Name]bool

// Fix returns the set that switches off the named quirks.
func Fix(names ...Name) Fixes {
	fixes := Fixes{}
	for _, name := range names {
		fixes[name] = true
	}
	return fixes
}

// FixAll returns the set that switches off every quirk.
func FixAll() Fixes {
	fixes := Fixes{}
	for _, q := range All() {
		fixes[q.Name] = true
	}
	return fixes
}

// Has reports whether the quirk is switched off.
func (f Fixes) Has(name Name) bool { return f[name] }

// Names lists the fixed quirks in catalogue order.
func (f Fixes) Names() []Name {
	names := []Name{}
	for _, q := range All() {
		if f.Has(q.Name) {
			names = append(names, q.Name)
		}
	}
	return names
}

// Seen is the quirks that changed a result, in the order met.
type Seen []Name

// Add notes quirks, once each.
func (s *Seen) Add(names ...Name) {
	for _, name := range names {
		if !slices.Contains(*s, name) {
			*s = append(*s, name)
		}
	}
}

// Bites reports whether the game's behaviour applies, and notes the quirk if
// so. Ask only where the game and the fix would differ, so that a result names
// just the quirks that changed it.
func (f Fixes) Bites(name Name, seen *Seen) bool {
	if f.Has(name) {
		return false
	}
	seen.Add(name)
	return true
}
