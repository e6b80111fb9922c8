// Package tree builds the tree of the Naval Organization window, gaps and all.
package tree

import (
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/org"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// LineKind is the node of a civilian shipping line.
const LineKind org.Kind = "line"

// Node is one line of the tree.
type Node struct {
	Kind     org.Kind
	ID       int64
	Text     string
	Damage   Damage
	Children []*Node
}

// Options are the window's filters.
type Options struct {
	// System limits the fleets to one system. 0 is every one.
	System    game.SystemID
	Civilians bool
}

// Tree is one race's navy.
type Tree struct {
	// Roots holds the root command, and then any shipping lines.
	Roots []*Node
	// Unlisted are the ships that pass the filters and yet appear under no node.
	Unlisted []*game.Ship
	Quirks   quirk.Seen
}

type builder struct {
	Tree
	world    *game.World
	fixes    quirk.Fixes
	commands map[game.CommandID][]*game.CommandRow
	fleets   map[game.CommandID][]*game.Fleet
	listed   map[*game.Ship]bool
	// drives is the record for the fleet being built.
	drives drives
}

// Build makes the tree of a race. Sub-fleets that form a cycle hang from no fleet, so they are left out.
func Build(w *game.World, race *game.Race, opts Options, fixes quirk.Fixes) Tree {
	b := builder{
		world:    w,
		fixes:    fixes,
		commands: map[game.CommandID][]*game.CommandRow{},
		fleets:   map[game.CommandID][]*game.Fleet{},
		listed:   map[*game.Ship]bool{},
	}
	for _, c := range w.Commands() {
		if c.Race == race.ID {
			b.commands[c.Parent] = append(b.commands[c.Parent], c)
		}
	}
	var naval []*game.Fleet
	civilian := map[game.ShippingLineID][]*game.Fleet{}
	for _, f := range w.FleetsOf(race.ID) {
		if opts.System != 0 && f.System != opts.System {
			continue
		}
		if f.ShippingLine == 0 {
			naval = append(naval, f)
			b.fleets[f.Command] = append(b.fleets[f.Command], f)
		} else {
			civilian[f.ShippingLine] = append(civilian[f.ShippingLine], f)
		}
	}

	if root := w.Command(race.RootCommand); root != nil {
		b.Roots = append(b.Roots, b.command(root))
	}
	if opts.Civilians {
		b.Roots = append(b.Roots, b.lines(race, civilian)...)
	}
	for _, f := range naval {
		for _, s := range w.ShipsAssignedTo(f.ID) {
			if !b.listed[s] {
				b.Unlisted = append(b.Unlisted, s)
			}
		}
	}
	return b.Tree
}

func (b *builder) command(c *game.CommandRow) *Node {
	n := &Node{Kind: org.CommandKind, ID: int64(c.ID), Text: c.Name}
	for _, child := range byName(b.commands[c.ID], func(c *game.CommandRow) string { return c.Name }) {
		n.Children = append(n.Children, b.command(child))
	}
	isNested := func(sub *game.SubFleet) bool { return sub.Parent != 0 }
	for _, f := range byName(b.fleets[c.ID], fleetName) {
		b.drives = drives{}
		fleet := b.fleet(f)
		topLevel := slices.DeleteFunc(b.world.SubFleetsOf(f.ID), isNested)
		fleet.Children = append(fleet.Children, b.subFleets(topLevel)...)
		fleet.Text += b.markers(f)
		n.Children = append(n.Children, fleet)
	}
	return n
}

func fleetName(f *game.Fleet) string { return f.Name }

// fleet makes a fleet's node, with only the ships that are in no sub-fleet or squadron.
func (b *builder) fleet(f *game.Fleet) *Node {
	isInGroup := func(s *game.Ship) bool { return s.SubFleet != 0 || s.Squadron != 0 }
	topLevel := slices.DeleteFunc(b.world.ShipsAssignedTo(f.ID), isInGroup)
	return &Node{Kind: org.FleetKind, ID: int64(f.ID), Text: f.Name, Children: b.ships(topLevel, false)}
}

// subFleets lists each one's ships from its own fleet, which need not be the fleet above it.
func (b *builder) subFleets(subs []*game.SubFleet) []*Node {
	nodes := make([]*Node, len(subs))
	for i, sub := range byName(subs, func(s *game.SubFleet) string { return s.Name }) {
		isShownElsewhere := func(s *game.Ship) bool { return s.Fleet != sub.Fleet || s.Squadron != 0 }
		members := slices.DeleteFunc(b.world.SubFleetShips(sub.ID), isShownElsewhere)
		children := append(b.ships(members, false), b.subFleets(b.world.ChildSubFleets(sub.ID))...)
		nodes[i] = &Node{Kind: org.SubFleetKind, ID: int64(sub.ID), Text: sub.Name, Children: children}
	}
	return nodes
}

func (b *builder) ships(ships []*game.Ship, inSquadron bool) []*Node {
	slices.SortStableFunc(ships, shipOrder)
	nodes := make([]*Node, len(ships))
	for i, s := range ships {
		nodes[i] = b.ship(s, inSquadron)
	}
	return nodes
}

func (b *builder) ship(s *game.Ship, inSquadron bool) *Node {
	b.listed[s] = true
	b.drives.note(s, inSquadron)
	n := &Node{Kind: org.ShipKind, ID: int64(s.ID), Text: b.shipText(s), Damage: damage(s)}
	squadrons := b.world.SquadronsOf(s.ID)
	if inSquadron && len(squadrons) > 0 && b.fixes.Bites(quirk.NestedSquadronsHidden, &b.Quirks) {
		return n
	}
	for _, q := range byName(squadrons, func(q *game.Squadron) string { return q.Name }) {
		members := b.ships(b.world.SquadronShips(q.ID), true)
		n.Children = append(n.Children, &Node{Kind: org.SquadronKind, ID: int64(q.ID), Text: q.Name, Children: members})
	}
	return n
}

func (b *builder) lines(race *game.Race, fleetsOf map[game.ShippingLineID][]*game.Fleet) []*Node {
	var nodes []*Node
	for _, line := range byName(b.world.Saved().ShippingLines, func(l game.ShippingLineRow) string { return l.Name }) {
		if line.Race != race.ID {
			continue
		}
		n := &Node{Kind: LineKind, ID: int64(line.ID), Text: line.Name}
		for _, f := range byName(fleetsOf[line.ID], fleetName) {
			n.Children = append(n.Children, b.fleet(f))
		}
		nodes = append(nodes, n)
	}
	return nodes
}
