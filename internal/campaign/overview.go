package campaign

import (
	"context"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/lookup"
	"github.com/aurorasim/aurorasim/internal/org"
	"github.com/aurorasim/aurorasim/internal/org/totals"
	"github.com/aurorasim/aurorasim/internal/store"
	"github.com/aurorasim/aurorasim/internal/version"
)

// OverviewKinds are the kinds of node that have an overview.
func OverviewKinds() []lookup.Kind {
	return []lookup.Kind{lookup.FleetKind, lookup.SubFleetKind, lookup.SquadronKind, lookup.CommandKind}
}

// OverviewRequest names the node to add up.
type OverviewRequest struct {
	Node string
	// Resolution is the size of the target that missile range is given against, in HS.
	Resolution uint32
}

// OverviewResult is a node's totals.
type OverviewResult struct {
	Scope Scope
	Node  org.Node
	// Ships is nil for an administrative command.
	Ships *ShipsOverview
	// HighestRank is a command's highest subordinate rank, if it has one.
	HighestRank *game.Rank
}

// ShipsOverview is the overview of a fleet, a sub-fleet or a squadron.
type ShipsOverview struct {
	Totals totals.Totals
	// Listed are the members in the window's ship list, which leaves out those in another fleet.
	Listed      []*game.Ship
	Independent []*game.Ship
	Untractored []*game.Ship
	Formation   game.Formation

	// The rest is about the whole fleet.
	NameWithCommander string
	AssignmentText    string
	NamedInEvents     bool
	Credits           []totals.Credit
}

// Overview adds a node up as the game's overview does.
func (c *Campaign) Overview(ctx context.Context, request OverviewRequest) (OverviewResult, error) {
	s, err := c.load(ctx, store.Organiser|store.Overview)
	if err != nil {
		return OverviewResult{}, err
	}
	scope := s.scope()
	w := scope.World
	node, err := findNode(w, scope.finder(), request.Node, OverviewKinds())
	if err != nil {
		return OverviewResult{}, err
	}
	result := OverviewResult{Scope: scope, Node: node}
	if node.Kind == org.CommandKind {
		result.HighestRank = totals.HighestSubordinateRank(w, node.Command)
		return result, nil
	}
	sums := totals.Of(w, node, game.N(int(request.Resolution)), scope.Fixes)
	result.Scope.noteChanges(node.Fleet, version.Bonuses)
	result.Ships = &ShipsOverview{
		Totals:            sums,
		Listed:            filter(sums.Members, node.Lists),
		Independent:       org.Independent(sums.Members),
		Untractored:       org.Untractored(sums.Members),
		Formation:         node.Formation(),
		NameWithCommander: totals.NameWithCommander(w, node.Fleet),
		AssignmentText:    totals.AssignmentText(w, node.Fleet),
		NamedInEvents:     totals.NamedInEvents(node.Fleet),
		Credits:           totals.Credits(w, node.Fleet),
	}
	return result, nil
}
