package rating

import "github.com/aurorasim/aurorasim/internal/game"

// The automated designs with a fuel rule of their own.
const (
	harvesterDesign game.DesignID = 6
	tankerDesign    game.DesignID = 45
)

type (
	designs []game.DesignID
	checks  []func(*inspection)
)

var (
	beamWeapons      = (*inspection).beamWeapons
	missileWeapons   = (*inspection).missileWeapons
	ammunition       = (*inspection).ammunition
	sensors          = (*inspection).sensors
	hangars          = (*inspection).hangars
	jumpDrive        = (*inspection).jumpDrive
	jumpDriveIfRated = (*inspection).jumpDriveIfRated
)

// roles gives each automated design, by its ID in DIM_AutomatedClassDesign, its checks in order.
// Other designs get none.
var roles = []struct {
	designs
	checks
}{
	// Freighters; colony ships and liners.
	{designs{1, 2, 104}, checks{needs(game.CargoHold), needs(game.ShuttleBay)}},
	{
		designs{3, 4, 105, 41, 44},
		checks{needs(game.ColonistTransport, game.PassengerTransport), needs(game.ShuttleBay)},
	},
	// Ships with one module to work with.
	{designs{5}, checks{needs(game.Terraforming)}},
	{designs{harvesterDesign}, checks{needs(game.SoriumHarvester)}},
	{designs{101}, checks{needs(game.Stabilisation)}},
	{designs{7, 61}, checks{needs(game.GeoSurveySensor)}},
	{designs{8, 62}, checks{needs(game.GravSurveySensor)}},
	{designs{46, 55}, checks{needs(game.OrbitalMining)}},
	{designs{47, 59, 60}, checks{needs(game.TroopTransport)}},
	{designs{56, 103}, checks{needs(game.Salvage)}},
	// Beam warships; jump warships, Star Swarm hives and dreadnoughts; the battle carrier.
	{designs{9, 10, 11, 12, 13, 31, 33, 54, 57, 79}, checks{beamWeapons}},
	{designs{22, 23, 24, 25, 26, 34, 40, 52, 53, 58, 73}, checks{beamWeapons, jumpDrive}},
	{designs{80}, checks{beamWeapons, jumpDrive, hangars}},
	// Missile warships, without and with a jump drive.
	{designs{14, 15, 16, 17, 18, 30, 32, 35, 37, 42, 49}, checks{missileWeapons, ammunition}},
	{designs{19, 20, 21, 27, 28, 36, 38}, checks{missileWeapons, ammunition, jumpDrive}},
	// Carriers; jump tenders; the scout.
	{designs{43, 78}, checks{hangars, jumpDriveIfRated}},
	{designs{50, 51, 63}, checks{jumpDrive}},
	{designs{29}, checks{sensors}},
}

var designChecks = func() map[game.DesignID]checks {
	byDesign := map[game.DesignID]checks{}
	for _, role := range roles {
		for _, design := range role.designs {
			byDesign[design] = role.checks
		}
	}
	return byDesign
}()
