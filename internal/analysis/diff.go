package analysis

import (
	"slices"

	"github.com/aurorasim/aurorasim/internal/ai/rating"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/lookup"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// Aspect is what differs about an object, in the game's words.
type Aspect string

// An object that is in one save only has one of these aspects, and no other.
const (
	Made    Aspect = "made"
	Removed Aspect = "removed"
)

// Value is one aspect of an object in one save. The zero value is none.
type Value struct {
	Text string
	// Link goes by ID, so that renaming a fleet does not move its ships.
	Link   lookup.Node
	Orders []game.Order
}

func (v Value) equal(other Value) bool {
	return v.Text == other.Text && v.Link == other.Link && sameOrders(v.Orders, other.Orders)
}

// sameOrders looks at what is ordered, and not at IDs, wording or progress.
func sameOrders(a, b []game.Order) bool {
	return slices.EqualFunc(a, b, func(p, q game.Order) bool {
		return p.Action == q.Action && p.DestinationType == q.DestinationType && p.Destination == q.Destination &&
			p.Colony == q.Colony && p.Item == q.Item
	})
}

// Change is one difference between two saves.
type Change struct {
	Race          game.RaceID
	Node          lookup.Node
	Aspect        Aspect
	Before, After Value
}

// side is one of the two saves.
type side struct {
	*game.World
	ratings *rating.Book
}

type fact struct {
	aspect Aspect
	value  Value
}

// profile is all that is compared about one object.
type profile struct {
	node lookup.Node
	race game.RaceID
	// home is what holds the object.
	home  Value
	facts []fact
}

// Diff lists what differs between two states of a game, kind by kind. Objects are paired by ID.
func Diff(before, after *game.World, fixes quirk.Fixes) []Change {
	a, b := side{before, rating.NewBook(before, fixes)}, side{after, rating.NewBook(after, fixes)}
	return slices.Concat(
		diffKind(a, b, side.Commands, side.command),
		diffKind(a, b, side.Fleets, side.fleet),
		diffKind(a, b, side.SubFleets, side.subFleet),
		diffKind(a, b, side.Squadrons, side.squadron),
		diffKind(a, b, side.Ships, side.ship))
}

func diffKind[T any](a, b side, list func(side) []T, describe func(side, T) profile) []Change {
	type identity struct {
		node lookup.Node
		race game.RaceID
	}
	var later []profile
	unpaired := map[identity]profile{}
	for _, object := range list(b) {
		p := describe(b, object)
		later, unpaired[identity{p.node, p.race}] = append(later, p), p
	}
	var changes []Change
	for _, object := range list(a) {
		was := describe(a, object)
		now, paired := unpaired[identity{was.node, was.race}]
		if !paired {
			changes = append(changes, Change{Race: was.race, Node: was.node, Aspect: Removed, Before: was.home})
			continue
		}
		delete(unpaired, identity{was.node, was.race})
		for i, f := range was.facts {
			if !f.value.equal(now.facts[i].value) {
				changes = append(changes, Change{was.race, was.node, f.aspect, f.value, now.facts[i].value})
			}
		}
	}
	for _, p := range later {
		if _, made := unpaired[identity{p.node, p.race}]; made {
			changes = append(changes, Change{Race: p.race, Node: p.node, Aspect: Made, After: p.home})
		}
	}
	return changes
}
