package ai

import (
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/nav"
	"github.com/aurorasim/aurorasim/internal/org"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// returnFighters offers a fighter squadron the way back to its carriers.
func (r *run) returnFighters(f *game.Fleet) {
	d := r.decide(FighterReturn, f)
	d.fail(CarrierReturn)
	action := r.returnAction(f)
	carriers := r.assignedCarriers(d)
	isInOtherFleet := func(c *game.Ship) bool { return c.Fleet != carriers[0].Fleet }
	if len(carriers) > 0 && !slices.ContainsFunc(carriers, isInOtherFleet) {
		r.sendToFleet(d, nil, action, r.world.Fleet(carriers[0].Fleet))
		return
	}

	// The game goes on with this copy of the list, even after the split has moved ships out of the fleet.
	fighters := slices.Clone(f.Ships)
	for _, carrier := range carriers {
		if group := r.strikegroupOf(d, carrier); len(group) > 0 {
			r.splitStrikegroup(d, carrier, group, action)
		}
	}
	if len(f.Ships) < len(fighters) && !r.bites(d, quirk.SplitClearsAssignments) {
		fighters = slices.Clone(f.Ships)
	}
	for _, s := range fighters {
		r.world.SetAssignedMothership(s, 0)
	}
	r.fallBack(d, fighters, action)
}

// returnAction keeps the squadron from landing while its missiles are in flight.
func (r *run) returnAction(f *game.Fleet) game.ActionID {
	for _, salvo := range r.world.Saved().Salvos {
		launcher, missile := r.world.Ship(salvo.Ship), r.world.Missile(salvo.Missile)
		if salvo.Race == f.Race && launcher != nil && launcher.Fleet == f.ID && missile != nil &&
			missile.EngineSize.Positive() {
			return game.MoveToLocation
		}
	}
	return game.LandOnAssigned
}

// assignedCarriers lists the assigned motherships in the squadron's system, in order of first mention.
func (r *run) assignedCarriers(d *Decision) []*game.Ship {
	var carriers []*game.Ship
	met := map[*game.Ship]bool{nil: true}
	for _, s := range d.Fleet.Ships {
		carrier := r.world.Ship(s.AssignedMothership)
		if met[carrier] {
			continue
		}
		met[carrier] = true
		if home := r.world.Fleet(carrier.Fleet); home == nil || home.System != d.Fleet.System {
			r.reject(d, Rejection{Reason: NotInSystem, Carrier: carrier})
			continue
		}
		free := r.world.FreeHangar(carrier)
		fits := func(s *game.Ship) bool {
			return s.Mothership == carrier.ID || (s.AssignedMothership == carrier.ID && free.AtLeast(s.Class.Size))
		}
		if !slices.ContainsFunc(d.Fleet.Ships, fits) && !r.bites(d, quirk.ReturnIgnoresHangar) {
			have, need := game.Number(free), game.Number(s.Class.Size)
			r.reject(d, Rejection{Reason: NoHangarRoom, Carrier: carrier, Have: have, Need: need})
			continue
		}
		carriers = append(carriers, carrier)
	}
	return carriers
}

// strikegroupOf picks a carrier's fighters. The game goes by where they are docked, so it misses launched ones.
func (r *run) strikegroupOf(d *Decision, carrier *game.Ship) []*game.Ship {
	var docked, assigned []*game.Ship
	for _, s := range d.Fleet.Ships {
		if s.Mothership == carrier.ID {
			docked = append(docked, s)
		}
		if s.AssignedMothership == carrier.ID {
			assigned = append(assigned, s)
		}
	}
	if !slices.Equal(docked, assigned) && r.bites(d, quirk.SplitByCurrentMothership) {
		return docked
	}
	return assigned
}

func (r *run) splitStrikegroup(d *Decision, carrier *game.Ship, fighters []*game.Ship, action game.ActionID) {
	strikegroup := r.formStrikegroup(d, carrier, fighters)
	if !r.bites(d, quirk.SplitOrdersOnOriginal) {
		r.orderHome(d, strikegroup, carrier, action)
		return
	}
	d.Target = r.world.Fleet(carrier.Fleet)
	nav.QueueAtFleet(r.world, d.Fleet, action, d.Target)
	r.commit(d)
}

func (r *run) formStrikegroup(d *Decision, carrier *game.Ship, fighters []*game.Ship) (strikegroup *game.Fleet) {
	f := d.Fleet
	r.organise(d, func(o *org.Organiser) {
		strikegroup = o.CreateFleet(org.NewFleet{
			Race: f.Race, Name: carrier.Name + " Strikegroup", Command: r.world.Fleet(carrier.Fleet).Command,
			Location: f.Location, OrbitBody: f.OrbitBody, OrbitLagrange: f.OrbitLagrange, Group: f.Group,
		})
		for _, s := range fighters {
			if s.Squadron != 0 {
				s.AssignedSquadron = s.Squadron
			}
			r.world.SetSubFleet(s, 0)
			o.Transfer(s, strikegroup, org.TransferOptions{UpdateSpeed: true, ClearSquadron: true})
		}
	})
	d.Created = append(d.Created, strikegroup)
	return strikegroup
}

// orderHome gives a new strikegroup its own return order. That happens only with a quirk fixed.
func (r *run) orderHome(d *Decision, strikegroup *game.Fleet, carrier *game.Ship, action game.ActionID) {
	nav.QueueAtFleet(r.world, strikegroup, action, r.world.Fleet(carrier.Fleet))
	strikegroup.Redeploying = true
	if d.Outcome != Assigned {
		d.Outcome, d.Cause = Detached, ""
	}
	if len(d.Fleet.Ships) == 0 {
		// The emptied fleet has nothing to recover, and must not use up a later step's one attempt.
		d.Fleet.Redeploying = true
	}
}
