package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/samber/lo"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/report/doc"
)

// Listing is the objects of one kind. Only that kind's key is present.
type Listing struct {
	Header
	Games      []ListedGame      `json:"games,omitzero"`
	Races      []ListedRace      `json:"races,omitzero"`
	Fleets     []ListedFleet     `json:"fleets,omitzero"`
	Ships      []ListedShip      `json:"ships,omitzero"`
	Commands   []ListedCommand   `json:"commands,omitzero"`
	Colonies   []ListedColony    `json:"colonies,omitzero"`
	Systems    []ListedSystem    `json:"systems,omitzero"`
	JumpPoints []ListedJumpPoint `json:"jump_points,omitzero"`
	Hidden     Hidden            `json:"hidden"`

	kind    string
	columns []listColumn
	rows    [][]listCell
}

type listColumn struct{ title, key string }

// listCell is one value as a table shows it and as CSV holds it.
type listCell struct{ shown, plain string }

func textCell(text string) listCell { return listCell{text, text} }

func idCell[ID ~int64](id ID) listCell {
	return listCell{lo.Ternary(id == 0, "", Digits(id)), Digits(id)}
}

func refCell[ID ~int64](name string, id ID) listCell {
	return listCell{lo.Ternary(id == 0, "", Named(name, id)), Digits(id)}
}

func countCell[I ~int](n I) listCell { return listCell{blankZero(int(n)), Digits(n)} }

func amountCell[U game.Unit](a game.Amount[U]) listCell {
	return listCell{Figure(a.Trunc()), a.String()}
}

func flagCell(set bool) listCell { return listCell{lo.Ternary(set, "yes", ""), fmt.Sprint(set)} }

// ListKinds are the words that list takes.
var ListKinds = []string{"games", "races", "fleets", "ships", "commands", "colonies", "systems", "jump-points"}

// NewListing lists the races' objects of a kind.
func NewListing(s Scope, kind string, races []*game.Race) *Listing {
	v := &Listing{Header: s.Header(), Hidden: s.Hidden(), kind: kind}
	switch kind {
	case "games":
		v.Games = fill(v, gameColumns, lo.Map(s.Games, func(g game.GameRow, _ int) ListedGame { return ListedGame{gameRef(g), g.ID == v.Game.ID} }))
	case "races":
		v.Races = fill(v, raceColumns, lo.Map(races, s.listRace))
	case "fleets":
		v.Fleets = fill(v, fleetColumns, lo.FlatMap(races, s.listFleets))
	case "ships":
		v.Ships = fill(v, listedShipColumns, lo.FlatMap(races, s.listShips))
	case "commands":
		v.Commands = fill(v, commandColumns, lo.FlatMap(races, s.listCommands))
	case "colonies":
		v.Colonies = fill(v, colonyColumns, lo.FlatMap(races, s.listColonies))
	case "systems":
		v.Systems = fill(v, systemColumns, lo.FlatMap(races, listSystems))
	default:
		v.JumpPoints = fill(v, jumpPointColumns, lo.FlatMap(races, s.listJumpPoints))
	}
	return v
}

func fill[Row interface{ cells() []listCell }](v *Listing, columns []listColumn, rows []Row) []Row {
	v.columns, v.rows = columns, lo.Map(rows, func(row Row, _ int) []listCell { return row.cells() })
	return slices.Grow(rows, 1) // never nil, so that the key is there for an empty list
}

// Document is one table.
func (v *Listing) Document(d *doc.Document) {
	v.Introduce(d)
	table := d.Table(lo.Map(v.columns, func(c listColumn, _ int) string { return c.title })...)
	for _, row := range v.rows {
		table.Add(lo.Map(row, func(c listCell, _ int) string { return c.shown })...)
	}
	if len(v.rows) == 0 {
		d.Text("There are no %s to list.", strings.ReplaceAll(v.kind, "-", " "))
	}
	if v.Games == nil {
		v.Hidden.Mention(d)
	}
}

// Records is the same table in plain figures.
func (v *Listing) Records() doc.Records {
	r := doc.Records{Header: lo.Map(v.columns, func(c listColumn, _ int) string { return c.key })}
	for _, row := range v.rows {
		r.Add(lo.Map(row, func(c listCell, _ int) string { return c.plain })...)
	}
	return r
}
