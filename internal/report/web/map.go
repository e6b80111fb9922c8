package web

import (
	"cmp"
	"math"
	"slices"

	"github.com/samber/lo"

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
	Fleets   []*Fleet
	Exits    []Exit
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

// Tally is how many fleets are in a state.
type Tally struct {
	State
	Count int
}

// Tallies counts the system's fleets by state, and then those that are stuck.
func (s *System) Tallies() []Tally {
	tallies := lo.Map(states, func(state State, _ int) Tally {
		return Tally{state, lo.CountBy(s.Fleets, func(f *Fleet) bool { return f.State == state })}
	})
	tallies = append(tallies, Tally{State{Class: "stuck", Sign: "⚑"}, s.stuck()})
	return lo.Filter(tallies, func(t Tally, _ int) bool { return t.Count > 0 })
}

func (s *System) stuck() int {
	return lo.CountBy(s.Fleets, func(f *Fleet) bool { return f.Stuck != nil })
}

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

func newMap(w *game.World, race *game.Race, fleets []*Fleet) Map {
	var m Map
	dangers, capital := nav.Dangers(w, race), w.CapitalSystem(race)
	colonies := lo.GroupBy(newColonies(w, race), func(c Colony) game.SystemID { return c.System })
	present := lo.GroupBy(fleets, func(f *Fleet) game.SystemID { return f.System.ID })
	for _, known := range race.Systems {
		m.Systems = append(m.Systems, &System{
			KnownSystem: known, Capital: known.ID == capital, Peril: dangers[known.ID],
			// Only an NPR gives its systems a value.
			Valueless: race.NPR && known.Value == game.NoValue,
			Colonies:  colonies[known.ID], Fleets: present[known.ID],
		})
	}
	saved := lo.Map(race.Systems, func(s game.KnownSystem, _ int) starmap.Point { return starmap.Point{X: s.MapX, Y: s.MapY} })
	var points []starmap.Point
	points, m.LaidOut = starmap.Place(saved, m.link(nav.NewChart(w, race), race))
	for i, p := range points {
		m.Systems[i].X, m.Systems[i].Y = int(math.Round(p.X)), int(math.Round(p.Y))
	}
	slices.SortStableFunc(m.Systems, func(a, b *System) int {
		return cmp.Or(cmp.Compare(b.stuck(), a.stuck()), cmp.Compare(len(b.Colonies), len(a.Colonies)), cmp.Compare(len(b.Fleets), len(a.Fleets)))
	})
	return m
}

// link fills in the exits and links, while the systems are still in the race's order.
func (m *Map) link(chart *nav.Chart, race *game.Race) (pairs []starmap.Link) {
	for from, system := range m.Systems {
		for _, point := range chart.Exits(system.ID) {
			to, _ := race.SystemPlace(point.Far.System)
			system.Exits = append(system.Exits, Exit{m.Systems[to], point.Stabilised()})
			m.Links = append(m.Links, Link{system, m.Systems[to], point.Stabilised()})
			if !race.Survey(point.Far.ID).Explored {
				m.Links = append(m.Links, Link{m.Systems[to], system, false})
			}
			pairs = append(pairs, starmap.Link{A: min(from, to), B: max(from, to)})
		}
	}
	return lo.Uniq(pairs)
}

func newColonies(w *game.World, race *game.Race) []Colony {
	own := lo.Filter(w.Saved().Shipyards, func(y game.Shipyard, _ int) bool { return y.Race == race.ID })
	yards := lo.GroupBy(own, func(y game.Shipyard) game.ColonyID { return y.Colony })
	return lo.Map(w.ColoniesOf(race.ID), func(c *game.Colony, _ int) Colony {
		return Colony{c, lo.SumBy(c.Ordnance, func(r game.Rounds) int { return r.Amount.Int() }), yards[c.ID]}
	})
}
