package report

import (
	"strings"

	"github.com/aurorasim/aurorasim/internal/org"
	"github.com/aurorasim/aurorasim/internal/report/doc"
)

// TreeChange is a node that differs between two trees.
type TreeChange struct {
	Kind org.Kind `json:"kind"`
	ID   int64    `json:"id"`
	Text string   `json:"text"`
	// New and Gone say that it is in only one of the trees. A node can leave the tree and still exist.
	New  bool `json:"new,omitzero"`
	Gone bool `json:"gone,omitzero"`
	// From is the text of its old parent, if it moved. Was is its own old text, if that changed.
	From string `json:"from,omitzero"`
	Was  string `json:"was,omitzero"`
}

func (c TreeChange) node() string { return TreeNode{Kind: c.Kind, ID: c.ID}.Node() }

// placedNode is a node and its parent. That of a root is the zero node.
type placedNode struct{ node, parent TreeNode }

// walk lists the nodes from the top down, as they are drawn.
func walk(all []placedNode, parent TreeNode) []placedNode {
	for _, node := range parent.Children {
		all = walk(append(all, placedNode{node: node, parent: parent}), node)
	}
	return all
}

func treeChanges(before, after RaceTree) []TreeChange {
	old := walk(nil, TreeNode{Children: before.Nodes})
	unseen := make(map[string]placedNode, len(old))
	for _, placed := range old {
		unseen[placed.node.Node()] = placed
	}
	var changes []TreeChange
	for _, now := range walk(nil, TreeNode{Children: after.Nodes}) {
		was, existed := unseen[now.node.Node()]
		delete(unseen, now.node.Node())
		change := TreeChange{Kind: now.node.Kind, ID: now.node.ID, Text: now.node.Text, New: !existed}
		hasMoved := existed && was.parent.Node() != now.parent.Node()
		hasNewText := existed && was.node.Text != now.node.Text
		if hasMoved {
			change.From = was.parent.Text
		}
		if hasNewText {
			change.Was = was.node.Text
		}
		if change.New || hasMoved || hasNewText {
			changes = append(changes, change)
		}
	}
	for _, placed := range old {
		if _, isGone := unseen[placed.node.Node()]; isGone {
			changes = append(changes, TreeChange{Kind: placed.node.Kind, ID: placed.node.ID, Text: placed.node.Text, Gone: true})
		}
	}
	return changes
}

func (c TreeChange) words() string {
	var words []string
	if c.New {
		words = append(words, "new")
	}
	if c.From != "" {
		words = append(words, "from "+c.From)
	}
	if c.Was != "" {
		words = append(words, "was "+c.Was)
	}
	return strings.Join(words, ", ")
}

// onlyChanged keeps the nodes that changed, and those above them.
func onlyChanged(nodes []TreeNode, changes map[string]TreeChange) []TreeNode {
	var kept []TreeNode
	for _, node := range nodes {
		node.Children = onlyChanged(node.Children, changes)
		if _, changed := changes[node.Node()]; changed || len(node.Children) > 0 {
			kept = append(kept, node)
		}
	}
	return kept
}

const maxChangedLines = 40

// documentChanges draws the branches of the new tree that differ from the old.
func documentChanges(d *doc.Document, before, after RaceTree) {
	gone, standing := Split(treeChanges(before, after), func(c TreeChange) bool { return c.Gone })
	if len(gone)+len(standing) == 0 {
		return
	}
	changes := make(map[string]TreeChange, len(standing))
	for _, change := range standing {
		changes[change.node()] = change
	}
	roots := onlyChanged(after.Nodes, changes)
	var lines []doc.Line
	for _, root := range roots {
		lines = root.draw(lines, "", "")
	}
	for i, placed := range walk(nil, TreeNode{Children: roots}) {
		if words := changes[placed.node.Node()].words(); words != "" {
			lines[i] = append(lines[i], doc.Span{Text: "  <- " + words, Colour: doc.Bold})
		}
	}
	d.Heading("What changes: %s", after.Ref)
	if len(lines) > 0 {
		d.Lines(lines[:min(len(lines), maxChangedLines)])
	}
	if len(lines) > maxChangedLines {
		d.Text("%s more lines are left out. --full draws the whole trees.", Whole(len(lines)-maxChangedLines))
	}
	if len(gone) > 0 {
		names := Each(gone, func(c TreeChange) string { return Object{Kind: c.Kind, ID: c.ID, Name: c.Text}.String() })
		d.Text("No longer in the tree: %s.", Series(names, shortList))
	}
}
