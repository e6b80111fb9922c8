package campaign

import (
	"context"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/org"
	"github.com/aurorasim/aurorasim/internal/org/totals"
	"github.com/aurorasim/aurorasim/internal/org/tree"
	"github.com/aurorasim/aurorasim/internal/store"
)

// TreeRequest chooses the navies to show: a race's, or else the players'.
type TreeRequest struct {
	Race string
	// System keeps only the fleets in one system.
	System    string
	Civilians bool
}

// TreeResult is the navies as the Naval Organization window shows them.
type TreeResult struct {
	Scope Scope
	Trees []RaceTree
}

// RaceTree is one race's navy.
type RaceTree struct {
	Race *game.Race
	Tree tree.Tree
}

// Tree builds the tree of commands, fleets, sub-fleets, ships and squadrons.
func (c *Campaign) Tree(ctx context.Context, request TreeRequest) (TreeResult, error) {
	s, err := c.load(ctx, store.Names|store.Tree)
	if err != nil {
		return TreeResult{}, err
	}
	scope := s.scope()
	finder := scope.finder()
	races, err := chooseRaces(finder, request.Race, isPlayer)
	if err != nil {
		return TreeResult{}, err
	}
	options := tree.Options{Civilians: request.Civilians}
	if request.System != "" {
		if options.System, err = finder.System(request.System); err != nil {
			return TreeResult{}, err
		}
	}
	return TreeResult{Scope: scope, Trees: scope.trees(races, options)}, nil
}

func (s Scope) trees(races []*game.Race, options tree.Options) []RaceTree {
	trees := make([]RaceTree, len(races))
	for i, race := range races {
		trees[i] = RaceTree{Race: race, Tree: tree.Build(s.World, race, options, s.Fixes)}
	}
	return trees
}

// TreeTotals has every fleet, sub-fleet and squadron of some trees, with the figures of totals.Brief.
type TreeTotals map[*tree.Node]totals.Totals

func (s Scope) treeTotals(trees []RaceTree) TreeTotals {
	figures := TreeTotals{}
	var add func([]*tree.Node)
	add = func(nodes []*tree.Node) {
		for _, node := range nodes {
			add(node.Children)
			if node.Kind != org.FleetKind && node.Kind != org.SubFleetKind && node.Kind != org.SquadronKind {
				continue
			}
			if found, err := org.Find(s.World, node.Kind, node.ID); err == nil {
				figures[node] = totals.Brief(s.World, found, s.Fixes)
			}
		}
	}
	for _, navy := range trees {
		add(navy.Tree.Roots)
	}
	return figures
}
