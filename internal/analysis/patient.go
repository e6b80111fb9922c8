package analysis

import (
	"slices"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/game"
)

// A patient is a fleet that a search tries to help.
type patient struct {
	fleet *game.Fleet
	// bystander marks a fleet that was in no lasting trouble until others were cured.
	bystander bool
	// keepsOrders marks a fleet on a valid order that is not simulated.
	keepsOrders bool

	// nextProposer is, for each need, the place in the list of proposers from which to go on.
	nextProposer           map[ai.Step]int
	triedClearing, givenUp bool
	// harmful means that it was given up because its cure left another fleet worse off.
	harmful bool
	// attempts are those that stand, at most one for each need.
	attempts []*attempt
}

// An attempt is what is being tried for one need. The one with no need clears the fleet's orders.
type attempt struct {
	patient *patient
	need    ai.Step
	changes []Measure
	claim   claim
}

// newPatient takes a nil judgement for a fleet that was in no trouble.
func newPatient(f *game.Fleet, before *Judgement) *patient {
	return &patient{
		fleet: f,
		// A forecast holds at Follow too, but that is the very order to clear.
		keepsOrders:  before != nil && before.Verdict != Chasing && before.Fate.Hold.GoesOnInTheGame(),
		nextProposer: map[ai.Step]int{},
	}
}

func (p *patient) changes() []Measure { return changesOf(p.attempts) }

func changesOf(attempts []*attempt) []Measure {
	var changes []Measure
	for _, a := range attempts {
		changes = append(changes, a.changes...)
	}
	return changes
}

func (p *patient) attemptFor(need ai.Step) *attempt {
	if i := slices.IndexFunc(p.attempts, func(a *attempt) bool { return a.need == need }); i >= 0 {
		return p.attempts[i]
	}
	return nil
}

// startOver takes up a fleet that was given up, from one place in the list of proposers.
func (p *patient) startOver(proposer int) {
	p.givenUp, p.triedClearing = false, len(p.attempts) > 0
	for _, need := range []ai.Step{ai.Fuel, ai.Repair, ai.Reload, ai.Reconnect} {
		p.nextProposer[need] = proposer
	}
}
