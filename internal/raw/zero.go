package raw

// ZeroMeansNone reports a table whose rows others link to, with 0 for no link. None of its rows may have that ID.
func ZeroMeansNone(table string) bool {
	switch table {
	case "FCT_Race", "FCT_ShipClass", "FCT_NavalAdminCommand", "FCT_Fleet", "FCT_SubFleets", "FCT_Squadron",
		"FCT_Ship", "FCT_Population", "FCT_JumpPoint":
		return true
	default:
		return false
	}
}
