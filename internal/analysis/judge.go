package analysis

import (
	"slices"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/forecast"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/nav"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// Judge gives each NPR fleet in trouble its verdict, from a forecast and the world that it started from.
// It brings the result into line: its fates become those judged, and only a recovering fleet keeps a day of recovery.
func Judge(saved *game.World, result *forecast.Result, fixes quirk.Fixes) Judgements {
	j := &judge{
		saved:    newAdvisers(saved, fixes),
		final:    newAdvisers(result.World, fixes),
		yards:    forecast.NewYards(result.World, fixes),
		retreats: map[game.RaceID]map[game.SystemID]bool{},
		queues:   map[queueKey][]queueEntry{},
	}
	var js Judgements
	for _, fate := range result.Everyone {
		if judgement := j.judgeFleet(fate); judgement != nil {
			js.add(judgement)
		}
	}
	j.judgeQueues()
	result.Fates = nil
	for _, judgement := range js.All {
		if judgement.Verdict.CountsAsStuck() {
			judgement.Fate.Recovered, judgement.Unfollowed = false, nil
		}
		result.Fates = append(result.Fates, judgement.Fate)
	}
	return js
}

// judge sees the world as saved and as the forecast left it.
type judge struct {
	saved, final *advisers
	// scratch is a copy of the final world, for advice that changes things.
	scratch *advisers
	yards   *forecast.Yards
	// retreats holds each race's systems from which the game turns a weak fleet back.
	retreats map[game.RaceID]map[game.SystemID]bool
	queues   map[queueKey][]queueEntry
}

// A finding is a verdict with its reason.
type finding struct {
	verdict Verdict
	need    ai.Step
	why     forecast.Ending
}

var recovering = finding{verdict: Recovering}

// record keeps the first finding that goes against the fleet.
func (j *Judgement) record(found finding) {
	if j.Verdict == Recovering && found.verdict != Recovering {
		j.Verdict, j.Need, j.Ending = found.verdict, found.need, found.why
	}
}

// judgeFleet takes every fleet to be recovering until something shows otherwise. It returns nil for no trouble.
func (j *judge) judgeFleet(fate *forecast.Fate) *Judgement {
	judgement := &Judgement{Fate: fate, Verdict: Recovering, Now: len(fate.FirstNeeds) > 0}
	if fate.Destroyed && !fate.Recovered {
		judgement.Verdict = ""
	}
	if fate.Hold.GoesOnInTheGame() {
		judgement.Unfollowed = fate.Hold
	}
	if saved := j.saved.world.Fleet(fate.Fleet.ID); saved != nil && !fate.Destroyed {
		j.judgeSavedOrders(judgement, saved)
	}
	// A need that it has in the save comes before being cut off, and one that arises later comes after.
	if len(fate.FirstNeeds) > 0 {
		j.judgeNeeds(judgement)
		j.judgeCutOff(judgement)
	} else {
		j.judgeCutOff(judgement)
		j.judgeNeeds(judgement)
	}
	if fate.Loop != nil && len(fate.Needs) == 0 {
		judgement.record(finding{verdict: Looping, why: forecast.Ending{Cause: forecast.Looping}})
	}
	hadTrouble := judgement.Now || len(fate.Needs) > 0 || fate.Loop != nil
	if !hadTrouble && !judgement.Verdict.CountsAsStuck() {
		return nil
	}
	return judgement
}

// judgeSavedOrders looks for the loops and chases that the save itself shows.
func (j *judge) judgeSavedOrders(judgement *Judgement, saved *game.Fleet) {
	fate := judgement.Fate
	judgement.History = repetition(j.saved.world, saved.ID)
	if slices.Contains(fate.FirstNeeds, ai.Fuel) && !saved.Group.Fighters() {
		judgement.Retreat = j.retreatOnTheWayToFuel(saved)
	}
	chase := nav.HopelessChase(j.saved.world, saved)
	switch {
	case nav.CyclesIdly(saved) && keepsCycling(fate):
		judgement.Now = true
		judgement.record(finding{verdict: Looping, why: forecast.Ending{Cause: IdleCycle}})
	case judgement.Retreat != 0 && judgement.History != nil && judgement.History.ToAndFro:
		judgement.record(finding{verdict: Looping, need: ai.Fuel, why: forecast.Ending{Cause: TurnedBack}})
	case chase != nil && endsOnOrder(fate, chase.Order):
		judgement.Now, judgement.Chase = true, chase
		judgement.record(finding{verdict: Chasing, why: forecast.Ending{Cause: Outrun, Order: chase.Order}})
	}
}

// keepsCycling tests a fleet that starts on an idle cycle. That it will one day run dry, and be sent for fuel,
// does not excuse it.
func keepsCycling(fate *forecast.Fate) bool {
	if nav.CyclesIdly(fate.Fleet) {
		return !fate.Hold.GoesOnInTheGame()
	}
	return fate.NeedSince > 0
}

// endsOnOrder reports whether the forecast leaves the fleet still carrying that order out.
func endsOnOrder(fate *forecast.Fate, order game.Order) bool {
	f := fate.Fleet
	return !f.Dropped() && len(f.Orders) > 0 && f.Orders[0].ID == order.ID
}

// retreatOnTheWayToFuel finds a system on that way from which the game would turn the fleet back, or 0.
func (j *judge) retreatOnTheWayToFuel(f *game.Fleet) game.SystemID {
	w := j.saved.world
	dangerous, known := j.retreats[f.Race]
	if !known {
		dangerous = ai.RetreatSystems(w, w.Race(f.Race))
		j.retreats[f.Race] = dangerous
	}
	if len(dangerous) == 0 || !j.saved.of(f.Race).BlundersIntoDanger(f) {
		return 0
	}
	way := f.Orders
	boundForColony := f.Redeploying && slices.ContainsFunc(way, func(o game.Order) bool { return o.Colony != 0 })
	if !boundForColony {
		way = j.saved.of(f.Race).Advise(f, ai.Fuel).Orders
	}
	for _, order := range way {
		for _, system := range []game.SystemID{order.System, order.EndSystem()} {
			if dangerous[system] {
				return system
			}
		}
	}
	return 0
}

// judgeCutOff is for a fleet with no way back to its race, whatever its ratings.
func (j *judge) judgeCutOff(judgement *Judgement) {
	fate := judgement.Fate
	if fate.CutOff == nil || fate.Fleet.Dropped() {
		return
	}
	if isStation := j.final.world.MaxSpeed(fate.Fleet.Ships) <= 1; isStation {
		return // it is where its race wants it
	}
	judgement.Now = judgement.Now || fate.StartsCutOff
	if judgement.Verdict == Recovering && judgement.Unfollowed == nil {
		failure := *fate.CutOff
		failure.Blocks = j.final.of(fate.Fleet.Race).Blocks(&failure)
		why := forecast.Ending{Cause: CutOff, Decision: &failure}
		judgement.record(finding{verdict: Stuck, need: ai.Reconnect, why: why})
	}
}
