package org

import "github.com/aurorasim/aurorasim/internal/game"

// category picks a fleet's ships by a class flag.
type category struct {
	suffix string
	group  game.GroupID
	has    func(*game.World, *game.Ship) bool
}

var (
	tankers     = category{suffix: "Tanker Detachment", group: game.TankerGroup, has: isTanker}
	colliers    = category{suffix: "Collier Detachment", group: game.CollierGroup, has: isCollier}
	supplyShips = category{suffix: "Supply Ship Detachment", has: isSupplyShip}
	surveyShips = category{suffix: "Survey Ship Detachment", has: isSurveyShip}
)

func isTanker(_ *game.World, s *game.Ship) bool     { return s.Class.FuelTanker }
func isCollier(_ *game.World, s *game.Ship) bool    { return s.Class.Collier }
func isSupplyShip(_ *game.World, s *game.Ship) bool { return s.Class.SupplyShip }

func isSurveyShip(w *game.World, s *game.Ship) bool {
	return w.Capacity(s, game.GeoSurveySensor, game.GravSurveySensor).Positive()
}

// others is the category of all the ships that are not in this one.
func (c category) others() category {
	isOther := func(w *game.World, s *game.Ship) bool { return !c.has(w, s) }
	return category{suffix: "Non-" + c.suffix, group: c.group, has: isOther}
}

// detach copies no orders, and leaves squadrons and motherships as they are.
func (c category) detach(o *Organiser, r Request) error {
	source := r.Fleet
	ships := keep(source.Ships, func(s *game.Ship) bool { return c.has(o.world, s) })
	switch len(ships) {
	case 0:
		return refuseOrder(CategoryCheck, source, game.OrdersCompleted,
			"cannot carry out detachment order as no ships qualify for detachment")
	case len(source.Ships):
		return refuseOrder(CategoryCheck, source, game.OrdersCompleted,
			"cannot carry out detachment order as no ships would remain in fleet")
	}
	o.setSubFleet(ships, 0)
	o.transferGroup(ships, source, o.createBeside(source, source.Name+" - "+c.suffix, c.group))
	return nil
}
