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
	left := FleetNeeds(s.world, f)
	// A later stop may have met a need for which no source would do at first.
	p.tour.Unmet = slices.DeleteFunc(p.tour.Unmet, func(unmet Unmet) bool { return !slices.Contains(left, unmet.Need) })
	for _, need := range left {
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
	case source.Distance >= game.ArrivalGap && isSetToCrawl(p.fleet):
		return SpeedTooLow
	}
	colony := p.stage.world.Colony(source.Colony.ID)
	if !p.stage.sourceTest(p.fleet, need)(colony) {
		return StockPromised
	}
	// A fleet takes on all that it can use while it is there, unless some of that is for others.
	obstacle := p.tryVisit(visit{way: source.Way, colony: colony, need: need, takesExtras: true})
	if obstacle == StockPromised {
		obstacle = p.tryVisit(visit{way: source.Way, colony: colony, need: need})
	}
	return obstacle
}

func isSetToCrawl(f *game.Fleet) bool { return !f.UseMaximumSpeed && f.Speed <= 1 }

// A visit is a call at a colony of the stage for one need.
type visit struct {
	way    nav.Way
	colony *game.Colony
	need   Need
	// takesExtras has the fleet's other needs met there too, where the colony can.
	takesExtras bool
}

// tryVisit takes the visit back if it meets an obstacle.
func (p *tourPlanner) tryVisit(v visit) Obstacle {
	planBefore, stageBefore := *p, append(snapshotOfFleet(p.fleet), snapshotOfColony(v.colony)...)
	obstacle := p.makeVisit(v)
	if obstacle != "" {
		*p = planBefore
		stageBefore.restore()
	}
	return obstacle
}

func (p *tourPlanner) makeVisit(v visit) Obstacle {
	s, f := p.stage, p.fleet
	if arrived := p.travel(v.colony, v.way.Route); !arrived {
		return Blocked
	}
	stop := Stop{Colony: v.way.Colony, Distance: v.way.Distance, Jumps: len(v.way.Route), Arrives: p.clock}
	for _, need := range FleetNeeds(s.world, f) {
		isExtra := v.takesExtras && need != Repair && s.sourceTest(f, need)(v.colony)
		if need == v.need || isExtra {
			stop.For = append(stop.For, need)
		}
	}

	draw := s.beginDraw(f, v.colony)
	f.ClearOrders()
	for _, action := range p.actionsAt(v, stop) {
		nav.QueueAtColony(s.world, f, action, v.colony)
	}
	for _, o := range f.Orders {
		p.clock += s.rehearsal.CarryOut(f, o).Took
	}
	switch {
	case draw.deprivesOthers(v.need), v.takesExtras && slices.ContainsFunc(AllNeeds, draw.deprivesOthers):
		return StockPromised
	case v.need != Repair && !draw.tookAny(v.need):
		return NoRoom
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
func (p *tourPlanner) actionsAt(v visit, stop Stop) []game.ActionID {
	var actions []game.ActionID
	wants := func(need Need) bool { return slices.Contains(stop.For, need) }
	switch {
	case wants(Fuel), wants(Supplies) && offersOrder(v.colony.Refuelling):
		actions = append(actions, game.RefuelAndResupply)
	case wants(Supplies):
		actions = append(actions, game.Resupply)
	}
	if wants(Missiles) {
		actions = append(actions, game.LoadOrdnance)
	}
	if len(actions) > 0 {
		return actions
	}

	// It comes only for a repair, for which the game has no order. One that is at the yard needs an order only
	// in place of those that would take it away.
	isAtYard := stop.Distance < game.ArrivalGap && stop.Jumps == 0
	wouldLeave := len(p.tour.Stops) == 0 && len(p.stage.saved.Fleet(p.fleet.ID).Orders) > 0
	switch {
	case isAtYard && !wouldLeave:
		return nil
	case v.takesExtras && refuels(v.colony):
		return []game.ActionID{game.RefuelAndResupply}
	default:
		return []game.ActionID{game.MoveToLocation}
	}
}
