package generate

import (
	"fmt"

	"github.com/aurorasim/aurorasim/internal/game"
)

// Most of a real save is bodies that nobody lives on, and officers.
const (
	usualBodies     = 10_000
	usualCommanders = 20_000
	usualBonuses    = 50_000
)

func (g *generator) addBodies(rows *game.Rows) {
	coordinate := func() game.Km { return game.Km(g.random.Int64N(6e12)-3e12) / 1000 }
	for id := len(rows.Bodies) + 1; id <= usualBodies*g.scale; id++ {
		rows.Bodies = append(rows.Bodies, game.Body{
			ID:           game.BodyID(id),
			Name:         fmt.Sprint("Asteroid ", id),
			Type:         1,
			PlanetNumber: 100 + id%400,
			Location: game.Location{
				System:   game.SystemID(1 + g.random.IntN(g.systems)),
				Position: game.Point{X: coordinate(), Y: coordinate()},
			},
		})
	}
}

// addOfficers gives each ship a captain, and shares the other officers among the races.
func (g *generator) addOfficers(rows *game.Rows) {
	officers := usualCommanders * g.scale
	ranksPerRace := len(rows.Ranks) / len(rows.Races)
	for i := range officers {
		officer := game.CommanderRow{
			ID:        game.CommanderID(i + 1),
			Race:      rows.Races[i%len(rows.Races)].ID,
			Name:      fmt.Sprint("Officer ", i+1),
			Seniority: i,
		}
		if i < len(rows.Ships) {
			officer.Race, officer.Post, officer.Ship = rows.Ships[i].Race, game.CaptainPost, rows.Ships[i].ID
		}
		officer.RankID = game.RankID(int(officer.Race-1)*ranksPerRace + 1 + g.random.IntN(ranksPerRace))
		rows.Commanders = append(rows.Commanders, officer)
	}
	kinds := []game.BonusID{game.SurveyBonus, game.MiningBonus, game.LogisticsBonus}
	for i := range usualBonuses * g.scale {
		rows.Bonuses = append(rows.Bonuses, game.BonusRow{
			Commander: game.CommanderID(1 + i%officers),
			Bonus:     kinds[i/officers],
			Value:     game.Percent(105 + 5*g.random.Int64N(8)),
		})
	}
}
