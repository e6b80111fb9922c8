package report

import (
	"strconv"
	"strings"

	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/report/doc"
)

// Listing is the objects of one kind. Only that kind's key is present.
type Listing struct {
	Header
	// Layout and Rules are given with the games.
	Layout     string            `json:"layout,omitzero"`
	Rules      string            `json:"rules,omitzero"`
	Games      []ListedGame      `json:"games,omitzero"`
	Races      []ListedRace      `json:"races,omitzero"`
	Fleets     []ListedFleet     `json:"fleets,omitzero"`
	Ships      []ListedShip      `json:"ships,omitzero"`
	SubFleets  []ListedSubFleet  `json:"subfleets,omitzero"`
	Squadrons  []ListedSquadron  `json:"squadrons,omitzero"`
	Classes    []ListedClass     `json:"classes,omitzero"`
	Commands   []ListedCommand   `json:"commands,omitzero"`
	Colonies   []ListedColony    `json:"colonies,omitzero"`
	Systems    []ListedSystem    `json:"systems,omitzero"`
	JumpPoints []ListedJumpPoint `json:"jump_points,omitzero"`
	Hidden     Hidden            `json:"hidden"`

	kind    campaign.ListKind
	columns []listColumn
	rows    [][]listCell
}

// listColumn has a title for the table and a key for CSV.
type listColumn struct{ title, key string }

// listCell is one value as a table shows it and as CSV holds it.
type listCell struct{ shown, plain string }

func textCell(text string) listCell { return listCell{text, text} }

func idCell[ID ~int64](id ID) listCell {
	if id == 0 {
		return listCell{plain: "0"}
	}
	return textCell(Digits(id))
}

func refCell[ID ~int64](ref Ref[ID]) listCell {
	if ref.ID == 0 {
		return listCell{plain: "0"}
	}
	return listCell{ref.String(), Digits(ref.ID)}
}

func countCell[I ~int](n I) listCell { return listCell{blankZero(int(n)), Digits(n)} }

func amountCell[U game.Unit](a game.Amount[U]) listCell {
	return listCell{Figure(a.Trunc()), a.String()}
}

func flagCell(set bool) listCell {
	cell := listCell{plain: strconv.FormatBool(set)}
	if set {
		cell.shown = "yes"
	}
	return cell
}

// NewListing words a list.
func NewListing(result campaign.ListResult) *Listing {
	s := NewScope(result.Scope)
	v := &Listing{Header: s.Header(), Hidden: s.Hidden(), kind: result.Kind}
	switch result.Kind {
	case campaign.ListGames:
		v.Layout, v.Rules = s.Layout, result.Rules
		v.Games = tabulate(v, gameColumns, Each(s.Games, s.listGame))
	case campaign.ListRaces:
		v.Races = tabulate(v, raceColumns, Each(result.Races, s.listRace))
	case campaign.ListFleets:
		v.Fleets = tabulate(v, fleetColumns, Each(result.Fleets, s.listFleet))
	case campaign.ListShips:
		v.Ships = tabulate(v, listedShipColumns, Each(result.Ships, s.listShip))
	case campaign.ListSubFleets:
		v.SubFleets = tabulate(v, subFleetColumns, Each(result.SubFleets, s.listSubFleet))
	case campaign.ListSquadrons:
		v.Squadrons = tabulate(v, squadronColumns, Each(result.Squadrons, s.listSquadron))
	case campaign.ListClasses:
		v.Classes = tabulate(v, classColumns, s.listClasses(result.Classes))
	case campaign.ListCommands:
		v.Commands = tabulate(v, commandColumns, rowsOfRaces(result.Races, s.listCommands))
	case campaign.ListColonies:
		v.Colonies = tabulate(v, colonyColumns, rowsOfRaces(result.Races, s.listColonies))
	case campaign.ListSystems:
		v.Systems = tabulate(v, systemColumns, rowsOfRaces(result.Races, listSystems))
	case campaign.ListJumpPoints:
		v.JumpPoints = tabulate(v, jumpPointColumns, Each(result.JumpPoints, listJumpPoint))
	}
	return v
}

// rowsOfRaces is never nil, so that the JSON key is there for an empty list.
func rowsOfRaces[Row any](races []*game.Race, rowsOf func(*game.Race) []Row) []Row {
	rows := []Row{}
	for _, race := range races {
		rows = append(rows, rowsOf(race)...)
	}
	return rows
}

// tabulate makes the rows the listing's table, and hands them back for its JSON.
func tabulate[Row interface{ cells() []listCell }](v *Listing, columns []listColumn, rows []Row) []Row {
	v.columns, v.rows = columns, Each(rows, Row.cells)
	return rows
}

// Document is one table.
func (v *Listing) Document(d *doc.Document) {
	v.Introduce(d)
	table := d.Table(Each(v.columns, func(c listColumn) string { return c.title })...)
	for _, row := range v.rows {
		table.Add(Each(row, func(c listCell) string { return c.shown })...)
	}
	if len(v.rows) == 0 {
		d.Text("There are no %s to list.", strings.ReplaceAll(string(v.kind), "-", " "))
	}
	if v.kind != campaign.ListGames {
		v.Hidden.Mention(d)
	}
}

// Records is the same table in plain figures.
func (v *Listing) Records() doc.Records {
	r := doc.Records{Header: Each(v.columns, func(c listColumn) string { return c.key })}
	for _, row := range v.rows {
		r.Add(Each(row, func(c listCell) string { return c.plain })...)
	}
	return r
}
