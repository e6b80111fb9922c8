package org

import "github.com/aurorasim/aurorasim/internal/game"

// category picks a fleet's ships by a class flag.
type category struct {
	suffix string
	group  game.GroupID
	has    func(*game.World, *game.Ship) bool
}

var (
	tankers     = category{"Tanker Detachment", game.TankerGroup, func(_ *game.World, s *game.Ship) bool { return s.Class.FuelTanker }}
	colliers    = category{"Collier Detachment", game.CollierGroup, func(_ *game.World, s *game.Ship) bool { return s.Class.Collier }}
	supplyShips = category{"Supply Ship Detachment", 0, func(_ *game.World, s *game.Ship) bool { return s.Class.SupplyShip }}
	surveyShips = category{"Survey Ship Detachment", 0, func(w *game.World, s *game.Ship) bool {
		return w.Capacity(s, game.GeoSurveySensor, game.GravSurveySensor).Positive()
	}}
)

// others is the category with a match value of 0.
func (c category) others() category {
	return category{"Non-" + c.suffix, c.group, func(w *game.World, s *game.Ship) bool { return !c.has(w, s) }}
}

// detach copies no orders, and leaves squadrons and motherships as they are.
func (c category) detach(o *Organiser, r Request) error {
	source := r.Fleet
	ships := keep(source.Ships, func(s *game.Ship) bool { return c.has(o.world, s) })
	switch len(ships) {
	case 0:
		return refuseOrder(CategoryCheck, source, game.OrdersCompleted, "cannot carry out detachment order as no ships qualify for detachment")
	case len(source.Ships):
		return refuseOrder(CategoryCheck, source, game.OrdersCompleted, "cannot carry out detachment order as no ships would remain in fleet")
	}
	o.assign(ships, 0)
	o.transferGroup(ships, source, o.beside(source, source.Name+" - "+c.suffix, c.group))
	return nil
}
