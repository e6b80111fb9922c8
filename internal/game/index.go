package game

import (
	"cmp"
	"slices"
)

// index gives the items of a list that link to some ID, in list order, where
// the game would scan the whole list. It is built on first use, so a
// clone builds only the indexes that it needs.
type index[Link ~int64, T any] struct {
	groups map[Link][]member[T]
}

type member[T any] struct {
	place int
	item  *T
}

// find returns a fresh slice, so the caller may change links while it loops.
func (x *index[Link, T]) find(to Link, items []*T, link func(*T) Link) []*T {
	if x.groups == nil {
		x.groups = map[Link][]member[T]{}
		for place, item := range items {
			if item != nil && link(item) != 0 {
				x.groups[link(item)] = append(x.groups[link(item)], member[T]{place, item})
			}
		}
	}
	found := make([]*T, len(x.groups[to]))
	for i, m := range x.groups[to] {
		found[i] = m.item
	}
	return found
}

// move updates the index when an item's link changes. From 0 adds the item, and to 0 removes it.
func (x *index[Link, T]) move(item *T, place int, from, to Link) {
	if x.groups == nil || from == to {
		return
	}
	if at, found := x.search(from, place); found {
		x.groups[from] = slices.Delete(x.groups[from], at, at+1)
		if len(x.groups[from]) == 0 {
			delete(x.groups, from)
		}
	}
	if to != 0 {
		at, _ := x.search(to, place)
		x.groups[to] = slices.Insert(x.groups[to], at, member[T]{place, item})
	}
}

// set changes an item's link, and updates the index.
func (x *index[Link, T]) set(item *T, place int, link *Link, to Link) {
	x.move(item, place, *link, to)
	*link = to
}

func (x *index[Link, T]) search(link Link, place int) (int, bool) {
	return slices.BinarySearchFunc(x.groups[link], place, func(m member[T], place int) int {
		return cmp.Compare(m.place, place)
	})
}
