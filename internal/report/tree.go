package report

import (
	"fmt"

	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/org"
	"github.com/aurorasim/aurorasim/internal/org/tree"
	"github.com/aurorasim/aurorasim/internal/quirk"
	"github.com/aurorasim/aurorasim/internal/report/doc"
)

// Trees is the navies of some races.
type Trees struct {
	Header
	Races []RaceTree `json:"races"`
}

// RaceTree is one race's tree.
type RaceTree struct {
	Ref[game.RaceID]
	Nodes []TreeNode `json:"nodes"`
	// Unlisted are the ships that the game's tree shows nowhere.
	Unlisted []Ref[game.ShipID] `json:"unlisted_ships"`
	Quirks   []quirk.Name       `json:"quirks"`
}

// TreeNode is a node with the game's own text.
type TreeNode struct {
	Kind     org.Kind    `json:"kind"`
	ID       int64       `json:"id"`
	Text     string      `json:"text"`
	Damage   tree.Damage `json:"damage,omitzero"`
	Children []TreeNode  `json:"children"`
}

// NewTrees words the trees.
func NewTrees(result campaign.TreeResult) *Trees {
	s := NewScope(result.Scope)
	return &Trees{Header: s.Header(), Races: Each(result.Trees, s.RaceTree)}
}

// RaceTree words one race's tree.
func (s Scope) RaceTree(from campaign.RaceTree) RaceTree {
	return RaceTree{
		Ref:   Ref[game.RaceID]{from.Race.ID, from.Race.Name},
		Nodes: Each(from.Tree.Roots, treeNode),
		Unlisted: Each(from.Tree.Unlisted, func(ship *game.Ship) Ref[game.ShipID] {
			return Ref[game.ShipID]{ship.ID, s.World.DisplayName(ship)}
		}),
		Quirks: from.Tree.Quirks,
	}
}

func treeNode(n *tree.Node) TreeNode {
	return TreeNode{Kind: n.Kind, ID: n.ID, Text: n.Text, Damage: n.Damage, Children: Each(n.Children, treeNode)}
}

// Node is the form that commands take.
func (n TreeNode) Node() string { return fmt.Sprintf("%s:%d", n.Kind, n.ID) }

// DamageWords say in words what the game shows by colour.
var DamageWords = map[tree.Damage]string{tree.ComponentDamage: "damaged", tree.ArmourDamage: "armour damage"}

var (
	kindColours = map[org.Kind]doc.Colour{
		org.CommandKind:  doc.Green,
		org.SubFleetKind: doc.Cyan,
		org.SquadronKind: doc.Cyan,
	}
	damageColours = map[tree.Damage]doc.Colour{tree.ComponentDamage: doc.Red, tree.ArmourDamage: doc.Orange}
)

// draw uses ASCII only, which every console shows.
func (n TreeNode) draw(lines []doc.Line, lead, indent string) []doc.Line {
	tail, colour := "  "+n.Node(), kindColours[n.Kind]
	if n.Damage != "" {
		tail += ", " + DamageWords[n.Damage]
		colour = damageColours[n.Damage]
	}
	lines = append(lines, doc.Line{{Text: lead}, {Text: n.Text, Colour: colour}, {Text: tail}})
	for i, child := range n.Children {
		if i == len(n.Children)-1 {
			lines = child.draw(lines, indent+"`- ", indent+"   ")
		} else {
			lines = child.draw(lines, indent+"|- ", indent+"|  ")
		}
	}
	return lines
}

func (t RaceTree) document(d *doc.Document, prefix string) {
	d.Heading("%s%s", prefix, t.Ref)
	var lines []doc.Line
	for _, root := range t.Nodes {
		lines = root.draw(lines, "", "")
	}
	if len(lines) == 0 {
		d.Text("The race has no root command, so its tree is empty.")
	} else {
		d.Lines(lines)
	}
	if len(t.Unlisted) > 0 {
		names := Each(t.Unlisted, Ref[game.ShipID].String)
		d.Text("Under no node, as in the game: %s. aurorasim check looks for the cause.", Series(names, shortList))
	}
}

// Document draws the trees.
func (v *Trees) Document(d *doc.Document) {
	v.Introduce(d)
	for _, t := range v.Races {
		t.document(d, "")
	}
	if len(v.Races) == 0 {
		d.Text("This game has no player's race. --race shows an NPR's tree.")
	}
}

// Records has a row for each node, from the top down.
func (v *Trees) Records() doc.Records {
	r := doc.Records{Header: []string{"race_id", "kind", "id", "parent", "text", "damage"}}
	var add func(race game.RaceID, parent string, nodes []TreeNode)
	add = func(race game.RaceID, parent string, nodes []TreeNode) {
		for _, n := range nodes {
			r.Add(Digits(race), string(n.Kind), Digits(n.ID), parent, n.Text, string(n.Damage))
			add(race, n.Node(), n.Children)
		}
	}
	for _, t := range v.Races {
		add(t.ID, "", t.Nodes)
	}
	return r
}
