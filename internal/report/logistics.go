package report

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/aurorasim/aurorasim/internal/analysis/logistics"
	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/report/doc"
)

// Logistics says whether the players' fleets will get home.
type Logistics struct {
	Header
	// Fleets come worst first.
	Fleets []FleetLogistics `json:"fleets"`

	everyFleet bool
}

// FleetLogistics is one fleet's stores, range and nearest sources. A percentage is null where there is no such store.
type FleetLogistics struct {
	ID       game.FleetID        `json:"id"`
	Name     string              `json:"name"`
	RaceID   game.RaceID         `json:"race_id"`
	System   Ref[game.SystemID]  `json:"system"`
	Ships    int                 `json:"ships"`
	Severity logistics.Severity  `json:"severity"`
	Problems []logistics.Trouble `json:"problems"`
	Needs    []logistics.Need    `json:"needs"`

	FuelPercent *game.Number `json:"fuel_percent" jsonschema:"nullable"`
	// RangeKm and LimitingShipID are null when nothing in the fleet burns fuel.
	RangeKm         *int64       `json:"range_km"         jsonschema:"nullable"`
	LimitingShipID  *game.ShipID `json:"limiting_ship_id" jsonschema:"nullable"`
	MissilesPercent *game.Number `json:"missiles_percent" jsonschema:"nullable"`
	DamagedShips    int          `json:"damaged_ships"`
	SuppliesPercent *game.Number `json:"supplies_percent" jsonschema:"nullable"`
	HasTanker       bool         `json:"has_tanker"`
	HasCollier      bool         `json:"has_collier"`
	HasSupplyShip   bool         `json:"has_supply_ship"`

	Refuel *NearestSource `json:"refuel" jsonschema:"nullable"`
	Reload *NearestSource `json:"reload" jsonschema:"nullable"`
	Repair *NearestSource `json:"repair" jsonschema:"nullable"`
	// Resupply is looked for only when the fleet needs supplies.
	Resupply *NearestSource `json:"resupply" jsonschema:"nullable"`

	RunsDryAfterSeconds *int64 `json:"runs_dry_after_seconds" jsonschema:"nullable"`
	// Halt is where its orders come to an end that was not meant.
	Halt *OrdersHalt `json:"halt" jsonschema:"nullable"`
	// OrdersFollowed is false when an order's place or effect is not known, so that it may use more fuel.
	OrdersFollowed bool `json:"orders_followed"`

	// Findings are its problems and needs in words, the most pressing first.
	Findings []string `json:"findings"`
	// Notes say what the figures leave out.
	Notes []string `json:"notes"`

	// Details tell of the range and the sources that no finding names.
	Details []string `json:"-"`
}

// NearestSource is the nearest colony that can meet a need.
type NearestSource struct {
	ColonyID   game.ColonyID      `json:"colony_id"`
	Colony     string             `json:"colony"`
	System     Ref[game.SystemID] `json:"system"`
	DistanceKm int64              `json:"distance_km"`
	Reachable  bool               `json:"reachable"`
	// Route is the systems that the fleet would enter, in order.
	Route []game.SystemID `json:"route"`
}

// OrdersHalt is the order that a fleet cannot finish, and where and when that leaves it.
type OrdersHalt struct {
	Cause   logistics.HaltCause `json:"cause"`
	Order   string              `json:"order"`
	System  Ref[game.SystemID]  `json:"system"`
	X       game.Km             `json:"x"`
	Y       game.Km             `json:"y"`
	Date    string              `json:"date"`
	DateISO string              `json:"date_iso"`
}

// NewLogistics words the findings. With everyFleet, the formats for reading tell of the sound fleets too.
func NewLogistics(result campaign.LogisticsResult, everyFleet bool) *Logistics {
	s := NewScope(result.Scope)
	return &Logistics{Header: s.Header(), Fleets: Each(result.Fleets, s.FleetLogistics), everyFleet: everyFleet}
}

// FleetLogistics words what was found about one fleet.
func (s Scope) FleetLogistics(status logistics.Status) FleetLogistics {
	f := status.Fleet
	words := logisticsWords{world: s.World, race: s.World.Race(f.Race)}
	v := FleetLogistics{
		ID:              f.ID,
		Name:            f.Name,
		RaceID:          f.Race,
		System:          systemRef(words.race, f.System),
		Ships:           len(f.Ships),
		Severity:        status.Severity,
		Problems:        status.Troubles,
		Needs:           status.Needs,
		FuelPercent:     percentFull(status.Fuel),
		MissilesPercent: percentFull(status.Missiles),
		DamagedShips:    len(status.Damaged),
		SuppliesPercent: percentFull(status.Supplies),
		HasTanker:       status.HasTanker,
		HasCollier:      status.HasCollier,
		HasSupplyShip:   status.HasSupplyShip,
		Refuel:          nearestSource(words.race, status.Sources[logistics.Fuel]),
		Reload:          nearestSource(words.race, status.Sources[logistics.Missiles]),
		Repair:          nearestSource(words.race, status.Sources[logistics.Repair]),
		Resupply:        nearestSource(words.race, status.Sources[logistics.Supplies]),
		OrdersFollowed:  status.Voyage.Unfollowed == nil,
		Findings:        words.findings(&status),
		Notes:           words.notes(&status),
		Details:         words.details(&status),
	}
	if status.Limiting != nil {
		v.RangeKm, v.LimitingShipID = new(wholeKm(status.Range)), &status.Limiting.ID
	}
	if status.Voyage.RunsDry() {
		v.RunsDryAfterSeconds = new(int64(status.Voyage.HaltsAfter()))
	}
	if halt := status.Voyage.Halt; halt != nil {
		clock := s.World.Game
		at := clock.Time.Add(status.Voyage.HaltsAfter().Exact())
		v.Halt = &OrdersHalt{
			Cause:   halt.Cause,
			Order:   words.orderName(halt.Order),
			System:  systemRef(words.race, halt.At.System),
			X:       halt.At.Position.X,
			Y:       halt.At.Position.Y,
			Date:    Date(clock, at),
			DateISO: DateISO(clock, at),
		}
	}
	return v
}

// percentFull is cut at two places, so that a store below its mark never seems to be on it.
func percentFull(store logistics.Store) *game.Number {
	if !store.Exists() {
		return nil
	}
	cut := store.Percent().Times(100).Trunc().Div(game.N(100))
	if cut.IsZero() {
		return new(store.Percent()) // a little is not nothing
	}
	return &cut
}

func wholeKm(distance game.Km) int64 {
	return int64(math.Round(min(float64(distance), game.MaxAmount)))
}

func nearestSource(race *game.Race, source *logistics.Source) *NearestSource {
	if source == nil {
		return nil
	}
	return &NearestSource{
		ColonyID:   source.Colony.ID,
		Colony:     source.Colony.Name,
		System:     systemRef(race, source.Colony.System),
		DistanceKm: wholeKm(source.Distance),
		Reachable:  source.Reachable,
		Route:      Each(source.Route, func(point *game.JumpPoint) game.SystemID { return point.Far.System }),
	}
}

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
	if unsure := Only(sound, func(f FleetLogistics) bool { return !f.OrdersFollowed }); len(unsure) > 0 {
		d.Text("The orders of %s could not be followed in full, and may take more fuel than was counted.",
			Series(Each(unsure, FleetLogistics.named), 5))
	}
	if len(Only(shown, func(f FleetLogistics) bool { return len(f.Needs) > 0 })) > 0 {
		d.Text("aurorasim navy recover fleets --where \"needs=*\" --dry-run shows where those in need can be sent.")
	}
}

// Headline counts the fleets by severity.
func (v *Logistics) Headline() string {
	count := map[logistics.Severity]int{}
	for _, f := range v.Fleets {
		count[f.Severity]++
	}
	return "Of " + Count(len(v.Fleets), "fleet") + ": " + Whole(count[logistics.Problem]) + " with a problem, " +
		Whole(count[logistics.Warning]) + " with a warning, " + Whole(count[logistics.OK]) + " sound."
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
