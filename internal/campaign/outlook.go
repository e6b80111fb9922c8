package campaign

import (
	"slices"

	"github.com/aurorasim/aurorasim/internal/analysis"
	"github.com/aurorasim/aurorasim/internal/forecast"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// Outlook is the part of one forecast that the caller may see. Its times count from the save's clock.
type Outlook struct {
	Elapsed    forecast.Seconds
	Increments int
	// Interrupted means that it ended before the time asked for.
	Interrupted bool
	// Tally counts the fleets in need, hidden ones included.
	Tally forecast.Tally
	// Totals counts their verdicts, and Judgements has the verdict of each fleet in Fates and Loops.
	Totals     analysis.Totals
	Judgements map[game.FleetID]*analysis.Judgement
	// Burnt and Harvested are all the fuel that left and entered the game, or 0 when NPRs are hidden.
	Burnt, Harvested game.Litres

	Fates    []*forecast.Fate
	Loops    []forecast.Loop
	Holds    []*forecast.Hold
	Dry      []forecast.Drought
	Events   []*forecast.Event
	Series   forecast.Series
	Timeline []forecast.Moment
}

// A judgedForecast is a forecast with its verdicts.
type judgedForecast struct {
	result     *forecast.Result
	judgements analysis.Judgements
}

// judgeForecast takes the world that the forecast started from, and the fixes that it was made with.
func judgeForecast(start *game.World, result *forecast.Result, fixes quirk.Fixes) judgedForecast {
	return judgedForecast{result: result, judgements: analysis.Judge(start, result, fixes)}
}

func (s *session) outlook(judged judgedForecast) Outlook {
	r, judgements := judged.result, judged.judgements
	o := Outlook{
		Totals:      judgements.Totals(),
		Judgements:  map[game.FleetID]*analysis.Judgement{},
		Elapsed:     r.Elapsed,
		Increments:  r.Increments,
		Interrupted: r.Interrupted,
		Tally:       s.tally(r),
		Series:      forecast.Series{Times: r.Times},
		// Only a visible fleet can be followed.
		Timeline: r.Timeline,
	}
	if !s.finder.NoSpoilers() {
		o.Burnt, o.Harvested = r.Burnt, r.Harvested
	}
	o.Fates, _ = splitVisible(s, r.Fates, func(f *forecast.Fate) game.RaceID { return f.Fleet.Race })
	for _, fate := range o.Fates {
		o.Judgements[fate.Fleet.ID] = judgements.Of(fate.Fleet.ID)
	}
	o.Loops, _ = splitVisible(s, r.Loops, func(l forecast.Loop) game.RaceID { return l.Fleet.Race })
	o.Holds, _ = splitVisible(s, r.Holds, func(h *forecast.Hold) game.RaceID { return h.Fleet.Race })
	o.Dry, _ = splitVisible(s, r.Dry, func(d forecast.Drought) game.RaceID { return d.Colony.Race })
	o.Events, _ = splitVisible(s, r.Events, func(e *forecast.Event) game.RaceID { return e.Race })
	o.Series.Readiness, _ = splitVisible(s, r.Readiness,
		func(r forecast.RaceReadiness) game.RaceID { return r.Race.ID })
	o.Series.Fuel, _ = splitVisible(s, r.Fuel, func(f forecast.ColonyFuel) game.RaceID { return f.Colony.Race })
	return o
}

// tally keeps only the counts when NPRs are hidden. The times would tell of healthy fleets,
// and of what an NPR has detected, since a threat lets its planner run sooner.
func (s *session) tally(r *forecast.Result) forecast.Tally {
	tally := r.Tally()
	if s.finder.NoSpoilers() {
		return forecast.Tally{Recovered: tally.Recovered, Never: tally.Never}
	}
	return tally
}

// ranking hides the same times as tally.
func (s *session) ranking(ranking forecast.Ranking) *forecast.Ranking {
	if s.finder.NoSpoilers() {
		for i, cost := range ranking.Costs {
			ranking.Costs[i] = forecast.Cost{Quirk: cost.Quirk, Never: cost.Never}
		}
		ranking.Sort()
	}
	return &ranking
}

func (s *session) impact(baseline, assumed judgedForecast) *Impact {
	stuck := map[*forecast.Fate]bool{}
	for _, j := range slices.Concat(baseline.judgements.All, assumed.judgements.All) {
		stuck[j.Fate] = j.Verdict.CountsAsStuck()
	}
	all := forecast.Impacts(baseline.result, assumed.result, func(fate *forecast.Fate) bool { return stuck[fate] })
	visible, _ := splitVisible(s, all, func(i forecast.Impact) game.RaceID { return i.Fleet.Race })
	return &Impact{Baseline: s.tally(baseline.result), BaselineTotals: baseline.judgements.Totals(), Fleets: visible}
}
