package game

import (
	"cmp"
	"slices"
)

// index gives the items of a list that link to some ID, in list order, where
// the game would scan the whole list. It is built on first use, so a
// clone builds only the indexes that it needs.
type index[Link ~int64, T any] struct {
	built  bool
	groups IDMap[Link, group[T]]
}

// group is the items that link to one ID. An item that leaves makes a hole, and the holes are closed
// when they outnumber the items: thousands of fleets can leave their race's group in one run.
type group[T any] struct {
	members []member[T]
	holes   int
}

type member[T any] struct {
	place int
	item  *T // nil in a hole
}

// find returns a fresh slice, so the caller may change links while it loops.
func (x *index[Link, T]) find(to Link, items []*T, link func(*T) Link) []*T {
	if !x.built {
		x.built = true
		for place, item := range items {
			if item != nil {
				x.move(item, place, 0, link(item))
			}
		}
	}
	g := x.groups.Get(to)
	if len(g.members) == 0 {
		return []*T{}
	}
	found := make([]*T, 0, len(g.members)-g.holes)
	for _, m := range g.members {
		if m.item != nil {
			found = append(found, m.item)
		}
	}
	return found
}

// move updates the index when an item's link changes. From 0 adds the item, and to 0 removes it.
func (x *index[Link, T]) move(item *T, place int, from, to Link) {
	if !x.built || from == to {
		return
	}
	if from != 0 {
		if g := x.groups.Get(from).without(place); len(g.members) > 0 {
			x.groups.Set(from, g)
		} else {
			x.groups.Delete(from)
		}
	}
	if to != 0 {
		x.groups.Set(to, x.groups.Get(to).with(item, place))
	}
}

// set changes an item's link, and updates the index.
func (x *index[Link, T]) set(item *T, place int, link *Link, to Link) {
	x.move(item, place, *link, to)
	*link = to
}

// reset has the index built again when it is next asked.
func (x *index[Link, T]) reset() { *x = index[Link, T]{} }

func (g group[T]) with(item *T, place int) group[T] {
	at, found := g.search(place)
	switch {
	case !found:
		g.members = slices.Insert(g.members, at, member[T]{place: place, item: item})
	case g.members[at].item == nil:
		g.members[at].item = item
		g.holes--
	}
	return g
}

func (g group[T]) without(place int) group[T] {
	if at, found := g.search(place); found && g.members[at].item != nil {
		g.members[at].item = nil
		g.holes++
	}
	if g.holes > len(g.members)/2 {
		g.members, g.holes = slices.DeleteFunc(g.members, func(m member[T]) bool { return m.item == nil }), 0
	}
	return g
}

func (g group[T]) search(place int) (at int, found bool) {
	// Most items are new, and so come last.
	if end := len(g.members); end == 0 || g.members[end-1].place < place {
		return end, false
	}
	return slices.BinarySearchFunc(g.members, place, func(m member[T], place int) int {
		return cmp.Compare(m.place, place)
	})
}
