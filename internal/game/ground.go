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
