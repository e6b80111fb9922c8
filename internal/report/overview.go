package report

import (
	"fmt"

	"github.com/samber/lo"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/org"
	"github.com/aurorasim/aurorasim/internal/org/totals"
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

// NewOverview adds up a node. Missile range is against the given resolution.
func NewOverview(s Scope, n org.Node, resolution game.Number) *Overview {
	w := s.World
	t := totals.Of(w, n, resolution, s.Fixes)
	v := &Overview{
		Header: s.Header(), Node: fmt.Sprintf("%s:%d", n.Kind, n.ID), Name: n.Name, title: Object(n.Object).String(),
		Fleet: fleetRef(n.Fleet), System: systemRef(w.Race(n.Race), n.Fleet.System),
		ShipIDs: shipIDs(t.Members), IndependentShipIDs: shipIDs(org.Independent(t.Members)), UntractoredShipIDs: shipIDs(org.Untractored(t.Members)),
		FleetTexts: fleetTexts(w, n.Fleet), Speed: n.Fleet.Speed, MaxSpeed: t.MaxSpeed, SpeedOnSelection: t.SpeedOnSelection,
		Figures: Figures(t.Figures), Formation: FormationSettings(n.Formation()), Quirks: t.Quirks,
	}
	v.CommanderID, v.Commander = commanderRef(t.Commander)
	listed := lo.Filter(t.Members, func(x *game.Ship, _ int) bool { return n.Lists(x) })
	for _, alike := range lo.PartitionBy(listed, func(x *game.Ship) game.ClassID { return x.ClassID }) {
		v.Classes = append(v.Classes, ClassCount{Ref[game.ClassID]{alike[0].ClassID, alike[0].Class.Name}, len(alike)})
	}
	return v
}

func shipIDs(ships []*game.Ship) []game.ShipID {
	return lo.Map(ships, func(s *game.Ship, _ int) game.ShipID { return s.ID })
}

// Document leaves out the lines that are 0.
func (v *Overview) Document(d *doc.Document) {
	v.Introduce(d)
	own := v.Node == "fleet:"+Digits(v.Fleet.ID)
	d.Heading("Overview of %s%s, in %s", v.title, lo.Ternary(own, "", " of "+v.Fleet.String()), v.System.Name)
	classes := lo.Map(v.Classes, func(c ClassCount, _ int) string { return fmt.Sprintf("%d x %s", c.Count, c.Name) })
	d.Item("%s, %d independent and %d of those not under tow%s", Count(len(v.ShipIDs), "ship"), len(v.IndependentShipIDs),
		len(v.UntractoredShipIDs), lo.Ternary(len(classes) > 0, ": "+Series(classes, len(classes)), ""))
	d.Item("Commander: %s", lo.CoalesceOrEmpty(v.Commander, "none"))
	d.Item("Speed %s km/s, Max Speed %s km/s", Whole(v.Speed), Whole(v.MaxSpeed))
	if v.SpeedOnSelection != v.Speed {
		d.SubItem("Selecting this node in the game sets the fleet's speed to %s km/s.", Whole(v.SpeedOnSelection))
	}
	if f := v.Formation; f.Anchor != 0 {
		d.Item("Anchored to fleet %d, at %s km and a bearing offset of %v", f.Anchor, Whole(int64(f.Distance)), f.BearingOffset)
	}
	table := d.Table("Total", "Figure>", "Unit")
	for _, line := range v.lines() {
		if !line.figure.IsZero() {
			table.Add(line.title, Figure(line.figure), line.unit)
		}
	}
	if own {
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
