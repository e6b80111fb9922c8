package report

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/aurorasim/aurorasim/internal/analysis/logistics"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/report/doc"
)

// Document gives a table of the fleets in trouble, then what is wrong with each. The sound ones share a line.
func (v *Logistics) Document(d *doc.Document) {
	v.Introduce(d)
	if len(v.Fleets) == 0 {
		d.Text("The players have no fleet of their own.")
		return
	}
	d.Text("%s", v.Headline())
	shown, sound := Split(v.Fleets, func(f FleetLogistics) bool { return v.everyFleet || f.Severity != logistics.OK })
	table := d.Table("Fleet", "System", "Severity", "Fuel>", "Range>", "Missiles>", "Damaged>", "Supplies>")
	for _, f := range shown {
		table.Add(f.cells()...)
	}
	if len(sound) > 0 {
		d.Text("Sound: %s. --all lists them in full.", Series(Each(sound, FleetLogistics.named), 3))
	}
	for _, f := range shown {
		d.Heading("%s", f.named())
		lines := slices.Concat(f.Findings, f.Notes)
		if v.everyFleet {
			lines = slices.Concat(f.Findings, f.Details, f.Notes)
		}
		for _, line := range lines {
			d.Item("%s", line)
		}
	}
	unsure := Only(sound, func(f FleetLogistics) bool { return !f.OrdersFollowed })
	if len(unsure) > 0 {
		d.Text("The orders of %s could not be followed in full, and may take more fuel than was counted.",
			Series(Each(unsure, FleetLogistics.named), 5))
	}
	if draining := Only(sound, func(f FleetLogistics) bool { return f.drainsStock }); len(draining) > 0 {
		d.Text("The cycling orders of %s use up a stock of fuel within a year, unless it is refilled.",
			Series(Each(draining, FleetLogistics.named), 5))
	}
	if slices.ContainsFunc(shown, func(f FleetLogistics) bool { return len(f.Needs) > 0 }) {
		d.Text("aurorasim navy recover fleets --where \"needs=*\" --dry-run shows where those in need can be sent.")
	}
}

// Headline counts the fleets by severity.
func (v *Logistics) Headline() string {
	count := map[logistics.Severity]int{}
	for _, f := range v.Fleets {
		count[f.Severity]++
	}
	return fmt.Sprintf("Of %s: %s with a problem, %s with a warning, %s sound.", Count(len(v.Fleets), "fleet"),
		Whole(count[logistics.Problem]), Whole(count[logistics.Warning]), Whole(count[logistics.OK]))
}

func (f FleetLogistics) named() string { return Named(f.Name, f.ID) }

func (f FleetLogistics) cells() []string {
	distance := ""
	if f.RangeKm != nil {
		distance = LongDistance(game.Km(*f.RangeKm))
	}
	return []string{
		f.named(), f.System.Name, string(f.Severity),
		f.StoreCell(logistics.Fuel), distance, f.StoreCell(logistics.Missiles), blankZero(f.DamagedShips),
		f.StoreCell(logistics.Supplies),
	}
}

// StoreCell says how full the fleet's fuel, missiles or supplies are, and whether a ship of its own could add to them.
func (f FleetLogistics) StoreCell(store logistics.Need) string {
	switch store {
	case logistics.Fuel:
		return percentCell(f.FuelPercent, f.HasTanker, "tanker")
	case logistics.Missiles:
		return percentCell(f.MissilesPercent, f.HasCollier, "collier")
	default:
		return percentCell(f.SuppliesPercent, f.HasSupplyShip, "supply ship")
	}
}

func percentCell(percent *game.Number, hasHelper bool, helper string) string {
	switch {
	case percent == nil:
		return ""
	case hasHelper:
		return "(" + helper + ") " + wholePercent(*percent)
	default:
		return wholePercent(*percent)
	}
}

// Records has a row for each fleet. A null is an empty cell.
func (v *Logistics) Records() doc.Records {
	r := doc.Records{Header: []string{
		"id", "name", "race_id", "system", "severity", "needs", "fuel_percent", "range_km", "limiting_ship_id",
		"missiles_percent", "damaged_ships", "supplies_percent", "runs_dry_after_seconds", "findings",
	}}
	for _, source := range []string{"refuel", "reload", "repair", "resupply"} {
		r.Header = append(r.Header, source+"_colony_id", source+"_distance_km", source+"_reachable")
	}
	for _, f := range v.Fleets {
		row := []string{
			Digits(f.ID), f.Name, Digits(f.RaceID), f.System.Name, string(f.Severity), Join(f.Needs),
			cellOf(f.FuelPercent, game.Number.String), cellOf(f.RangeKm, Digits), cellOf(f.LimitingShipID, Digits),
			cellOf(f.MissilesPercent, game.Number.String), Digits(f.DamagedShips),
			cellOf(f.SuppliesPercent, game.Number.String), cellOf(f.RunsDryAfterSeconds, Digits),
			strings.Join(f.Findings, " "),
		}
		for _, source := range []*NearestSource{f.Refuel, f.Reload, f.Repair, f.Resupply} {
			row = append(row, source.cells()...)
		}
		r.Add(row...)
	}
	return r
}

func (s *NearestSource) cells() []string {
	if s == nil {
		return []string{"", "", ""}
	}
	return []string{Digits(s.ColonyID), Digits(s.DistanceKm), strconv.FormatBool(s.Reachable)}
}

func cellOf[T any](value *T, write func(T) string) string {
	if value == nil {
		return ""
	}
	return write(*value)
}
