package mcp

import (
	"context"
	"fmt"
	"strings"

	"github.com/aurorasim/aurorasim/internal/action"
	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/fault"
	"github.com/aurorasim/aurorasim/internal/report"
	"github.com/aurorasim/aurorasim/internal/report/doc"
)

// fleetsOfTree pages a tree by its fleets, each with all its ships, under the commands that are on every page.
var fleetsOfTree = nesting{lists: []string{"nodes", "children"}, entryKind: "fleet", entries: "fleets"}

// navyTools are about the player's own fleets.
func navyTools() []tool {
	return []tool{
		{
			name:  "logistics",
			title: "Will my fleets get home?",
			description: "Use for any question about the state of the player's own fleets. For each, worst first: " +
				"fuel, range and the ship that limits it, missiles, damage and supplies; the nearest colony to " +
				"refuel, reload and repair, and whether it is in reach; and when its present orders run it dry.",
			results: []string{"logistics"},
			handler: handle(logistics),
		},
		{
			name:  "tree",
			title: "The navy's organisation",
			description: "Use to see how a navy is organised, or before you write a plan: its commands, fleets, " +
				"sub-fleets, ships and squadrons, as in the game's Naval Organization window. It is paged by fleet.",
			results: []string{"tree"},
			nesting: fleetsOfTree,
			handler: handle(tree),
		},
		{
			name:  "overview",
			title: "One fleet's totals",
			description: "Use for the totals of one fleet, sub-fleet or squadron: speed, tonnage, cost, fuel, sensor " +
				"and weapon ranges, capacities and commander. For a command it gives the highest subordinate rank.",
			results: []string{"overview", "overview-command"},
			handler: handle(overview),
		},
		{
			name:  "preview_plan",
			title: "Try a change to the navy",
			description: "Use to see what a plan would do, before it is applied. It changes nothing. A line that a " +
				"rule of the game stops is told in refused. " + planHelp(),
			results: []string{"org"},
			nesting: fleetsOfTree,
			handler: handle(previewPlan),
		},
		{
			name:  "apply_plan",
			title: "Change the navy",
			description: "Use to write a plan that the player has agreed to, after preview_plan, which describes " +
				"the lines. If any line fails or is refused, nothing is written. The game must be closed.",
			results: []string{"org"},
			nesting: fleetsOfTree,
			writes:  true,
			handler: handle(applyPlan),
		},
	}
}

type logisticsArguments struct {
	gameArguments
	pageArguments
	whereArgument
	allArgument
	Fleet text `json:"fleet,omitempty" jsonschema:"One fleet, by ID or name."`
	Race  text `json:"race,omitempty"  jsonschema:"One player's race, by ID or name."`
}

func logistics(ctx context.Context, c *campaign.Campaign, a logisticsArguments) (doc.View, error) {
	where, err := a.selector()
	if err != nil {
		return nil, err
	}
	request := campaign.LogisticsRequest{Fleet: string(a.Fleet), Race: string(a.Race), Where: where}
	return ask(ctx, c.Logistics, request, func(result campaign.LogisticsResult) doc.View {
		return report.NewLogistics(result, a.All)
	})
}

type treeArguments struct {
	gameArguments
	pageArguments
	Race      text `json:"race,omitempty"      jsonschema:"One race, by ID or name. Without it, the players' races."`
	System    text `json:"system,omitempty"    jsonschema:"Only the fleets in one system, by ID or name."`
	Civilians bool `json:"civilians,omitempty" jsonschema:"Add the shipping lines."`
}

func tree(ctx context.Context, c *campaign.Campaign, a treeArguments) (doc.View, error) {
	request := campaign.TreeRequest{Race: string(a.Race), System: string(a.System), Civilians: a.Civilians}
	return ask(ctx, c.Tree, request, report.NewTrees)
}

type overviewArguments struct {
	gameArguments
	Node       string `json:"node"                 jsonschema:"KIND:ID or KIND:NAME, such as fleet:1 or squadron:Red."`
	Resolution uint32 `json:"resolution,omitempty" jsonschema:"Give the missile range against this size, in HS."`
}

func overview(ctx context.Context, c *campaign.Campaign, a overviewArguments) (doc.View, error) {
	return ask(ctx, c.Overview, campaign.OverviewRequest{Node: a.Node, Resolution: a.Resolution}, report.NewOverview)
}

// planHelp gives the form of each line that a player would want. What the game triggers by itself is left out.
func planHelp() string {
	var help strings.Builder
	help.WriteString("A plan has one command a line, quoted as in a Unix shell. A NODE is KIND:ID or KIND:NAME. " +
		"Prefer the navy lines, which do what was asked; the others are the game's buttons, bugs included. " +
		"--where is as in the list tool, and may be repeated. The lines:")
	for _, definition := range action.Definitions() {
		family := definition.Verb.Family()
		if family == action.TriggerFamily {
			continue
		}
		fmt.Fprintf(&help, "\n\n%s %s\n%s.", definition.Verb, definition.Usage, definition.Short)
		if family == action.NavyFamily {
			help.WriteString(" " + strings.ReplaceAll(definition.Long, "\n", " "))
		}
		if flags := definition.FlagNames(); len(flags) > 0 {
			help.WriteString(" Flags: " + report.Join(flags) + ".")
		}
	}
	return help.String()
}

type planArguments struct {
	gameArguments
	Plan string `json:"plan"           jsonschema:"The text of the plan, not the name of a file."`
	Full bool   `json:"full,omitempty" jsonschema:"Taken as on the command line. The JSON is the same."`
}

func (a planArguments) apply(ctx context.Context, c *campaign.Campaign, dryRun bool) (doc.View, error) {
	plan, err := action.ReadPlan(strings.NewReader(a.Plan))
	if err != nil {
		return nil, fault.In("plan", err)
	}
	request := campaign.ApplyRequest{Plan: plan, Write: campaign.Write{DryRun: dryRun, Label: "apply"}, Trees: dryRun}
	return ask(ctx, c.Apply, request, report.NewReorganisation)
}

type previewPlanArguments struct {
	planArguments
	pageArguments
}

func previewPlan(ctx context.Context, c *campaign.Campaign, a previewPlanArguments) (doc.View, error) {
	return a.apply(ctx, c, true)
}

type applyPlanArguments struct {
	planArguments
	dryRunArgument
}

func applyPlan(ctx context.Context, c *campaign.Campaign, a applyPlanArguments) (doc.View, error) {
	return a.apply(ctx, c, a.DryRun)
}
