package web

import (
	"fmt"

	"github.com/samber/lo"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/org"
	"github.com/aurorasim/aurorasim/internal/org/totals"
	"github.com/aurorasim/aurorasim/internal/org/tree"
	"github.com/aurorasim/aurorasim/internal/report"
)

// openUpTo is the most entries with which a command starts unfolded.
const openUpTo = 25

// Navy is a race's tree.
type Navy struct {
	Roots []*Node
	// Unlisted are the ships that the game's tree shows nowhere.
	Unlisted []string
}

// Node is a line of the tree.
type Node struct {
	Kind         org.Kind
	ID           int64
	Text, Damage string
	Children     []*Node
	Gaps         []Gap
	// Open is set on the way to a gap, and for a short command.
	Open bool

	sum      sum
	holdsGap bool
}

type sum struct {
	ships          int
	tons           game.Number
	fuel, capacity game.Litres
}

func (s sum) plus(more sum) sum {
	return sum{s.ships + more.ships, s.tons.Add(more.tons), s.fuel.Add(more.fuel), s.capacity.Add(more.capacity)}
}

// Totals words the overview's figures. A command's are the sum of its fleets'.
func (n *Node) Totals() string {
	if n.Kind == org.ShipKind {
		return ""
	}
	text := report.Count(n.sum.ships, "ship")
	if n.sum.tons.Positive() {
		text += " · " + report.Figure(n.sum.tons) + " military tons"
	}
	if n.sum.capacity.Positive() {
		text += fmt.Sprintf(" · fuel %d%%", n.sum.fuel.Times(100).Div(game.Number(n.sum.capacity)).Int())
	}
	return text
}

type nodeKey struct {
	kind org.Kind
	id   int64
}

type navyBuilder struct {
	report.Scope
	gaps map[nodeKey][]Gap
}

func newNavy(s report.Scope, race *game.Race, gaps []Gap) Navy {
	t := report.BuildTrees(s, []*game.Race{race}, tree.Options{Civilians: true})[0]
	b := navyBuilder{s, placeGaps(t.Nodes, gaps)}
	return Navy{
		b.nodes(t.Nodes),
		lo.Map(t.Unlisted, func(r report.Ref[game.ShipID], _ int) string { return r.String() }),
	}
}

// placeGaps puts each gap on its objects. Many a gap hides them, and then it goes on their fleet.
func placeGaps(roots []report.TreeNode, gaps []Gap) map[nodeKey][]Gap {
	shown := map[nodeKey]bool{}
	var note func([]report.TreeNode)
	note = func(nodes []report.TreeNode) {
		for _, n := range nodes {
			shown[nodeKey{n.Kind, n.ID}] = true
			note(n.Children)
		}
	}
	note(roots)
	placed := map[nodeKey][]Gap{}
	for _, g := range gaps {
		for _, key := range lo.Uniq(lo.Map(g.Objects, func(o report.Object, _ int) nodeKey {
			own := nodeKey{o.Kind, o.ID}
			return lo.Ternary(shown[own], own, nodeKey{org.FleetKind, int64(g.FleetID)})
		})) {
			placed[key] = append(placed[key], g)
		}
	}
	return placed
}

func (b navyBuilder) nodes(from []report.TreeNode) []*Node {
	return lo.Map(from, func(t report.TreeNode, _ int) *Node {
		n := &Node{
			Kind: t.Kind, ID: t.ID, Text: t.Text, Damage: report.DamageWords[t.Damage],
			Children: b.nodes(t.Children), Gaps: b.gaps[nodeKey{t.Kind, t.ID}],
		}
		n.Open = lo.SomeBy(n.Children, func(child *Node) bool { return child.holdsGap })
		n.holdsGap = n.Open || len(n.Gaps) > 0
		if n.Kind == org.CommandKind || n.Kind == tree.LineKind {
			n.Open = n.Open || (n.Kind == org.CommandKind && len(n.Children) <= openUpTo)
			for _, child := range n.Children {
				n.sum = n.sum.plus(child.sum)
			}
		} else if found, err := org.Find(b.World, n.Kind, n.ID); err == nil && n.Kind != org.ShipKind {
			t := totals.Brief(b.World, found, b.Fixes)
			n.sum = sum{len(t.Members), t.MilitaryTons, t.Fuel, t.FuelCapacity}
		}
		return n
	})
}
