// Package gaps finds the broken links in a save's fleets, and mends them. It
// works on the rows as saved, before the reload repairs hide some of them.
package gaps

import (
	"slices"

	"github.com/samber/lo"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/org"
)

// Kind is a kind of gap.
type Kind string

// The kinds.
const (
	MissingRace       Kind = "missing-race"
	LostShips         Kind = "lost-ships"
	UnloadableShip    Kind = "unloadable-ship"
	OrphanSubFleet    Kind = "orphan-subfleet"
	StaleSubFleetLink Kind = "stale-subfleet-link"
	SubFleetCycle     Kind = "subfleet-cycle"
	StrandedChild     Kind = "stranded-child"
	ForeignSubFleet   Kind = "foreign-subfleet"
	OrphanSquadron    Kind = "orphan-squadron"
	HiddenShips       Kind = "hidden-ships"
	MissingCarrier    Kind = "missing-carrier"
	DockingCycle      Kind = "docking-cycle"
	DockedElsewhere   Kind = "docked-elsewhere"
	BrokenTow         Kind = "broken-tow"
	MissingCommand    Kind = "missing-command"
	DetachedCommand   Kind = "detached-command"
	MissingFleetLink  Kind = "missing-fleet-link"
	DeadOrder         Kind = "dead-order"
	OrphanOrders      Kind = "orphan-orders"
	SpeedOne          Kind = "speed-one"
)

type finder struct {
	kind          Kind
	reloadRepairs bool
	find          func(*survey)
}

// finders are in the order of mending, since one repair can make or settle a later gap.
var finders = []finder{
	{MissingRace, false, (*survey).missingRaces},
	{LostShips, false, (*survey).lostShips},
	{UnloadableShip, false, (*survey).unloadableShips},
	{OrphanSubFleet, true, (*survey).orphanSubFleets},
	{StaleSubFleetLink, true, (*survey).staleSubFleetLinks},
	{SubFleetCycle, false, (*survey).subFleetCycles},
	{StrandedChild, false, (*survey).strandedChildren},
	{ForeignSubFleet, false, (*survey).foreignSubFleets},
	{OrphanSquadron, true, (*survey).orphanSquadrons},
	{HiddenShips, true, (*survey).hiddenShips},
	{MissingCarrier, true, (*survey).missingCarriers},
	{DockingCycle, false, (*survey).dockingCycles},
	{DockedElsewhere, false, (*survey).dockedElsewhere},
	{BrokenTow, false, (*survey).brokenTows},
	{MissingCommand, true, (*survey).missingCommands},
	{DetachedCommand, false, (*survey).detachedCommands},
	{MissingFleetLink, true, (*survey).missingFleetLinks},
	{DeadOrder, false, (*survey).ordersAtMissingFleets},
	{OrphanOrders, true, (*survey).orphanOrders},
	{SpeedOne, false, (*survey).speedOne},
}

// Kinds lists every kind.
func Kinds() []Kind {
	var kinds []Kind
	for _, f := range finders {
		kinds = append(kinds, f.kind)
	}
	return kinds
}

// Gap is one broken link, or several with one cause.
type Gap struct {
	Kind Kind
	Race game.RaceID
	// Objects are the rows at fault.
	Objects []org.Object
	// Fleet is where a player would look for them, or 0.
	Fleet         game.FleetID
	ReloadRepairs bool
	// Mendable is false where a repair would have to guess or to destroy something.
	Mendable bool

	mend func()
}

// Find lists the gaps in the rows that a world was loaded from.
func Find(w *game.World) []Gap {
	s := newSurvey(w.Saved(), w)
	for _, f := range finders {
		s.look(f)
	}
	return s.found
}

// Repair returns a copy of the saved rows with the chosen gaps mended, and those gaps. It removes no ship.
func Repair(w *game.World, chosen func(Gap) bool) (*game.Rows, []Gap) {
	rows := editable(w.Saved())
	s := newSurvey(rows, game.Load(rows))
	var mended []Gap
	for _, f := range finders {
		s.look(f)
		due := lo.Filter(s.found, func(g Gap, _ int) bool { return g.Mendable && chosen(g) })
		for _, gap := range due {
			gap.mend()
		}
		if s.found = nil; len(due) > 0 {
			s.sweep()
			mended, s = append(mended, due...), newSurvey(rows, game.Load(rows))
		}
	}
	return rows, mended
}

// editable copies the tables that a repair can change.
func editable(saved *game.Rows) *game.Rows {
	r := *saved
	r.Commands, r.Fleets, r.SubFleets, r.Squadrons = slices.Clone(r.Commands), slices.Clone(r.Fleets), slices.Clone(r.SubFleets), slices.Clone(r.Squadrons)
	r.Orders, r.StandingOrders, r.ConditionalOrders = slices.Clone(r.Orders), slices.Clone(r.StandingOrders), slices.Clone(r.ConditionalOrders)
	r.Ships, r.Colonies, r.Tasks = slices.Clone(r.Ships), slices.Clone(r.Colonies), slices.Clone(r.Tasks)
	r.Last.Fleet = highestFleetMentioned(&r)
	return &r
}

// highestFleetMentioned keeps a rescue fleet from taking an ID that a dead link still holds.
func highestFleetMentioned(r *game.Rows) game.FleetID {
	highest := r.Last.Fleet
	for _, s := range r.Ships {
		highest = max(highest, s.Fleet)
	}
	for _, sub := range r.SubFleets {
		highest = max(highest, sub.Fleet)
	}
	return highest
}
