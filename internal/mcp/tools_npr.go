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
