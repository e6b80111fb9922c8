package store

import "github.com/aurorasim/aurorasim/internal/game"

var crewTables = []*table{
	{
		name: "FCT_Commander", parts: Overview | Movement, key: 1, unique: true,
		filters: func(*game.Rows) []filter {
			return []filter{among("CommandType", game.CaptainPost, game.ScienceOfficerPost)}
		},
		rows: over(
			func(g *game.Rows) *[]game.CommanderRow { return &g.Commanders },
			func(r *game.CommanderRow) []field {
				return []field{
					id("CommanderID", &r.ID),
					id("RaceID", &r.Race),
					text("Name", &r.Name).only(Overview),
					id("RankID", &r.RankID),
					whole("Seniority", &r.Seniority).only(Overview),
					whole("CommandType", &r.Post),
					id("CommandID", &r.Ship),
				}
			},
		),
	},
	{
		name: "FCT_CommanderBonuses", parts: Overview | Movement, key: 2,
		filters: func(g *game.Rows) []filter {
			return []filter{
				among("BonusID", game.SurveyBonus, game.ProductionBonus, game.MiningBonus, game.TerraformingBonus,
					game.LogisticsBonus),
				amongIDs("CommanderID", g.Commanders, func(c *game.CommanderRow) game.CommanderID { return c.ID }),
			}
		},
		rows: over(func(g *game.Rows) *[]game.BonusRow { return &g.Bonuses }, func(r *game.BonusRow) []field {
			return []field{
				id("CommanderID", &r.Commander),
				id("BonusID", &r.Bonus),
				amount("BonusValue", &r.Value),
			}
		}),
	},
	{
		name: "FCT_Ranks", parts: Overview | Movement, key: 1, unique: true,
		rows: over(func(g *game.Rows) *[]game.Rank { return &g.Ranks }, func(r *game.Rank) []field {
			return []field{
				id("RankID", &r.ID),
				id("RaceID", &r.Race),
				text("RankName", &r.Name).only(Overview),
				whole("Priority", &r.Priority).only(Overview),
			}
		}),
	},
	{
		name: "FCT_GroundUnitFormation", parts: Overview, key: 1, unique: true,
		filters: ownShips,
		rows: over(
			func(g *game.Rows) *[]game.FormationRow { return &g.Formations },
			func(r *game.FormationRow) []field {
				return []field{
					id("FormationID", &r.ID),
					id("RaceID", &r.Race),
					id("ShipID", &r.Ship),
				}
			},
		),
	},
	{
		name: "FCT_GroundUnitFormationElement", parts: Overview, key: 2,
		filters: func(g *game.Rows) []filter {
			idOf := func(f *game.FormationRow) game.FormationID { return f.ID }
			return []filter{amongIDs("FormationID", g.Formations, idOf)}
		},
		rows: over(
			func(g *game.Rows) *[]game.FormationElementRow { return &g.FormationElements },
			func(r *game.FormationElementRow) []field {
				return []field{
					id("FormationID", &r.Formation),
					id("ClassID", &r.Class),
					whole("Units", &r.Units),
				}
			},
		),
	},
	{
		name: "FCT_GroundUnitClass", parts: Overview, key: 1, unique: true,
		rows: over(
			func(g *game.Rows) *[]game.GroundClassRow { return &g.GroundClasses },
			func(r *game.GroundClassRow) []field {
				return []field{
					id("GroundUnitClassID", &r.ID),
					amount("Size", &r.Tons),
				}
			},
		),
	},
}
