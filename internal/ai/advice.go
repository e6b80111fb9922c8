package ai

import (
	"slices"

	"github.com/aurorasim/aurorasim/internal/ai/rating"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/nav"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// Adviser says what a step would do for a fleet if it were that fleet's turn. It runs the step itself,
// on a stand-in with no orders, so the fleet stays as it is.
//
// It sees later changes to colonies and ships. After a change to the map or the contacts, make a new one.
type Adviser struct{ run *run }

// NewAdviser advises one race's fleets. It leaves gaps among the IDs of later orders.
func NewAdviser(w *game.World, race game.RaceID, fixes quirk.Fixes) *Adviser {
	planner := NewPlanner(w, fixes)
	planner.TraceRoutes = func(*Decision) bool { return true }
	return &Adviser{run: planner.start(w.Race(race), Forced)}
}

// Advise runs the fuel, repair or reload step for one fleet.
func (a *Adviser) Advise(f *game.Fleet, need Step) *Decision { return a.decide(a.standIn(f), need) }

// AdviseFrom is Advise for a fleet that has got to another place.
func (a *Adviser) AdviseFrom(at game.Location, f *game.Fleet, need Step) *Decision {
	standIn := a.standIn(f)
	standIn.Location = at
	return a.decide(standIn, need)
}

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

// Reaches reports whether the fleet of a decision has a way to a system.
func (a *Adviser) Reaches(d *Decision, system game.SystemID) bool { return a.run.reaches(d, system) }

// Queues reports whether the fleet would be in a step's queue if it had no orders.
func (a *Adviser) Queues(f *game.Fleet, need Step) bool {
	return Runs(a.run.Race, need) && a.run.whyNotQueued(need, a.standIn(f)) == ""
}

// SortQueue puts fleets in the order in which a step takes them.
func (a *Adviser) SortQueue(need Step, fleets []*game.Fleet) {
	for _, f := range fleets {
		a.run.Ratings.Refresh(f)
	}
	sortQueue(need, fleets, a.run.Ratings)
}

// Collects reports whether the fleet is a tanker that the planner would send to load fuel.
func (a *Adviser) Collects(f *game.Fleet) bool {
	r := a.run
	all := r.fleets
	defer func() { r.fleets = all }()
	r.fleets, r.Decisions = []*game.Fleet{a.standIn(f)}, nil
	r.tankersCollect()
	return slices.ContainsFunc(r.Decisions, (*Decision).Helped)
}

// BlundersIntoDanger reports whether the fleet's routes may enter a system from which it then has to retreat.
func (a *Adviser) BlundersIntoDanger(f *game.Fleet) bool {
	return !a.standIn(f).AvoidDanger && a.run.Ratings.Fleet(f.ID).Availability != rating.MissionCapable
}

// UnderFire reports whether hostile surface-to-orbit weapons keep the planner from a colony.
func (a *Adviser) UnderFire(c *game.Colony) bool { return a.run.threats.recentSTO[c.BodyID] }

// Distance counts the links between two systems, whatever bars them. It is negative when none are known.
func (a *Adviser) Distance(from, to game.SystemID) int { return a.run.router.Jumps(from, to) }

// Blocks lists the links that the fleet of a decision may not take.
func (a *Adviser) Blocks(d *Decision) []nav.Block { return a.run.router.From(d.Fleet).Blocks() }

// StaysPut reports whether the planner serves the fleet's need only where it lies.
func StaysPut(f *game.Fleet, need Step) bool { return need == Reload && orbitalBase(f) }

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
