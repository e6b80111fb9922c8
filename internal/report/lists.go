package report

// Each words or converts every item of a list.
func Each[From, To any](items []From, convert func(From) To) []To {
	converted := make([]To, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}

// Split parts a list into the items that pass a test and the rest.
func Split[T any](items []T, test func(T) bool) (passed, rest []T) {
	for _, item := range items {
		if test(item) {
			passed = append(passed, item)
		} else {
			rest = append(rest, item)
		}
	}
	return passed, rest
}

// Only keeps the items that pass a test.
func Only[T any](items []T, test func(T) bool) []T {
	passed, _ := Split(items, test)
	return passed
}

// GroupBy gathers the items that have the same key. The groups come in the order of their first items.
func GroupBy[T any, Key comparable](items []T, key func(T) Key) [][]T {
	var groups [][]T
	place := map[Key]int{}
	for _, item := range items {
		k := key(item)
		if _, seen := place[k]; !seen {
			place[k] = len(groups)
			groups = append(groups, nil)
		}
		groups[place[k]] = append(groups[place[k]], item)
	}
	return groups
}
