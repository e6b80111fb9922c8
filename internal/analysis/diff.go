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

// snapshot is one of the two saves.
type snapshot struct {
	world   *game.World
	ratings *rating.Book
}

type fact struct {
	aspect Aspect
	value  Value
}

// identity pairs an object in one save with itself in the other.
type identity struct {
	node lookup.Node
	race game.RaceID
}

// profile is all that is compared about one object. Objects of one kind have the same aspects, in the same order.
type profile struct {
	identity
	// home is what holds the object.
	home  Value
	facts []fact
}

// Diff lists what differs between two states of a game, kind by kind. Objects are paired by ID.
func Diff(before, after *game.World, fixes quirk.Fixes) []Change {
	earlier := snapshot{world: before, ratings: rating.NewBook(before, fixes)}
	later := snapshot{world: after, ratings: rating.NewBook(after, fixes)}
	return slices.Concat(
		diffKind(earlier, later, (*game.World).Commands, snapshot.command),
		diffKind(earlier, later, (*game.World).Fleets, snapshot.fleet),
		diffKind(earlier, later, (*game.World).SubFleets, snapshot.subFleet),
		diffKind(earlier, later, (*game.World).Squadrons, snapshot.squadron),
		diffKind(earlier, later, (*game.World).Ships, snapshot.ship))
}

// diffKind lists the changed and removed objects of one kind, and then the new ones.
func diffKind[T any](earlier, later snapshot, list func(*game.World) []T, describe func(snapshot, T) profile) []Change {
	var laterOrder []identity
	unpaired := map[identity]profile{}
	for _, object := range list(later.world) {
		now := describe(later, object)
		laterOrder = append(laterOrder, now.identity)
		unpaired[now.identity] = now
	}
	var changes []Change
	for _, object := range list(earlier.world) {
		was := describe(earlier, object)
		if now, paired := unpaired[was.identity]; paired {
			delete(unpaired, was.identity)
			changes = append(changes, changedFacts(was, now)...)
		} else {
			changes = append(changes, Change{Race: was.race, Node: was.node, Aspect: Removed, Before: was.home})
		}
	}
	for _, id := range laterOrder {
		if now, isNew := unpaired[id]; isNew {
			changes = append(changes, Change{Race: now.race, Node: now.node, Aspect: Made, After: now.home})
		}
	}
	return changes
}

func changedFacts(was, now profile) []Change {
	var changes []Change
	for i, before := range was.facts {
		if after := now.facts[i]; !before.value.equal(after.value) {
			changes = append(changes, Change{
				Race: was.race, Node: was.node, Aspect: before.aspect, Before: before.value, After: after.value,
			})
		}
	}
	return changes
}
