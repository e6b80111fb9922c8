package report

import "github.com/aurorasim/aurorasim/internal/game"

// Figures are the totals that are plain sums or maxima.
type Figures struct {
	MilitaryTons       game.Number `json:"military_tons"`
	Protection         game.Number `json:"protection"`
	Cost               game.Number `json:"cost"`
	Crew               int         `json:"crew"`
	SensorRange        game.Number `json:"sensor_range"`
	BeamRange          game.Number `json:"beam_range"`
	MissileRange       game.Number `json:"missile_range"`
	Fuel               game.Litres `json:"fuel"`
	FuelCapacity       game.Litres `json:"fuel_capacity"`
	Supplies           game.Number `json:"supplies"`
	SupplyCapacity     game.Number `json:"supply_capacity"`
	AnnualSupplies     game.Number `json:"annual_supplies"`
	MaintenanceSupport game.Number `json:"maintenance_support"`
	Cargo              game.Number `json:"cargo_capacity"`
	AvailableCargo     game.Number `json:"available_cargo"`
	Colonists          game.Number `json:"colonist_capacity"`
	Troops             game.Number `json:"troop_capacity"`
	AvailableTroops    game.Number `json:"available_troop_capacity"`
	GeoSurvey          game.Number `json:"geological_survey"`
	GravSurvey         game.Number `json:"gravitational_survey"`
	Harvesting         game.Number `json:"harvesting"`
	Terraforming       game.Number `json:"terraforming"`
	OrbitalMining      game.Number `json:"orbital_mining"`
}

type figureLine struct {
	key, title string
	figure     game.Number
	unit       string
}

func (f Figures) lines() []figureLine {
	return []figureLine{
		{key: "military_tons", title: "Military hull", figure: f.MilitaryTons, unit: "tons"},
		{key: "protection", title: "Protection value", figure: f.Protection},
		{key: "cost", title: "Cost", figure: f.Cost, unit: "BP"},
		{key: "crew", title: "Crew", figure: game.N(f.Crew)},
		{key: "sensor_range", title: "Active sensor range", figure: f.SensorRange, unit: "km"},
		{key: "beam_range", title: "Beam range", figure: f.BeamRange, unit: "km"},
		{key: "missile_range", title: "Missile range", figure: f.MissileRange, unit: "km"},
		{key: "fuel", title: "Fuel", figure: game.Number(f.Fuel), unit: "litres"},
		{key: "fuel_capacity", title: "Fuel capacity", figure: game.Number(f.FuelCapacity), unit: "litres"},
		{key: "supplies", title: "Maintenance supplies", figure: f.Supplies, unit: "MSP"},
		{key: "supply_capacity", title: "Supply capacity", figure: f.SupplyCapacity, unit: "MSP"},
		{key: "annual_supplies", title: "Annual MSP", figure: f.AnnualSupplies, unit: "MSP"},
		{key: "maintenance_support", title: "Maintenance support", figure: f.MaintenanceSupport, unit: "tons"},
		{key: "cargo_capacity", title: "Cargo capacity", figure: f.Cargo, unit: "tons"},
		{key: "available_cargo", title: "Available cargo", figure: f.AvailableCargo, unit: "tons"},
		{key: "colonist_capacity", title: "Colonist capacity", figure: f.Colonists},
		{key: "troop_capacity", title: "Troop capacity", figure: f.Troops, unit: "tons"},
		{key: "available_troop_capacity", title: "Available troop capacity", figure: f.AvailableTroops, unit: "tons"},
		{key: "geological_survey", title: "Geological survey", figure: f.GeoSurvey, unit: "points an hour"},
		{key: "gravitational_survey", title: "Gravitational survey", figure: f.GravSurvey, unit: "points an hour"},
		{key: "harvesting", title: "Sorium harvesting", figure: f.Harvesting, unit: "litres a year"},
		{key: "terraforming", title: "Terraforming", figure: f.Terraforming, unit: "atm a year"},
		{key: "orbital_mining", title: "Orbital mining", figure: f.OrbitalMining, unit: "tons a year"},
	}
}
