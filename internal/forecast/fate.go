package forecast

import (
	"slices"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/ai/rating"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/nav"
	"github.com/aurorasim/aurorasim/internal/org"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// Fate is what becomes of one fleet. If all its ships leave to ram, it goes on with them.
type Fate struct {
	// Fleet may have been removed since.
	Fleet *game.Fleet
	// Needs are the recovery queues that it qualified for at any time.
	Needs []ai.Step
	// FirstNeeds are those that it has in the save.
	FirstNeeds []ai.Step
	// NeedSince and RecoveredAt bound its first spell in need.
	NeedSince, RecoveredAt Seconds
	Recovered              bool
	// Relapses counts the later spells, and TimeInNeed sums them all.
	Relapses   int
	TimeInNeed Seconds
	// Merged means that it joined, landed or was divided. Into is the fleet that took its ships.
	Merged bool
	Into   *game.Fleet
	Rammed bool
	// Disbanded means that the game removed it for having no ships.
	Disbanded bool
	// Destroyed means that a timed assumption took its last ship.
	Destroyed bool
	// Sticky means that it is still rated Unavailable only because it once was.
	Sticky bool
	// Loop and Hold are set if it ends in one.
	Loop *Loop
	Hold *Hold
	// CutOff is the last run's failure to find it a way back to its race. StartsCutOff tells of the first run.
	CutOff       *ai.Decision
	StartsCutOff bool
	// Loss is why it lost the orders that it was last given, if it did.
	Loss nav.Loss
	// Ending is nil unless it is in need at the end.
	Ending *Ending
	Quirks quirk.Seen

	// needy counts its fleets that are in need, and spell is when the present need began.
	needy int
	spell Seconds
	legs  []*Leg
}

// InNeedSince is when its latest spell in need began.
func (f *Fate) InNeedSince() Seconds { return f.spell }

// help marks a fleet whose ships have gained something, to be rated when the sub-pulse ends.
func (s *simulation) help(m *mover) {
	s.settleFuel(m)
	m.changed, m.burn = true, nil
	if len(s.helped) == 0 || s.helped[len(s.helped)-1] != m {
		s.helped = append(s.helped, m)
	}
}

func (s *simulation) observeHelped() {
	for _, m := range s.helped {
		s.rate(m)
	}
	s.helped = s.helped[:0]
}

func (s *simulation) observe() {
	for _, m := range s.fleets {
		if m.changed || s.Tick {
			s.rate(m)
		}
	}
}

// rate asks what a refresh would find now. It uses a book of its own, because
// an extra refresh of the planner's could leave a fleet Unavailable for good.
func (s *simulation) rate(m *mover) {
	m.changed, m.refreshed = false, false
	race := s.world.Race(m.Race)
	if !race.NPR || !s.watches(m.Race) || m.Dropped() {
		return
	}
	s.noteNeeds(m, ai.Needs(race, m.Fleet, s.book.Refresh(m.Fleet)))
}

func (s *simulation) noteNeeds(m *mover, needs []ai.Step) {
	if slices.Equal(needs, m.needs) {
		return
	}
	if len(m.fate.Needs) == 0 {
		m.fate.NeedSince = s.now
	}
	for _, need := range needs {
		if !slices.Contains(m.fate.Needs, need) {
			m.fate.Needs = append(m.fate.Needs, need)
		}
	}
	if m.fate.needy == 0 || len(m.needs) > 0 {
		s.tell(m, Moment{Kind: NeedsChanged, Needs: needs})
	}
	s.setNeeds(m, needs)
}

func (s *simulation) setNeeds(m *mover, needs []ai.Step) {
	fate, was, is := m.fate, len(m.needs) > 0, len(needs) > 0
	m.needs = needs
	switch {
	case is && !was:
		fate.needy++
		if fate.needy > 1 {
			return
		}
		fate.spell = s.now
		if fate.Recovered {
			fate.Relapses++
		}
	case was && !is:
		fate.needy--
		if fate.needy > 0 {
			return
		}
		fate.TimeInNeed += s.now - fate.spell
		if !fate.Recovered {
			fate.Recovered, fate.RecoveredAt = true, s.now
		}
	}
}

// merged ends a fleet's need with the fleet. Whoever took its ships is rated in its own right.
func (s *simulation) merged(m *mover, into *game.Fleet) {
	m.fate.Merged, m.fate.Into = true, into
	s.setNeeds(m, nil)
}

// disbandEmptyFleets removes the NPR fleets that have no ships, as the game does in each increment.
func (s *simulation) disbandEmptyFleets() {
	for _, m := range s.fleets {
		if len(m.Ships) > 0 || m.Dropped() || !m.isNPR {
			continue
		}
		organiser := org.New(s.world, quirk.FixAll())
		refusal := organiser.Delete(org.Node{Object: org.Object{Kind: org.FleetKind}, Fleet: m.Fleet})
		organiser.Finish()
		// A fleet that awaits new ships stays.
		if refusal == nil {
			m.fate.Disbanded = true
			s.setNeeds(m, nil)
		}
	}
	s.prune()
}

// split takes on the fleets that a planner step made.
func (s *simulation) split(m *mover, d *ai.Decision) {
	var parentsFate *Fate
	if m.Dropped() {
		parentsFate = m.fate
	}
	m.fate.Rammed = m.fate.Rammed || d.Step == ai.Ramming
	for _, f := range d.Created {
		made := s.addFleet(f, parentsFate)
		made.fate.Rammed = m.fate.Rammed
		if ramsAgain(m, d) && !s.Tick {
			s.passOnRatings(m, made, d.Rating)
		} else {
			s.rate(made)
		}
	}
	s.rate(m)
	if m.Dropped() {
		s.setNeeds(m, nil)
	}
}

// ramsAgain reports whether the step only moved a lone ramming ship into a new fleet, as it does in every run.
// A damaged ship does not count, since the loss of a tow on the way would change its ratings.
func ramsAgain(m *mover, d *ai.Decision) bool {
	made := d.Created[0]
	return d.Step == ai.Ramming && m.Dropped() && m.refreshed && len(d.Rating.Ships) == 1 &&
		made.Group == m.Group && made.ShippingLine == m.ShippingLine &&
		len(made.Ships) == 1 && len(made.Ships[0].Damage) == 0
}

// passOnRatings spares a fleet that rams again from being rated twice more. There can be thousands of them.
func (s *simulation) passOnRatings(from, to *mover, planners *rating.Fleet) {
	if ours := s.book.Fleet(from.ID); len(ours.Ships) == 1 {
		s.book.RefreshAs(to.Fleet, ours)
		s.noteNeeds(to, from.needs)
	} else {
		s.rate(to)
	}
	to.changed, to.refreshed, to.inherited = false, true, planners
}
