package campaign

import (
	"context"
	"slices"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/analysis"
	"github.com/aurorasim/aurorasim/internal/fault"
	"github.com/aurorasim/aurorasim/internal/forecast"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/lookup"
)

// UnstickRequest asks for the cures of the stuck NPR fleets: one, a race's, or else all.
type UnstickRequest struct {
	Fleet, Race string
	// MayNameHidden lets them name a hidden NPR that is stuck. A person who types it knows of it already.
	MayNameHidden bool
	// Days is the length of the forecast that confirms a cure, such as 90 or 2y. It may be empty.
	Days string
	// Generous allows giving a fleet fuel, missiles or repairs, or moving it.
	Generous bool
	Write    Write
}

// UnstickResult is what was cured and what is left. Its counts are of the chosen fleets.
type UnstickResult struct {
	Scope   Scope
	Horizon forecast.Seconds
	// Narrowed means that a fleet or a race was chosen, so that others may be stuck too.
	Narrowed                bool
	StuckBefore, StuckAfter int
	Cures                   []Cure
	// Freed counts the fleets that need no cure of their own once the others have theirs.
	Freed int
	Left  []LeftStuck
	// Generous repeats the request. Without it, GenerousWouldCure counts the fleets left that it would cure.
	Generous          bool
	GenerousWouldCure int
	Saved             Saved
}

// Cure is what was done for one fleet.
type Cure struct {
	Kind analysis.Kind
	// Cause is what was wrong. It is empty for a fleet that the other cures would have left short.
	Cause ai.Cause
	// Risk is empty for a cure that lasts.
	Risk analysis.Risk
	// Detail is nil when the fleet is hidden.
	Detail *analysis.Cure
}

// LeftStuck is a fleet that is still stuck.
type LeftStuck struct {
	Verdict analysis.Verdict
	Cause   ai.Cause
	// Detail is nil when the fleet is hidden.
	Detail *analysis.Trouble
}

// Unstick applies the least cure that a forecast confirms for each stuck fleet, in one write.
func (c *Campaign) Unstick(ctx context.Context, request UnstickRequest) (UnstickResult, error) {
	if _, err := horizon(request.Days); err != nil {
		return UnstickResult{}, err
	}
	e, err := c.beginEdit(ctx, forecastParts, request.Write)
	if err != nil {
		return UnstickResult{}, err
	}
	defer e.Close()
	if len(e.session.fixes) > 0 {
		c.notify(Note, "a cure has to work in the game, so no quirk is fixed here.")
		e.session.fixes = nil
	}
	if err := e.session.readHistory(ctx, e.save); err != nil {
		return UnstickResult{}, err
	}
	result, err := c.unstick(ctx, e.session, request)
	if err != nil {
		return UnstickResult{}, err
	}
	result.Saved, err = e.commit(ctx)
	return result, err
}

// unstick cures the world of a session that has its history, and writes nothing.
func (c *Campaign) unstick(ctx context.Context, s *session, request UnstickRequest) (UnstickResult, error) {
	races, isChosen, err := s.chooseNPRFleets(request.Fleet, request.Race)
	namesHidden := err != nil && request.MayNameHidden && s.finder.NoSpoilers() &&
		fault.Of(err).Code == fault.UnknownObject
	if namesHidden {
		races, isChosen, err = s.chooseHiddenFleets(request.Fleet, request.Race)
	}
	if err != nil {
		return UnstickResult{}, err
	}
	question := analysis.Question{Triggers: []ai.Trigger{ai.Forced}}
	assessment, err := c.assess(ctx, s, question, request.Days)
	if err != nil {
		return UnstickResult{}, err
	}
	stuckOf := func(a *analysis.Assessment) []*analysis.Trouble {
		return filter(a.Troubles(races), func(t *analysis.Trouble) bool { return t.IsStuck() && isChosen(t.Fleet) })
	}
	stuck := stuckOf(assessment)
	if namesHidden && len(stuck) == 0 {
		return UnstickResult{}, errNoStuckMatch
	}
	var treatment *analysis.Treatment
	c.track("Cures", func(progress func(float64)) {
		treatment, err = assessment.Treat(ctx, stuck, request.Generous, progress)
	})
	if err != nil {
		return UnstickResult{}, err
	}
	result := UnstickResult{
		Scope:             s.scope(),
		Horizon:           assessment.Horizon,
		Narrowed:          request.Fleet != "" || request.Race != "",
		StuckBefore:       len(stuck),
		Generous:          request.Generous,
		GenerousWouldCure: treatment.GenerousWouldCure,
	}
	result.Scope.noteTroubles(stuck)
	treatment.Apply(s.world)
	// The assessment is of the session's world, which now has the cures.
	assessment.Judgements = treatment.After
	s.describeTreatment(&result, treatment, stuck, stuckOf(assessment))
	return result, nil
}

// chooseNPRFleets returns the races to study, and a test for the fleets that were asked for.
func (s *session) chooseNPRFleets(fleetRef, raceRef string) ([]*game.Race, func(*game.Fleet) bool, error) {
	races, err := s.plannedRaces(raceRef)
	if err != nil || fleetRef == "" {
		return races, func(*game.Fleet) bool { return true }, err
	}
	fleets, err := chooseFleets(s.world, s.finder, fleetRef, raceRef, isNPR)
	if err != nil {
		return nil, nil, err
	}
	chosen, race := fleets[0], s.world.Race(fleets[0].Race)
	if !race.NPR {
		return nil, nil, fault.New(fault.BadRequest,
			"%s (%d) is a player's fleet, and only an NPR's can be cured", chosen.Name, chosen.ID)
	}
	return []*game.Race{race}, func(f *game.Fleet) bool { return f.ID == chosen.ID }, nil
}

// errNoStuckMatch is the same for a hidden fleet that is well and for none at all, so that a guess learns nothing.
var errNoStuckMatch = fault.WithHint(fault.ShowSpoilers,
	fault.New(fault.UnknownObject, "no stuck NPR fleet matches: it is not stuck, or does not exist"))

// chooseHiddenFleets looks among the NPRs that the caller may not see.
func (s *session) chooseHiddenFleets(fleetRef, raceRef string) ([]*game.Race, func(*game.Fleet) bool, error) {
	seeing := session{world: s.world, finder: lookup.New(s.world, false)}
	races, isChosen, err := seeing.chooseNPRFleets(fleetRef, raceRef)
	if err != nil {
		return nil, nil, errNoStuckMatch // its own words may name an NPR
	}
	return races, isChosen, nil
}

func (s *session) describeTreatment(
	result *UnstickResult, treatment *analysis.Treatment, before, after []*analysis.Trouble,
) {
	causes := map[game.FleetID]ai.Cause{}
	for _, trouble := range before {
		causes[trouble.Fleet.ID] = trouble.Cause
	}
	accounted := map[game.FleetID]bool{}
	for _, cure := range treatment.Cures {
		told := Cure{Kind: cure.Kind, Cause: causes[cure.Fleet.ID], Risk: cure.Risk}
		if s.finder.Visible(cure.Fleet.Race) {
			told.Detail = &cure
		}
		result.Cures, accounted[cure.Fleet.ID] = append(result.Cures, told), true
	}
	for _, trouble := range after {
		told := LeftStuck{Verdict: trouble.Judgement.Verdict, Cause: trouble.Cause}
		if s.finder.Visible(trouble.Fleet.Race) {
			told.Detail = trouble
		}
		result.Left, accounted[trouble.Fleet.ID] = append(result.Left, told), true
	}
	result.StuckAfter = len(after)
	result.Freed = len(filter(before, func(t *analysis.Trouble) bool { return !accounted[t.Fleet.ID] }))
	// The order of the fleets would tell something of the hidden ones.
	slices.SortStableFunc(result.Cures, func(a, b Cure) int { return a.Kind.Compare(b.Kind) })
}
