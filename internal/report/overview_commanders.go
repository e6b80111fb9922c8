package report

import (
	"cmp"
	"fmt"

	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/org/totals"
	"github.com/aurorasim/aurorasim/internal/report/doc"
)

// FleetTexts is how the game speaks of a whole fleet and its commander.
type FleetTexts struct {
	NameWithCommander string `json:"fleet_name_with_commander"`
	AssignmentText    string `json:"commander_assignment"`
	// NamedInEvents says whether a ship's maintenance and morale events add the fleet's name.
	NamedInEvents bool     `json:"named_in_ship_events"`
	Credits       []Credit `json:"measurement_credits"`
}

// Credit is the officer who is credited with a measurement.
type Credit struct {
	Measurement string            `json:"measurement"`
	CommanderID *game.CommanderID `json:"commander_id" jsonschema:"nullable"`
	Commander   string            `json:"commander"`
}

func commanderRef(c *game.Commander) (*game.CommanderID, string) {
	if c == nil {
		return nil, ""
	}
	return &c.ID, CommanderName(c)
}

// CommanderName has the rank in front.
func CommanderName(c *game.Commander) string { return c.Rank.Name + " " + c.Name }

func fleetTexts(from *campaign.ShipsOverview) FleetTexts {
	return FleetTexts{
		NameWithCommander: from.NameWithCommander,
		AssignmentText:    from.AssignmentText,
		NamedInEvents:     from.NamedInEvents,
		Credits: Each(from.Credits, func(c totals.Credit) Credit {
			id, name := commanderRef(c.Commander)
			return Credit{Measurement: c.Measurement, CommanderID: id, Commander: name}
		}),
	}
}

func (t FleetTexts) document(d *doc.Document) {
	d.Item(`Events call it "%s".`, t.NameWithCommander)
	if t.AssignmentText != "" {
		d.Item(`Its commander's assignment reads "%s".`, t.AssignmentText)
	}
	for _, c := range t.Credits {
		if c.CommanderID != nil {
			d.Item("%s: credited to %s.", c.Measurement, c.Commander)
		}
	}
}

// CommandOverview is an administrative command.
type CommandOverview struct {
	Header
	Node string `json:"node"`
	Name string `json:"name"`
	// HighestRank is null when no fleet directly under the command has a commander.
	HighestRank *Ref[game.RankID] `json:"highest_subordinate_rank" jsonschema:"nullable"`
}

func newCommandOverview(s Scope, result campaign.OverviewResult) *CommandOverview {
	node := result.Node
	v := &CommandOverview{Header: s.Header(), Node: fmt.Sprintf("%s:%d", node.Kind, node.ID), Name: node.Name}
	if rank := result.HighestRank; rank != nil {
		v.HighestRank = &Ref[game.RankID]{rank.ID, rank.Name}
	}
	return v
}

func (v *CommandOverview) rankName() string {
	if v.HighestRank == nil {
		return ""
	}
	return v.HighestRank.Name
}

// Document gives the rank.
func (v *CommandOverview) Document(d *doc.Document) {
	v.Introduce(d)
	d.Heading("Overview of %s, %s", v.Name, v.Node)
	d.Text("Highest subordinate rank: %s", cmp.Or(v.rankName(), "none"))
}

// Records is one row.
func (v *CommandOverview) Records() doc.Records {
	return doc.Records{
		Header: []string{"node", "name", "highest_subordinate_rank"},
		Rows:   [][]string{{v.Node, v.Name, v.rankName()}},
	}
}
