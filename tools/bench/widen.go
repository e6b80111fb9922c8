//go:build unix

package main

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// realWidths are the game's column counts. Our own schema has only the columns that we use.
var realWidths = map[string]int{
	"FCT_Game":                         85,
	"FCT_Increments":                   4,
	"FCT_Race":                         223,
	"FCT_Species":                      28,
	"FCT_Fleet":                        61,
	"FCT_SubFleets":                    13,
	"FCT_Squadron":                     4,
	"FCT_FleetHistory":                 4,
	"FCT_FleetStandingOrder":           4,
	"FCT_FleetConditionalOrder":        6,
	"FCT_MoveOrders":                   26,
	"FCT_Ship":                         69,
	"FCT_ShipHistory":                  4,
	"FCT_ShipClass":                    104,
	"FCT_HullDescription":              3,
	"FCT_ClassComponent":               6,
	"FCT_ShipDesignComponents":         72,
	"FCT_DamagedComponent":             4,
	"FCT_ArmourDamage":                 4,
	"FCT_ClassOrdnanceTemplate":        4,
	"FCT_ShipOrdnanceTemplate":         4,
	"FCT_ShipWeapon":                   4,
	"FCT_ShipCargo":                    8,
	"FCT_ShipMeasurement":              5,
	"FCT_MissileType":                  63,
	"FCT_MissileSalvo":                 26,
	"FCT_Population":                   93,
	"FCT_PopulationInstallations":      4,
	"FCT_PopulationWeapon":             4,
	"FCT_Shipyard":                     22,
	"FCT_ShipyardTask":                 29,
	"FCT_RaceSysSurvey":                26,
	"FCT_SystemBody":                   56,
	"FCT_SystemBodyName":               5,
	"FCT_JumpPoint":                    10,
	"FCT_RaceJumpPointSurvey":          9,
	"FCT_LagrangePoint":                9,
	"FCT_Waypoint":                     13,
	"FCT_Contacts":                     24,
	"FCT_AlienRace":                    22,
	"FCT_AlienShip":                    19,
	"FCT_NavalAdminCommand":            15,
	"FCT_Commander":                    38,
	"FCT_CommanderBonuses":             4,
	"FCT_Ranks":                        7,
	"FCT_RaceOperationalGroupElements": 6,
	"FCT_ShippingLines":                13,
	"FCT_GameLog":                      12,
	"FCT_GroundUnitFormation":          21,
	"FCT_GroundUnitFormationElement":   12,
	"FCT_GroundUnitClass":              41,
	"DIM_MoveAction":                   28,
	"DIM_StandingOrders":               8,
	"DIM_Condition":                    3,
	"DIM_AutomatedClassDesign":         69,
	"DIM_OperationalGroup":             12,
	"DIM_PlanetaryInstallation":        51,
}

// fillers are the values of filler columns: mostly 0, as the game's are, with a few fractions.
var fillers = []string{"0", "0", "1", "0", "rowid % 1000", "0", "0", "rowid % 1000 + 0.25"}

// widen adds filler columns until each table is as wide as the game's.
func widen(path string) error {
	script := "BEGIN;"
	for _, table := range slices.Sorted(maps.Keys(realWidths)) {
		columns, err := shell(path, "SELECT name FROM pragma_table_info('"+table+"')")
		if err != nil {
			return err
		}
		var values []string
		for i := len(columns); i < realWidths[table]; i++ {
			script += fmt.Sprintf("ALTER TABLE %s ADD Filler%d NUMERIC;", table, i)
			values = append(values, fmt.Sprintf("Filler%d = %s", i, fillers[i%len(fillers)]))
		}
		if len(values) > 0 {
			script += fmt.Sprintf("UPDATE %s SET %s;", table, strings.Join(values, ","))
		}
	}
	_, err := shell(path, script+"COMMIT; VACUUM;")
	return err
}
