package web

import (
	"fmt"
	"slices"

	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/org"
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
	// Open is set on the way to a gap, for the root, and for a short command.
	Open bool
	// HasCard is set for a fleet that the page tells more of.
	HasCard bool

	sum       sum
	commander string
}

type sum struct {
	ships          int
	tons           game.Number
	fuel, capacity game.Litres
}

func (s *sum) add(more sum) {
	s.ships += more.ships
	s.tons, s.fuel, s.capacity = s.tons.Add(more.tons), s.fuel.Add(more.fuel), s.capacity.Add(more.capacity)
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
	if n.commander != "" {
		text += " · " + n.commander
	}
	return text
}

// NewNavy lays a tree out with its totals.
func NewNavy(scope campaign.Scope, from campaign.RaceTree, figures campaign.TreeTotals) Navy {
	var convert func(*tree.Node) *Node
	convert = func(t *tree.Node) *Node {
		n := &Node{Kind: t.Kind, ID: t.ID, Text: t.Text, Damage: report.DamageWords[t.Damage]}
		n.Children = report.Each(t.Children, convert)
		own := figures[t]
		n.sum = sum{ships: len(own.Members), tons: own.MilitaryTons, fuel: own.Fuel, capacity: own.FuelCapacity}
		if own.Commander != nil {
			n.commander = report.CommanderName(own.Commander)
		}
		if t.Kind == org.CommandKind || t.Kind == tree.LineKind {
			for _, child := range n.Children {
				n.sum.add(child.sum)
			}
		}
		n.Open = t.Kind == org.CommandKind && (len(n.Children) <= openUpTo || t == from.Tree.Roots[0])
		return n
	}
	return Navy{
		Roots: report.Each(from.Tree.Roots, convert),
		Unlisted: report.Each(from.Tree.Unlisted, func(ship *game.Ship) string {
			return report.Named(scope.World.DisplayName(ship), ship.ID)
		}),
	}
}

type nodeKey struct {
	kind org.Kind
	id   int64
}

// mark links the fleets to their cards, and puts each gap on its objects.
// Many a gap hides its objects from the tree, and then it goes on their fleet.
func (navy Navy) mark(fleets []Marker, gaps []Gap) {
	shown := map[nodeKey]*Node{}
	var index func([]*Node)
	index = func(nodes []*Node) {
		for _, n := range nodes {
			shown[nodeKey{kind: n.Kind, id: n.ID}] = n
			index(n.Children)
		}
	}
	index(navy.Roots)
	fleetNode := func(id game.FleetID) *Node { return shown[nodeKey{kind: org.FleetKind, id: int64(id)}] }
	for _, f := range fleets {
		if n := fleetNode(f.ID); n != nil {
			n.HasCard = true
		}
	}
	for _, gap := range gaps {
		var marked []*Node
		for _, object := range gap.Objects {
			n := shown[nodeKey{kind: object.Kind, id: object.ID}]
			if n == nil {
				n = fleetNode(gap.FleetID)
			}
			if n != nil && !slices.Contains(marked, n) {
				n.Gaps, marked = append(n.Gaps, gap), append(marked, n)
			}
		}
	}
	openWayToGaps(navy.Roots)
}

func openWayToGaps(nodes []*Node) (found bool) {
	for _, n := range nodes {
		below := openWayToGaps(n.Children)
		n.Open = n.Open || below
		found = found || below || len(n.Gaps) > 0
	}
	return found
}
