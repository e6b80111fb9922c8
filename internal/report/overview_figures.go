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
		{"military_tons", "Military hull", f.MilitaryTons, "tons"},
		{"protection", "Protection value", f.Protection, ""},
		{"cost", "Cost", f.Cost, "BP"},
		{"crew", "Crew", game.N(f.Crew), ""},
		{"sensor_range", "Active sensor range", f.SensorRange, "km"},
		{"beam_range", "Beam range", f.BeamRange, "km"},
		{"missile_range", "Missile range", f.MissileRange, "km"},
		{"fuel", "Fuel", game.Number(f.Fuel), "litres"},
		{"fuel_capacity", "Fuel capacity", game.Number(f.FuelCapacity), "litres"},
		{"supplies", "Maintenance supplies", f.Supplies, "MSP"},
		{"supply_capacity", "Supply capacity", f.SupplyCapacity, "MSP"},
		{"annual_supplies", "Annual MSP", f.AnnualSupplies, "MSP"},
		{"maintenance_support", "Maintenance support", f.MaintenanceSupport, "tons"},
		{"cargo_capacity", "Cargo capacity", f.Cargo, "tons"},
		{"available_cargo", "Available cargo", f.AvailableCargo, "tons"},
		{"colonist_capacity", "Colonist capacity", f.Colonists, ""},
		{"troop_capacity", "Troop capacity", f.Troops, "tons"},
		{"available_troop_capacity", "Available troop capacity", f.AvailableTroops, "tons"},
		{"geological_survey", "Geological survey", f.GeoSurvey, "points an hour"},
		{"gravitational_survey", "Gravitational survey", f.GravSurvey, "points an hour"},
		{"harvesting", "Sorium harvesting", f.Harvesting, "litres a year"},
		{"terraforming", "Terraforming", f.Terraforming, "atm a year"},
		{"orbital_mining", "Orbital mining", f.OrbitalMining, "tons a year"},
	}
}
