package logistics

import (
	"slices"

	"github.com/aurorasim/aurorasim/internal/forecast"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/nav"
)

// tourOrder puts fuel first, for the rest of the way, and repair last, since the fleet must stay at the yard.
var tourOrder = []Need{Fuel, Missiles, Supplies, Repair}

// tourPlanner takes a fleet of the stage from source to source, so that each
// leg is chosen with the fuel that the fleet will have by then.
type tourPlanner struct {
	stage *stage
	fleet *game.Fleet
	tour  Tour
	clock forecast.Seconds
}

// planTour leaves the fleet as it was, but its sources lose the stock that it will take.
func (s *stage) planTour(f *game.Fleet, needs []Need) Tour {
	defer snapshotOfFleet(f).restore()
	p := &tourPlanner{stage: s, fleet: f}
	for _, need := range tourOrder {
		// A yard that was passed on the way does not count.
		if slices.Contains(needs, need) && (need == Repair || !p.hasCalledFor(need)) {
			p.seeTo(need)
		}
	}
	for _, need := range FleetNeeds(s.world, f) {
		if need != Repair && !p.isUnmet(need) {
			p.tour.Unmet = append(p.tour.Unmet, Unmet{Need: need, Obstacle: StillShort})
		}
	}
	return p.tour
}

func (p *tourPlanner) hasCalledFor(need Need) bool {
	return slices.ContainsFunc(p.tour.Stops, func(stop Stop) bool { return slices.Contains(stop.For, need) })
}

func (p *tourPlanner) isUnmet(need Need) bool {
	return slices.ContainsFunc(p.tour.Unmet, func(unmet Unmet) bool { return unmet.Need == need })
}

// seeTo adds the nearest source that will serve the fleet, or else the reason why there is none.
func (p *tourPlanner) seeTo(need Need) {
	s, f := p.stage, p.fleet
	unmet := Unmet{Need: need, Obstacle: NoSource, Reach: s.reachOf(f)}
	isSource := s.sourceTest(f, need)
	var promised *Source
	passedOver := map[game.ColonyID]bool{}
	for {
		// The saved stock finds the source, so that one whose stock is promised can be named.
		unmet.Nearest = s.nearestSource(f, unmet.Reach, func(c *game.Colony) bool {
			return !passedOver[c.ID] && isSource(s.saved.Colony(c.ID))
		})
		unmet.Obstacle = p.trySource(need, unmet.Nearest)
		if unmet.Obstacle != StockPromised {
			break
		}
		if promised == nil {
			promised = unmet.Nearest
		}
		passedOver[unmet.Nearest.Colony.ID] = true
	}
	if unmet.Obstacle == "" {
		return
	}
	if promised != nil {
		unmet.Obstacle, unmet.Nearest = StockPromised, promised
	}
	p.tour.Unmet = append(p.tour.Unmet, unmet)
}

// trySource adds the stop if the fleet would get there and be served. If not, it changes nothing.
func (p *tourPlanner) trySource(need Need, source *Source) Obstacle {
	switch {
	case source == nil:
		return NoSource
	case !source.Reachable:
		return OutOfReach
	case p.isUnmet(Fuel) && source.Distance >= game.ArrivalGap:
		return SavingFuel
	}
	colony := p.stage.world.Colony(source.Colony.ID)
	if !p.stage.sourceTest(p.fleet, need)(colony) {
		return StockPromised
	}
	before, things := *p, append(snapshotOfFleet(p.fleet), snapshotOfColony(colony)...)
	obstacle := p.callAt(colony, source.Way, need)
	if obstacle != "" {
		*p = before
		things.restore()
	}
	return obstacle
}

func (p *tourPlanner) callAt(colony *game.Colony, way nav.Way, need Need) Obstacle {
	s, f := p.stage, p.fleet
	if arrived := p.travel(colony, way.Route); !arrived {
		return Blocked
	}
	stop := Stop{Colony: way.Colony, Distance: way.Distance, Jumps: len(way.Route), Arrives: p.clock}
	for _, other := range FleetNeeds(s.world, f) {
		if other == need || (other != Repair && s.sourceTest(f, other)(colony)) {
			stop.For = append(stop.For, other)
		}
	}

	stockBefore := s.stockOf(colony, need)
	f.ClearOrders()
	for _, action := range p.actionsAt(colony, stop) {
		nav.QueueAtColony(s.world, f, action, colony)
	}
	for _, o := range f.Orders {
		p.clock += s.rehearsal.CarryOut(f, o).Took
	}
	if obstacle := s.judgeDraw(f, colony, need, stockBefore); obstacle != "" {
		return obstacle
	}
	p.tour.orders = append(p.tour.orders, f.Orders...)
	p.addStop(stop)
	return ""
}

func (p *tourPlanner) addStop(stop Stop) {
	if last := len(p.tour.Stops) - 1; last >= 0 && p.tour.Stops[last].Colony == stop.Colony {
		p.tour.Stops[last].For = append(p.tour.Stops[last].For, stop.For...)
		return
	}
	p.tour.Stops = append(p.tour.Stops, stop)
}

// travel keeps the transits and hops. The last stretch is left to the first order at the colony.
func (p *tourPlanner) travel(colony *game.Colony, route nav.Route) (arrived bool) {
	s, f := p.stage, p.fleet
	nav.QueueRoute(s.world, f, route)
	nav.QueueAtColony(s.world, f, game.MoveToLocation, colony)
	for _, o := range f.Orders {
		done := s.rehearsal.CarryOut(f, o)
		p.clock += done.Took
		if done.Obstacle == forecast.NoDrive && f.AssumeJumpCapable {
			p.crossUnaided(s.world.JumpPoint(game.JumpPointID(o.Destination)))
		} else if !done.Finished() {
			return false
		}
	}
	p.tour.orders = append(p.tour.orders, f.Orders[:len(f.Orders)-1]...)
	return true
}

// crossUnaided takes the player's word that a jump tender will be there.
func (p *tourPlanner) crossUnaided(point *game.JumpPoint) {
	nav.Cross(p.stage.world, p.fleet, point)
	if p.tour.Unaided == nil {
		p.tour.Unaided = point
	}
}

// actionsAt avoids the game's one order for all three, which can end before the missiles are in.
func (p *tourPlanner) actionsAt(colony *game.Colony, stop Stop) []game.ActionID {
	var actions []game.ActionID
	wants := func(need Need) bool { return slices.Contains(stop.For, need) }
	switch {
	case wants(Fuel), wants(Supplies) && offersOrder(colony.Refuelling):
		actions = append(actions, game.RefuelAndResupply)
	case wants(Supplies):
		actions = append(actions, game.Resupply)
	}
	if wants(Missiles) {
		actions = append(actions, game.LoadOrdnance)
	}
	// Orders that it has now would take it away from the yard.
	staysPut := len(p.tour.Stops) > 0 || len(p.stage.saved.Fleet(p.fleet.ID).Orders) == 0
	switch {
	case len(actions) > 0, stop.Distance < game.ArrivalGap && stop.Jumps == 0 && staysPut:
		return actions
	case refuels(colony):
		return []game.ActionID{game.RefuelAndResupply}
	default:
		return []game.ActionID{game.MoveToLocation}
	}
}

// stockOf lists what a colony holds for a need, with one figure for each of its saved missile types.
func (s *stage) stockOf(c *game.Colony, need Need) []game.Number {
	var stock []game.Number
	switch need {
	case Fuel:
		stock = append(stock, game.Number(c.Fuel))
	case Supplies:
		stock = append(stock, c.Supplies)
	case Missiles:
		for _, rounds := range s.saved.Colony(c.ID).Ordnance {
			stock = append(stock, game.CountOf(c.Ordnance, rounds.Missile))
		}
	}
	return stock
}

// judgeDraw refuses to share a stock that will not fill the fleet as well: whichever came second could get nothing.
func (s *stage) judgeDraw(f *game.Fleet, c *game.Colony, need Need, before []game.Number) Obstacle {
	store := conditionOf(s.world, f.Ships).storeFor(need)
	wantsMore := store.Aboard.Below(store.Full)
	saved, after := s.stockOf(s.saved.Colony(c.ID), need), s.stockOf(c, need)
	tookSome := need == Repair
	for i := range before {
		drawn, shared := after[i].Below(before[i]), before[i].Below(saved[i])
		if emptied := drawn && after[i].Below(game.N(1)); emptied && shared && wantsMore {
			return StockPromised
		}
		tookSome = tookSome || drawn
	}
	if !tookSome {
		return NoRoom
	}
	return ""
}
