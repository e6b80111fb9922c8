package analysis

import (
	"slices"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/forecast"
	"github.com/aurorasim/aurorasim/internal/game"
)

// A round makes the next proposals of a search.
type round struct {
	*search
	// draft is nil until a proposal needs it.
	draft *draft
	// retried are the fleets with a new proposal, and jammed the queues with a fleet that nothing helps.
	retried map[game.FleetID]bool
	jammed  map[queueKey]bool
	// changed are the races with something new to test.
	changed raceSet
}

func (s *search) newRound() *round {
	return &round{
		search:  s,
		retried: map[game.FleetID]bool{},
		jammed:  map[queueKey]bool{},
		changed: raceSet{},
	}
}

// propose sees to the fleets that fail in their own right before those that wait behind them.
func (r *round) propose() {
	r.addBystanders()
	var queued []*patient
	for _, p := range r.patients {
		switch latest := r.latest.Of(p.fleet.ID); {
		case !r.fails(p):
		case p.givenUp:
			r.withdrawUselessClearing(p, latest)
		case latest.Ending.Cause == ai.Queued:
			queued = append(queued, p)
		default:
			r.proposeFor(p, latest)
		}
	}
	for _, p := range queued {
		r.proposeForQueued(p, r.latest.Of(p.fleet.ID))
	}
}

// faultsOfOrders are the causes that lie in a fleet's own orders.
var faultsOfOrders = []ai.Cause{IdleCycle, EndlessOrders, Outrun, forecast.Held}

func (r *round) proposeFor(p *patient, j *Judgement) {
	need := j.Need
	if need == "" && j.Fate.Ending != nil {
		need = j.Fate.Ending.Needs[0]
	}
	mayClear := !p.triedClearing && !p.bystander && !p.keepsOrders
	switch {
	case mayClear && slices.Contains(faultsOfOrders, j.Ending.Cause):
		p.triedClearing = true
		r.add(p, &attempt{changes: []Measure{clearOrders(p.fleet.ID)}})
	case need == "":
		r.giveUp(p)
	default:
		r.tryNext(p, need)
	}
}

// proposeForQueued lets a fleet wait as long as there is hope for the one ahead of it.
func (r *round) proposeForQueued(p *patient, j *Judgement) {
	if !r.forCures {
		name, _ := ai.OneAttempt(j.Need)
		r.add(p, &attempt{changes: []Measure{{Kind: WhatIf, Fix: name}}})
		return
	}
	queue := queueKey{race: p.fleet.Race, need: j.Need}
	if blocker := j.Ending.Decision.Behind; !r.retried[blocker.ID] {
		r.jammed[queue] = true
	}
	standing := p.attemptFor(j.Need)
	if standing != nil && !r.jammed[queue] {
		return
	}
	if standing != nil && !hasKind(standing.changes, GiveOrders, Supply, Move) {
		// It was meant to wait its turn. The same proposal will now come with orders.
		p.nextProposer[j.Need]--
	}
	r.tryNext(p, j.Need)
}

// tryNext replaces the attempt for a need with the next one that looks likely to work.
func (r *round) tryNext(p *patient, need ai.Step) {
	failed := p.attemptFor(need)
	r.withdraw(failed)
	proposers := r.proposersFor(p)
	for p.nextProposer[need] < len(proposers) {
		propose := proposers[p.nextProposer[need]]
		p.nextProposer[need]++
		if made := propose(r.newCase(p, need, failed)); made != nil {
			made.need = need
			r.add(p, made)
			return
		}
	}
	r.giveUp(p)
	r.jammed[queueKey{race: p.fleet.Race, need: need}] = true
}

func (r *round) openDraft() *draft {
	if r.draft == nil {
		r.draft = r.newDraft()
	}
	return r.draft
}

func (r *round) add(p *patient, a *attempt) {
	a.patient = p
	r.openDraft().add(a)
	p.attempts, r.attempts = append(p.attempts, a), append(r.attempts, a)
	r.retried[p.fleet.ID], r.changed[p.fleet.Race] = true, true
}

// withdraw takes an attempt back, unless it is nil.
func (r *round) withdraw(withdrawn *attempt) {
	if withdrawn == nil {
		return
	}
	p := withdrawn.patient
	if r.draft != nil {
		r.draft.release(withdrawn.claim)
	}
	isWithdrawn := func(a *attempt) bool { return a == withdrawn }
	p.attempts, r.attempts = slices.DeleteFunc(p.attempts, isWithdrawn), slices.DeleteFunc(r.attempts, isWithdrawn)
	if len(withdrawn.changes) > 0 {
		r.changed[p.fleet.Race] = true
	}
}

func (r *round) withdrawAll(p *patient) {
	for _, a := range slices.Clone(p.attempts) {
		r.withdraw(a)
	}
}

// giveUp takes back what did not help. To stop a loop or a chase is a cure in itself, so that stays.
func (r *round) giveUp(p *patient) {
	p.givenUp = true
	keepsClearing := r.forCures && r.before.Verdict(p.fleet.ID) != Stuck && r.latest.Verdict(p.fleet.ID) == Stuck
	for _, a := range slices.Clone(p.attempts) {
		if a.need != "" || !keepsClearing {
			r.withdraw(a)
		}
	}
}

// withdrawUselessClearing is for a fleet that, rid of its orders, only falls into another loop.
func (r *round) withdrawUselessClearing(p *patient, latest *Judgement) {
	if latest.Verdict != Stuck {
		r.withdraw(p.attemptFor(""))
	}
}
