// Package generate makes large campaigns for benchmarks. The same call always
// gives the same rows.
package generate

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/scenario"
)

// shape is the size of a campaign. The player comes on top of the NPRs.
type shape struct {
	nprs, ships, systems int
	// scale multiplies the usual numbers of classes, bodies, commanders and bonuses.
	scale int
	// extra adds to the first NPR.
	extra func(g *generator, race int)
	// playerless leaves the player nothing, so that the NPRs have it all.
	playerless bool
}

const (
	usualBodies     = 10_000
	usualCommanders = 20_000
	usualBonuses    = 50_000
)

var usual = shape{nprs: 14, ships: 1500, systems: 170, scale: 1}

// Usual is the size of a real 300-year campaign: 1,500 ships, 170 systems,
// 10,000 bodies, 20,000 commanders with 50,000 bonuses, 14 NPRs and a player.
func Usual() *game.Rows { return usual.rows() }

// Tenfold is Usual with the same races and ten times everything else.
func Tenfold() *game.Rows { return shape{nprs: 14, ships: 15_000, systems: 1700, scale: 10}.rows() }

// OneRace is Usual with every ship, colony and system in the hands of one NPR.
func OneRace() *game.Rows {
	s := usual
	s.nprs, s.playerless = 1, true
	return s.rows()
}

// CrowdedSystem is Usual with 2,000 more fleets of one NPR in its capital system.
func CrowdedSystem() *game.Rows {
	s := usual
	s.extra = func(g *generator, race int) {
		for i := range 2000 {
			g.fleet(race, g.home(race), roles[i%len(roles)], 1)
		}
	}
	return s.rows()
}

// ManyTankers has one NPR with 5,000 systems, and 500 tankers on top of its usual navy.
func ManyTankers() *game.Rows {
	return shape{nprs: 1, ships: 1500, systems: 5000, scale: 1, playerless: true, extra: func(g *generator, race int) {
		for range 500 {
			g.fleet(race, g.ownSystem(race), tankers, 1)
		}
	}}.rows()
}

// HugeFleet is Usual with one more NPR fleet, of 5,000 ships that are out of missiles.
func HugeFleet() *game.Rows {
	s := usual
	s.extra = func(g *generator, race int) {
		g.line("- {name: Armada, race: %d, system: %d, ships: [{class: %s, count: 5000, fuel: 60%%, ordnance: none}]}",
			race, g.home(race), className(race, "Relic", 0))
	}
	return s.rows()
}

// generator writes a scenario, whose rules keep the rows consistent. Races and
// systems go by their IDs, which count from 1. Race 1 is the player.
type generator struct {
	shape
	*rand.Rand
	text   strings.Builder
	fleets int
}

const player = 1

func (s shape) rows() *game.Rows {
	g := &generator{shape: s, Rand: rand.New(rand.NewPCG(2, 6))}
	g.line("game: {name: Generated, time: 300y, since_cycle: 1d}")
	g.races()
	g.galaxy()
	g.colonies()
	g.classes()
	g.navies()
	parsed, err := scenario.Parse([]byte(g.text.String()))
	if err != nil {
		panic(err) // no input reaches the text
	}
	g.pad(parsed.Rows)
	return parsed.Rows
}

func (g *generator) line(format string, args ...any) { fmt.Fprintf(&g.text, format+"\n", args...) }

func (g *generator) oneIn(n int) bool { return g.IntN(n) == 0 }

func (g *generator) position() string {
	return fmt.Sprintf("[%de5, %de5]", g.IntN(60_000)-30_000, 1+g.IntN(30_000))
}

// pad adds the bulk of a real save: bodies that nobody lives on, and officers.
func (g *generator) pad(rows *game.Rows) {
	for id := len(rows.Bodies) + 1; id <= usualBodies*g.scale; id++ {
		rows.Bodies = append(rows.Bodies, game.Body{
			ID: game.BodyID(id), Name: fmt.Sprint("Asteroid ", id), Type: 1, PlanetNumber: 100 + id%400,
			Location: game.Location{
				System:   game.SystemID(1 + g.IntN(g.systems)),
				Position: game.Point{X: game.Km(g.Int64N(6e12)-3e12) / 1000, Y: game.Km(g.Int64N(6e12)-3e12) / 1000},
			},
		})
	}
	ranks := len(rows.Ranks) / len(rows.Races)
	for i := range usualCommanders * g.scale {
		officer := game.CommanderRow{ID: game.CommanderID(i + 1), Race: rows.Races[i%len(rows.Races)].ID, Name: fmt.Sprint("Officer ", i+1), Seniority: i}
		if i < len(rows.Ships) {
			officer.Race, officer.Post, officer.Ship = rows.Ships[i].Race, game.CaptainPost, rows.Ships[i].ID
		}
		officer.RankID = game.RankID(int(officer.Race-1)*ranks + 1 + g.IntN(ranks))
		rows.Commanders = append(rows.Commanders, officer)
	}
	kinds := []game.BonusID{game.SurveyBonus, game.MiningBonus, game.LogisticsBonus}
	for i := range usualBonuses * g.scale {
		officers := len(rows.Commanders)
		rows.Bonuses = append(rows.Bonuses, game.BonusRow{
			Commander: game.CommanderID(1 + i%officers), Bonus: kinds[i/officers], Value: game.Percent(105 + 5*g.Int64N(8)),
		})
	}
}
