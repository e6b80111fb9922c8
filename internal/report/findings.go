package report

import (
	"fmt"

	"github.com/aurorasim/aurorasim/internal/ai/rating"
	"github.com/aurorasim/aurorasim/internal/game"
)

var moduleNames = map[game.ComponentType]string{
	game.CargoHold:         "cargo hold",
	game.ShuttleBay:        "cargo shuttle bay",
	game.ColonistTransport: "colonist or passenger space",
	game.Terraforming:      "terraforming module",
	game.SoriumHarvester:   "sorium harvester",
	game.Stabilisation:     "jump point stabilisation module",
	game.GeoSurveySensor:   "geological survey sensor",
	game.GravSurveySensor:  "gravitational survey sensor",
	game.OrbitalMining:     "orbital mining module",
	game.TroopTransport:    "troop transport bay",
	game.Salvage:           "salvage module",
}

var measures = map[rating.Check]string{
	rating.ArmourCheck:      "armour damage %s of %s",
	rating.EngineCheck:      "speed %s of %s km/s",
	rating.FuelCheck:        "fuel %s of %s",
	rating.FireControlCheck: "fire controls %s of %s",
	rating.WeaponCheck:      "weapons %s of %s",
	rating.SensorCheck:      "sensors %s of %s",
	rating.HangarCheck:      "hangar decks %s of %s",
	rating.AmmunitionCheck:  "ordnance %s loaded against %s of space",
}

// wordFinding gives the figure behind a downgrade, as "fuel 200 of 1,001: below 300".
func wordFinding(f rating.Finding) string {
	switch f.Check {
	case rating.ModuleCheck:
		return "no working " + moduleNames[f.Module]
	case rating.JumpDriveCheck:
		return "no working jump drive"
	}
	text := fmt.Sprintf(measures[f.Check], Figure(f.Have), Figure(f.Of))
	if f.Relation == rating.None || (f.Relation == rating.Below && f.Mark.Equal(f.Of)) {
		return text
	}
	return fmt.Sprintf("%s: %s %s", text, f.Relation, Figure(f.Mark))
}
