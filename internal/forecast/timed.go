package forecast

import (
	"slices"

	"github.com/aurorasim/aurorasim/internal/assume"
)

// inTimeOrder keeps the given order among assumptions that happen at once.
func inTimeOrder(timed []assume.Assumption) []assume.Assumption {
	return slices.SortedStableFunc(slices.Values(timed), func(a, b assume.Assumption) int {
		return a.After.Cmp(b.After)
	})
}

// assumptionDue reports whether a timed assumption is still to happen by then.
func (s *simulation) assumptionDue(by Seconds) bool {
	return len(s.pending) > 0 && !s.pending[0].After.Above(by.Exact())
}

// moveAndAssume is an increment's movement, with each timed assumption made at the end of its sub-pulse.
// The increment keeps its length, so until then the forecast is the same as one without the assumption.
func (s *simulation) moveAndAssume(length, pulse Seconds) {
	end := s.now + length
	for s.assumptionDue(end) {
		wait := Seconds(s.pending[0].After.Int()) - s.now
		pulses := (wait + pulse - 1) / pulse
		s.move(pulses*pulse, pulse)
		s.applyDueAssumptions()
	}
	if s.now < end {
		s.move(end-s.now, pulse)
	}
}

func (s *simulation) applyDueAssumptions() {
	for ; s.assumptionDue(s.now); s.pending = s.pending[1:] {
		applied := s.pending[0].Apply(s.world)
		if !applied {
			s.Moot = append(s.Moot, s.pending[0])
		}
	}
	// An assumption can change anything, so nothing that was worked out before it is trusted.
	s.planner.Rechart()
	for _, m := range s.fleets {
		m.burn, m.job.cruising = nil, false
		if m.Dropped() {
			s.destroyed(m)
		} else {
			s.rate(m)
		}
	}
	s.prune()
}

// destroyed ends a fleet's time in need, without a recovery.
func (s *simulation) destroyed(m *mover) {
	fate := m.fate
	recovered, recoveredAt := fate.Recovered, fate.RecoveredAt
	s.setNeeds(m, nil)
	fate.Recovered, fate.RecoveredAt = recovered, recoveredAt
	// A fate can go on in several fleets, once its ships have left to ram.
	fate.Destroyed = !slices.ContainsFunc(s.fleets, func(other *mover) bool {
		return other.fate == fate && !other.Dropped()
	})
}
