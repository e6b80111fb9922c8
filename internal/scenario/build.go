package scenario

import (
	"cmp"

	"github.com/aurorasim/aurorasim/internal/game"
)

// builder declares every entry first, so that one may name another further
// down the file, and then writes the rows.
type builder struct {
	doc  *document
	rows *game.Rows
	// rowCount is held against maxRows.
	rowCount int

	groups        registry[game.GroupID, *groupEntry]
	designs       registry[game.DesignID, *designEntry]
	actions       registry[game.ActionID, *actionEntry]
	installations registry[game.InstallationID, *installationEntry]
	catalogue     registry[game.StandingOrderID, *entry]
	conditions    registry[game.ConditionID, *entry]

	races      registry[game.RaceID, *raceEntry]
	lines      registry[game.ShippingLineID, *entry]
	commands   registry[game.CommandID, *commandEntry]
	systems    registry[game.SystemID, *systemEntry]
	jumpPoints registry[game.JumpPointID, *linkEntry]
	lagrange   registry[game.LagrangeID, *lagrangeEntry]
	bodies     registry[game.BodyID, *bodyEntry]
	colonies   registry[game.ColonyID, *colonyEntry]
	yards      registry[game.ShipyardID, *yardEntry]
	tasks      registry[game.TaskID, *taskEntry]
	missiles   registry[game.MissileID, *missileEntry]
	components registry[game.ComponentID, *componentEntry]
	classes    registry[game.ClassID, *classEntry]
	fleets     registry[game.FleetID, *fleetEntry]
	subFleets  registry[game.SubFleetID, *subFleetEntry]
	squadrons  registry[game.SquadronID, *squadronEntry]
	ships      registry[game.ShipID, *shipEntry]
	orders     registry[game.OrderID, *orderEntry]
	officers   registry[game.CommanderID, *officerEntry]

	hulls map[string]game.HullID
	known map[raceAndSystem]bool
}

type raceAndSystem struct {
	race   game.RaceID
	system game.SystemID
}

func build(doc *document) *game.Rows {
	b := &builder{doc: doc, rows: &game.Rows{}, hulls: map[string]game.HullID{}, known: map[raceAndSystem]bool{}}
	b.addGame()
	b.addReference()
	b.declareRaces()
	b.declareSpace()
	b.declareColonies()
	b.declareNavy()

	b.addRaces()
	b.addSpace()
	b.addMissiles()
	b.addSeries()
	b.addComponents()
	b.addClasses()
	b.addCommands()
	b.addColonies()
	b.addFleets()
	b.addShips()
	b.addOrders()
	b.addTasks()
	b.addContacts()
	b.deriveDefaults()
	b.rows.Last = game.LastIDs{
		Fleet:    b.fleets.last,
		SubFleet: b.subFleets.last,
		Squadron: b.squadrons.last,
		Order:    b.orders.last,
		Task:     b.tasks.last,
	}
	return b.rows
}

// countRows holds rows against the limit, wherever a few words can ask for a great many.
func (b *builder) countRows(line, rows int) {
	b.rowCount += rows
	if b.rowCount > maxRows {
		fail(line, "a scenario can make at most %d rows", maxRows)
	}
}

func (b *builder) addGame() {
	g := b.doc.Game
	now := g.Time.or(10 * game.Year)
	b.rows.Game = game.GameRow{
		ID:                    game.GameID(cmp.Or(g.ID, 1)),
		Name:                  cmp.Or(g.Name, "Scenario"),
		StartYear:             valueOr(g.StartYear, 2100),
		Time:                  now,
		LastGrowthTime:        now.Sub(g.SinceCycle.seconds),
		MinConstructionPeriod: g.Cycle.or(5 * game.Day),
		LastViewed:            1,
		SurveySpeed:           valueOr(g.SurveySpeed, 100),
		ShowOrders:            valueOr(g.ShowOrders, true),
		ShowOverhauls:         valueOr(g.ShowOverhauls, true),
		ShowJumpDrives:        valueOr(g.ShowJumpDrives, true),
	}
}

// deriveDefaults fills in the defaults that follow from the game's own rules.
func (b *builder) deriveDefaults() {
	w := game.Load(b.rows)
	for i, e := range b.ships.all {
		if s := w.Ship(game.ShipID(e.ID)); s != nil {
			b.rows.Ships[i].Supplies = e.Supplies.of(w.SupplyCapacity(s))
		}
	}
	for i, e := range b.fleets.all {
		if f := w.Fleet(game.FleetID(e.ID)); f != nil && e.Speed == nil {
			b.rows.Fleets[i].Speed = w.MaxSpeed(f.Ships)
		}
	}
}

// valueOr gives what the file states, or else the default.
func valueOr[T any](stated *T, fallback T) T {
	if stated == nil {
		return fallback
	}
	return *stated
}

func numberOr(stated *number, fallback int) number { return valueOr(stated, game.N(fallback)) }
