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
		node := placed.node
		if _, isGone := unseen[node.Node()]; isGone {
			changes = append(changes, TreeChange{Kind: node.Kind, ID: node.ID, Text: node.Text, Gone: true})
		}
	}
	return changes
}

func (c TreeChange) words() []string {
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
	return words
}

// maxChangedLines is about a screen.
const maxChangedLines = 50

// changedTree is the branches of a new tree that differ from the old.
type changedTree struct {
	// changes and countedShips are by node, such as "fleet:1".
	changes map[string]TreeChange
	// countedShips are the changed ships that are not drawn, by their parent. While it is nil, all are drawn.
	countedShips map[string]int
}

// prune keeps the children that changed, and those above one that did.
func (t changedTree) prune(parent TreeNode) []TreeNode {
	var kept []TreeNode
	for _, node := range parent.Children {
		node.Children = t.prune(node)
		_, changed := t.changes[node.Node()]
		leadsToChange := len(node.Children) > 0 || t.countedShips[node.Node()] > 0
		switch {
		case changed && !leadsToChange && node.Kind == org.ShipKind && t.countedShips != nil:
			t.countedShips[parent.Node()]++
		case changed || leadsToChange:
			kept = append(kept, node)
		}
	}
	return kept
}

func (t changedTree) draw(after RaceTree) []doc.Line {
	roots := t.prune(TreeNode{Children: after.Nodes})
	var lines []doc.Line
	for _, root := range roots {
		lines = root.draw(lines, "", "")
	}
	for i, placed := range walk(nil, TreeNode{Children: roots}) {
		words := t.changes[placed.node.Node()].words()
		if ships := t.countedShips[placed.node.Node()]; ships > 0 {
			words = append(words, Count(ships, "ship")+" moved here or renamed")
		}
		if len(words) > 0 {
			lines[i] = append(lines[i], doc.Span{Text: "  <- " + strings.Join(words, ", "), Colour: doc.Bold})
		}
	}
	return lines
}

// documentChanges draws what changed. When that is more than a screen, it counts the ships and draws the rest.
func documentChanges(d *doc.Document, before, after RaceTree) {
	gone, standing := Split(treeChanges(before, after), func(c TreeChange) bool { return c.Gone })
	if len(gone)+len(standing) == 0 {
		return
	}
	changed := changedTree{changes: make(map[string]TreeChange, len(standing))}
	for _, change := range standing {
		changed.changes[change.node()] = change
	}
	lines := changed.draw(after)
	isLong := len(lines) > maxChangedLines
	if isLong {
		changed.countedShips = map[string]int{}
		lines = changed.draw(after)
	}
	d.Heading("What changes: %s", after.Ref)
	if len(lines) > 0 {
		d.Lines(lines[:min(len(lines), maxChangedLines)])
	}
	if len(lines) > maxChangedLines {
		d.Text("%s left out. --full draws the whole trees.", Count(len(lines)-maxChangedLines, "more line"))
	} else if isLong {
		d.Text("--full draws the whole trees, with every ship.")
	}
	if len(gone) > 0 {
		nodes := Each(gone, func(c TreeChange) Object { return Object{Kind: c.Kind, ID: c.ID, Name: c.Text} })
		d.Text("No longer in the tree: %s.", wordObjects(nodes))
	}
}
