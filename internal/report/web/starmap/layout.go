package starmap

import (
	"math"

	"gonum.org/v1/gonum/graph"
	"gonum.org/v1/gonum/graph/iterator"
	"gonum.org/v1/gonum/graph/layout"
	"gonum.org/v1/gonum/graph/simple"
	"gonum.org/v1/gonum/graph/traverse"
	"gonum.org/v1/gonum/spatial/r2"
)

// mostForIsomap bounds a layout whose cost is cubic.
const mostForIsomap = 250

// network is a jump graph that lists its nodes in a fixed order, so that a layout repeats.
type network struct {
	graph.Undirected
	neighbours [][]graph.Node
}

func (n network) Nodes() graph.Nodes {
	return iterator.NewImplicitNodes(0, len(n.neighbours), func(id int) graph.Node { return simple.Node(id) })
}

func (n network) From(id int64) graph.Nodes { return iterator.NewOrderedNodes(n.neighbours[id]) }

// newNetwork ties each island to the system listed before it, since a layout needs one piece.
func newNetwork(systems int, links []Link) network {
	g := simple.NewUndirectedGraph()
	n := network{g, make([][]graph.Node, systems)}
	join := func(a, b simple.Node) {
		if a != b && !g.HasEdgeBetween(a.ID(), b.ID()) {
			g.SetEdge(simple.Edge{F: a, T: b})
			n.neighbours[a], n.neighbours[b] = append(n.neighbours[a], b), append(n.neighbours[b], a)
		}
	}
	for _, l := range links {
		join(simple.Node(l.A), simple.Node(l.B))
	}
	var search traverse.BreadthFirst
	for i := range simple.Node(systems) {
		if !search.Visited(i) {
			search.Walk(n, i, nil)
			join(i, max(i-1, 0))
		}
	}
	return n
}

// walk visits the systems by their distance in jumps from one.
func (n network) walk(from int, visit func(system, jumps int)) {
	var search traverse.BreadthFirst
	search.Walk(n, simple.Node(from), func(node graph.Node, jumps int) bool {
		visit(int(node.ID()), jumps)
		return false
	})
}

// layOut places the systems with a jump about 1 long.
func layOut(systems int, links []Link) []Point {
	n := newNetwork(systems, links)
	if systems > mostForIsomap {
		return n.columns()
	}
	isomap := layout.NewOptimizerR2(n, layout.IsomapR2{}.Update)
	isomap.Update()
	points := make([]Point, systems)
	for i := range points {
		// Isomap puts the dead ends of one system on one spot. A nudge lets them part.
		sin, cos := math.Sincos(float64(i))
		points[i] = r2.Add(isomap.Coord2(int64(i)), r2.Scale(0.1, Point{X: cos, Y: sin}))
	}
	n.relax(points)
	return points
}

// relax moves each system to where its distances best match its jump counts (stress majorisation).
func (n network) relax(points []Point) {
	const rounds = 120
	jumps := make([][]float64, len(points))
	for i := range jumps {
		jumps[i] = make([]float64, len(points))
		n.walk(i, func(system, count int) { jumps[i][system] = float64(count) })
	}
	for range rounds {
		for i := range points {
			var sum Point
			var weights float64
			for j, other := range points {
				if away := r2.Sub(points[i], other); away != (Point{}) {
					weight := 1 / (jumps[i][j] * jumps[i][j])
					wanted := r2.Add(other, r2.Scale(jumps[i][j]/math.Sqrt(r2.Norm2(away)), away))
					sum, weights = r2.Add(sum, r2.Scale(weight, wanted)), weights+weight
				}
			}
			points[i] = r2.Scale(1/weights, sum)
		}
	}
}

// columns puts each system in the column of its distance from the first.
func (n network) columns() []Point {
	points, heights := make([]Point, len(n.neighbours)), map[float64]float64{}
	n.walk(0, func(system, jumps int) {
		column := 2 * float64(jumps)
		points[system] = Point{X: column, Y: heights[column]}
		heights[column]++
	})
	for i := range points {
		points[i].Y -= heights[points[i].X] / 2
	}
	return points
}
