package ai

import (
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/nav"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// Adviser says what a step would do for a fleet if it were that fleet's turn. It runs the step itself,
// on a stand-in with no orders, so the fleet stays as it is. Each decision has its full record.
//
// It sees later changes to colonies and ships. After a change to the map or the contacts, make a new one.
type Adviser struct{ run *run }

// NewAdviser advises one race's fleets. It uses up order IDs, so give it a world that is done with.
func NewAdviser(w *game.World, race game.RaceID, fixes quirk.Fixes) *Adviser {
	planner := NewPlanner(w, fixes)
	planner.Trace = func(*game.Fleet) bool { return true }
	return &Adviser{run: planner.start(w.Race(race), Forced)}
}

// Needs lists the recovery queues that the fleet qualifies for.
func (a *Adviser) Needs(f *game.Fleet) []Step { return Needs(a.run.Race, f, a.run.Ratings.Refresh(f)) }

// Advise runs the fuel, repair or reload step for one fleet.
func (a *Adviser) Advise(f *game.Fleet, need Step) *Decision { return a.decide(a.standIn(f), need) }

// AdviseAvoidingDanger is Advise for a fleet that keeps out of danger, whatever its group says.
func (a *Adviser) AdviseAvoidingDanger(f *game.Fleet, need Step) *Decision {
	standIn := a.standIn(f)
	standIn.AvoidDanger = true
	return a.decide(standIn, need)
}

func (a *Adviser) standIn(f *game.Fleet) *game.Fleet {
	a.run.Ratings.Refresh(f)
	standIn := *f
	standIn.ClearOrders()
	if group := a.run.world.Group(f.Group); group != nil {
		standIn.AvoidDanger = group.AvoidDanger
	}
	return &standIn
}

func (a *Adviser) decide(f *game.Fleet, need Step) *Decision {
	r := a.run
	r.Decisions = nil
	switch need {
	case Fuel:
		r.refuelQueue([]*game.Fleet{f})
	case Repair:
		r.repairQueue([]*game.Fleet{f})
	default:
		r.startReloading(Reload, &r.colonies, r.threats.recentSTO).reloadFleet(f)
	}
	return r.Decisions[0]
}

// ReturnFighters makes the fighter return for one squadron. Unlike advice, it changes the world.
func (a *Adviser) ReturnFighters(f *game.Fleet) *Decision {
	a.run.Decisions = nil
	a.run.returnFighters(f)
	return a.run.Decisions[0]
}

// Jumps counts the links from the fleet of a decision to a system, and says whether it has a way there.
func (a *Adviser) Jumps(d *Decision, to game.SystemID) (jumps int, reachable bool) {
	return a.run.router.Jumps(d.Fleet.System, to), a.run.reaches(d, to)
}

// OneAttempt is the quirk by which a step tries only its first fleet. The reload step has none.
func OneAttempt(step Step) (name quirk.Name, exists bool) {
	name, exists = map[Step]quirk.Name{Fuel: quirk.OneRefuelAttempt, Repair: quirk.OneRepairAttempt}[step]
	return name, exists
}

// QueuedBehind turns advice into the record of a fleet whose turn does not come.
func (d *Decision) QueuedBehind(first *game.Fleet) *Decision {
	queued := *d
	queued.Colony, queued.Route, queued.Orders, queued.Blocks, queued.Quirks = nil, nil, nil, nil, nil
	if name, exists := OneAttempt(d.Step); exists {
		queued.Quirks.Add(name)
	}
	queued.wait(first)
	return &queued
}

// RetreatSystems lists the systems from which the game's retreat step, which is not simulated, would now
// turn back a fleet that is not Mission Capable. They have had a hostile ship within the memory of danger.
// The step runs only while the race has recent hostile ships somewhere, and never for the Precursors.
func RetreatSystems(w *game.World, race *game.Race) map[game.SystemID]bool {
	if race.Faction == game.Precursors || len(recentThreats(w, race).systems) == 0 {
		return nil
	}
	systems := map[game.SystemID]bool{}
	for _, contact := range race.Hostiles {
		age := w.Game.Time.Sub(contact.LastUpdate)
		if contact.Type == game.ShipContact && age.Below(seconds(nav.DangerMemory)) {
			systems[contact.System] = true
		}
	}
	return systems
}
