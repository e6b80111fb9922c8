package quirk

// The quirks that leave the containers disagreeing. Those that a save can hold
// share their names with the kinds of gap that check reports.
const (
	ParasiteUnlisted     Name = "parasite-unlisted"
	SquadronWrongCarrier Name = "squadron-wrong-carrier"
	HiddenShips          Name = "hidden-ships"
	StrandedChild        Name = "stranded-child"
	SubFleetCycle        Name = "subfleet-cycle"
	StaleSubFleetLink    Name = "stale-subfleet-link"
	OrphanSubFleet       Name = "orphan-subfleet"
	SpeedOne             Name = "speed-one"
	DockedElsewhere      Name = "docked-elsewhere"
	ForeignSubFleet      Name = "foreign-subfleet"
	TowOutlivesTug       Name = "tow-outlives-tug"
)

// The other quirks of fleet organisation.
const (
	CreateNeedsCommand    Name = "create-needs-command"
	UnnamedFleet          Name = "unnamed-fleet"
	ChildIgnoresSelection Name = "child-ignores-selection"
	SquadronWithoutHangar Name = "squadron-without-hangar"
	DockingIgnoresRace    Name = "docking-ignores-race"
	OneSelectedMovesAll   Name = "one-selected-moves-all"
	FleetDropUnassigned   Name = "fleet-drop-unassigned"
	SubtreeKeepsSpeed     Name = "subtree-keeps-speed"
	SubFleetJoinModeOnly  Name = "subfleet-join-mode-only"
	SubFleetJoinSilent    Name = "subfleet-join-silent"
	LaunchMergesNamesakes Name = "launch-merges-namesakes"
	CopyClearsBothLists   Name = "copy-clears-both-lists"
	DetachForgetsSquadron Name = "detach-forgets-squadron"
	PlayerSubFleetsStay   Name = "player-subfleets-stay"
	RegroupLeavesSource   Name = "regroup-leaves-source"
	ScrapMakesNoFleet     Name = "scrap-makes-no-fleet"
	SignCountsAsNumber    Name = "sign-counts-as-number"
	ShortNameError        Name = "short-name-error"
	TowDropped            Name = "tow-dropped"
	RemovalCancelsOrders  Name = "removal-cancels-orders"
)

var organisation = []Quirk{
	{
		Name: ParasiteUnlisted,
		Game: "A carrier that changes fleet by itself takes its parasites along, but the new fleet's ship list " +
			"omits them until a reload.",
		Fixed: "They are listed.",
	},
	{
		Name: SquadronWrongCarrier,
		Game: "A squadron dragged to another carrier stays in the old carrier's list until a reload, and cannot be " +
			"deleted from it.",
		Fixed: "It moves to the new carrier's list.",
	},
	{
		Name: HiddenShips,
		Game: "Ships that outlive their carrier keep their links to its squadrons, so they vanish from the tree " +
			"until a reload.",
		Fixed: "Those links are cleared.",
	},
	{
		Name:  StrandedChild,
		Game:  "A sub-fleet dragged to another fleet leaves its child sub-fleets and their ships in the old one.",
		Fixed: "The whole subtree moves.",
	},
	{
		Name: SubFleetCycle,
		Game: "A sub-fleet can be dropped on its own descendant, which takes both and their ships out of the tree " +
			"for good.",
		Fixed: "The drop is refused.",
	},
	{
		Name: StaleSubFleetLink,
		Game: "Deleting a sub-fleet leaves its children, and sometimes ships, pointing at it, so they vanish from " +
			"the tree until a reload.",
		Fixed: "Its children move up to its parent.",
	},
	{
		Name: OrphanSubFleet,
		Game: "A fleet that loses its last ship, or joins another while a guard blocks its removal, is dropped " +
			"with its sub-fleets and the links to it left behind.",
		Fixed: "They go with it.",
	},
	{
		Name: SpeedOne,
		Game: "Selecting a docked squadron or an empty sub-fleet sets the fleet's speed to 1 km/s, and so can a " +
			"detach that sets the speed before it undocks.",
		Fixed: "Selecting changes nothing, and no action leaves a faster fleet at 1 km/s.",
	},
	{
		Name:  DockedElsewhere,
		Game:  "A parasite that changes fleet without its carrier can stay docked in it, wherever the two fleets go.",
		Fixed: "It is undocked.",
	},
	{
		Name: ForeignSubFleet,
		Game: "A ship that changes fleet by tow or release keeps a sub-fleet of its old fleet, and appears under " +
			"no node.",
		Fixed: "It leaves that sub-fleet.",
	},
	{
		Name:  CreateNeedsCommand,
		Game:  "The quick way to create a fleet fails with error Function #2467 when it has no parent command.",
		Fixed: "The fleet goes under the root command, in the capital system.",
	},
	{
		Name:  UnnamedFleet,
		Game:  "A fleet created with an empty name gets none, because the default is never applied.",
		Fixed: `It is named "New Fleet #" and its ID.`,
	},
	{
		Name: ChildIgnoresSelection,
		Game: "A sub-fleet created below another sub-fleet does not take the selected ships, though one below a " +
			"fleet does.",
		Fixed: "It takes them.",
	},
	{
		Name:  SquadronWithoutHangar,
		Game:  "A squadron can be created on a ship with no hangar.",
		Fixed: "That is refused.",
	},
	{
		Name:  DockingIgnoresRace,
		Game:  "Drops on a squadron, and of one, have no test of race.",
		Fixed: "Both sides must be of one race.",
	},
	{
		Name: OneSelectedMovesAll,
		Game: "A fleet dropped on a fleet with exactly one ship selected is absorbed whole, though with two " +
			"selected only those move.",
		Fixed: "Only the selected ship moves.",
	},
	{
		Name:  FleetDropUnassigned,
		Game:  "A fleet dropped on a squadron joins it without recording it as the assigned squadron.",
		Fixed: "It is recorded.",
	},
	{
		Name: SubtreeKeepsSpeed,
		Game: "After a sub-fleet detach, the source fleet keeps the speed of the child sub-fleets' ships that have " +
			"left.",
		Fixed: "Its speed is worked out from the ships that remain.",
	},
	{
		Name:  SubFleetJoinModeOnly,
		Game:  "The joins that refuel, resupply or arm a sub-fleet set the mode, but put no ship in that sub-fleet.",
		Fixed: "The ships enter the sub-fleet named in the order.",
	},
	{
		Name:  SubFleetJoinSilent,
		Game:  "Join Sub-Fleet says nothing when its sub-fleet has moved to another fleet.",
		Fixed: "It logs an Illegal Order event.",
	},
	{
		Name:  LaunchMergesNamesakes,
		Game:  "Launch All puts two squadrons of one name into the first sub-fleet, and leaves the second empty.",
		Fixed: "Each squadron fills its own sub-fleet.",
	},
	{
		Name: CopyClearsBothLists,
		Game: "Copying one kind of order to a detached fleet clears both kinds, so an NPR fleet can lose its " +
			"group's standing orders.",
		Fixed: "Only the list that is copied is cleared.",
	},
	{
		Name: DetachForgetsSquadron,
		Game: "Detaching a ship node saves its squadron only after the transfer has cleared it, so the assigned " +
			"squadron keeps its old value.",
		Fixed: "The squadron is saved first.",
	},
	{
		Name:  PlayerSubFleetsStay,
		Game:  "Squadron Transit by Sub-Fleet splits a player's fleet, but the new fleets stay on the near side.",
		Fixed: "They jump, as an NPR's do.",
	},
	{
		Name:  RegroupLeavesSource,
		Game:  "NPR regrouping detaches every ship and leaves the empty fleet for a later sweep.",
		Fixed: "The empty fleet is removed at once.",
	},
	{
		Name: ScrapMakesNoFleet,
		Game: `Scrapping a carrier builds a fleet name ending in "Parasites" and discards it, so they stay in the ` +
			"carrier's fleet.",
		Fixed: "They form a fleet of that name.",
	},
	{
		Name:  SignCountsAsNumber,
		Game:  `The detached-name rule reads a sign or a space as part of a number, so "TF-7" gives "TF02".`,
		Fixed: `Only two digits count, so it gives "TF-7 02".`,
	},
	{
		Name: ShortNameError,
		Game: "The detached-name rule fails with error Function #2275 on a name of under two characters, and the " +
			"new fleet repeats it.",
		Fixed: `"A" gives "A 02".`,
	},
	{
		Name: TowDropped,
		Game: "A join, detach or drop moves ships one at a time, so a towed ship that is listed before its tug is " +
			"released without a word. One with no engines then holds the fleet at 1 km/s.",
		Fixed: "The tow is kept whenever the two end up in one fleet.",
	},
	{
		Name: TowOutlivesTug,
		Game: "Removing a tug leaves its load marked as under tow until a reload, so the fleet's speed ignores " +
			"that ship.",
		Fixed: "The load is released.",
	},
	{
		Name:  RemovalCancelsOrders,
		Game:  "Removing one ship cancels the orders that are aimed at its fleet, although the fleet is still there.",
		Fixed: "Those orders are kept.",
	},
}
