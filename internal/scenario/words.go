package scenario

import "github.com/aurorasim/aurorasim/internal/game"

var layouts = []string{"2.7", "2.6", "2.5", "3"}

var factions = vocabulary[game.Faction]{"faction", map[string]game.Faction{
	"standard": game.NoFaction, "precursors": game.Precursors, "star swarm": game.StarSwarm,
	"invaders": game.Invaders, "rakhas": game.Rakhas, "raiders": game.Raiders, "ancients": game.Ancients,
}}

var stances = vocabulary[game.Stance]{"stance", map[string]game.Stance{
	"hostile": game.Hostile, "neutral": game.Neutral, "friendly": game.Friendly, "allied": game.Allied,
}}

var contactTypes = vocabulary[game.ContactType]{"contact type", map[string]game.ContactType{
	"ship": game.ShipContact, "population": game.PopulationContact, "ground": game.GroundContact,
	"sto": game.STOContact, "shipyard": game.ShipyardContact,
}}

const planet game.BodyType = 2

var bodyTypes = vocabulary[game.BodyType]{"body type", map[string]game.BodyType{
	"planet": planet, "gas giant": game.GasGiant, "super jovian": game.SuperJovian,
}}

var yardTypes = vocabulary[game.YardType]{"yard type", map[string]game.YardType{
	"naval": game.NavalYard, "commercial": game.CommercialYard, "repair": game.RepairYard,
	"light naval": game.LightNavalYard,
}}

var taskTypes = vocabulary[game.TaskType]{"task type", map[string]game.TaskType{"build": 0, "repair": game.RepairTask}}

var civilianFunctions = vocabulary[game.CivilianFunction]{"civilian function", map[string]game.CivilianFunction{
	"freighter": 1, "colony ship": 2, "harvester": game.CivilianHarvester, "liner": 4,
}}

var bonuses = vocabulary[game.BonusID]{"bonus", map[string]game.BonusID{
	"crew training": 1, "survey": game.SurveyBonus, "production": game.ProductionBonus, "mining": game.MiningBonus,
	"carrier operations": 7, "terraforming": game.TerraformingBonus, "reaction": 13, "tactical": 21,
	"logistics": game.LogisticsBonus, "fighter combat": 26, "engineering": 28,
}}

// laser is the type of a class's own beam weapons.
const laser game.ComponentType = 15

var componentTypes = vocabulary[game.ComponentType]{
	"part",
	map[string]game.ComponentType{
		"engine":               game.Engine,
		"fuel tank":            game.FuelStorage,
		"cargo hold":           game.CargoHold,
		"magazine":             game.Magazine,
		"grav sensor":          game.GravSurveySensor,
		"geo sensor":           game.GeoSurveySensor,
		"thermal sensor":       game.ThermalSensor,
		"bridge":               game.CommandAndControl,
		"armour":               game.Armour,
		"shuttle bay":          game.ShuttleBay,
		"beam weapon":          laser,
		"jump drive":           game.JumpDrive,
		"colonist berth":       game.ColonistTransport,
		"beam fire control":    game.BeamFireControl,
		"launcher":             game.MissileLauncher,
		"active sensor":        game.ActiveSensor,
		"missile fire control": game.MissileFireControl,
		"troop bay":            game.TroopTransport,
		"stabilisation module": game.Stabilisation,
		"engineering":          game.Engineering,
		"harvester":            game.SoriumHarvester,
		"terraformer":          game.Terraforming,
		"mining module":        game.OrbitalMining,
		"salvage module":       game.Salvage,
		"em sensor":            game.EMSensor,
		"hangar deck":          game.HangarDeck,
		"maintenance storage":  game.MaintenanceStorage,
		"maintenance module":   game.MaintenanceModule,
		"passenger berth":      game.PassengerTransport,
		"ciws":                 game.CIWS,
		"commercial hangar":    game.CommercialHangar,
		"refuelling system":    game.RefuellingSystem,
		"ordnance transfer":    game.OrdnanceTransfer,
		"fighter pod bay":      game.FighterPodBay,
		"diplomacy module":     game.Diplomacy,
		"decoy launcher":       game.DecoyLauncher,
	},
}

// The reference rows that defaults name.
const (
	battleFleet       game.GroupID        = 1
	harvesterDesign   game.DesignID       = 6
	missileDestroyer  game.DesignID       = 14
	tankerDesign      game.DesignID       = 45
	refuellingStation game.InstallationID = 43
	ordnanceStation   game.InstallationID = 45
)

var defaultRanks = []string{"Admiral", "Commodore", "Captain", "Commander"}
