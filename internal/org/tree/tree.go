// Package tree builds the tree of the Naval Organization window, gaps and all.
package tree

import (
	"slices"

	"github.com/samber/lo"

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
	// Discreet keeps back the name of another race's carrier.
	Discreet bool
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
	discreet bool
	// drives is the record for the fleet being built.
	drives drives
}

// Build makes the tree of a race. A cycle has no top-level entry, so no walk enters one.
func Build(w *game.World, race *game.Race, opts Options, fixes quirk.Fixes) Tree {
	inSystem := lo.Filter(w.FleetsOf(race.ID), func(f *game.Fleet, _ int) bool { return opts.System == 0 || f.System == opts.System })
	naval, civilian := lo.FilterReject(inSystem, func(f *game.Fleet, _ int) bool { return f.ShippingLine == 0 })
	own := lo.Filter(w.Commands(), func(c *game.CommandRow, _ int) bool { return c.Race == race.ID })
	b := builder{
		world: w, fixes: fixes, listed: map[*game.Ship]bool{}, discreet: opts.Discreet,
		commands: lo.GroupBy(own, func(c *game.CommandRow) game.CommandID { return c.Parent }),
		fleets:   lo.GroupBy(naval, func(f *game.Fleet) game.CommandID { return f.Command }),
	}
	if root := w.Command(race.RootCommand); root != nil {
		b.Roots = append(b.Roots, b.command(root))
	}
	if opts.Civilians {
		b.Roots = append(b.Roots, b.lines(race, civilian)...)
	}
	for _, f := range naval {
		b.Unlisted = append(b.Unlisted, slices.DeleteFunc(w.ShipsAssignedTo(f.ID), func(s *game.Ship) bool { return b.listed[s] })...)
	}
	return b.Tree
}

func (b *builder) command(c *game.CommandRow) *Node {
	n := &Node{Kind: org.CommandKind, ID: int64(c.ID), Text: c.Name}
	for _, child := range byName(b.commands[c.ID], func(c *game.CommandRow) string { return c.Name }) {
		n.Children = append(n.Children, b.command(child))
	}
	for _, f := range byName(b.fleets[c.ID], fleetName) {
		b.drives = drives{}
		fleet := b.fleet(f)
		fleet.Children = append(fleet.Children, b.subFleets(lo.Filter(b.world.SubFleetsOf(f.ID), func(s *game.SubFleet, _ int) bool { return s.Parent == 0 }))...)
		fleet.Text += b.markers(f)
		n.Children = append(n.Children, fleet)
	}
	return n
}

func fleetName(f *game.Fleet) string { return f.Name }

// fleet has the top-level ships only.
func (b *builder) fleet(f *game.Fleet) *Node {
	top := slices.DeleteFunc(b.world.ShipsAssignedTo(f.ID), func(s *game.Ship) bool { return s.SubFleet != 0 || s.Squadron != 0 })
	return &Node{Kind: org.FleetKind, ID: int64(f.ID), Text: f.Name, Children: b.ships(top, false)}
}

// subFleets lists each one's ships from its own fleet, which need not be the fleet above it.
func (b *builder) subFleets(subs []*game.SubFleet) []*Node {
	return lo.Map(byName(subs, func(s *game.SubFleet) string { return s.Name }), func(sub *game.SubFleet, _ int) *Node {
		members := slices.DeleteFunc(b.world.SubFleetShips(sub.ID), func(s *game.Ship) bool { return s.Fleet != sub.Fleet || s.Squadron != 0 })
		children := append(b.ships(members, false), b.subFleets(b.world.ChildSubFleets(sub.ID))...)
		return &Node{Kind: org.SubFleetKind, ID: int64(sub.ID), Text: sub.Name, Children: children}
	})
}

func (b *builder) ships(ships []*game.Ship, inSquadron bool) []*Node {
	slices.SortStableFunc(ships, shipOrder)
	return lo.Map(ships, func(s *game.Ship, _ int) *Node {
		b.listed[s] = true
		b.drives.note(s, inSquadron)
		n := &Node{Kind: org.ShipKind, ID: int64(s.ID), Text: b.shipText(s), Damage: damage(s)}
		squadrons := b.world.SquadronsOf(s.ID)
		if inSquadron && len(squadrons) > 0 && b.fixes.Bites(quirk.NestedSquadronsHidden, &b.Quirks) {
			return n
		}
		for _, q := range byName(squadrons, func(q *game.Squadron) string { return q.Name }) {
			n.Children = append(n.Children, &Node{Kind: org.SquadronKind, ID: int64(q.ID), Text: q.Name, Children: b.ships(b.world.SquadronShips(q.ID), true)})
		}
		return n
	})
}

func (b *builder) lines(race *game.Race, fleets []*game.Fleet) []*Node {
	of := lo.GroupBy(fleets, func(f *game.Fleet) game.ShippingLineID { return f.ShippingLine })
	own := lo.Filter(b.world.Saved().ShippingLines, func(l game.ShippingLineRow, _ int) bool { return l.Race == race.ID })
	return lo.Map(byName(own, func(l game.ShippingLineRow) string { return l.Name }), func(l game.ShippingLineRow, _ int) *Node {
		children := lo.Map(byName(of[l.ID], fleetName), func(f *game.Fleet, _ int) *Node { return b.fleet(f) })
		return &Node{Kind: LineKind, ID: int64(l.ID), Text: l.Name, Children: children}
	})
}
