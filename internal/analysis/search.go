package analysis

import (
	"context"
	"maps"
	"slices"

	"github.com/aurorasim/aurorasim/internal/forecast"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// A search looks for the least changes with which some fleets recover. It goes in rounds: each fleet that
// still fails gets the next proposal from a list that starts with the least, and one forecast then tests
// the proposals of all the fleets together.
type search struct {
	world   *game.World
	fixes   quirk.Fixes
	horizon forecast.Seconds
	// forCures keeps to what a save can hold, and leaves no other fleet worse off.
	forCures  bool
	proposers []proposer
	// generous adds the generous proposers, for bystanders too.
	generous bool

	patients []*patient
	byFleet  map[game.FleetID]*patient
	// attempts are in the order in which they were made, since a later stock includes an earlier one.
	attempts []*attempt
	// before is without any change, and latest with those that stand.
	before, latest Judgements
	// partlyTested means that latest is pieced together from forecasts of some races.
	partlyTested bool

	// forecasts counts the work so far, in forecasts of the whole world.
	forecasts float64
	progress  forecast.Progress
}

func (a *Assessment) newSearch(stuck []*Trouble, proposers []proposer, progress forecast.Progress) *search {
	s := &search{
		world:     a.world,
		fixes:     a.question.Fixes,
		horizon:   a.Horizon,
		proposers: proposers,
		byFleet:   map[game.FleetID]*patient{},
		before:    a.Judgements,
		latest:    a.Judgements,
		progress:  progress,
	}
	for _, trouble := range stuck {
		s.addPatient(trouble.Fleet.ID)
	}
	return s
}

func (s *search) addPatient(id game.FleetID) *patient {
	p := newPatient(s.world.Fleet(id), s.before.Of(id))
	s.patients, s.byFleet[id] = append(s.patients, p), p
	return p
}

func (s *search) proposersFor(p *patient) []proposer {
	proposers := s.proposers
	if p.bystander {
		proposers = bystanderProposers
	}
	if s.generous {
		return slices.Concat(proposers, generousProposers)
	}
	return proposers
}

// run goes on until there is nothing new to try. Races seldom affect each other, so a round is tested
// on the races that it changed. What stands in the end has passed a forecast of the whole world.
func (s *search) run(ctx context.Context) error {
	for {
		round := s.newRound()
		round.propose()
		if len(round.changed) == 0 && !s.partlyTested {
			if err := round.undoHarm(ctx); err != nil {
				return err
			}
			if len(round.changed) == 0 {
				return ctx.Err()
			}
		}
		if err := s.test(ctx, round.changed); err != nil {
			return err
		}
	}
}

// test brings the latest verdicts on some races up to date. With none, or most, it takes the whole world.
func (s *search) test(ctx context.Context, races raceSet) error {
	s.partlyTested = len(races) > 0 && races.share(s.world) < 0.5
	if !s.partlyTested {
		races = everyRace
	}
	judgements, err := s.forecast(ctx, s.attempts, races)
	s.latest = s.latest.replacing(races, judgements)
	return err
}

// usualForecasts only shapes the progress bar, since the number of rounds is not known beforehand.
const usualForecasts = 3

// forecast gives the verdicts on some races, with those attempts made.
func (s *search) forecast(ctx context.Context, attempts []*attempt, races raceSet) (Judgements, error) {
	w, fixes := s.changedWorld(attempts, races)
	share := races.share(s.world)
	judgements, err := judgeAhead(ctx, w, fixes, s.horizon, func(done float64) {
		s.progress(1 - usualForecasts/(usualForecasts+s.forecasts+share*done))
	})
	s.forecasts += share
	return Judgements{}.replacing(races, judgements), err
}

// changedWorld is a copy of some races' part of the world with the attempts made, and the quirks that they fix.
func (s *search) changedWorld(attempts []*attempt, races raceSet) (*game.World, quirk.Fixes) {
	w, fixes := races.partOf(s.world), quirk.Fix()
	maps.Copy(fixes, s.fixes)
	w.EditTogether(func() {
		for _, a := range attempts {
			for _, change := range a.changes {
				if change.Fix != "" {
					fixes[change.Fix] = true
				} else if races.has(a.patient.fleet.Race) {
					change.Apply(w)
				}
			}
		}
	})
	return w, fixes
}

// fails reports whether the latest forecast leaves the fleet in trouble. A remedy must show the recovery itself.
func (s *search) fails(p *patient) bool {
	j := s.latest.Of(p.fleet.ID)
	if j == nil {
		return false
	}
	stillInNeed := !j.Fate.Recovered && j.Fate.Ending != nil
	return j.Verdict.CountsAsStuck() || (stillInNeed && !s.forCures)
}

// left lists the fleets that were stuck from the start, and still are.
func (s *search) left() []*patient {
	return slices.DeleteFunc(slices.Clone(s.patients), func(p *patient) bool { return p.bystander || !s.fails(p) })
}
