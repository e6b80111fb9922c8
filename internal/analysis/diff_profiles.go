package analysis

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/lookup"
)

// Positions, fuel and stocks are left out: every increment changes them.

// Rating reports whether the aspect is one of the four ratings of a fleet.
func (a Aspect) Rating() bool { return strings.HasSuffix(string(a), "-rating") }

func text(words string) Value { return Value{Text: words} }

func flag(on bool) Value {
	if on {
		return text("on")
	}
	return text("off")
}

func figure[N ~int | ~int64 | ~float64](n N, unit string) Value {
	return text(strconv.FormatFloat(float64(n), 'f', -1, 64) + unit)
}

func link[ID ~int64](kind lookup.Kind, id ID) Value {
	if id == 0 {
		return Value{}
	}
	return Value{Link: lookup.Node{Kind: kind, ID: int64(id)}}
}

func identify[ID ~int64](kind lookup.Kind, id ID, race game.RaceID) identity {
	return identity{node: lookup.Node{Kind: kind, ID: int64(id)}, race: race}
}

func (snapshot) command(c *game.CommandRow) profile {
	parent := link(lookup.CommandKind, c.Parent)
	facts := []fact{{"name", text(c.Name)}, {"parent", parent}}
	return profile{identity: identify(lookup.CommandKind, c.ID, c.Race), home: parent, facts: facts}
}

func (s snapshot) fleet(f *game.Fleet) profile {
	rated, system := s.ratings.Refresh(f), link(lookup.SystemKind, f.System)
	var group Value
	if g := s.world.Group(f.Group); g != nil {
		group = text(g.Name)
	}
	facts := slices.Concat([]fact{
		{"name", text(f.Name)},
		{"command", link(lookup.CommandKind, f.Command)},
		{"group", group},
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
	}, formation(f.Formation))
	return profile{identity: identify(lookup.FleetKind, f.ID, f.Race), home: system, facts: facts}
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

func (s snapshot) standing(f *game.Fleet) Value {
	var orders []string
	for _, o := range f.Standing {
		orders = append(orders, s.standingName(o.Order))
	}
	return text(strings.Join(orders, "; "))
}

func (s snapshot) conditional(f *game.Fleet) Value {
	var orders []string
	for _, o := range f.Conditional {
		orders = append(orders, "if "+s.conditionName(o.Condition)+" then "+s.standingName(o.Order))
	}
	return text(strings.Join(orders, "; "))
}

func (s snapshot) standingName(id game.StandingOrderID) string {
	for _, order := range s.world.Saved().Catalogue {
		if order.ID == id {
			return order.Name
		}
	}
	return fmt.Sprint("order ", id)
}

func (s snapshot) conditionName(id game.ConditionID) string {
	for _, condition := range s.world.Saved().Conditions {
		if condition.ID == id {
			return condition.Name
		}
	}
	return fmt.Sprint("condition ", id)
}

func (snapshot) subFleet(sub *game.SubFleet) profile {
	fleet := link(lookup.FleetKind, sub.Fleet)
	facts := slices.Concat([]fact{
		{"name", text(sub.Name)},
		{"fleet", fleet},
		{"parent", link(lookup.SubFleetKind, sub.Parent)},
	}, formation(sub.Formation))
	return profile{identity: identify(lookup.SubFleetKind, sub.ID, sub.Race), home: fleet, facts: facts}
}

func (s snapshot) squadron(q *game.Squadron) profile {
	var race game.RaceID
	if ship := s.world.Ship(q.ParentShip); ship != nil {
		race = ship.Race
	}
	carrier := link(lookup.ShipKind, q.ParentShip)
	facts := []fact{{"name", text(q.Name)}, {"carrier", carrier}}
	return profile{identity: identify(lookup.SquadronKind, q.ID, race), home: carrier, facts: facts}
}

func (snapshot) ship(s *game.Ship) profile {
	fleet := link(lookup.FleetKind, s.Fleet)
	facts := []fact{
		{"name", text(s.Name)},
		{"fleet", fleet},
		{"sub-fleet", link(lookup.SubFleetKind, s.SubFleet)},
		{"squadron", link(lookup.SquadronKind, s.Squadron)},
		{"docked-in", link(lookup.ShipKind, s.Mothership)},
		{"assigned-mothership", link(lookup.ShipKind, s.AssignedMothership)},
		{"assigned-squadron", link(lookup.SquadronKind, s.AssignedSquadron)},
		{"towed-by", link(lookup.ShipKind, s.Tug)},
	}
	return profile{identity: identify(lookup.ShipKind, s.ID, s.Race), home: fleet, facts: facts}
}
