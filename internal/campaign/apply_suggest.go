package campaign

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/aurorasim/aurorasim/internal/action"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/org"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// Suggestion is the navy action that does what an org action was probably meant to do, and in the game does not.
type Suggestion struct {
	Action action.Action
	// FollowsUp is set when it finishes the org action's work. Otherwise it takes that action's place.
	FollowsUp bool
}

// suggest looks at an action that went through.
func (l *orgLine) suggest(result org.Result) *Suggestion {
	hadQuirk := func(name quirk.Name) bool { return slices.Contains(result.Quirks, name) }
	switch {
	case hadQuirk(quirk.ChildIgnoresSelection):
		return l.followUp(result.Created[0])
	case hadQuirk(quirk.SubFleetJoinModeOnly):
		return l.followUp(org.Object{Kind: org.SubFleetKind, ID: l.action.Item})
	case l.action.Verb != action.Move || l.target.Kind == org.CommandKind:
		return nil
	}
	dragged, target := l.node.Kind, l.target.Kind
	heedsSelection := dragged == org.FleetKind && target == org.FleetKind && !hadQuirk(quirk.OneSelectedMovesAll)
	doesNothing := (dragged == org.SubFleetKind && target == org.SquadronKind) ||
		(dragged == org.SquadronKind && target != org.ShipKind)
	switch {
	case len(l.selected) > 0 && !heedsSelection:
		return l.putShips(shipsByID(l.selected), l.target.Object)
	case l.node.Object != l.target.Object && (doesNothing || hadQuirk(quirk.SubFleetCycle)):
		return l.putShips(shipsOf(l.node.Object), l.target.Object)
	default:
		return nil
	}
}

// suggestForRefusal serves a drop on a carrier, which the game allows only for a squadron.
func (l *orgLine) suggestForRefusal() *Suggestion {
	if l.action.Verb != action.Move || l.target.Kind != org.ShipKind || l.node.Kind == org.SquadronKind {
		return nil
	}
	if !l.runner.world.FreeHangar(l.target.Ship).Positive() {
		return nil
	}
	return l.putShips(shipsOf(l.node.Object), l.target.Object)
}

func (l *orgLine) followUp(into org.Object) *Suggestion {
	suggestion := l.putShips(shipsByID(l.selected), into)
	if suggestion != nil {
		suggestion.FollowsUp = true
	}
	return suggestion
}

// putShips is nil for what navy does not work on.
func (l *orgLine) putShips(which action.Condition, into org.Object) *Suggestion {
	fleet := l.node.Fleet
	if fleet == nil || fleet.ShippingLine != 0 || l.runner.world.Race(fleet.Race).NPR || which.Pattern == "" {
		return nil
	}
	return &Suggestion{Action: action.Action{
		Verb:   action.NavyPut,
		Noun:   action.ShipsNoun,
		Where:  action.Selector{which},
		Target: fmt.Sprintf("%s:%d", into.Kind, into.ID),
	}}
}

func shipsByID(ships []*game.Ship) action.Condition {
	ids := make([]string, len(ships))
	for i, ship := range ships {
		ids[i] = strconv.FormatInt(int64(ship.ID), 10)
	}
	return action.Condition{Key: action.IDKey, Pattern: strings.Join(ids, ",")}
}

// shipsOf chooses a ship, or the members of a fleet, sub-fleet or squadron.
func shipsOf(node org.Object) action.Condition {
	keys := map[org.Kind]action.Key{
		org.ShipKind:     action.IDKey,
		org.FleetKind:    action.FleetKey,
		org.SubFleetKind: action.SubFleetKey,
		org.SquadronKind: action.SquadronKey,
	}
	return action.Condition{Key: keys[node.Kind], Pattern: strconv.FormatInt(node.ID, 10)}
}
