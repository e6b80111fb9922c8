package analysis

import (
	"context"
	"maps"
	"slices"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/assume"
	"github.com/aurorasim/aurorasim/internal/forecast"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// Kind says how far a change goes.
type Kind string

// The kinds, the least first.
const (
	ClearOrders Kind = "clear"
	GiveOrders  Kind = "orders"
	Setting     Kind = "setting"
	Stock       Kind = "stock"
	Supply      Kind = "supply"
	Move        Kind = "move"
	// WhatIf is a change that no save can hold.
	WhatIf Kind = "what-if"
)

// Kinds lists the kinds, the least first.
var Kinds = []Kind{ClearOrders, GiveOrders, Setting, Stock, Supply, Move, WhatIf}

// Measure is one part of a cure or a remedy: orders, a quirk to fix, or else an edit.
type Measure struct {
	Kind Kind
	// Orders is the planner's decision, whose orders the fleet is given.
	Orders *ai.Decision
	Fix    quirk.Name
	Edit   assume.Assumption
}

// Apply changes a world. A fix changes the rules instead.
func (c Measure) Apply(w *game.World) {
	switch {
	case c.Orders != nil:
		assume.OfFleet(c.Orders.Fleet.ID, assume.Orders, assume.Value{}).Apply(w)
		f := w.Fleet(c.Orders.Fleet.ID)
		for _, order := range c.Orders.Orders {
			w.AppendOrder(f, order)
		}
		f.Redeploying, f.RedeployTarget = true, c.Orders.Colony.System
	case c.Fix == "":
		c.Edit.Apply(w)
	}
}

// A search looks for the least changes with which some fleets recover. In each round every fleet that
// still fails moves up its ladder of proposals, and one forecast then tests them all together.
type search struct {
	world   *game.World
	fixes   quirk.Fixes
	horizon forecast.Seconds
	// forCures keeps to what a save can hold, and leaves no other fleet worse off.
	forCures bool
	ladder   []proposer

	patients []*patient
	byFleet  map[game.FleetID]*patient
	// attempts are in the order in which they were made, since a later stock includes an earlier one.
	attempts []*attempt
	// before is without any change, and latest with those that stand.
	before, latest Judgements
	rounds         int
}

// A patient is a fleet that the search tries to help.
type patient struct {
	fleet *game.Fleet
	// rung is how many proposers each need has used up.
	rung map[ai.Step]int
	// bystander marks a fleet that was in no lasting trouble until others were cured.
	bystander bool
	// keepsOrders marks a fleet on a valid order that is not simulated.
	keepsOrders      bool
	cleared, givenUp bool
	attempts         []*attempt
}

// An attempt is what is being tried for one need. One with no need stays when the others are replaced.
type attempt struct {
	need      ai.Step
	changes   []Measure
	claim     claim
	withdrawn bool
}

func (s *search) addPatient(id game.FleetID) *patient {
	p := &patient{fleet: s.world.Fleet(id), rung: map[ai.Step]int{}}
	if j := s.before.Of(id); j != nil && j.Verdict != Chasing {
		p.keepsOrders = j.Fate.Hold.GoesOnInTheGame()
	}
	if s.byFleet == nil {
		s.byFleet = map[game.FleetID]*patient{}
	}
	s.patients, s.byFleet[id] = append(s.patients, p), p
	return p
}

// changes lists those that stand.
func (p *patient) changes() []Measure {
	var changes []Measure
	for _, a := range p.attempts {
		changes = append(changes, a.changes...)
	}
	return changes
}

// withdraw takes back the attempts that pass the test, and reports whether they had changed anything.
func (p *patient) withdraw(test func(*attempt) bool) (changed bool) {
	for _, a := range p.attempts {
		if test(a) {
			a.withdrawn, changed = true, changed || len(a.changes) > 0
		}
	}
	p.attempts = slices.DeleteFunc(p.attempts, func(a *attempt) bool { return a.withdrawn })
	return changed
}

func (p *patient) attemptFor(need ai.Step) *attempt {
	if i := slices.IndexFunc(p.attempts, func(a *attempt) bool { return a.need == need }); i >= 0 {
		return p.attempts[i]
	}
	return nil
}

// run goes on until a round has nothing new to try.
func (s *search) run(ctx context.Context, progress forecast.Progress) error {
	for {
		round := s.newRound()
		round.propose()
		if !round.moved {
			return ctx.Err()
		}
		if err := s.test(ctx, progress); err != nil {
			return err
		}
	}
}

// usualRounds only shapes the progress bar, since the number of rounds is not known beforehand.
const usualRounds = 2

// test forecasts the changes that stand.
func (s *search) test(ctx context.Context, progress forecast.Progress) error {
	w, fixes := s.changedWorld()
	assessment, err := Question{Fixes: fixes}.Assess(ctx, w, s.horizon, func(done float64) {
		progress(1 - usualRounds/(usualRounds+float64(s.rounds)+done))
	})
	if err != nil {
		return err
	}
	s.latest = assessment.Judgements
	s.rounds++
	return nil
}

func (s *search) changedWorld() (*game.World, quirk.Fixes) {
	s.attempts = slices.DeleteFunc(s.attempts, func(a *attempt) bool { return a.withdrawn })
	w, fixes := s.world.Clone(), quirk.Fix()
	maps.Copy(fixes, s.fixes)
	for _, a := range s.attempts {
		for _, change := range a.changes {
			change.Apply(w)
			if change.Fix != "" {
				fixes[change.Fix] = true
			}
		}
	}
	return w, fixes
}

// fails reports whether the latest forecast leaves the fleet in trouble. A remedy must show the recovery itself.
func (s *search) fails(p *patient) bool {
	j := s.latest.Of(p.fleet.ID)
	return j != nil && (j.Verdict.CountsAsStuck() || (!s.forCures && !j.Fate.Recovered && j.Fate.Ending != nil))
}
