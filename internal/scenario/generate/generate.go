package generate

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/scenario"
)

// generator writes a scenario, whose rules keep the rows consistent. Races and
// systems go by their IDs, which count from 1.
type generator struct {
	shape
	random *rand.Rand
	text   strings.Builder
	// fleets counts the fleets written so far, to give their ships names of their own.
	fleets int
}

// The races that differ from an ordinary NPR.
const (
	player     = 1
	precursors = 13
	starSwarm  = 14
)

func (s shape) rows() *game.Rows {
	g := &generator{shape: s, random: rand.New(rand.NewPCG(2, 6))}
	g.line("game: {name: Generated, time: 300y, since_cycle: 1d}")
	g.races()
	g.contacts()
	g.galaxy()
	g.colonies()
	g.classes()
	g.navies()
	rows := g.parse()
	g.addBodies(rows)
	g.addOfficers(rows)
	return rows
}

func (g *generator) parse() *game.Rows {
	parsed, err := scenario.Parse([]byte(g.text.String()))
	if err != nil {
		panic(err) // the text holds no input from a user, so this is our own mistake
	}
	return parsed.Rows
}

func (g *generator) line(format string, args ...any) { fmt.Fprintf(&g.text, format+"\n", args...) }

func (g *generator) oneIn(n int) bool { return g.random.IntN(n) == 0 }

// position is within 3 billion km of the star on each axis, and never the star itself.
func (g *generator) position() string {
	return fmt.Sprintf("[%de5, %de5]", g.random.IntN(60_000)-30_000, 1+g.random.IntN(30_000))
}
