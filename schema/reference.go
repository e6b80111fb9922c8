package schema

import (
	_ "embed" // for reference.yaml
	"sync"

	"go.yaml.in/yaml/v3"

	"github.com/aurorasim/aurorasim/internal/game"
)

//go:embed reference.yaml
var referenceText []byte

// ReferenceRows are the game's DIM_ rows that a built save needs.
type ReferenceRows struct {
	Groups        []game.Group
	Designs       []game.Design
	Actions       []game.Action
	Catalogue     []game.CatalogueOrder
	Conditions    []game.Condition
	Installations []Installation
}

// Installation is a kind of planetary installation.
type Installation struct {
	ID   game.InstallationID
	Name string

	CargoPoints, Refuelling, OrdnanceTransfer, CargoShuttles, Maintenance int
}

// Reference returns the rows. They are shared: do not change them.
var Reference = sync.OnceValue(func() (rows ReferenceRows) {
	if err := yaml.Unmarshal(referenceText, &rows); err != nil {
		panic(err) // the file is part of the program
	}
	return rows
})
