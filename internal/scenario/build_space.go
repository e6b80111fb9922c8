package scenario

import (
	"cmp"
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
)

// Default positions lie along the X axis, and never at (0, 0), which the game takes for no destination.
const (
	fleetOffset     game.Km = 50e6
	bodySpacing     game.Km = 100e6
	jumpSpacing     game.Km = 1e9
	astronomicalKm          = 149_600_000
	mapSpacing              = 140
	mapColumns              = 8
	stabilisedLevel         = 1000
)

func (b *builder) declareSpace() {
	systems := b.doc.Systems
	if len(systems) == 0 {
		systems = []*systemEntry{{entry: entry{Name: "Home"}}}
	}
	b.systems.declare("system", systems)
	for i, s := range systems {
		column, row := i%mapColumns, i/mapColumns
		s.Map = cmp.Or(s.Map, &game.Point{X: game.Km(column * mapSpacing), Y: game.Km(row * mapSpacing)})
		for _, l := range s.Links {
			l.in, l.point = s, entry{source: l.source, ID: l.ID}
		}
		for _, body := range s.Bodies {
			s.place(body)
		}
		for _, l := range s.Lagrange {
			l.in = s
			if l.At == nil {
				fail(l.line, "a Lagrange point needs a position, such as {at: [1000, 0]}")
			}
		}
	}
	b.pairLinks(gather(systems, func(s *systemEntry) []*linkEntry { return s.Links }))
	for _, s := range systems {
		for i, l := range s.Links {
			l.At = cmp.Or(l.At, &game.Point{X: game.Km(i+1) * jumpSpacing})
		}
	}
	b.jumpPoints.declare("jump point", gather(systems, func(s *systemEntry) []*linkEntry { return s.Links }))
	for _, l := range b.jumpPoints.all {
		if l.Far.given {
			l.far = b.jumpPoints.find(l.Far)
		}
	}
	b.lagrange.declare("Lagrange point", gather(systems, func(s *systemEntry) []*lagrangeEntry { return s.Lagrange }))
}

func (s *systemEntry) place(body *bodyEntry) {
	s.bodies++
	body.in, body.Number = s, cmp.Or(body.Number, new(s.bodies))
	body.At = cmp.Or(body.At, &game.Point{X: game.Km(s.bodies) * bodySpacing})
}

// pairLinks joins A's link to B with B's link to A, and makes that far side if the file has none.
func (b *builder) pairLinks(links []*linkEntry) {
	links = without(links, func(l *linkEntry) bool { return !l.To.given || l.Far.given || b.systems.find(l.To) == nil })
	waiting := map[[2]*systemEntry][]*linkEntry{}
	for _, l := range links {
		to := b.systems.find(l.To)
		if to == l.in {
			fail(l.line, "%s cannot link to itself", to.Name)
		}
		if back := [2]*systemEntry{to, l.in}; len(waiting[back]) > 0 {
			l.far, waiting[back] = waiting[back][0], waiting[back][1:]
			l.far.far = l
		} else {
			out := [2]*systemEntry{l.in, to}
			waiting[out] = append(waiting[out], l)
		}
	}
	for _, l := range links {
		if l.far == nil {
			to := b.systems.find(l.To)
			l.far = &linkEntry{source: l.source, in: to, far: l, Restricted: l.Restricted}
			to.Links = append(to.Links, l.far)
		}
		far := l.far
		far.At = cmp.Or(far.At, l.Arrive)
		far.Stabilised = cmp.Or(far.Stabilised, l.Stabilised)
		far.Explored = cmp.Or(far.Explored, l.Explored)
		if far.ExploredBy == nil {
			far.ExploredBy = l.ExploredBy
		}
	}
}

func (s *systemEntry) at(p *game.Point) game.Location {
	return game.Location{System: game.SystemID(s.ID), Position: *p}
}

// exitTo returns the system's first jump point that leads to another.
func (b *builder) exitTo(from *systemEntry, to ref) *linkEntry {
	target := b.systems.need(to)
	b.countRows(to.line, len(from.Links))
	i := slices.IndexFunc(from.Links, func(l *linkEntry) bool { return l.far != nil && l.far.in == target })
	if i < 0 {
		fail(to.line, "%s has no link to %s", from.Name, target.Name)
	}
	return from.Links[i]
}

func (b *builder) addSpace() {
	for _, l := range b.jumpPoints.all {
		gateStrength := 0
		if valueOr(l.Stabilised, l.far != nil) {
			gateStrength = stabilisedLevel
		}
		b.rows.JumpPoints = append(b.rows.JumpPoints, game.JumpPointRow{
			ID:           b.jumpPoints.idOf(l),
			Location:     l.in.at(l.At),
			Link:         b.jumpPoints.idOr(l.Far, b.jumpPoints.idOf(l.far)),
			Distance:     valueOr(l.Distance, float64(l.At.DistanceTo(game.Point{}))/astronomicalKm),
			GateStrength: gateStrength,
		})
	}
	for _, l := range b.lagrange.all {
		b.rows.Lagrange = append(b.rows.Lagrange, game.LagrangePoint{
			ID:       game.LagrangeID(l.ID),
			Location: l.in.at(l.At),
			Planet:   b.bodies.id(l.Planet),
		})
	}
	for _, body := range b.bodies.all {
		id, usualType := game.BodyID(body.ID), planet
		if body.Sorium != nil {
			usualType = game.GasGiant
		}
		b.rows.Bodies = append(b.rows.Bodies, game.Body{
			ID:           id,
			Location:     body.in.at(body.At),
			Name:         body.Name,
			PlanetNumber: *body.Number,
			Fixed:        body.Fixed,
			Type:         bodyTypes.value(body.Type, usualType),
		})
		for _, p := range body.Names {
			b.rows.BodyNames = append(b.rows.BodyNames, game.BodyNameRow{
				Race: b.races.id(p.key),
				Body: id,
				Name: p.value,
			})
		}
		if s := body.Sorium; s != nil {
			b.rows.Deposits = append(b.rows.Deposits, game.Deposit{
				Body:                  id,
				Amount:                s.Tons,
				Accessibility:         numberOr(s.Accessibility, 1),
				HalfOriginalAmount:    valueOr(s.OriginalTons, s.Tons).Div(game.N(2)),
				OriginalAccessibility: numberOr(cmp.Or(s.OriginalAccessibility, s.Accessibility), 1),
			})
		}
	}
}
