package mcp

import (
	"context"

	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/fault"
	"github.com/aurorasim/aurorasim/internal/report"
	"github.com/aurorasim/aurorasim/internal/report/doc"
)

// saveTools are about the save as a whole.
func saveTools() []tool {
	return []tool{
		{
			name:  "doctor",
			title: "What is wrong with this campaign?",
			description: "Use first, for any open question, or when the game crawls. A check-up, worst first: will " +
				"the save load, why increments are short, how many NPR fleets are stuck, and whether the player's " +
				"fleets are in trouble. Each finding's next is a command: call the tool of the same name, or " +
				"give the command to the player if there is no such tool.",
			results: []string{"doctor"},
			handler: handle(doctor),
		},
		{
			name:  "list",
			title: "What the save holds",
			description: "Use to find the IDs and names that other tools take, or to count and look up objects of " +
				"one kind. where narrows fleets, ships, subfleets, squadrons and classes.",
			results: []string{"list"},
			handler: handle(list),
		},
		{
			name:  "check",
			title: "Will the game load this save?",
			description: "Use after the save was edited by hand or by another tool, or when the game throws errors " +
				"on loading it. It lists the gaps, worst first, with what the player would see or lose.",
			results: []string{"check"},
			handler: handle(check),
		},
		{
			name:  "repair",
			title: "Mend the save",
			description: "Use to mend the gaps that check found, once the player has agreed. It may delete orders " +
				"and rows whose owner is gone, but never a ship. Try dry_run first. The game must be closed.",
			results: []string{"repair"},
			writes:  true,
			handler: handle(repair),
		},
		{
			name:  "undo",
			title: "Take a write back",
			description: "Use when the player wants a change taken back. It restores a backup of the whole save, the " +
				"newest unless to is given, and backs up what it replaces. The game must be closed.",
			results: []string{"undo"},
			writes:  true,
			handler: handle(undo),
		},
	}
}

func doctor(ctx context.Context, c *campaign.Campaign, _ gameArguments) (doc.View, error) {
	return ask(ctx, c.Doctor, campaign.DoctorRequest{}, report.NewDoctor)
}

type listArguments struct {
	gameArguments
	pageArguments
	whereArgument
	Kind string `json:"kind"           jsonschema:"What to list."`
	Race text   `json:"race,omitempty" jsonschema:"Only what one race has or knows, by ID or name."`
}

func list(ctx context.Context, c *campaign.Campaign, a listArguments) (doc.View, error) {
	kind, err := campaign.ParseListKind(a.Kind)
	if err != nil {
		return nil, fault.In("kind", err)
	}
	where, err := a.selector()
	if err != nil {
		return nil, err
	}
	return ask(ctx, c.List, campaign.ListRequest{Kind: kind, Race: string(a.Race), Where: where}, report.NewListing)
}

type checkArguments struct {
	gameArguments
	pageArguments
	Race text `json:"race,omitempty" jsonschema:"Check one race, by ID or name."`
}

func check(ctx context.Context, c *campaign.Campaign, a checkArguments) (doc.View, error) {
	return ask(ctx, c.Check, campaign.CheckRequest{Race: string(a.Race)}, report.NewCheck)
}

type repairArguments struct {
	gameArguments
	dryRunArgument
	Race text  `json:"race,omitempty" jsonschema:"Mend one race, by ID or name."`
	Only texts `json:"only,omitempty" jsonschema:"Mend only these kinds of gap, as check names them."`
	Skip texts `json:"skip,omitempty" jsonschema:"Leave these kinds of gap."`
}

func repair(ctx context.Context, c *campaign.Campaign, a repairArguments) (doc.View, error) {
	return ask(ctx, c.Repair, campaign.RepairRequest{
		Race:  string(a.Race),
		Only:  a.Only.words(),
		Skip:  a.Skip.words(),
		Write: campaign.Write{DryRun: a.DryRun, Label: "repair"},
	}, report.NewRepair)
}

type undoArguments struct {
	List bool `json:"list,omitempty" jsonschema:"List the backups and restore none."`
	To   int  `json:"to,omitempty"   jsonschema:"The number of the backup to restore."`
	Yes  bool `json:"yes,omitempty"  jsonschema:"Restore even if the game has saved since, and lose that play."`
}

func undo(ctx context.Context, c *campaign.Campaign, a undoArguments) (doc.View, error) {
	switch {
	case a.List && (a.To != 0 || a.Yes):
		return nil, fault.New(fault.BadRequest, "list only lists: leave out to and yes")
	case a.List:
		return ask(ctx, c.Backups, campaign.BackupsRequest{}, report.NewBackups)
	default:
		return ask(ctx, c.Undo, campaign.UndoRequest{Number: a.To, Force: a.Yes}, report.NewUndo)
	}
}
