package report

import (
	"math"

	"github.com/aurorasim/aurorasim/internal/analysis/logistics"
	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/game"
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

	drainsStock bool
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
		drainsStock:     status.Voyage.Drain != nil,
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
