package gaps

import "slices"

func inCycle(parentColumn string) func(row) bool {
	return func(r row) bool {
		_, found := r.cycle(parentColumn)
		return found
	}
}

func byCycle(parentColumn string) func(row) int64 {
	return func(r row) int64 {
		first, _ := r.cycle(parentColumn)
		return int64(first)
	}
}

// cycle returns the first row of the cycle of parent links that this row is in, if it is in one.
func (r row) cycle(parentColumn string) (first int, found bool) {
	sh := r.sheet
	if sh.cycles[parentColumn] == nil {
		sh.cycles[parentColumn] = sh.findCycles(parentColumn)
	}
	first, found = sh.cycles[parentColumn][r.at]
	return first, found
}

// findCycles walks up from every row, and maps each member of a cycle to the cycle's first row.
func (sh *sheet) findCycles(parentColumn string) map[int]int {
	firstOf := map[int]int{}
	walkedFrom := make([]int, len(sh.fates)) // 1 + the start of the walk that reached a row
	var path []int
	for start := range sh.loadedRows {
		path = path[:0]
		current, exists := start, true
		for exists && walkedFrom[current.at] == 0 {
			walkedFrom[current.at] = start.at + 1
			path = append(path, current.at)
			current, exists = current.follow(parentColumn, sh.table.name)
		}
		if exists && walkedFrom[current.at] == start.at+1 {
			cycle := path[slices.Index(path, current.at):]
			first := slices.Min(cycle)
			for _, member := range cycle {
				firstOf[member] = first
			}
		}
	}
	return firstOf
}
