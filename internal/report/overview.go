package report

import (
	"cmp"
	"fmt"

	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/quirk"
	"github.com/aurorasim/aurorasim/internal/report/doc"
)

// Overview is the totals of a fleet, a sub-fleet or a squadron.
type Overview struct {
	Header
	Node    string             `json:"node"`
	Name    string             `json:"name"`
	Fleet   Ref[game.FleetID]  `json:"fleet"`
	System  Ref[game.SystemID] `json:"system"`
	ShipIDs []game.ShipID      `json:"ship_ids"`
	// Classes sums up the ship list, which leaves out members that are in another fleet.
	Classes            []ClassCount  `json:"classes"`
	IndependentShipIDs []game.ShipID `json:"independent_ship_ids"`
	UntractoredShipIDs []game.ShipID `json:"untractored_ship_ids"`

	CommanderID *game.CommanderID `json:"commander_id" jsonschema:"nullable"`
	Commander   string            `json:"commander"`
	FleetTexts

	Speed            game.Speed `json:"speed"`
	MaxSpeed         game.Speed `json:"max_speed"`
	SpeedOnSelection game.Speed `json:"speed_on_selection"`
	Figures
	Formation FormationSettings `json:"formation"`
	Quirks    []quirk.Name      `json:"quirks"`

	title string
}

// ClassCount is how many ships of a class are listed.
type ClassCount struct {
	Ref[game.ClassID]
	Count int `json:"count"`
}

// NewOverview words a node's totals, or a command's highest subordinate rank.
func NewOverview(result campaign.OverviewResult) doc.View {
	s, node, ships := NewScope(result.Scope), result.Node, result.Ships
	if ships == nil {
		return newCommandOverview(s, result)
	}
	v := &Overview{
		Header:             s.Header(),
		Node:               fmt.Sprintf("%s:%d", node.Kind, node.ID),
		Name:               node.Name,
		Fleet:              fleetRef(node.Fleet),
		System:             systemRef(s.World.Race(node.Race), node.Fleet.System),
		ShipIDs:            shipIDs(ships.Totals.Members),
		IndependentShipIDs: shipIDs(ships.Independent),
		UntractoredShipIDs: shipIDs(ships.Untractored),
		FleetTexts:         fleetTexts(ships),
		Speed:              node.Fleet.Speed,
		MaxSpeed:           ships.Totals.MaxSpeed,
		SpeedOnSelection:   ships.Totals.SpeedOnSelection,
		Figures:            Figures(ships.Totals.Figures),
		Formation:          FormationSettings(ships.Formation),
		Quirks:             ships.Totals.Quirks,
		title:              Object(node.Object).String(),
	}
	v.CommanderID, v.Commander = commanderRef(ships.Totals.Commander)
	for _, alike := range GroupBy(ships.Listed, func(ship *game.Ship) game.ClassID { return ship.ClassID }) {
		class := Ref[game.ClassID]{ID: alike[0].ClassID, Name: alike[0].Class.Name}
		v.Classes = append(v.Classes, ClassCount{Ref: class, Count: len(alike)})
	}
	return v
}

func shipIDs(ships []*game.Ship) []game.ShipID {
	return Each(ships, func(s *game.Ship) game.ShipID { return s.ID })
}

// Document leaves out the lines that are 0.
func (v *Overview) Document(d *doc.Document) {
	v.Introduce(d)
	title, wholeFleet := v.title, v.Node == "fleet:"+Digits(v.Fleet.ID)
	if !wholeFleet {
		title += " of " + v.Fleet.String()
	}
	d.Heading("Overview of %s, in %s", title, v.System.Name)
	ships := fmt.Sprintf("%s, %d independent and %d of those not under tow",
		Count(len(v.ShipIDs), "ship"), len(v.IndependentShipIDs), len(v.UntractoredShipIDs))
	if len(v.Classes) > 0 {
		classes := Each(v.Classes, func(c ClassCount) string { return fmt.Sprintf("%d x %s", c.Count, c.Name) })
		ships += ": " + Series(classes, len(classes))
	}
	d.Item("%s", ships)
	d.Item("Commander: %s", cmp.Or(v.Commander, "none"))
	d.Item("Speed %s km/s, Max Speed %s km/s", Whole(v.Speed), Whole(v.MaxSpeed))
	if v.SpeedOnSelection != v.Speed {
		d.SubItem("Selecting this node in the game sets the fleet's speed to %s km/s.", Whole(v.SpeedOnSelection))
	}
	if f := v.Formation; f.Anchor != 0 {
		distance := Whole(int64(f.Distance))
		d.Item("Anchored to fleet %d, at %s km and a bearing offset of %v", f.Anchor, distance, f.BearingOffset)
	}
	table := d.Table("Total", "Figure>", "Unit")
	for _, line := range v.lines() {
		if !line.figure.IsZero() {
			table.Add(line.title, Figure(line.figure), line.unit)
		}
	}
	if wholeFleet {
		v.document(d)
	}
	if len(v.Quirks) > 0 {
		d.Text("Quirks involved: %s.", Join(v.Quirks))
	}
}

// Records is one row, with every total.
func (v *Overview) Records() doc.Records {
	r := doc.Records{Header: []string{"node", "name", "ships", "commander", "speed", "max_speed"}}
	row := []string{v.Node, v.Name, Digits(len(v.ShipIDs)), v.Commander, Digits(v.Speed), Digits(v.MaxSpeed)}
	for _, line := range v.lines() {
		r.Header, row = append(r.Header, line.key), append(row, line.figure.String())
	}
	r.Add(row...)
	return r
}

// FormationSettings are a fleet's or sub-fleet's seven settings.
type FormationSettings struct {
	Anchor               game.FleetID `json:"anchor_fleet_id"`
	SpecificThreat       game.ShipID  `json:"specific_threat_id"`
	BearingOffset        float64      `json:"bearing_offset"`
	Distance             game.Km      `json:"distance"`
	GuardNearestHostile  bool         `json:"guard_nearest_hostile"`
	GuardNearestWarship  bool         `json:"guard_nearest_warship"`
	UseAnchorDestination bool         `json:"use_anchor_destination"`
}
