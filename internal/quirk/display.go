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
		Name:  HullTonsTruncated,
		Game:  "Military hull size is cut to whole hull spaces before it becomes tons, so 7.2 HS shows as 350 tons.",
		Fixed: "It shows as 360.",
	},
	{
		Name: SurveyCrewRunningTotal,
		Game: "A survey ship that is short of crew cuts the fleet's whole running total, the ships before it " +
			"included.",
		Fixed: "It cuts only its own capacity.",
	},
	{
		Name: OverviewWholeFleet,
		Game: "Annual MSP and available troop capacity are the whole fleet's, even when a sub-fleet or squadron is " +
			"selected.",
		Fixed: "They are the selection's.",
	},
	{
		Name:  LastFireControl,
		Game:  "The overview's missile range uses a ship's last missile fire control, not its best.",
		Fixed: "It uses the best.",
	},
	{
		Name:  NestedSquadronsHidden,
		Game:  "A carrier that is itself in a squadron shows its own squadrons nowhere in the tree.",
		Fixed: "They are shown below it.",
	},
	{
		Name:  SquadronDrivesUnmarked,
		Game:  "Squadron members do not count toward a fleet's jump drive marker.",
		Fixed: "They count.",
	},
	{
		Name:  NoMilitaryMarker,
		Game:  "The marker [JM] never appears: a fleet with only standard jump drives gets [JB].",
		Fixed: "It gets [JM], and [JB] means both kinds.",
	},
}
