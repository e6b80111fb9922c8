package org

import (
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// touched is what the present action has changed. Several gaps open and close
// again within one action, so they are judged only at its end.
type touched struct {
	ships     []*game.Ship
	fleets    []*game.Fleet
	dropped   []*game.Fleet
	reduced   []*game.Fleet // lost a ship, and kept others
	subFleets []game.SubFleetID
	squadrons []game.SquadronID
	// tows were released because the towed ship moved without its tug.
	tows []Tow
	// unlisted are parasites that were carried into a fleet and not added to its list.
	unlisted map[*game.Ship]bool
	// crawled says of each fleet whether it was already held at speed 1.
	crawled map[*game.Fleet]bool
}

// reset starts the next action. It keeps the storage, since a planner run can make thousands of small actions.
func (t *touched) reset() {
	for _, f := range t.fleets {
		delete(t.crawled, f)
	}
	clear(t.unlisted)
	*t = touched{
		ships: t.ships[:0], fleets: t.fleets[:0], dropped: t.dropped[:0], unlisted: t.unlisted, crawled: t.crawled,
	}
}

// touch notes a fleet as it is before a change to its speed or its free ships.
func (o *Organiser) touch(f *game.Fleet) {
	if _, met := o.touched.crawled[f]; met {
		return
	}
	if o.touched.crawled == nil {
		o.touched.crawled, o.touched.unlisted = map[*game.Fleet]bool{}, map[*game.Ship]bool{}
	}
	o.touched.fleets = append(o.touched.fleets, f)
	o.touched.crawled[f] = Crawls(o.world, f)
}

// Crawls reports whether the fleet is set to 1 km/s although it could go faster.
func Crawls(w *game.World, f *game.Fleet) bool { return f.Speed == 1 && w.MaxSpeed(f.Ships) > 1 }

// settle names the gaps that the action left, or closes those that are fixed.
func (o *Organiser) settle() {
	w := o.world
	for _, f := range o.touched.dropped {
		if o.stillLinked(f) && !o.leavesGap(quirk.OrphanSubFleet) {
			o.cutLinks(f)
		}
	}
	for _, id := range o.touched.subFleets {
		if len(w.SubFleetShips(id))+len(w.ChildSubFleets(id)) > 0 {
			o.leavesGap(quirk.StaleSubFleetLink)
		}
	}
	o.settleSurvivors()
	for _, s := range o.touched.ships {
		if w.HasShip(s) {
			o.settleShip(s)
		}
	}
	o.settleTows()
	for _, f := range o.touched.fleets {
		if !f.Dropped() && !o.touched.crawled[f] && Crawls(w, f) && !o.leavesGap(quirk.SpeedOne) {
			o.resetSpeed(f)
		}
	}
}

func (o *Organiser) settleShip(s *game.Ship) {
	w := o.world
	if o.touched.unlisted[s] && !o.leavesGap(quirk.ParasiteUnlisted) {
		o.addToList(s, w.Fleet(s.Fleet))
	}
	for _, parasite := range w.Parasites(s.ID) {
		o.settleDocking(parasite)
	}
	o.settleDocking(s)
	sub := w.SubFleet(s.SubFleet)
	isOfAnotherFleet := sub != nil && sub.Fleet != s.Fleet && w.Fleet(sub.Fleet) != nil
	if isOfAnotherFleet && !o.leavesGap(quirk.ForeignSubFleet) {
		w.SetSubFleet(s, 0)
	}
}

func (o *Organiser) settleDocking(s *game.Ship) {
	carrier := o.world.Ship(s.Mothership)
	if carrier != nil && carrier.Fleet != s.Fleet && !o.leavesGap(quirk.DockedElsewhere) {
		o.undock(s)
		o.resetSpeed(o.world.Fleet(s.Fleet))
	}
}

// addToList adds a ship to the fleet's own list, once.
func (o *Organiser) addToList(s *game.Ship, f *game.Fleet) {
	delete(o.touched.unlisted, s)
	if !slices.Contains(f.Ships, s) {
		f.Ships = append(f.Ships, s)
	}
}
