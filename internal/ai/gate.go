package ai

import (
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
)

// The planner's times, in seconds. Every comparison with them is strict.
const (
	// RecentContact is the age below which a hostile contact is recent.
	RecentContact = 432_000
	// ThreatInterval must pass between two threat responses.
	ThreatInterval = 10_000
	// LongIncrement is the length above which the per-system pass visits every system.
	LongIncrement = 10_000

	monthlyInterval   = 2_592_000
	expansionInterval = 15_552_000
)

// Gate records whether a run entered the main block, and the figures behind that.
type Gate struct {
	// Dormant means that the race has no ships and no colonies, so nothing ran.
	Dormant   bool
	MainBlock bool
	// NoSteps means that the race's faction makes no recovery steps. For a faction
	// that is newer than our rules, NoStepsAssumed says that this is an assumption.
	NoSteps, NoStepsAssumed bool
	// HostileSystems hold recent hostile ships.
	HostileSystems      []game.SystemID
	SinceThreatResponse game.Seconds
	// The game would now also plan industry or expansion, which are not simulated.
	MonthlyDue, ExpansionDue bool
	// LocalPass counts the systems that the per-system pass visited.
	LocalPass int
}

func seconds(n int) game.Seconds { return game.Seconds(game.N(n)) }

// decideMainBlock records whether the run enters the main block, where the recovery steps are.
func (r *run) decideMainBlock() {
	r.HostileSystems = r.threats.systems
	r.SinceThreatResponse = r.world.Game.Time.Sub(r.memory.threatResponse)
	r.MainBlock = r.Forced || (len(r.HostileSystems) > 0 && r.SinceThreatResponse.Above(seconds(ThreatInterval)))
	if r.MainBlock {
		r.memory.threatResponse = r.world.Game.Time
	}
}

func (r *run) restartDueClocks() {
	r.MonthlyDue = r.restartIfDue(&r.memory.monthly, monthlyInterval)
	r.ExpansionDue = r.restartIfDue(&r.memory.expansion, expansionInterval)
}

// restartIfDue reports whether more than the interval has passed, and restarts the clock if so.
func (r *run) restartIfDue(last *game.Seconds, interval int) bool {
	due := r.world.Game.Time.Sub(*last).Above(seconds(interval))
	if due {
		*last = r.world.Game.Time
	}
	return due
}

// threats is what recent hostile contacts mean for a run.
type threats struct {
	systems []game.SystemID
	// recentSTO are the bodies with hostile surface-to-orbit weapons. The
	// per-system pass heeds only currentSTO, those in contact at this moment.
	recentSTO, currentSTO bodies
}

type bodies map[game.BodyID]bool

func recentThreats(w *game.World, race *game.Race) threats {
	t := threats{recentSTO: bodies{}, currentSTO: bodies{}}
	for _, contact := range race.Hostiles {
		age := w.Game.Time.Sub(contact.LastUpdate)
		if !age.Below(seconds(RecentContact)) {
			continue
		}
		if contact.Type == game.ShipContact && !slices.Contains(t.systems, contact.System) {
			t.systems = append(t.systems, contact.System)
		}
		if colony := w.Colony(game.ColonyID(contact.Subject)); contact.Type == game.STOContact && colony != nil {
			t.recentSTO[colony.BodyID] = true
			t.currentSTO[colony.BodyID] = t.currentSTO[colony.BodyID] || age.IsZero()
		}
	}
	return t
}
