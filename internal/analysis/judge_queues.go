package analysis

import (
	"slices"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/forecast"
	"github.com/aurorasim/aurorasim/internal/game"
)

// queueKey names one of the queues that serve only their first fleet in each run.
type queueKey struct {
	race game.RaceID
	need ai.Step
}

// queueEntry is a fleet that is in such a queue when the forecast ends.
type queueEntry struct {
	judgement *Judgement
	// advice is what its turn would bring. It is nil for a fleet that does not wait for one.
	advice *ai.Decision
	// takesEveryAttempt means that its turn does not help it, so that it stays ahead of the others.
	takesEveryAttempt bool
}

func (e queueEntry) fleet() *game.Fleet { return e.judgement.Fate.Ending.Fleet }

func (j *judge) joinQueue(need ai.Step, entry queueEntry) {
	if name, exists := ai.OneAttempt(need); exists && !j.final.fixes.Has(name) {
		key := queueKey{race: entry.fleet().Race, need: need}
		j.queues[key] = append(j.queues[key], entry)
	}
}

// queueEmptyFleet is for a fleet that the game keeps because it awaits new ships. It is not stuck itself,
// but it rates as out of fuel, and can take every attempt from the fleets that are.
func (j *judge) queueEmptyFleet(judgement *Judgement) {
	f := judgement.Fate.Ending.Fleet
	if !j.final.of(f.Race).Queues(f, ai.Fuel) {
		return
	}
	advice := j.final.of(f.Race).Advise(f, ai.Fuel)
	stays := !advice.Helped() || advice.Colony.Location() == f.Location
	j.joinQueue(ai.Fuel, queueEntry{judgement: judgement, takesEveryAttempt: stays})
}

// judgeQueues fails the fleets whose turn never comes, since one ahead of them takes every attempt in vain.
func (j *judge) judgeQueues() {
	// A fleet that is blocked in both queues is always reported for its fuel.
	for _, need := range []ai.Step{ai.Fuel, ai.Repair} {
		for key, queue := range j.queues {
			if key.need == need {
				j.judgeQueue(key, queue)
			}
		}
	}
}

func (j *judge) judgeQueue(key queueKey, queue []queueEntry) {
	entries, inTurn := map[game.FleetID]queueEntry{}, make([]*game.Fleet, len(queue))
	for i, entry := range queue {
		entries[entry.fleet().ID], inTurn[i] = entry, entry.fleet()
	}
	j.final.of(key.race).SortQueue(key.need, inTurn)
	blocker := slices.IndexFunc(inTurn, func(f *game.Fleet) bool { return entries[f.ID].takesEveryAttempt })
	if blocker < 0 {
		return
	}
	for _, f := range inTurn[blocker+1:] {
		if entry := entries[f.ID]; entry.advice != nil {
			why := forecast.Ending{Cause: ai.Queued, Decision: entry.advice.QueuedBehind(inTurn[blocker])}
			entry.judgement.record(finding{verdict: Stuck, need: key.need, why: why})
		}
	}
}
