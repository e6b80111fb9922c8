package web

import (
	"slices"
	"strings"

	"github.com/aurorasim/aurorasim/internal/analysis/logistics"
	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/forecast"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/report"
)

// OwnFleet is a player's fleet: a row of the list, and the card that it opens.
type OwnFleet struct {
	report.FleetLogistics
	Race  string
	State State
	// Place is its place in the list, which has the worst first.
	Place int
	// Route is that of its orders, or else the way to the source that it needs first.
	Route      Route
	RouteTitle string
	Pins       []Pin
	Listed     []report.Ref[game.ShipID]
	Unlisted   int
}

// Pin is a note beside a system on the map.
type Pin struct {
	System     game.SystemID
	Text, Tone string
	// Line tells of it on the fleet's card.
	Line string
}

// Route is the systems that a fleet passes through, from its own on. It is empty for one that stays.
type Route []report.Ref[game.SystemID]

// IDs lists the route for the script.
func (r Route) IDs() string {
	return strings.Join(report.Each(r, func(s report.Ref[game.SystemID]) string { return report.Digits(s.ID) }), " ")
}

// newRoute leaves out the systems that the race does not know.
func newRoute(race *game.Race, start game.SystemID, entered []game.SystemID) Route {
	known := report.Only(entered, func(id game.SystemID) bool { return race.System(id) != nil })
	if len(known) == 0 {
		return nil
	}
	return report.Each(append([]game.SystemID{start}, known...), func(id game.SystemID) report.Ref[game.SystemID] {
		return report.Ref[game.SystemID]{ID: id, Name: race.SystemName(id)}
	})
}

func orderedRoute(race *game.Race, f *game.Fleet) Route {
	return newRoute(race, f.System, report.Each(f.Orders, func(o game.Order) game.SystemID { return o.NewSystem }))
}

// NewOwnRace lays out the logistics of one player's race.
func NewOwnRace(result campaign.LogisticsResult, race *game.Race) *Race {
	s := report.NewScope(result.Scope)
	r := &Race{ID: race.ID, Name: race.Name, Kind: report.RaceKind(race), Player: true, States: ownStates}
	for _, status := range result.Fleets {
		if status.Fleet.Race != race.ID {
			continue
		}
		f := newOwnFleet(s, race, status)
		f.Place = len(r.Own)
		r.Own = append(r.Own, f)
		r.markers = append(r.markers, Marker{ID: f.ID, Name: f.Name, System: f.System.ID, State: f.State})
	}
	needing := func(need logistics.Need) int {
		return count(r.Own, func(f *OwnFleet) bool { return slices.Contains(f.Needs, need) })
	}
	r.NeedFuel = needing(logistics.Fuel)
	r.NeedRepair = needing(logistics.Repair)
	r.NeedReload = needing(logistics.Missiles)
	r.Map = newMap(result.Scope, race, r.States, r.markers)
	return r
}

func newOwnFleet(s report.Scope, race *game.Race, status logistics.Status) *OwnFleet {
	ships := status.Fleet.Ships
	f := &OwnFleet{
		FleetLogistics: s.FleetLogistics(status),
		Race:           race.Name,
		State:          StateOf(status.Severity),
		Route:          orderedRoute(race, status.Fleet),
		RouteTitle:     "Route in its orders",
		Unlisted:       max(len(ships)-mostShips, 0),
	}
	for _, ship := range first(ships, mostShips) {
		f.Listed = append(f.Listed, report.Ref[game.ShipID]{ID: ship.ID, Name: s.World.DisplayName(ship)})
	}
	f.pinSources(race, len(status.Fleet.Orders) > 0)
	f.pinHalt()
	return f
}

func (f *OwnFleet) pinSources(race *game.Race, hasOrders bool) {
	for _, source := range []struct {
		need    logistics.Need
		verb    string
		nearest *report.NearestSource
	}{
		{need: logistics.Fuel, verb: "Refuel", nearest: f.Refuel},
		{need: logistics.Missiles, verb: "Reload", nearest: f.Reload},
		{need: logistics.Repair, verb: "Repair", nearest: f.Repair},
		{need: logistics.Supplies, verb: "Resupply", nearest: f.Resupply},
	} {
		nearest := source.nearest
		if nearest == nil {
			continue
		}
		pin := Pin{System: nearest.System.ID, Text: source.verb, Tone: "good"}
		pin.Line = source.verb + " at " + nearest.Colony + ", in " + nearest.System.Name
		if !nearest.Reachable {
			pin.Text, pin.Tone, pin.Line = pin.Text+", out of reach", "bad", pin.Line+": out of reach"
		}
		f.Pins = append(f.Pins, pin)
		if !hasOrders && f.Route == nil && slices.Contains(f.Needs, source.need) {
			f.Route, f.RouteTitle = newRoute(race, f.System.ID, nearest.Route), "The way to "+nearest.Colony
		}
	}
}

func (f *OwnFleet) pinHalt() {
	if f.Halt == nil {
		return
	}
	pin := Pin{System: f.Halt.System.ID, Text: "Stops", Tone: "bad"}
	if f.Halt.Cause == logistics.RunsDry {
		pin.Text = "Runs dry"
	}
	pin.Line = pin.Text + " in " + f.Halt.System.Name + ", on " + f.Halt.Date
	f.Pins = append(f.Pins, pin)
}

// Figure is a cell of the list that sorts by its number.
type Figure struct {
	Label, Text string
	Rank        float64
	// Short marks a store that is a need.
	Short bool
}

// lastRank sorts a cell with no figure after all the others.
const lastRank = 1e300

// Figures are the cells from fuel to the day on which it runs dry.
func (f *OwnFleet) Figures() []Figure {
	store := func(label string, need logistics.Need, percent *game.Number) Figure {
		figure := Figure{Label: label, Text: f.StoreCell(need), Rank: lastRank, Short: slices.Contains(f.Needs, need)}
		if percent != nil {
			figure.Rank = percent.Float()
		}
		return figure
	}
	reach := Figure{Label: "Range", Rank: lastRank}
	if f.RangeKm != nil {
		reach.Text, reach.Rank = report.LongDistance(game.Km(*f.RangeKm)), float64(*f.RangeKm)
	}
	damaged := Figure{Label: "Damaged", Rank: -float64(f.DamagedShips), Short: f.DamagedShips > 0}
	if damaged.Short {
		damaged.Text = report.Whole(f.DamagedShips)
	}
	dry := Figure{Label: "Runs dry", Rank: lastRank, Short: f.RunsDryAfterSeconds != nil}
	if after := f.RunsDryAfterSeconds; after != nil {
		dry.Text, dry.Rank = "day "+report.Days(forecast.Seconds(*after)), float64(*after)
	}
	return []Figure{
		store("Fuel", logistics.Fuel, f.FuelPercent),
		reach,
		store("Missiles", logistics.Missiles, f.MissilesPercent),
		damaged,
		store("Supplies", logistics.Supplies, f.SuppliesPercent),
		dry,
	}
}
