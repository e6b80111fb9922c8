package game

import (
	"cmp"
	"slices"
)

// jumpMap holds every jump point. Its look-ups give places, so that a what-if
// can copy the points in one block and share the rest.
type jumpMap struct {
	// points are in order of system, and then nearest the star first.
	points []*JumpPoint
	place  map[JumpPointID]int
	// inSystem gives the places at which a system's points start and end.
	inSystem map[SystemID][2]int
}

func loadJumpMap(rows []JumpPointRow) jumpMap {
	m := jumpMap{place: make(map[JumpPointID]int, len(rows)), inSystem: map[SystemID][2]int{}}
	block := make([]JumpPoint, len(rows))
	m.points = make([]*JumpPoint, len(rows))
	for i, row := range rows {
		block[i].JumpPointRow, m.points[i] = row, &block[i]
	}
	slices.SortStableFunc(m.points, func(a, b *JumpPoint) int {
		return cmp.Or(cmp.Compare(a.System, b.System), cmp.Compare(a.Distance, b.Distance))
	})
	start := 0
	for place, point := range m.points {
		if point.System != m.points[start].System {
			start = place
		}
		point.Number = place - start + 1
		m.place[point.ID], m.inSystem[point.System] = place, [2]int{start, place + 1}
	}
	delete(m.place, 0)
	m.link()
	return m
}

func (m *jumpMap) link() {
	for _, point := range m.points {
		point.Far = m.get(point.Link)
	}
}

func (m *jumpMap) get(id JumpPointID) *JumpPoint {
	if place, found := m.place[id]; found {
		return m.points[place]
	}
	return nil
}

func (m *jumpMap) in(system SystemID) []*JumpPoint {
	places := m.inSystem[system]
	return slices.Clip(m.points[places[0]:places[1]])
}

// clone returns a map whose points can change without touching these.
func (m *jumpMap) clone() jumpMap {
	cloned := *m
	block := make([]JumpPoint, len(m.points))
	cloned.points = make([]*JumpPoint, len(m.points))
	for place, point := range m.points {
		block[place], cloned.points[place] = *point, &block[place]
	}
	cloned.link()
	return cloned
}
