package report

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/aurorasim/aurorasim/internal/analysis/logistics"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/nav"
)

// logisticsWords words what is found about the fleets of one player's race.
type logisticsWords struct {
	world *game.World
	race  *game.Race
}

// LongDistance writes a distance between the planets, as 4.25 billion km.
func LongDistance(distance game.Km) string {
	switch {
	case distance >= 1e9:
		return humanize.CommafWithDigits(float64(distance/1e9), 2) + " billion km"
	case distance >= 1e6:
		return humanize.CommafWithDigits(float64(distance/1e6), 1) + " million km"
	default:
		return Whole(wholeKm(distance)) + " km"
	}
}

// wholePercent rounds down, but keeps 0% for a store that is empty.
func wholePercent(percent game.Number) string {
	if percent.Positive() && percent.Trunc().IsZero() {
		return "under 1%"
	}
	return Whole(percent.Int()) + "%"
}

func (w logisticsWords) ship(ship *game.Ship) string {
	return Named(w.world.DisplayName(ship), ship.ID)
}

func (w logisticsWords) ships(ships []*game.Ship) string { return Series(Each(ships, w.ship), 3) }

func (w logisticsWords) orderName(o game.Order) string {
	return cmp.Or(o.Description, nav.ActionName(w.world, o.Action))
}

func (w logisticsWords) findings(status *logistics.Status) []string {
	var findings []string
	if status.OutOfFuel() {
		findings = append(findings, fmt.Sprintf(
			"It is out of fuel: %s is dry, and holds the whole fleet until it is refuelled, towed or detached.",
			w.ship(status.Limiting)))
	}
	if status.Voyage.Halt != nil {
		findings = append(findings, w.halt(status.Voyage))
	}
	for _, need := range status.Needs {
		findings = append(findings, w.need(status, need)+" "+w.nearest(need, status.Sources[need], status.Reach))
	}
	return findings
}

func (w logisticsWords) halt(voyage logistics.Voyage) string {
	halt := voyage.Halt
	order, system := w.orderName(halt.Order), w.race.SystemName(halt.At.System)
	switch halt.Cause {
	case logistics.RunsDry:
		return fmt.Sprintf("Its orders run it dry %s, in %s: %s is the first to stop.",
			dayOfOrders(voyage), system, w.ship(halt.Ship))
	case logistics.NoEngine:
		return fmt.Sprintf(`It cannot carry out "%s": %s.`, order, w.adrift(halt.Ship))
	case logistics.NoSpeed:
		return fmt.Sprintf(`It cannot carry out "%s": its speed is set to 0.`, order)
	case logistics.NoJumpDrive:
		return fmt.Sprintf(`It cannot carry out "%s" in %s: the jump point is not stabilised, `+
			"and neither the fleet nor a tender of yours there has a drive for it.", order, system)
	default:
		return fmt.Sprintf(`It cannot carry out "%s": the target is gone, or is not in %s.`, order, system)
	}
}

func dayOfOrders(voyage logistics.Voyage) string {
	day := "on day " + Days(voyage.HaltsAfter())
	switch {
	case voyage.Unfollowed != nil:
		return day + " or so"
	case voyage.Untimed:
		return day + " at the earliest"
	case voyage.Took == 0:
		return "at once"
	default:
		return day
	}
}

func (w logisticsWords) adrift(ship *game.Ship) string {
	return w.ship(ship) + " has no working engine and no tug, and holds the fleet to 1 km/s"
}

func (w logisticsWords) need(status *logistics.Status, need logistics.Need) string {
	switch need {
	case logistics.Fuel:
		return fmt.Sprintf("Below %d%% fuel: %s.", logistics.FuelMarkPercent, w.ships(status.LowOnFuel))
	case logistics.Missiles:
		if status.Missiles.Aboard.IsZero() {
			return "It has no missiles left."
		}
		return fmt.Sprintf("Its missiles are down to %s.", wholePercent(status.Missiles.Percent()))
	case logistics.Repair:
		return fmt.Sprintf("Damaged: %s.", w.ships(status.Damaged))
	default:
		return fmt.Sprintf("Its maintenance supplies are down to %s.", wholePercent(status.Supplies.Percent()))
	}
}

// sourceWords name the place that meets each need, and say what a colony lacks that is none.
var sourceWords = map[logistics.Need]struct{ place, lacking string }{
	logistics.Fuel:     {place: "place to refuel", lacking: "fuel and the means to refuel"},
	logistics.Missiles: {place: "place to reload", lacking: "its missiles and the means to load them"},
	logistics.Repair:   {place: "yard that fits", lacking: "yards of the type and size for its ships"},
	logistics.Supplies: {place: "place to resupply", lacking: "supplies and the means to lift them"},
}

func (w logisticsWords) nearest(need logistics.Need, source *logistics.Source, reach logistics.Reach) string {
	if source == nil {
		return "No route that it may take leads to a colony of yours with " + sourceWords[need].lacking + "."
	}
	sentence := fmt.Sprintf("The nearest %s is %s, %s",
		sourceWords[need].place, w.colony(source.Colony), howFar(source.Distance, len(source.Route)))
	switch {
	case source.Reachable:
		return sentence + "."
	case reach.Adrift != nil:
		return sentence + ", but " + w.adrift(reach.Adrift) + "."
	case reach.OutOfFuel():
		return sentence + ", but " + w.ship(reach.Limiting) + " has no fuel."
	default:
		return fmt.Sprintf("%s, but %s has fuel for %s.", sentence, w.ship(reach.Limiting), LongDistance(reach.Range))
	}
}

func (w logisticsWords) colony(c *game.Colony) string {
	return Named(c.Name, c.ID) + " in " + w.race.SystemName(c.System)
}

func howFar(distance game.Km, jumps int) string {
	switch {
	case jumps > 0:
		return LongDistance(distance) + " and " + Count(jumps, "jump") + " away"
	case distance < game.ArrivalGap:
		return "where it is"
	default:
		return LongDistance(distance) + " away"
	}
}

func (w logisticsWords) details(status *logistics.Status) []string {
	if len(status.Fleet.Ships) == 0 {
		return []string{"It has no ships."}
	}
	var details []string
	if status.Limiting != nil {
		details = append(details,
			fmt.Sprintf("Its range is %s, set by %s.", LongDistance(status.Range), w.ship(status.Limiting)))
	}
	for _, need := range logistics.AllNeeds {
		if source := status.Sources[need]; source != nil && !status.Lacks(need) {
			details = append(details, w.nearest(need, source, status.Reach))
		}
	}
	if status.Fuel.Exists() && status.Sources[logistics.Fuel] == nil && !status.Lacks(logistics.Fuel) {
		details = append(details, w.nearest(logistics.Fuel, nil, status.Reach))
	}
	if voyage := status.Voyage; len(status.Fleet.Orders) > 0 && voyage.Halt == nil && voyage.Unfollowed == nil {
		details = append(details, "It has the fuel for its orders.")
	}
	return details
}

func (w logisticsWords) notes(status *logistics.Status) []string {
	var notes, helpers []string
	if status.HasTanker && (status.Lacks(logistics.Fuel) || status.Voyage.RunsDry()) {
		helpers = append(helpers, "a tanker")
	}
	if status.HasCollier && status.Lacks(logistics.Missiles) {
		helpers = append(helpers, "a collier")
	}
	if status.HasSupplyShip && status.Lacks(logistics.Supplies) {
		helpers = append(helpers, "a supply ship")
	}
	if len(helpers) > 0 {
		notes = append(notes,
			"It has "+strings.Join(helpers, " and ")+", but transfers inside a fleet are not counted.")
	}
	if o := status.Voyage.Unfollowed; o != nil {
		notes = append(notes, fmt.Sprintf(
			`Its order "%s" cannot be followed here, so it may use more fuel than was counted.`, w.orderName(*o)))
	}
	if drain := status.Voyage.Drain; drain != nil {
		notes = append(notes, fmt.Sprintf(
			`Its cycle counts on new fuel for "%s": the present stock lasts it about %s days.`,
			w.orderName(drain.Order), Days(drain.Lasts)))
	}
	return notes
}
