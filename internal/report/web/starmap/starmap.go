// Package starmap places a race's systems for drawing: where the save has them
// if that can be read, and otherwise by their jump links.
package starmap

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/spatial/kdtree"
	"gonum.org/v1/gonum/spatial/r2"
)

// Spacing is the usual distance between neighbours, as on the game's galaxy map.
const Spacing = 140

// Point is a place on the map.
type Point = r2.Vec

// Link joins two systems, by their places in the list.
type Link struct{ A, B int }

// Place returns a position for each system, with neighbours about Spacing apart
// and no coordinate below 0. LaidOut is true when the saved ones were of no use.
func Place(saved []Point, links []Link) (points []Point, laidOut bool) {
	if len(saved) < 2 {
		return make([]Point, len(saved)), false
	}
	if points = rescale(saved); points != nil && readable(points, links) {
		return points, false
	}
	return anchor(layOut(len(saved), links), Spacing), true
}

// rescale sets the median gap between neighbours to Spacing. It returns nil
// when systems are piled up, or a position is no place on any map.
func rescale(saved []Point) []Point {
	const farthest, piled = 1e7, 0.1
	if slices.ContainsFunc(saved, func(p Point) bool { return !(r2.Norm(p) < farthest) }) {
		return nil
	}
	tree, gaps := index(saved), make([]float64, len(saved))
	for i, p := range saved {
		selfAndNearest := kdtree.NewNKeeper(2)
		tree.NearestSet(selfAndNearest, kdtree.Point{p.X, p.Y})
		gaps[i] = math.Sqrt(max(selfAndNearest.Heap[0].Dist, selfAndNearest.Heap[1].Dist))
	}
	slices.Sort(gaps)
	median := gaps[len(gaps)/2]
	if gaps[0] <= piled*median {
		return nil
	}
	return anchor(saved, Spacing/median)
}

func index(points []Point) *kdtree.Tree {
	all := make(kdtree.Points, len(points))
	for i, p := range points {
		all[i] = kdtree.Point{p.X, p.Y}
	}
	return kdtree.New(all, false)
}

// anchor scales the points, and moves them into the corner.
func anchor(points []Point, scale float64) []Point {
	corner := points[0]
	for _, p := range points {
		corner = Point{X: min(corner.X, p.X), Y: min(corner.Y, p.Y)}
	}
	moved := make([]Point, len(points))
	for i, p := range points {
		moved[i] = r2.Scale(scale, r2.Sub(p, corner))
	}
	return moved
}

// readable is false when over a quarter of the links run through some third
// system, as they do when the systems were merely lined up in rows.
func readable(points []Point, links []Link) bool {
	const sample = 200
	tried, buried := 0, 0
	for i := 0; i < len(links); i += 1 + len(links)/sample {
		tried++
		if crossesSystem(points, links[i]) {
			buried++
		}
	}
	return buried*4 <= tried
}

func crossesSystem(points []Point, l Link) bool {
	const clearance = Spacing / 14
	along := r2.Sub(points[l.B], points[l.A])
	length := r2.Norm(along)
	for i, p := range points {
		offset := r2.Sub(p, points[l.A])
		ahead := r2.Dot(offset, along)
		isBetweenEnds := i != l.A && i != l.B && ahead > 0 && ahead < length*length
		if isBetweenEnds && math.Abs(r2.Cross(offset, along)) < clearance*length {
			return true
		}
	}
	return false
}
