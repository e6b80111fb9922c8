package logistics

import (
	"cmp"
	"context"
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
)

// Severity is how much attention a fleet wants.
type Severity string

// The severities, the worst first.
const (
	Problem Severity = "problem"
	Warning Severity = "warning"
	OK      Severity = "ok"
)

var severities = []Severity{Problem, Warning, OK}

// Trouble is something that makes a fleet a problem.
type Trouble string

// The troubles, the most pressing first.
const (
	OutOfFuel     Trouble = "out-of-fuel"
	CannotFinish  Trouble = "cannot-finish-orders"
	NoFuelInReach Trouble = "no-fuel-in-reach"
	NoMissiles    Trouble = "no-missiles"
)

var troubles = []Trouble{OutOfFuel, CannotFinish, NoFuelInReach, NoMissiles}

// Status is all that is found about one fleet.
type Status struct {
	Fleet    *game.Fleet
	Severity Severity
	Troubles []Trouble
	Needs    []Need
	Condition
	Reach
	Voyage Voyage
	// Sources has no entry where no route leads to one. For supplies it has one only when they are needed.
	Sources map[Need]*Source
	// A tanker, collier or supply ship may hand its load to the others. That is not counted.
	HasTanker, HasCollier, HasSupplyShip bool
}

// Own reports whether a fleet is one that a player commands: not an NPR's, and not a civilian.
func Own(w *game.World, f *game.Fleet) bool { return !w.Race(f.Race).NPR && f.ShippingLine == 0 }

// Survey looks at some of the players' fleets, and lists them worst first. It does not change the world.
func Survey(ctx context.Context, w *game.World, fleets []*game.Fleet) ([]Status, error) {
	s := newStage(w)
	statuses := make([]Status, 0, len(fleets))
	for _, f := range fleets {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		statuses = append(statuses, s.statusOf(f))
	}
	slices.SortStableFunc(statuses, worseFirst)
	return statuses, nil
}

func (s *stage) statusOf(saved *game.Fleet) Status {
	f := s.world.Fleet(saved.ID)
	status := Status{
		Fleet:     saved,
		Condition: conditionOf(s.saved, saved.Ships),
		Reach:     s.reachOf(f),
		Voyage:    s.voyageOf(f),
		Sources:   map[Need]*Source{},
	}
	status.Needs = status.Condition.Needs()
	for _, need := range AllNeeds {
		if len(f.Ships) == 0 || (need == Supplies && !status.Lacks(Supplies)) {
			continue
		}
		if source := s.nearestSource(f, status.Reach, s.sourceTest(f, need)); source != nil {
			status.Sources[need] = source
		}
	}
	for _, ship := range f.Ships {
		status.HasTanker = status.HasTanker || ship.Class.FuelTanker
		status.HasCollier = status.HasCollier || ship.Class.Collier
		status.HasSupplyShip = status.HasSupplyShip || ship.Class.SupplyShip
	}
	status.Troubles = status.findTroubles()
	switch {
	case len(status.Troubles) > 0:
		status.Severity = Problem
	case len(status.Needs) > 0:
		status.Severity = Warning
	default:
		status.Severity = OK
	}
	return status
}

// Lacks reports whether the fleet has the need.
func (s *Status) Lacks(need Need) bool { return slices.Contains(s.Needs, need) }

func (s *Status) findTroubles() []Trouble {
	var found []Trouble
	if s.OutOfFuel() {
		found = append(found, OutOfFuel)
	}
	if s.Voyage.Halt != nil {
		found = append(found, CannotFinish)
	}
	// A station is no problem for standing still.
	mustGoForFuel := slices.ContainsFunc(s.LowOnFuel, func(ship *game.Ship) bool { return !isStation(ship) })
	if source := s.Sources[Fuel]; mustGoForFuel && (source == nil || !source.Reachable) {
		found = append(found, NoFuelInReach)
	}
	if s.Missiles.Exists() && s.Missiles.Aboard.IsZero() {
		found = append(found, NoMissiles)
	}
	return found
}

// worseFirst goes by severity, then the most pressing trouble, then the sooner halt, then the more needs.
func worseFirst(a, b Status) int {
	order := cmp.Compare(slices.Index(severities, a.Severity), slices.Index(severities, b.Severity))
	if order == 0 && a.Severity == Problem {
		order = cmp.Compare(slices.Index(troubles, a.Troubles[0]), slices.Index(troubles, b.Troubles[0]))
	}
	if order == 0 && a.Voyage.Halt != nil && b.Voyage.Halt != nil {
		order = cmp.Compare(a.Voyage.Took, b.Voyage.Took)
	}
	return cmp.Or(order, cmp.Compare(len(b.Needs), len(a.Needs)))
}
