package campaign

import (
	"context"
	"fmt"
	"strings"

	"github.com/aurorasim/aurorasim/internal/action"
	"github.com/aurorasim/aurorasim/internal/analysis/logistics"
	"github.com/aurorasim/aurorasim/internal/fault"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/lookup"
	"github.com/aurorasim/aurorasim/internal/org"
	"github.com/aurorasim/aurorasim/internal/org/navy"
)

func (r *planRunner) performNavy(ctx context.Context, outcome *Outcome) error {
	a := outcome.Step.Action
	var (
		ships  []*game.Ship
		fleets []*game.Fleet
		err    error
	)
	if a.Noun == action.ShipsNoun {
		ships, err = chooseForStep(outcome, ownNavy(r.world).shipPool())
	} else {
		fleets, err = chooseForStep(outcome, ownNavy(r.world).fleetPool())
	}
	if err != nil || outcome.Chosen == 0 {
		return err
	}
	for _, ship := range ships {
		r.namedRaces[ship.Race] = true
	}
	for _, fleet := range fleets {
		r.namedRaces[fleet.Race] = true
	}
	switch {
	case a.Verb == action.NavyPut && a.Noun == action.ShipsNoun:
		return r.putShips(outcome, ships)
	case a.Verb == action.NavyPut:
		return r.putFleets(outcome, fleets)
	case a.Verb == action.NavyGroup:
		r.group(outcome, fleets)
		return nil
	case a.Verb == action.NavyRename:
		return r.rename(outcome)
	case a.Verb == action.NavyRecover:
		outcome.Recoveries, err = logistics.Recover(ctx, r.world, fleets, a.ReplaceOrders)
		return err
	default:
		return fmt.Errorf("%s is not a navy action", a.Verb)
	}
}

// chooseForStep makes a selector that matches nothing an error for a command by itself, and a note in a plan.
func chooseForStep[T any](outcome *Outcome, pool action.Pool[T]) ([]T, error) {
	where := outcome.Step.Action.Where
	chosen, err := pool.Choose(where)
	outcome.Chosen = len(chosen)
	switch {
	case err != nil || len(chosen) > 0:
		return chosen, err
	case outcome.Step.Line == 0:
		return nil, pool.NoMatch(where)
	default:
		outcome.Notes = append(outcome.Notes, fmt.Sprintf("Nothing to do: %v", asSentence(pool.NoMatch(where))))
		return nil, nil
	}
}

// asSentence ends a message with a full stop, unless it is a question.
func asSentence(err error) string {
	if strings.HasSuffix(err.Error(), "?") {
		return err.Error()
	}
	return err.Error() + "."
}

func (r *planRunner) putShips(outcome *Outcome, ships []*game.Ship) error {
	for {
		place, err := r.findPlace(outcome, ships)
		if err != nil {
			return err
		}
		result, err := r.navy.PutShips(ships, place)
		if err != nil {
			return err
		}
		outcome.Target = place.Node.Object
		if place.NewName != "" {
			outcome.Target = result.Created[0]
		}
		r.record(outcome, result)

		// A carrier that no longer matches has left its parasites to be chosen by themselves.
		// They are put now, or a second run of the same command would have work to do.
		stillChosen, err := action.Ships(r.world, ships).Choose(outcome.Step.Action.Where)
		if err != nil || len(stillChosen) == 0 || len(stillChosen) == len(ships) {
			return err
		}
		ships = stillChosen
	}
}

func (r *planRunner) putFleets(outcome *Outcome, fleets []*game.Fleet) error {
	node, err := r.findOwnNode(outcome.Step.Action.Target, lookup.CommandKind)
	if err != nil {
		return err
	}
	outcome.Target = node.Object
	result, err := r.navy.PutFleets(fleets, node.Command)
	r.record(outcome, result)
	return err
}

// findOwnNode has no hint to show spoilers, since that would not help.
func (r *planRunner) findOwnNode(text string, kinds ...lookup.Kind) (org.Node, error) {
	node, err := findNode(r.world, r.ownFinder, action.AsTreeNode(text), kinds)
	if err != nil && fault.Of(err).Hint == fault.ShowSpoilers {
		return node, fault.New(fault.UnknownObject, "%s (navy works on the players' own races only)", err.Error())
	}
	return node, err
}

func (r *planRunner) rename(outcome *Outcome) error {
	renamings, err := r.newNames(outcome.Step.Action)
	if err != nil {
		return err
	}
	result, err := r.navy.Rename(renamings)
	if err != nil {
		return err
	}
	again, err := r.newNames(outcome.Step.Action)
	if err != nil {
		return err
	}
	if len(again) > 0 {
		return navy.Refuse(navy.NameCheck, "The new names would not last: a second run would turn %s into %s. "+
			"Choose by something that renaming leaves alone, such as the class or the ID",
			again[0].Was, again[0].Object.Name)
	}
	// The organiser keeps a count of the fleets' names.
	r.organiser = org.New(r.world, r.session.fixes)
	r.record(outcome, result)
	return nil
}

func (r *planRunner) newNames(a action.Action) ([]navy.Renaming, error) {
	template, err := navy.ParseTemplate(a.NewName)
	if err != nil {
		return nil, err
	}
	if a.Noun == action.ShipsNoun {
		ships, err := ownNavy(r.world).shipPool().Choose(a.Where)
		if err != nil {
			return nil, err
		}
		return r.navy.ShipNames(ships, template)
	}
	fleets, err := ownNavy(r.world).fleetPool().Choose(a.Where)
	if err != nil {
		return nil, err
	}
	return r.navy.FleetNames(fleets, template)
}
