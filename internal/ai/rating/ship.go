package rating

import (
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// Ship is a ship's four ratings, and what lowered them.
type Ship struct {
	ID       game.ShipID
	Role     Role
	Fuel     Fuel
	Systems  Systems
	Missiles Missiles
	Findings []Finding
	Quirks   quirk.Seen
}

// FreshShip is a ship's state after a load.
var FreshShip = Ship{Role: FullyCapable, Fuel: FuelSufficient, Systems: FullyOperational, Missiles: NotApplicable}

// Check names a test that can lower a ship's ratings.
type Check string

// The checks, in the order that they run.
const (
	ArmourCheck      Check = "armour"
	EngineCheck      Check = "engines"
	FuelCheck        Check = "fuel"
	ModuleCheck      Check = "module"
	FireControlCheck Check = "fire-controls"
	WeaponCheck      Check = "weapons"
	SensorCheck      Check = "sensors"
	AmmunitionCheck  Check = "ammunition"
	HangarCheck      Check = "hangars"
	JumpDriveCheck   Check = "jump-drive"
)

// Finding is a check that a ship failed, with the figures compared.
type Finding struct {
	Check Check
	// Have was measured against Of. For armour it is the damage.
	Have, Of game.Number
	// Relation is how Have stands to Mark, the threshold that decided.
	Relation Relation
	Mark     game.Number
	// Module is what an essential module check found missing.
	Module game.ComponentType
}

// Relation is a comparison with a threshold.
type Relation string

// Relations. None is for a check without a threshold.
const (
	None    Relation = ""
	Below   Relation = "below"
	AtMost  Relation = "not above"
	Above   Relation = "above"
	AtLeast Relation = "not below"
)

// penalty is the best that a ship can rate after a failed check.
type penalty struct {
	role    Role
	systems Systems
}

var crippled = penalty{Incapable, Inoperable}

// inspection is one refresh of one ship.
type inspection struct {
	Ship
	world *game.World
	ship  *game.Ship
	fixes quirk.Fixes
}

// RateShip refreshes a ship's ratings. Only the fuel rating can survive from before.
func RateShip(w *game.World, s *game.Ship, before Ship, fixes quirk.Fixes) Ship {
	in := inspection{world: w, fixes: fixes}
	return in.rate(s, &before)
}

func (in *inspection) rate(s *game.Ship, before *Ship) Ship {
	room := in.Findings[:0]
	in.Ship, in.ship = FreshShip, s
	in.ID, in.Fuel, in.Findings = s.ID, before.Fuel, room
	in.armour()
	in.engines()
	in.fuel()
	for _, check := range designChecks[s.Class.Design] {
		check(in)
	}
	rated := in.Ship
	// Findings are large, and mostly the same as at the last refresh.
	rated.Findings = before.Findings
	if !slices.Equal(in.Findings, before.Findings) {
		rated.Findings = append([]Finding(nil), in.Findings...)
	}
	return rated
}

// limit lowers the ratings to the penalty where they are above it, and records why.
func (in *inspection) limit(to penalty, why Finding) {
	in.Role, in.Systems = min(in.Role, to.role), min(in.Systems, to.systems)
	in.Findings = append(in.Findings, why)
}

func (in *inspection) bites(name quirk.Name) bool { return in.fixes.Bites(name, &in.Quirks) }

// rung is one row of a table of thresholds. The first that matches wins.
type rung struct {
	relation Relation
	percent  int64
	penalty
}

// holds compares have with a percentage of a whole, exactly.
func (r rung) holds(have, of game.Number) bool {
	order := have.Cmp(r.mark(of))
	switch r.relation {
	case Below:
		return order < 0
	case AtMost:
		return order <= 0
	case Above:
		return order > 0
	default:
		return order >= 0
	}
}

func (r rung) mark(of game.Number) game.Number { return of.Mul(game.Percent(r.percent)) }

func (r rung) finding(check Check, have, of game.Number) Finding {
	return Finding{Check: check, Have: have, Of: of, Relation: r.relation, Mark: r.mark(of)}
}

// applyLadder applies the first rung of the ladder that matches, if any.
func (in *inspection) applyLadder(check Check, ladder []rung, have, of int) {
	for _, r := range ladder {
		if r.holds(game.N(have), game.N(of)) {
			in.limit(r.penalty, r.finding(check, game.N(have), game.N(of)))
			return
		}
	}
}
