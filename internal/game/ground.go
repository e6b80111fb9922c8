package game

// FormationRow is a row of FCT_GroundUnitFormation. Only those aboard ships are read.
type FormationRow struct {
	ID   FormationID
	Race RaceID
	Ship ShipID
}

// FormationElementRow is a row of FCT_GroundUnitFormationElement.
type FormationElementRow struct {
	Formation FormationID
	Class     GroundClassID
	Units     int
}

// GroundClassRow is a row of FCT_GroundUnitClass.
type GroundClassRow struct {
	ID   GroundClassID
	Tons Number
}

// TroopLanding puts the formations aboard a removed ship down at a colony.
type TroopLanding struct {
	Ship   ShipID
	Colony ColonyID
}

// LandTroops records where a ship's troops go when the ship is removed.
func (w *World) LandTroops(from *Ship, at *Colony) {
	w.landings = append(w.landings, TroopLanding{Ship: from.ID, Colony: at.ID})
}
