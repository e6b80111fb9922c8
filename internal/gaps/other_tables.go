package gaps

import (
	"slices"

	"github.com/aurorasim/aurorasim/internal/raw"
)

var allTables = slices.Concat(loadOrder, lookedUp, valuesOnly)

// lookedUp are the tables that the rules refer to, but whose own load is not followed.
var lookedUp = []*table{
	{name: hulls, id: "HullDescriptionID", scope: raw.EveryRow},
	{name: wrecks, id: "WreckID"},
	{name: lifepods, id: "LifepodID"},
	{
		name: actions, id: "MoveActionID", scope: raw.EveryRow,
		kept: "WarpPoint SystemBody SurveyLocation Waypoint Contact Lifepod Wreck Fleet LagrangePoint AetherGate " +
			"DeepSpaceLocation",
	},
	{name: orderTypes, id: "OrderID", scope: raw.EveryRow},
	{name: conditions, id: "ConditionID", scope: raw.EveryRow},
	{name: groups, id: "OperationalGroupID", scope: raw.EveryRow, kept: "PrimaryStandingOrder SecondaryStandingOrder"},
	{name: installations, id: "PlanetaryInstallationID", scope: raw.EveryRow},
	{name: tradeGoods, id: "TradeGoodID", scope: raw.EveryRow},
	{name: researchFields, id: "ResearchFieldID", scope: raw.EveryRow},
	{name: commandTypes, id: "CommandTypeID", scope: raw.EveryRow},
}

// valuesOnly are the other tables that aurorasim reads. Nobody has traced their load, so a NULL may be harmless
// and no row is known to be dropped. They are tested for the values and repeated IDs that other commands refuse.
var valuesOnly = []*table{
	{name: games, noun: "game", label: "GameName"},
	{name: lagrangePoints, noun: "Lagrange point", id: "LagrangePointID", kept: "SystemID"},
	{name: deposits, noun: "mineral deposit"},
	{name: bodyNames, noun: "body name"},
	{name: colonyInstallations, noun: "installation", owner: link{"PopID", colonies}},
	{name: colonyOrdnance, noun: "missile stock", owner: link{"PopulationID", colonies}},
	{name: groupElements, noun: "group element"},
	{name: alienShips, noun: "alien ship record"},
	{name: ranks, noun: "rank", id: "RankID"},
	{name: bonuses, noun: "bonus", owner: link{"CommanderID", officers}},
	{name: unitClasses, noun: "ground unit class", id: "GroundUnitClassID"},
	{name: elements, noun: "formation element", owner: link{"FormationID", formations}},
}

func (t *table) isTraced() bool { return !slices.Contains(valuesOnly, t) }
