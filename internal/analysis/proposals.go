package analysis

import (
	"slices"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/ai/rating"
	"github.com/aurorasim/aurorasim/internal/assume"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// A proposer returns what to try for a need, or nil if it sees nothing that would work.
// It only guesses: a guess counts for nothing until a forecast has it work.
type proposer func(*needCase) *attempt

// Each list has the least change first.
var (
	cureProposers      = []proposer{waitTurn, giveOrders, helpColony, helpColonyAmply}
	generousProposers  = []proposer{supplyFleet, moveHome}
	bystanderProposers = []proposer{giveOrders, helpColony, helpColonyAmply}
	// helpColonyFurther comes twice, to lift up to three obstacles in all.
	remedyProposers = []proposer{
		fixCarrierFallback, helpColony, helpColonyFurther, helpColonyFurther, helpColonyAmply,
		fillTanksALittle, supplyFleet, moveHome,
	}
)

// A needCase is one need of one fleet, as the draft has it.
type needCase struct {
	*draft
	patient *patient
	fleet   *game.Fleet
	need    ai.Step
	// latest is the fleet's judgement with the attempt that failed, which is nil at first.
	latest *Judgement
	failed *attempt

	// storedOnly rules out the changes that no save can hold.
	storedOnly bool
	// avoidDanger means that the game turns it back from the way that the planner would choose.
	avoidDanger bool
	// needsOrders means that the planner will not send it, or not by a way that it can get through.
	needsOrders bool
	// mayOrder allows giving it orders: one set, and only for a need that it has in the save.
	mayOrder bool
}

func (r *round) newCase(p *patient, need ai.Step, failed *attempt) *needCase {
	id, before := p.fleet.ID, r.before.Of(p.fleet.ID)
	c := &needCase{
		draft: r.openDraft(), patient: p, need: need, latest: r.latest.Of(id), failed: failed, storedOnly: r.forCures,
	}
	c.fleet = c.world.Fleet(id)
	c.avoidDanger = need == ai.Fuel && before != nil && before.Ending.Cause == TurnedBack
	queued := c.latest != nil && c.latest.Ending.Cause == ai.Queued
	c.needsOrders = r.forCures && (c.avoidDanger || (queued && r.jammed[queueKey{race: p.fleet.Race, need: need}]))
	needsItNow := before != nil && slices.Contains(before.Fate.FirstNeeds, need)
	keepsOrders := p.keepsOrders || hasKind(p.changes(), GiveOrders) || (p.bystander && !c.needsOrders)
	c.mayOrder = r.forCures && needsItNow && !keepsOrders
	return c
}

func (c *needCase) advice(from *advisers) *ai.Decision {
	if c.avoidDanger {
		return from.of(c.fleet.Race).AdviseAvoidingDanger(c.fleet, c.need)
	}
	return from.of(c.fleet.Race).Advise(c.fleet, c.need)
}

// waitTurn changes nothing: the fleet will be served once those ahead of it are.
func waitTurn(c *needCase) *attempt {
	if c.need == ai.Reconnect || c.needsOrders || c.latest == nil || c.latest.Ending.Cause != ai.Queued {
		return nil
	}
	if advice := c.advice(c.asGame); c.servesInFull(advice) {
		return &attempt{claim: c.claimAt(advice.Colony)}
	}
	return nil
}

// giveOrders gives those that the planner would give at the fleet's turn, or else without its quirks.
func giveOrders(c *needCase) *attempt {
	if !c.mayOrder {
		return nil
	}
	for _, advisers := range []*advisers{c.asGame, c.unquirked} {
		if advice := c.advice(advisers); c.servesInFull(advice) {
			return &attempt{changes: []Measure{{Kind: GiveOrders, Orders: advice}}, claim: c.claimAt(advice.Colony)}
		}
	}
	return nil
}

func fixCarrierFallback(c *needCase) *attempt {
	if c.latest == nil || !slices.Contains(c.latest.Fate.Quirks, quirk.CarrierFallback) {
		return nil
	}
	// It is worth a forecast only if the fighters then find a carrier.
	w := c.world.Clone()
	if !ai.NewAdviser(w, c.fleet.Race, quirk.Fix(quirk.CarrierFallback)).ReturnFighters(w.Fleet(c.fleet.ID)).Helped() {
		return nil
	}
	return &attempt{changes: []Measure{{Kind: WhatIf, Fix: quirk.CarrierFallback}}}
}

func fillTanksALittle(c *needCase) *attempt {
	if c.need != ai.Fuel {
		return nil
	}
	return c.fleetEdit(Supply, assume.Fuel, assume.Value{Amount: game.N(rating.SufficientFuelPercent()), Percent: true})
}

// supplyFleet gives the fleet itself all that it lacks.
func supplyFleet(c *needCase) *attempt {
	switch c.need {
	case ai.Fuel:
		return c.fleetEdit(Supply, assume.Fuel, assume.Value{Amount: game.N(100), Percent: true})
	case ai.Repair:
		return c.fleetEdit(Supply, assume.Repaired, assume.Value{})
	case ai.Reload:
		return c.fleetEdit(Supply, assume.Reloaded, assume.Value{})
	default:
		return nil
	}
}

// moveHome puts the fleet, supplied, in its race's capital system. It takes no ship out of a shipyard.
func moveHome(c *needCase) *attempt {
	capital := c.world.CapitalSystem(c.world.Race(c.fleet.Race))
	colonies := c.world.ColoniesOf(c.fleet.Race)
	home := slices.IndexFunc(colonies, func(colony *game.Colony) bool { return colony.System == capital })
	inShipyard := slices.ContainsFunc(
		c.fleet.Ships,
		func(s *game.Ship) bool { return len(c.world.ShipTasks(s.ID)) > 0 },
	)
	if home < 0 || c.patient.keepsOrders || inShipyard {
		return nil
	}
	moved := c.fleetEdit(Move, assume.At, assume.Value{Colony: colonies[home].ID})
	if supplied := supplyFleet(c); supplied != nil {
		moved.changes = append(supplied.changes, moved.changes...)
	}
	return moved
}

func (c *needCase) fleetEdit(kind Kind, field assume.Field, value assume.Value) *attempt {
	return &attempt{changes: []Measure{{Kind: kind, Edit: assume.OfFleet(c.fleet.ID, field, value)}}}
}

// claimAt is the most that the fleet will take from a colony. It burns more fuel on the way there.
func (c *needCase) claimAt(colony *game.Colony) claim {
	wanted := claim{}
	if c.need == ai.Fuel {
		wanted[stockKey{colony: colony.ID}] = game.Number(c.world.FleetFuelCapacity(c.fleet))
	}
	if c.need == ai.Reload {
		for _, lacking := range ai.Shortages(c.fleet) {
			wanted[stockKey{colony: colony.ID, missile: lacking.Missile}] = lacking.Amount
		}
	}
	return wanted
}

// servesInFull reports whether the advice sends the fleet where all of its need will be met.
func (c *needCase) servesInFull(advice *ai.Decision) bool {
	switch {
	case !advice.Helped():
		return false
	case c.need == ai.Fuel:
		return c.spare(advice.Colony, nil).Above(game.Number(advice.Shortfall))
	case c.need == ai.Repair:
		return c.yards.WillRepair(advice.Colony.Location(), c.fleet.Ships)
	default:
		return !slices.ContainsFunc(advice.Shortages, func(lacking game.Rounds) bool {
			return c.spare(advice.Colony, lacking.Missile).Below(lacking.Amount)
		})
	}
}
