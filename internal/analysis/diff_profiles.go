package analysis

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/lookup"
)

// Positions, fuel and stocks are left out: every increment changes them.

// Rating reports whether the aspect is one of the four ratings of a fleet.
func (a Aspect) Rating() bool { return strings.HasSuffix(string(a), "-rating") }

func text(words string) Value { return Value{Text: words} }

func flag(on bool) Value { return text(lo.Ternary(on, "on", "off")) }

func figure[N ~int | ~int64 | ~float64](n N, unit string) Value {
	return text(strconv.FormatFloat(float64(n), 'f', -1, 64) + unit)
}

func link[ID ~int64](kind lookup.Kind, id ID) Value {
	if id == 0 {
		return Value{}
	}
	return Value{Link: lookup.Node{Kind: kind, ID: int64(id)}}
}

func (side) command(c *game.CommandRow) profile {
	parent := link(lookup.CommandKind, c.Parent)
	return profile{link(lookup.CommandKind, c.ID).Link, c.Race, parent, []fact{{"name", text(c.Name)}, {"parent", parent}}}
}

func (s side) fleet(f *game.Fleet) profile {
	rated, system := s.ratings.Refresh(f), link(lookup.SystemKind, f.System)
	return profile{link(lookup.FleetKind, f.ID).Link, f.Race, system, slices.Concat([]fact{
		{"name", text(f.Name)},
		{"command", link(lookup.CommandKind, f.Command)},
		{"group", text(lo.FromPtr(s.Group(f.Group)).Name)},
		{"system", system},
		{"fuel-rating", text(rated.Fuel.String())},
		{"systems-rating", text(rated.Systems.String())},
		{"missile-rating", text(rated.Missiles.String())},
		{"availability-rating", text(rated.Availability.String())},
		{"orders", Value{Orders: f.Orders}},
		{"standing-orders", s.standing(f)},
		{"conditional-orders", s.conditional(f)},
		{"speed", figure(f.Speed, " km/s")},
		{"redeploy-flag", flag(f.Redeploying)},
		{"use-maximum-speed", flag(f.UseMaximumSpeed)},
		{"avoid-danger", flag(f.AvoidDanger)},
		{"avoid-alien-systems", flag(f.AvoidAlienSystems)},
		{"cycle-moves", flag(f.CycleMoves)},
		{"copy-standing", flag(f.DetachedStanding)},
		{"copy-conditional", flag(f.DetachedConditional)},
		{"include-squadrons", flag(f.IncludeSquadrons)},
	}, formation(f.Formation))}
}

func formation(f game.Formation) []fact {
	return []fact{
		{"anchor", link(lookup.FleetKind, f.Anchor)},
		{"distance", figure(f.Distance, " km")},
		{"bearing", figure(f.BearingOffset, " degrees")},
		{"threat", link(lookup.ShipKind, f.SpecificThreat)},
		{"guard-hostile", flag(f.GuardNearestHostile)},
		{"guard-warship", flag(f.GuardNearestWarship)},
		{"use-anchor-destination", flag(f.UseAnchorDestination)},
	}
}

func (s side) standing(f *game.Fleet) Value {
	return text(strings.Join(lo.Map(f.Standing, func(o game.StandingOrder, _ int) string { return s.standingName(o.Order) }), "; "))
}

func (s side) conditional(f *game.Fleet) Value {
	return text(strings.Join(lo.Map(f.Conditional, func(o game.ConditionalOrder, _ int) string {
		condition := lo.FindOrElse(s.Saved().Conditions, game.Condition{Name: fmt.Sprint("condition ", o.Condition)},
			func(c game.Condition) bool { return c.ID == o.Condition })
		return "if " + condition.Name + " then " + s.standingName(o.Order)
	}), "; "))
}

func (s side) standingName(id game.StandingOrderID) string {
	return lo.FindOrElse(s.Saved().Catalogue, game.CatalogueOrder{Name: fmt.Sprint("order ", id)},
		func(o game.CatalogueOrder) bool { return o.ID == id }).Name
}

func (side) subFleet(sub *game.SubFleet) profile {
	fleet := link(lookup.FleetKind, sub.Fleet)
	return profile{link(lookup.SubFleetKind, sub.ID).Link, sub.Race, fleet, slices.Concat([]fact{
		{"name", text(sub.Name)},
		{"fleet", fleet},
		{"parent", link(lookup.SubFleetKind, sub.Parent)},
	}, formation(sub.Formation))}
}

func (s side) squadron(q *game.Squadron) profile {
	carrier := link(lookup.ShipKind, q.ParentShip)
	return profile{link(lookup.SquadronKind, q.ID).Link, lo.FromPtr(s.Ship(q.ParentShip)).Race, carrier, []fact{{"name", text(q.Name)}, {"carrier", carrier}}}
}

func (side) ship(s *game.Ship) profile {
	fleet := link(lookup.FleetKind, s.Fleet)
	return profile{link(lookup.ShipKind, s.ID).Link, s.Race, fleet, []fact{
		{"name", text(s.Name)},
		{"fleet", fleet},
		{"sub-fleet", link(lookup.SubFleetKind, s.SubFleet)},
		{"squadron", link(lookup.SquadronKind, s.Squadron)},
		{"docked-in", link(lookup.ShipKind, s.Mothership)},
		{"assigned-mothership", link(lookup.ShipKind, s.AssignedMothership)},
		{"assigned-squadron", link(lookup.SquadronKind, s.AssignedSquadron)},
		{"towed-by", link(lookup.ShipKind, s.Tug)},
	}}
}
