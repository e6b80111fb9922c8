package forecast

import (
	"slices"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// Refusal is why a yard does not repair a damaged ship that is beside it.
type Refusal string

// The refusals, the furthest from a repair first.
const (
	ForeignYard   Refusal = "foreign-yard"
	WrongYardType         = Refusal(ai.WrongYardType)
	YardTooSmall          = Refusal(ai.YardTooSmall)
	NotTooled     Refusal = "not-tooled"
	// NoOutput is a repair rate of 0: the yard starts a repair, and never ends it.
	NoOutput  Refusal = "no-output"
	NoSlipway Refusal = "no-free-slipway"
)

var refusals = []Refusal{ForeignYard, WrongYardType, YardTooSmall, NotTooled, NoOutput, NoSlipway, ""}

// refusal says why a yard does not start on a ship, or "".
func refusal(yard *game.Shipyard, inUse int, ship *game.Ship, fixes quirk.Fixes) Refusal {
	misfit := Refusal(ai.YardFits(yard, ship, fixes).Reason)
	switch {
	case yard.Race != ship.Race:
		return ForeignYard
	case misfit != "":
		return misfit
	case yard.BuildClass == 0:
		return NotTooled
	case yard.Slipways.Below(game.N(inUse + 1)):
		return NoSlipway
	default:
		return ""
	}
}

func slipwaysInUse(w *game.World) map[game.ShipyardID]int {
	inUse := map[game.ShipyardID]int{}
	for _, task := range w.Tasks() {
		inUse[task.Shipyard]++
	}
	return inUse
}

// Yards says what the shipyards of a world would do with damaged ships, as things stand.
type Yards struct {
	world   *game.World
	at      map[game.Location][]*game.Shipyard
	inUse   map[game.ShipyardID]int
	working map[game.ShipyardID]bool
	fixes   quirk.Fixes
}

// NewYards takes stock of the yards and their tasks.
func NewYards(w *game.World, fixes quirk.Fixes) *Yards {
	y := &Yards{
		at: map[game.Location][]*game.Shipyard{}, inUse: slipwaysInUse(w), working: map[game.ShipyardID]bool{},
		world: w, fixes: fixes,
	}
	saved := w.Saved().Shipyards
	for i := range saved {
		if c := w.Colony(saved[i].Colony); c != nil {
			y.at[c.Location()] = append(y.at[c.Location()], &saved[i])
		}
	}
	for _, task := range w.Tasks() {
		y.working[task.Shipyard] = y.working[task.Shipyard] || !task.Paused
	}
	return y
}

// Best returns the yard at a place that comes nearest to repairing one of the damaged ships, or nil.
func (y *Yards) Best(at game.Location, ships []*game.Ship) (best *game.Shipyard, why Refusal) {
	for _, yard := range y.at[at] {
		for _, ship := range ships {
			if !damaged(ship) {
				continue
			}
			own := y.refusal(yard, ship)
			if best == nil || slices.Index(refusals, own) > slices.Index(refusals, why) {
				best, why = yard, own
			}
		}
	}
	return best, why
}

func (y *Yards) refusal(yard *game.Shipyard, ship *game.Ship) Refusal {
	why := refusal(yard, y.inUse[yard.ID], ship, y.fixes)
	if (why == "" || why == NoSlipway) && !repairRate(y.world, yard.Colony, ship).Positive() {
		return NoOutput
	}
	return why
}

// WillRepair reports whether a yard at the place repairs one of the ships, at once or when its work is done.
func (y *Yards) WillRepair(at game.Location, ships []*game.Ship) bool {
	yard, why := y.Best(at, ships)
	return yard != nil && (why == "" || (why == NoSlipway && y.working[yard.ID]))
}
