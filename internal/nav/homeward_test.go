package nav_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/game"
)

func randomGalaxy(random *rand.Rand) string {
	const systems = 12
	var text strings.Builder
	text.WriteString("colonies: [{system: 1, capital: true}]\nsystems:\n")
	for system := 1; system <= systems; system++ {
		fmt.Fprintf(&text, "- name: S%d\n  value: %d\n  danger: %d\n  links:\n", system, random.IntN(3),
			1000*(random.IntN(8)/7))
		for range min(system-1, 1+random.IntN(3)) {
			fmt.Fprintf(&text, "  - {to: %d, stabilised: %t}\n", 1+random.IntN(system-1), random.IntN(4) > 0)
		}
	}
	text.WriteString("classes: [{name: Plain}, {name: Jumper, jump: 1000}]\nfleets:\n")
	for system := 1; system <= systems; system++ {
		for _, class := range []string{"Plain", "Jumper"} {
			fmt.Fprintf(&text, "- {system: %d, avoid_danger: %t, ships: [{class: %s}]}\n", system,
				random.IntN(2) == 0, class)
		}
	}
	return text.String()
}

func TestHomewardIsTheRouteOfTheFleetsOwnSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 6))
	lengths := map[int]int{}
	for range 40 {
		text := randomGalaxy(random)
		g := chart(t, text)
		for _, f := range g.Fleets() {
			if g.router.InNetwork(f.System) {
				continue
			}
			f.ValuelessAllowed = true
			want := g.router.From(f).First(func(arrival *game.JumpPoint) bool {
				return g.router.InNetwork(arrival.System)
			})
			require.Equal(t, want, g.router.Homeward(f), "fleet %d in\n%s", f.ID, text)
			lengths[len(want)]++
		}
	}
	for length := range 4 {
		assert.Positive(t, lengths[length], "no route of %d jumps was tried", length)
	}
}
