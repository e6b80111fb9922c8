package quirk

// The quirks of the overview and the tree. They change no save.
const (
	HullTonsTruncated      Name = "hull-tons-truncated"
	SurveyCrewRunningTotal Name = "survey-crew-running-total"
	OverviewWholeFleet     Name = "overview-whole-fleet"
	LastFireControl        Name = "last-fire-control"
	NestedSquadronsHidden  Name = "nested-squadrons-hidden"
	SquadronDrivesUnmarked Name = "squadron-drives-unmarked"
	NoMilitaryMarker       Name = "no-jm-marker"
)

var display = []Quirk{
	{
		HullTonsTruncated,
		"Military hull size is cut to whole hull spaces before it becomes tons, so 7.2 HS shows as 350 tons.",
		"It shows as 360.",
	},
	{
		SurveyCrewRunningTotal,
		"A survey ship that is short of crew cuts the fleet's whole running total, the ships before it included.",
		"It cuts only its own capacity.",
	},
	{
		OverviewWholeFleet,
		"Annual MSP and available troop capacity are the whole fleet's, even when a sub-fleet or squadron is selected.",
		"They are the selection's.",
	},
	{
		LastFireControl,
		"The overview's missile range uses a ship's last missile fire control, not its best.",
		"It uses the best.",
	},
	{
		NestedSquadronsHidden,
		"A carrier that is itself in a squadron shows its own squadrons nowhere in the tree.",
		"They are shown below it.",
	},
	{
		SquadronDrivesUnmarked,
		"Squadron members do not count toward a fleet's jump drive marker.",
		"They count.",
	},
	{
		NoMilitaryMarker,
		"The marker [JM] never appears: a fleet with only standard jump drives gets [JB].",
		"It gets [JM], and [JB] means both kinds.",
	},
}
