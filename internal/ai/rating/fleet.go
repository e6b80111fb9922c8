package rating

import (
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// Fleet is a fleet's ratings, with the sums behind them.
type Fleet struct {
	Fuel         Fuel
	Systems      Systems
	Missiles     Missiles
	Availability Availability
	// Handicap is what would make it Unavailable, if anything.
	Handicap Handicap
	Ships    []Ship
	// Swarm means that fuel and missiles were not rated, since the Star Swarm uses none.
	Swarm bool

	FuelMean, SystemsMean, MissileMean Mean
	// HasKey says whether the group has a key element. These two means cover its ships.
	HasKey                      bool
	KeyMissileMean, KeyRoleMean Mean
	// Quirks are those of the fleet rules. Each ship has its own.
	Quirks quirk.Seen
}

// Handicap is a lack that makes a fleet with a key element Unavailable.
type Handicap string

// The handicaps. The first that applies is recorded.
const (
	NoFuel        Handicap = "no-fuel"
	NoSystems     Handicap = "no-systems"
	NoKeyMissiles Handicap = "no-key-missiles"
)

// FreshFleet is a fleet's state after a load, or when it is created.
var FreshFleet = Fleet{Fuel: FuelSufficient, Systems: FullyOperational, Missiles: ReloadNotNeeded}

// Mean is an unweighted mean of ratings, kept whole so that it compares exactly.
type Mean struct{ Sum, Count int }

func (m *Mean) add(rating int) { m.Sum, m.Count = m.Sum+rating, m.Count+1 }

// The marks that a mean must be above, for the best grade and for the second best.
var (
	TopMark    = Mean{Sum: 5, Count: 2}
	MiddleMark = Mean{Sum: 3, Count: 2}
)

// BestGrade is the top of the scales of fuel, systems and missiles.
const BestGrade = 3

func (m Mean) above(mark Mean) bool { return m.Sum*mark.Count > mark.Sum*m.Count }

// Perfect reports whether every rating in the mean is the best.
func (m Mean) Perfect() bool { return m.Sum == BestGrade*m.Count }

// Value is the mean as a figure. There must be something to take it of.
func (m Mean) Value() game.Number { return game.N(m.Sum).Div(game.N(m.Count)) }

// grade maps a fuel or systems mean onto their common scale of 0 to 3.
func (m Mean) grade() int {
	switch {
	case m.Sum == 0:
		return 0
	case m.above(TopMark):
		return BestGrade
	case m.above(MiddleMark):
		return 2
	default:
		return 1
	}
}

// Book holds the ratings from one refresh to the next. No save does.
type Book struct {
	world  *game.World
	fixes  quirk.Fixes
	ships  game.IDMap[game.ShipID, *Ship]
	fleets game.IDMap[game.FleetID, *Fleet]
	// inspection is used again for each ship.
	inspection inspection
}

// NewBook starts with every ship and fleet as after a load.
func NewBook(w *game.World, fixes quirk.Fixes) *Book {
	return &Book{world: w, fixes: fixes, inspection: inspection{world: w, fixes: fixes}}
}

// Ship returns the ship's ratings from its last refresh. Do not change them.
func (b *Book) Ship(id game.ShipID) *Ship {
	if rated := b.ships.Get(id); rated != nil {
		return rated
	}
	return &FreshShip
}

// Fleet returns the fleet's ratings from its last refresh. Do not change them.
func (b *Book) Fleet(id game.FleetID) *Fleet {
	if rated := b.fleets.Get(id); rated != nil {
		return rated
	}
	return &FreshFleet
}

// Forget lets go of a fleet that is gone.
func (b *Book) Forget(id game.FleetID) { b.fleets.Delete(id) }

// Refresh rates the fleet's ships, carried ones included, and then the fleet.
// Earlier results are left as they were.
func (b *Book) Refresh(f *game.Fleet) *Fleet {
	race := b.world.Race(f.Race)
	keyDesign, hasKey := race.KeyElement(f.Group)
	rated := &Fleet{Ships: make([]Ship, len(f.Ships)), HasKey: hasKey && f.Group != 0}
	for i, s := range f.Ships {
		rated.Ships[i] = b.inspection.rate(s, b.Ship(s.ID))
		b.ships.Set(s.ID, &rated.Ships[i])
		rated.count(&rated.Ships[i], rated.HasKey && s.Class.Design == keyDesign)
	}

	rated.Fuel, rated.Systems = Fuel(rated.FuelMean.grade()), Systems(rated.SystemsMean.grade())
	rated.Missiles = NotApplicable
	unarmed := false
	if race.Faction == game.StarSwarm {
		rated.Fuel, rated.Swarm = FuelSufficient, true
	} else if rated.MissileMean.Count > 0 {
		unarmed = rated.rateMissiles(b.fixes)
	}
	switch {
	case rated.Fuel == FuelEmpty:
		rated.Handicap = NoFuel
	case rated.Systems == Inoperable:
		rated.Handicap = NoSystems
	case unarmed:
		rated.Handicap = NoKeyMissiles
	}
	rated.Availability = rated.availability(rated.Handicap != "", b.Fleet(f.ID).Availability, b.fixes)
	b.fleets.Set(f.ID, rated)
	return rated
}

// RefreshAs is Refresh for a new fleet that has the group and the unchanged ships of one rated earlier.
func (b *Book) RefreshAs(f *game.Fleet, earlier *Fleet) *Fleet {
	// Only the earlier fleet had a past that could keep it Unavailable.
	if slices.Contains(earlier.Quirks, quirk.StickyUnavailable) {
		return b.Refresh(f)
	}
	b.fleets.Set(f.ID, earlier)
	return earlier
}

func (f *Fleet) count(s *Ship, key bool) {
	f.FuelMean.add(int(s.Fuel))
	f.SystemsMean.add(int(s.Systems))
	if key {
		f.KeyRoleMean.add(int(s.Role))
	}
	if s.Missiles == NotApplicable {
		return
	}
	f.MissileMean.add(int(s.Missiles))
	if key {
		f.KeyMissileMean.add(int(s.Missiles))
	}
}

// rateMissiles reports whether lack of ammunition makes the fleet Unavailable.
func (f *Fleet) rateMissiles(fixes quirk.Fixes) bool {
	all, key := f.MissileMean, f.KeyMissileMean
	keyEmpty := key.Count > 0 && key.Sum == 0
	switch {
	case all.Sum == 0:
		f.Missiles = MissilesEmpty
		return keyEmpty && !fixes.Bites(quirk.AllEmptyStaysAvailable, &f.Quirks)
	case keyEmpty:
		f.Missiles = MissilesEmpty
		return true
	case key.Count > 0 && !key.above(MiddleMark):
		f.Missiles = MissilesLow
	case all.Perfect():
		f.Missiles = ReloadNotNeeded
	case all.above(MiddleMark):
		f.Missiles = PartiallyLoaded
	default:
		f.Missiles = MissilesLow
	}
	return false
}

func (f *Fleet) availability(unable bool, before Availability, fixes quirk.Fixes) Availability {
	switch {
	case !f.HasKey && (!unable || fixes.Bites(quirk.NoKeyAlwaysAvailable, &f.Quirks)):
		return Available
	case unable, before == Unavailable && fixes.Bites(quirk.StickyUnavailable, &f.Quirks):
		return Unavailable
	case f.KeyRoleMean.Sum == 0:
		return Available
	default:
		return MissionCapable
	}
}

// AllQuirks lists the quirks that changed the fleet's ratings or its ships'.
func (f *Fleet) AllQuirks() quirk.Seen {
	var all quirk.Seen
	for i := range f.Ships {
		all.Add(f.Ships[i].Quirks...)
	}
	all.Add(f.Quirks...)
	return all
}
