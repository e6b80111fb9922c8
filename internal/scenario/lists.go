package scenario

import "slices"

// gather joins the items of every owner into one list.
func gather[Owner, Item any](owners []Owner, items func(Owner) []Item) []Item {
	var all []Item
	for _, owner := range owners {
		all = append(all, items(owner)...)
	}
	return all
}

// distinct lists, once each and in order, what the owners refer to. It leaves out nil and 0.
func distinct[Owner any, T comparable](owners []Owner, refersTo func(Owner) T) []T {
	var none T
	seen := map[T]bool{none: true}
	var found []T
	for _, owner := range owners {
		if thing := refersTo(owner); !seen[thing] {
			seen[thing] = true
			found = append(found, thing)
		}
	}
	return found
}

// unique is distinct for a list of the things themselves.
func unique[T comparable](things []T) []T { return distinct(things, func(thing T) T { return thing }) }

// without returns a copy of a list that lacks the unwanted things.
func without[T any](things []T, unwanted func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(things), unwanted)
}
