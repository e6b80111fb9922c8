package campaign

// filter leaves the list alone, since worlds share their rows.
func filter[T any](all []T, keep func(T) bool) []T {
	var kept []T
	for _, item := range all {
		if keep(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

// idSet gathers one ID of each row.
func idSet[Row any, ID comparable](rows []Row, id func(Row) ID) map[ID]bool {
	set := make(map[ID]bool, len(rows))
	for _, row := range rows {
		set[id(row)] = true
	}
	return set
}
