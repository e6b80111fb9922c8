package report

import (
	"fmt"
	"strings"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/nav"
)

// namesInSentence is the most names that one sentence spells out.
const namesInSentence = 4

// WordDecision says what a fleet needed and what came of it, without the fleet's name.
func (s Scope) WordDecision(d *ai.Decision) string {
	switch d.Outcome {
	case ai.NotCandidate:
		return "No candidate: " + s.wordExclusion(d) + "."
	case ai.Assigned, ai.Detached:
		return wordNeed(s.World, d) + ". " + s.wordHelp(d) + "."
	default:
		return wordNeed(s.World, d) + ". " + s.wordFailure(d) + "."
	}
}

func wordNeed(w *game.World, d *ai.Decision) string {
	switch d.Step {
	case ai.Reconnect:
		return "Cut off in " + w.Race(d.Fleet.Race).SystemName(d.Fleet.System)
	case ai.TankerDeliver, ai.TankerCollect:
		return fmt.Sprintf("Tanker holding %s of %s litres", Figure(d.Fuel.Trunc()), Figure(d.FuelCapacity))
	case ai.OrbitalReload:
		return "Room in the magazines"
	case ai.Fuel:
		if len(d.Rating.Ships) == 0 {
			return "No ships, which rates as fuel Empty"
		}
		return fmt.Sprintf("Fuel %s, %s litres short", d.Rating.Fuel, Figure(d.Shortfall.Ceil()))
	case ai.Repair:
		return "Systems " + d.Rating.Systems.String()
	case ai.FighterReturn:
		return "Fighters in need of a carrier"
	case ai.Rejoin:
		return "Rejoining"
	default:
		if len(d.Shortages) == 0 {
			return "Missiles " + d.Rating.Missiles.String()
		}
		lacking := Each(d.Shortages, func(r game.Rounds) string { return Figure(r.Amount) + " x " + r.Missile.Name })
		return fmt.Sprintf("Missiles %s, short of %s", d.Rating.Missiles, Series(lacking, 2))
	}
}

func (s Scope) wordHelp(d *ai.Decision) string {
	var parts []string
	created := Each(d.Created, func(f *game.Fleet) string { return fleetRef(f).String() })
	if d.Step == ai.Ramming {
		parts = append(
			parts,
			"With no reload to be had, its empty ships detach to ram: "+Series(created, namesInSentence),
		)
	} else if len(created) > 0 {
		parts = append(parts, "Split into "+Series(created, namesInSentence))
	}
	if len(d.Orders) > 0 {
		parts = append(parts, s.wordOrders(d))
	}
	return strings.Join(parts, ". ")
}

func (s Scope) wordOrders(d *ai.Decision) string {
	race, last := s.World.Race(d.Fleet.Race), d.Orders[len(d.Orders)-1]
	where := "in " + race.SystemName(last.EndSystem())
	if len(d.Route) > 0 {
		where += ", " + Count(len(d.Route), "jump") + " away"
	}
	switch {
	case d.Step == ai.Reconnect:
		return "Sent back to the valued network " + where
	case last.Action == game.StandardTransit:
		return fmt.Sprintf("Sent toward %s %s", chosen(d), where)
	default:
		return fmt.Sprintf("%s: %s %s", nav.ActionName(s.World, last.Action), chosen(d), where)
	}
}

func chosen(d *ai.Decision) string {
	if d.Colony != nil {
		return Named(d.Colony.Name, d.Colony.ID)
	}
	return fleetRef(d.Target).String()
}

var missingSource = map[ai.Step]string{
	ai.TankerDeliver: "No colony can take fuel",
	ai.TankerCollect: "No idle, loaded harvester and no colony with fuel to spare",
	ai.OrbitalReload: "No colony at its position has ordnance to hand over",
	ai.Fuel:          "No colony can refuel it",
	ai.Repair:        "No shipyard can take it",
	ai.Reload:        "No colony that it can use stocks those missiles",
	ai.LocalReload:   "No colony in its system stocks those missiles",
}

var failures = map[ai.Cause]string{
	ai.AutoRefuelOff: "The colonies in reach that have enough fuel have automatic refuelling off",
	ai.CarrierReturn: "No return order was given, and their carrier assignments were cleared",
	ai.NoShips:       "With no ships it is skipped",
	ai.NoDamagedShip: "None of its ships is damaged, so it is skipped",
	ai.NoShortage:    "Its class loadouts show nothing missing, so there is nothing to fetch",
	ai.NoTemplate:    "A missile ship without a loadout ends the test for the whole fleet",
	ai.OtherSystem:   "Its rejoin target is in another system",
	ai.Redeploying:   "It keeps the orders that it has",
}

func (s Scope) wordFailure(d *ai.Decision) string {
	switch {
	case d.Cause == ai.Queued:
		return fmt.Sprintf("Waits behind %s, which took the race's one attempt", fleetRef(d.Behind))
	case d.Cause == ai.NoSource:
		return missingSource[d.Step]
	case d.Cause == ai.TooLittleStock && d.Step == ai.Fuel:
		return "No colony has more than that to spare"
	case d.Cause == ai.TooLittleStock:
		return "No colony that it can use has half of a shortage"
	case d.Cause == ai.NoRoute && (d.Colony != nil || d.Target != nil):
		return "No route to " + chosen(d)
	case d.Cause == ai.NoRoute && d.Step == ai.Reconnect:
		return "No route back to the valued network"
	case d.Cause == ai.NoRoute:
		return "No route to any colony that could serve it"
	default:
		return failures[d.Cause]
	}
}

func (s Scope) wordExclusion(d *ai.Decision) string {
	switch d.Cause {
	case ai.Redeploying:
		return "its redeploy flag is set"
	case ai.ShippingLine:
		return "it belongs to a shipping line"
	case ai.HalfFull:
		return "it is exactly half full"
	case ai.WrongGroup:
		return "the step is not for its operational group"
	}
	switch d.Step {
	case ai.Reconnect:
		return "it is inside the valued network"
	case ai.TankerDeliver:
		return "it is not above half full"
	case ai.TankerCollect:
		return "it is above half full"
	case ai.OrbitalReload:
		return "no missile ship has room for more than its smallest missile"
	case ai.Fuel:
		return "fuel is " + d.Rating.Fuel.String()
	case ai.Repair:
		return "systems are " + d.Rating.Systems.String()
	default:
		return "missiles are " + d.Rating.Missiles.String()
	}
}
