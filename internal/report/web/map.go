package web

import (
	"cmp"
	"math"
	"slices"

	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/nav"
	"github.com/aurorasim/aurorasim/internal/report/web/starmap"
)

// Map is the systems that a race knows.
type Map struct {
	// Systems has the most notable first: where labels collide, the earlier one stays.
	Systems []*System
	Links   []Link
	// LaidOut means that the save's positions were not used.
	LaidOut bool
}

// System is a known system, and what the race has there.
type System struct {
	game.KnownSystem
	X, Y      int
	Capital   bool
	Valueless bool
	// Peril is why a fleet that avoids danger stays out, if it does.
	Peril    nav.Bar
	Colonies []Colony
	Fleets   []Marker
	// Tallies count the fleets by state, and then those that are stuck.
	Tallies []Tally
	Exits   []Exit
}

// Colony is a colony, with what it offers a fleet.
type Colony struct {
	*game.Colony
	Missiles int
	Yards    []game.Shipyard
}

// Exit is an explored jump point, seen from its own system.
type Exit struct {
	To         *System
	Stabilised bool
}

// Link is the way between two systems. Each half shows the jump point at its end.
type Link struct {
	From, To   *System
	Stabilised bool
}

// MidX is where the half ends.
func (l Link) MidX() int { return (l.From.X + l.To.X) / 2 }

// MidY is where the half ends.
func (l Link) MidY() int { return (l.From.Y + l.To.Y) / 2 }

// Marker is a fleet, as the map shows it.
type Marker struct {
	ID     game.FleetID
	Name   string
	System game.SystemID
	State  State
	Stuck  bool
}

func isStuck(f Marker) bool { return f.Stuck }

// Services has a letter each for fuel, a yard and ordnance at some colony.
func (s *System) Services() []string {
	var letters []string
	add := func(letter string, offers func(Colony) bool) {
		if slices.ContainsFunc(s.Colonies, offers) {
			letters = append(letters, letter)
		}
	}
	add("F", func(c Colony) bool { return c.Refuelling.Positive() && c.Fuel.Positive() })
	add("Y", func(c Colony) bool { return len(c.Yards) > 0 })
	add("O", func(c Colony) bool { return c.OrdnanceTransfer.Positive() && c.Missiles > 0 })
	return letters
}

func newMap(scope campaign.Scope, race *game.Race, states []State, fleets []Marker) Map {
	var m Map
	w, chart := scope.World, scope.Chart(race)
	capital, colonies := w.CapitalSystem(race), coloniesBySystem(w, race)
	present := map[game.SystemID][]Marker{}
	for _, f := range fleets {
		present[f.System] = append(present[f.System], f)
	}
	var saved []starmap.Point
	for _, known := range race.Systems {
		system := &System{
			KnownSystem: known,
			Capital:     known.ID == capital,
			Peril:       chart.Dangers[known.ID],
			// Only an NPR gives its systems a value.
			Valueless: race.NPR && known.Value == game.NoValue,
			Colonies:  colonies[known.ID],
			Fleets:    present[known.ID],
			Tallies:   tally(states, present[known.ID]),
		}
		if stuck := count(system.Fleets, isStuck); stuck > 0 {
			system.Tallies = append(system.Tallies, Tally{State: State{Class: "stuck", Sign: "⚑"}, Count: stuck})
		}
		m.Systems, saved = append(m.Systems, system), append(saved, starmap.Point{X: known.MapX, Y: known.MapY})
	}
	var points []starmap.Point
	points, m.LaidOut = starmap.Place(saved, m.link(chart, race))
	for i, p := range points {
		m.Systems[i].X, m.Systems[i].Y = int(math.Round(p.X)), int(math.Round(p.Y))
	}
	slices.SortStableFunc(m.Systems, mostNotableFirst)
	return m
}

func mostNotableFirst(a, b *System) int {
	return cmp.Or(
		cmp.Compare(count(b.Fleets, isStuck), count(a.Fleets, isStuck)),
		cmp.Compare(len(b.Colonies), len(a.Colonies)),
		cmp.Compare(len(b.Fleets), len(a.Fleets)),
	)
}

// link fills in the exits and links, while the systems are still in the race's order.
func (m *Map) link(chart campaign.RaceChart, race *game.Race) (pairs []starmap.Link) {
	seen := map[starmap.Link]bool{}
	for from, system := range m.Systems {
		for _, point := range chart.Exits(system.ID) {
			to, _ := race.SystemPlace(point.Far.System)
			system.Exits = append(system.Exits, Exit{To: m.Systems[to], Stabilised: point.Stabilised()})
			m.Links = append(m.Links, Link{From: system, To: m.Systems[to], Stabilised: point.Stabilised()})
			if !race.Survey(point.Far.ID).Explored {
				m.Links = append(m.Links, Link{From: m.Systems[to], To: system})
			}
			if pair := (starmap.Link{A: min(from, to), B: max(from, to)}); !seen[pair] {
				seen[pair], pairs = true, append(pairs, pair)
			}
		}
	}
	return pairs
}

func coloniesBySystem(w *game.World, race *game.Race) map[game.SystemID][]Colony {
	yards := map[game.ColonyID][]game.Shipyard{}
	for _, yard := range w.Saved().Shipyards {
		if yard.Race == race.ID {
			yards[yard.Colony] = append(yards[yard.Colony], yard)
		}
	}
	colonies := map[game.SystemID][]Colony{}
	for _, c := range w.ColoniesOf(race.ID) {
		colony := Colony{Colony: c, Yards: yards[c.ID]}
		for _, rounds := range c.Ordnance {
			colony.Missiles += rounds.Amount.Int()
		}
		colonies[c.System] = append(colonies[c.System], colony)
	}
	return colonies
}
