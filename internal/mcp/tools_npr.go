package mcp

import (
	"context"

	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/report"
	"github.com/aurorasim/aurorasim/internal/report/doc"
)

// nprTools are about the fleets of the computer's races.
func nprTools() []tool {
	return []tool{
		{
			name:  "stuck",
			title: "Which NPR fleets are stuck?",
			description: "Use when doctor reports stuck NPR fleets, or the game crawls. It gives the NPR fleets in " +
				"trouble now, by cause, each with a verdict (recovering, stuck, looping or chasing) and a remedy " +
				"that a forecast confirms. Without spoilers it gives only the counts by cause.",
			results: []string{"stuck"},
			handler: handle(stuck),
		},
		{
			name:  "explain",
			title: "Why does this fleet do that?",
			description: "Use to learn why one NPR fleet does or does not get orders: its verdict, its ratings, what " +
				"each step of the planner made of it, and each colony or yard that was passed over, and why.",
			results: []string{"explain"},
			nesting: nesting{lists: []string{"steps", "passed_over"}, entries: "passed_over"},
			handler: handle(explain),
		},
		{
			name:  "unstick",
			title: "Cure the stuck NPR fleets",
			description: "Use to cure the NPR fleets that are stuck, looping or chasing, once the player has agreed. " +
				"It changes NPR orders, colony settings and stocks, and nothing of a player's. Try dry_run first. " +
				"The game must be closed.",
			results: []string{"unstick"},
			writes:  true,
			handler: handle(unstick),
		},
		{
			name:  "readiness",
			title: "How an NPR rates its fleets",
			description: "Use to see how the computer rates NPR fleets for fuel, systems, missiles and availability, " +
				"with the figure behind each downgrade. For the player's own fleets use logistics: these ratings " +
				"can miss empty magazines and a dry ship.",
			results: []string{"readiness"},
			handler: handle(readiness),
		},
		{
			name:  "forecast",
			title: "Run the orders forward",
			description: "Use to learn which NPR fleets recover and when, to get any one fleet's timeline, or to try " +
				"a what-if: an assumption may end with a time, such as @20d. It runs in memory, with no combat, " +
				"detection or production. A long forecast of a large save can take minutes.",
			results: []string{"forecast"},
			handler: handle(forecast),
		},
	}
}

type horizonArgument struct {
	Days text `json:"days,omitempty" jsonschema:"Judge by a forecast of so many days. Leave it out for the usual."`
}

// planningArguments say which of the planner's runs are studied.
type planningArguments struct {
	Seconds text   `json:"seconds,omitempty" jsonschema:"Plan before an increment of this length: 432000, 8h, 5d."`
	Forced  bool   `json:"forced,omitempty"  jsonschema:"Study the forced run of a construction cycle, as by default."`
	Cycle   string `json:"cycle,omitempty"   jsonschema:"Whether a forced run follows the increment: auto or never."`
	Rejoin  texts  `json:"rejoin,omitempty"  jsonschema:"Rejoin targets, which no save holds, as FLEET:TARGET."`
}

func (a planningArguments) planning() campaign.Planning {
	return campaign.Planning{Seconds: string(a.Seconds), Forced: a.Forced, Cycle: a.Cycle, Rejoins: a.Rejoin}
}

type stuckArguments struct {
	gameArguments
	pageArguments
	horizonArgument
	planningArguments
	assumeArgument
	Race text `json:"race,omitempty" jsonschema:"One NPR, by ID or name."`
}

func stuck(ctx context.Context, c *campaign.Campaign, a stuckArguments) (doc.View, error) {
	return ask(ctx, c.Stuck, campaign.StuckRequest{
		Race:     string(a.Race),
		Days:     string(a.Days),
		Planning: a.planning(),
		Assume:   a.Assume,
	}, report.NewStuckFleets)
}

type explainArguments struct {
	gameArguments
	pageArguments
	horizonArgument
	planningArguments
	assumeArgument
	allArgument
	Fleet text `json:"fleet" jsonschema:"The fleet, by ID or name."`
}

func explain(ctx context.Context, c *campaign.Campaign, a explainArguments) (doc.View, error) {
	request := campaign.ExplainRequest{
		Fleet:    string(a.Fleet),
		Days:     string(a.Days),
		Planning: a.planning(),
		Assume:   a.Assume,
	}
	return ask(ctx, c.Explain, request, func(result campaign.ExplainResult) doc.View {
		return report.NewExplanation(result, a.All)
	})
}

type unstickArguments struct {
	gameArguments
	horizonArgument
	dryRunArgument
	Fleet    text `json:"fleet,omitempty"    jsonschema:"Cure one fleet, by ID or name. It needs spoilers."`
	Race     text `json:"race,omitempty"     jsonschema:"Cure one NPR, by ID or name. It needs spoilers."`
	Generous bool `json:"generous,omitempty" jsonschema:"Also allow supplying or moving a fleet itself."`
}

func unstick(ctx context.Context, c *campaign.Campaign, a unstickArguments) (doc.View, error) {
	return ask(ctx, c.Unstick, campaign.UnstickRequest{
		Fleet:    string(a.Fleet),
		Race:     string(a.Race),
		Days:     string(a.Days),
		Generous: a.Generous,
		Write:    campaign.Write{DryRun: a.DryRun, Label: "unstick"},
	}, report.NewUnstuck)
}

type readinessArguments struct {
	gameArguments
	pageArguments
	assumeArgument
	allArgument
	Fleet   text `json:"fleet,omitempty"    jsonschema:"One fleet, by ID or name."`
	Race    text `json:"race,omitempty"     jsonschema:"One race, by ID or name."`
	PerShip bool `json:"per_ship,omitempty" jsonschema:"Taken as on the command line. The JSON always has the ships."`
}

func readiness(ctx context.Context, c *campaign.Campaign, a readinessArguments) (doc.View, error) {
	request := campaign.ReadinessRequest{Fleet: string(a.Fleet), Race: string(a.Race), Assume: a.Assume}
	detail := report.ReadinessDetail{OneFleet: a.Fleet != "", PerShip: a.PerShip, EveryFleet: a.All}
	return ask(ctx, c.Readiness, request, func(result campaign.ReadinessResult) doc.View {
		return report.NewReadiness(result, detail)
	})
}

type forecastArguments struct {
	gameArguments
	pageArguments
	assumeArgument
	Days       text `json:"days"                  jsonschema:"How many days to run forward. 12h and 2y work too."`
	Step       text `json:"step,omitempty"        jsonschema:"An increment: seconds, or a length such as 8h or 5d."`
	Fleet      text `json:"fleet,omitempty"       jsonschema:"Give one fleet's timeline, by ID or name."`
	Race       text `json:"race,omitempty"        jsonschema:"Report on one race, by ID or name."`
	Compare    bool `json:"compare,omitempty"     jsonschema:"Set the game beside fix, or beside every fix."`
	RankQuirks bool `json:"rank_quirks,omitempty" jsonschema:"Rank the quirks by what each costs. This is slow."`
	Impact     bool `json:"impact,omitempty"      jsonschema:"List the fleets whose recovery assume changes."`
	Tick       bool `json:"tick,omitempty"        jsonschema:"Tick through idle time: slower, with the same result."`
}

func forecast(ctx context.Context, c *campaign.Campaign, a forecastArguments) (doc.View, error) {
	return ask(ctx, c.Forecast, campaign.ForecastRequest{
		Span:       campaign.Span{Days: string(a.Days), Step: string(a.Step)},
		Fleet:      string(a.Fleet),
		Race:       string(a.Race),
		Assume:     a.Assume,
		Compare:    a.Compare,
		RankQuirks: a.RankQuirks,
		Impact:     a.Impact,
		Tick:       a.Tick,
	}, report.NewForecast)
}
