package forecast

import (
	"slices"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/ai/rating"
	"github.com/aurorasim/aurorasim/internal/game"
)

// watch is the record that a forecast keeps. Nothing in it changes what happens.
type watch struct {
	Result
	book   *rating.Book
	fates  []*Fate
	helped []*mover
	// runs holds each race's last run of the main block, then its latest run if that is another.
	runs    map[game.RaceID][]keptRun
	events  map[game.Event]*Event
	drained map[Drought]bool
	cutOff  map[game.RaceID][]*Fate
	// mainRuns counts each race's runs of the main block.
	mainRuns map[game.RaceID]int
}

// keptRun knows the fates of the fleets in its decisions, which may be gone by the end.
type keptRun struct {
	*ai.Run
	// fates has an entry for each of the Decisions.
	fates []*Fate
}

func newWatch(w *game.World, opts Options) *watch {
	return &watch{
		book: rating.NewBook(w, opts.Fixes),
		runs: map[game.RaceID][]keptRun{}, events: map[game.Event]*Event{}, drained: map[Drought]bool{},
		cutOff: map[game.RaceID][]*Fate{}, mainRuns: map[game.RaceID]int{},
	}
}

func (s *simulation) watches(race game.RaceID) bool { return s.Race == 0 || s.Race == race }

// wantsReasons has the planner record what blocks the routes of the fleets in need.
func (s *simulation) wantsReasons(d *ai.Decision) bool {
	m := s.movers.Get(d.Fleet.ID)
	return m != nil && slices.Contains(m.needs, d.Step.Need())
}

func (s *simulation) noteRun(run *ai.Run) {
	isOutdated := func(kept keptRun) bool { return run.MainBlock || !kept.MainBlock }
	fates := make([]*Fate, len(run.Decisions))
	s.runs[run.Race.ID] = append(slices.DeleteFunc(s.runs[run.Race.ID], isOutdated), keptRun{Run: run, fates: fates})

	if run.MainBlock {
		s.mainRuns[run.Race.ID]++
	}
	s.forgetCutOff(run.Race.ID)
	for i, d := range run.Decisions {
		m := s.movers.Get(d.Fleet.ID)
		if d.Step == ai.Reconnect && d.Outcome == ai.Failed {
			m.fate.CutOff, m.fate.StartsCutOff = d, m.fate.StartsCutOff || s.now == 0
			s.cutOff[run.Race.ID] = append(s.cutOff[run.Race.ID], m.fate)
		}
		fates[i] = m.fate
		s.Quirks.Add(d.Quirks...)
		m.fate.Quirks.Add(d.Quirks...)
		s.tellDecision(m, d)
		if d.Helped() {
			m.fate.Loss = ""
			s.noteLeg(m, d)
		}
		if len(d.Created) > 0 {
			s.split(m, d)
		}
	}
	s.noteEvents(run.Events)
}

// forgetCutOff clears the last run's findings, since every run tests each fleet again.
func (s *simulation) forgetCutOff(race game.RaceID) {
	for _, fate := range s.cutOff[race] {
		fate.CutOff = nil
	}
	s.cutOff[race] = nil
}

func (s *simulation) noteEvents(events []game.Event) {
	for _, e := range events {
		if !s.watches(e.Race) {
			continue
		}
		if m := s.movers.Get(e.Fleet); m != nil {
			e.Fleet = m.fate.Fleet.ID
			s.tell(m, Moment{Kind: GameEvent, Text: e.Text})
		}
		if s.events[e] == nil {
			s.events[e] = &Event{Event: e, First: s.now}
			s.Events = append(s.Events, s.events[e])
		}
		s.events[e].Count++
	}
}

func (s *simulation) noteDone(m *mover, o game.Order) {
	s.tell(m, Moment{Kind: OrderDone, Order: o, Cargo: m.job.Cargo})
	if legs := m.fate.legs; len(legs) > 0 && m.job.Fuel.Positive() {
		legs[len(legs)-1].movedFuel = true
	}
}

// ranDry notes the first time that a colony runs out of something.
func (s *simulation) ranDry(c *game.Colony, missile *game.Missile) {
	if key := (Drought{Colony: c, Missile: missile}); !s.drained[key] && s.watches(c.Race) {
		s.drained[key] = true
		s.Dry = append(s.Dry, Drought{Colony: c, Missile: missile, At: s.now})
	}
}
