package analysis

import (
	"slices"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/assume"
	"github.com/aurorasim/aurorasim/internal/forecast"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// A round makes the next proposals, on a copy of the world that has all those made so far.
type round struct {
	*search
	draft *draft
	// retried are the fleets with a new proposal, and jammed the queues with a fleet that nothing helps.
	retried map[game.FleetID]bool
	jammed  map[queueKey]bool
	// moved means that there is something new to test.
	moved bool
}

func (s *search) newRound() *round {
	return &round{search: s, retried: map[game.FleetID]bool{}, jammed: map[queueKey]bool{}}
}

// propose sees to the fleets that fail in their own right before those that wait behind them.
func (r *round) propose() {
	harmed := r.admitHarmed()
	var queued []*patient
	for _, p := range r.patients {
		switch {
		case p.givenUp || !r.fails(p):
		case r.latest.Of(p.fleet.ID).Ending.Cause == ai.Queued:
			queued = append(queued, p)
		default:
			r.treat(p, r.latest.Of(p.fleet.ID))
		}
	}
	for _, p := range queued {
		r.treatQueued(p, r.latest.Of(p.fleet.ID))
	}
	r.undoHarm(harmed)
}

// endless are the causes that lie in a fleet's own orders.
var endless = []ai.Cause{IdleCycle, EndlessOrders, Outrun, forecast.Held}

func (r *round) treat(p *patient, j *Judgement) {
	need := j.Need
	if need == "" && j.Fate.Ending != nil {
		need = j.Fate.Ending.Needs[0]
	}
	switch {
	case slices.Contains(endless, j.Ending.Cause) && !p.cleared && !p.bystander && !p.keepsOrders:
		p.cleared = true
		edit := assume.OfFleet(p.fleet.ID, assume.Orders, assume.Value{})
		r.keep(p, &attempt{changes: []Measure{{Kind: ClearOrders, Edit: edit}}})
	case need == "":
		r.giveUp(p)
	default:
		r.climb(p, need)
	}
}

func (r *round) treatQueued(p *patient, j *Judgement) {
	key := queueKey{race: p.fleet.Race, need: j.Need}
	if !r.forCures {
		name, _ := ai.OneAttempt(j.Need)
		r.keep(p, &attempt{changes: []Measure{{Kind: WhatIf, Fix: name}}})
		return
	}
	r.jammed[key] = r.jammed[key] || !r.retried[j.Ending.Decision.Behind.ID]
	standing := p.attemptFor(j.Need)
	if standing != nil && !r.jammed[key] {
		return
	}
	if standing != nil &&
		!slices.ContainsFunc(standing.changes, func(c Measure) bool { return c.Kind != Setting && c.Kind != Stock }) {
		// It was meant to wait its turn. The same proposal will now come with orders.
		p.rung[j.Need]--
	}
	r.climb(p, j.Need)
}

// climb replaces the attempt for a need with the next one that looks likely to work.
func (r *round) climb(p *patient, need ai.Step) {
	failed := p.attemptFor(need)
	r.withdraw(p, func(a *attempt) bool { return a == failed })
	ladder := r.ladder
	if p.bystander {
		ladder = bystanderLadder
	}
	for p.rung[need] < len(ladder) {
		propose := ladder[p.rung[need]]
		p.rung[need]++
		if made := propose(r.newCase(p, need, failed)); made != nil {
			made.need = need
			r.keep(p, made)
			return
		}
	}
	r.giveUp(p)
	r.jammed[queueKey{race: p.fleet.Race, need: need}] = true
}

func (r *round) keep(p *patient, a *attempt) {
	r.openDraft().add(a)
	p.attempts, r.attempts = append(p.attempts, a), append(r.attempts, a)
	r.retried[p.fleet.ID], r.moved = true, true
}

func (r *round) withdraw(p *patient, test func(*attempt) bool) {
	for _, a := range p.attempts {
		if test(a) && r.draft != nil {
			r.draft.release(a.claim)
		}
	}
	changed := p.withdraw(test)
	r.moved = r.moved || changed
}

// giveUp takes back what did not help. To stop a loop or a chase is a cure in itself.
func (r *round) giveUp(p *patient) {
	p.givenUp = true
	stopped := r.forCures && r.before.Verdict(p.fleet.ID) != Stuck && r.latest.Verdict(p.fleet.ID) == Stuck
	r.withdraw(p, func(a *attempt) bool { return a.need != "" || !stopped })
}

// admitHarmed finds the fleets that the cures have put in lasting trouble, and takes them on.
func (r *round) admitHarmed() (harmed []*Judgement) {
	if !r.forCures {
		return nil
	}
	for _, j := range r.latest.All {
		id := j.Fate.Fleet.ID
		if !j.Verdict.CountsAsStuck() || r.before.Verdict(id).CountsAsStuck() || r.world.Fleet(id) == nil {
			continue
		}
		harmed = append(harmed, j)
		if r.byFleet[id] == nil {
			r.addPatient(id).bystander = true
		}
	}
	return harmed
}

// undoHarm takes back cures where nothing else spares a bystander. It waits until the race has nothing
// else to try, and then halves the suspects, so that one bad cure does not cost all the others.
func (r *round) undoHarm(harmed []*Judgement) {
	busy := map[game.RaceID]bool{}
	for id := range r.retried {
		busy[r.world.Fleet(id).Race] = true
	}
	for _, j := range harmed {
		if race := j.Fate.Fleet.Race; !busy[race] {
			busy[race] = true
			suspects := r.suspects(j)
			for _, p := range suspects[len(suspects)/2:] {
				r.reject(p)
			}
		}
	}
}

// suspects lists the cured fleets that are likeliest to have harmed a bystander.
func (r *round) suspects(harmed *Judgement) []*patient {
	race, decision := harmed.Fate.Fleet.Race, harmed.Ending.Decision
	for _, likely := range []func(*patient) bool{
		func(p *patient) bool {
			return decision != nil && decision.Behind != nil && decision.Behind.ID == p.fleet.ID
		},
		func(p *patient) bool { return p.fleet.Race == race && p.attemptFor(harmed.Need) != nil },
		func(p *patient) bool { return p.fleet.Race == race },
		func(*patient) bool { return true },
	} {
		found := slices.DeleteFunc(slices.Clone(r.patients), func(p *patient) bool {
			return len(p.changes()) == 0 || !likely(p)
		})
		if len(found) > 0 {
			return found
		}
	}
	return nil
}

// reject replaces a cure that works, but at another fleet's cost.
func (r *round) reject(p *patient) {
	if last := p.attempts[len(p.attempts)-1]; last.need != "" {
		r.climb(p, last.need)
		return
	}
	p.givenUp = true
	r.withdraw(p, func(*attempt) bool { return true })
}

// A draft is the world with the proposals so far, and the stocks that they count on.
type draft struct {
	world *game.World
	// asGame advises with the quirks, and unquirked without them.
	asGame, unquirked *advisers
	yards             *forecast.Yards
	claimed           map[stockKey]game.Number
}

// stockKey is a colony's stock of a missile or, with none, of fuel.
type stockKey struct {
	colony  game.ColonyID
	missile *game.Missile
}

// A claim is what a fleet will take from a colony.
type claim map[stockKey]game.Number

func (r *round) openDraft() *draft {
	if r.draft != nil {
		return r.draft
	}
	w, fixes := r.changedWorld()
	r.draft = &draft{
		world: w, asGame: newAdvisers(w, fixes), unquirked: newAdvisers(w, quirk.FixAll()),
		yards: forecast.NewYards(w, fixes), claimed: map[stockKey]game.Number{},
	}
	for _, a := range r.attempts {
		r.draft.reserve(a.claim)
	}
	return r.draft
}

func (d *draft) add(a *attempt) {
	d.apply(a.changes)
	d.reserve(a.claim)
}

func (d *draft) apply(changes []Measure) {
	for _, change := range changes {
		change.Apply(d.world)
		if change.Edit.Field == assume.Tooling || change.Edit.Field == assume.Yard {
			d.yards = forecast.NewYards(d.world, d.asGame.fixes)
		}
	}
}

func (d *draft) reserve(c claim) {
	for key, amount := range c {
		d.claimed[key] = d.claimed[key].Add(amount)
	}
}

func (d *draft) release(c claim) {
	for key, amount := range c {
		d.claimed[key] = d.claimed[key].Sub(amount)
	}
}
