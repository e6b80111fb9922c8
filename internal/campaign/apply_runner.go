package campaign

import (
	"context"
	"slices"

	"github.com/dustin/go-humanize/english"

	"github.com/aurorasim/aurorasim/internal/action"
	"github.com/aurorasim/aurorasim/internal/fault"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/lookup"
	"github.com/aurorasim/aurorasim/internal/org"
	"github.com/aurorasim/aurorasim/internal/org/navy"
)

// A planRunner carries out the steps of a plan on a session's world.
type planRunner struct {
	session *session
	world   *game.World
	// organiser serves the org lines, with the game's quirks. navy serves the navy lines, without them.
	organiser *org.Organiser
	navy      *navy.Navy
	// ownFinder serves the navy lines, and never finds what belongs to an NPR.
	ownFinder *lookup.Finder
	// refusesToDestroy stops an action that destroys any ship.
	refusesToDestroy bool

	outcomes   []Outcome
	namedRaces map[game.RaceID]bool
	groupings  []grouping
	// overhaulsAt are the fleets that were joined for an overhaul.
	overhaulsAt []*game.Fleet
}

func newPlanRunner(s *session) *planRunner {
	return &planRunner{
		session:    s,
		world:      s.world,
		organiser:  org.New(s.world, s.fixes),
		navy:       navy.New(s.world),
		ownFinder:  lookup.New(s.world, true),
		namedRaces: map[game.RaceID]bool{},
	}
}

// on is the session with another world, such as a clone.
func (s *session) on(w *game.World) *session {
	other := *s
	other.world, other.finder = w, lookup.New(w, s.finder.NoSpoilers())
	return &other
}

// run stops at the first step that fails or is refused. The world is then half done, and must not be saved.
func (r *planRunner) run(ctx context.Context, plan action.Plan) (*Refusal, error) {
	for _, step := range plan {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if err := step.Action.Check(); err != nil {
			return nil, step.Blame(err)
		}
		outcome := Outcome{Step: step}
		if err := r.perform(ctx, &outcome); err != nil {
			return asRefusal(&outcome, err)
		}
		r.outcomes = append(r.outcomes, outcome)
	}
	return nil, r.finishGroupings()
}

func (r *planRunner) perform(ctx context.Context, outcome *Outcome) error {
	if outcome.Step.Action.Verb.Family() == action.NavyFamily {
		return r.performNavy(ctx, outcome)
	}
	return r.performOrg(outcome)
}

func (r *planRunner) performOrg(outcome *Outcome) error {
	if err := r.finishGroupings(); err != nil {
		return err
	}
	line := orgLine{runner: r, action: outcome.Step.Action, outcome: outcome}
	if err := line.perform(); err != nil {
		outcome.Instead = line.suggestForRefusal()
		return err
	}
	result := r.organiser.Finish()
	if len(result.Destroyed) > 0 && r.refusesToDestroy {
		return fault.WithHint(fault.WriteACopy, fault.New(fault.BadRequest,
			"this destroys %s, which touches parts of the game that are not simulated",
			english.Plural(len(result.Destroyed), "ship", "")))
	}
	outcome.Instead = line.suggest(result)
	r.record(outcome, navy.Result{Result: result})
	return nil
}

// record adds what an action did to its outcome, while the world still stands as the action left it.
func (r *planRunner) record(outcome *Outcome, result navy.Result) {
	for _, made := range result.Created {
		r.learn(made)
	}
	for _, renaming := range result.Renamed {
		r.learn(renaming.Object)
	}
	outcome.Gaps.Add(result.Gaps...)
	if r.reachesHidden(result.Result) {
		outcome.Hidden, outcome.Instead = true, nil
		return
	}
	outcome.Created = append(outcome.Created, result.Created...)
	outcome.Removed = append(outcome.Removed, result.Removed...)
	outcome.Moved = append(outcome.Moved, r.shipObjects(result.Moved)...)
	outcome.Placed = append(outcome.Placed, result.Placed...)
	outcome.Launched = append(outcome.Launched, r.shipObjects(result.Launched)...)
	outcome.Renamed = append(outcome.Renamed, result.Renamed...)
	outcome.Events = append(outcome.Events, result.Events...)
	outcome.Notes = append(outcome.Notes, result.Notes...)
	outcome.Quirks.Add(result.Quirks...)
	for _, ship := range result.Destroyed {
		destroyed := DestroyedShip{ID: ship.ID, Name: ship.Name, DisplayName: r.world.DisplayName(ship)}
		outcome.Destroyed = append(outcome.Destroyed, destroyed)
	}
	for _, fleet := range result.Fleets {
		outcome.Fleets = append(outcome.Fleets, FleetState{
			ID:    fleet.ID,
			Name:  fleet.Name,
			Ships: len(r.world.ShipsAssignedTo(fleet.ID)),
			Speed: fleet.Speed,
		})
	}
}

// reachesHidden is true when an action reaches an NPR's fighters in a player's carrier, or the other way round.
func (r *planRunner) reachesHidden(result org.Result) bool {
	finder := r.session.finder
	isHiddenFleet := func(f *game.Fleet) bool { return !finder.Visible(f.Race) }
	isHiddenShip := func(s *game.Ship) bool { return !finder.Visible(s.Race) }
	return slices.ContainsFunc(result.Fleets, isHiddenFleet) ||
		slices.ContainsFunc(slices.Concat(result.Moved, result.Destroyed), isHiddenShip)
}

// shipObjects names each ship once.
func (r *planRunner) shipObjects(ships []*game.Ship) []org.Object {
	var objects []org.Object
	for _, ship := range distinct(ships) {
		objects = append(objects, org.Object{Kind: org.ShipKind, ID: int64(ship.ID), Name: r.world.DisplayName(ship)})
	}
	return objects
}

// distinct keeps the first of each item.
func distinct[T comparable](items []T) []T {
	var kept []T
	seen := make(map[T]bool, len(items))
	for _, item := range items {
		if !seen[item] {
			seen[item] = true
			kept = append(kept, item)
		}
	}
	return kept
}

// learn lets later lines use the name of an object that is new or renamed.
func (r *planRunner) learn(object org.Object) {
	node := lookup.Node{Kind: lookup.Kind(object.Kind), ID: object.ID}
	r.session.finder.Learn(node)
	r.ownFinder.Learn(node)
}
