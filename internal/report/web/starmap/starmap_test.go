package starmap_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"gonum.org/v1/gonum/spatial/r2"

	"github.com/aurorasim/aurorasim/internal/report/web/starmap"
)

// branching gives each system up to three more beyond it.
func branching(systems int) (links []starmap.Link) {
	for i := 1; i < systems; i++ {
		links = append(links, starmap.Link{A: (i - 1) / 3, B: i})
	}
	return links
}

func TestSavedPositionsKeepTheirShape(t *testing.T) {
	points, laidOut := starmap.Place([]starmap.Point{{X: -70}, {}, {Y: 70}}, branching(2))
	assert.False(t, laidOut)
	assert.Equal(t, []starmap.Point{{}, {X: 140}, {X: 140, Y: 140}}, points)
}

func TestUselessPositionsAreLaidOutApart(t *testing.T) {
	row := make([]starmap.Point, 20)
	for i := range row {
		row[i].X = float64(i) * 140
	}
	for name, c := range map[string]struct {
		saved []starmap.Point
		links []starmap.Link
	}{
		"missing":      {make([]starmap.Point, 30), branching(30)},
		"two piled up": {[]starmap.Point{{}, {X: 140}, {X: 280}, {X: 420}, {X: 421}}, nil},
		"in a row":     {row, branching(20)},
		"not a number": {[]starmap.Point{{X: math.NaN()}, {Y: math.Inf(1)}}, branching(2)},
		"islands":      {make([]starmap.Point, 8), []starmap.Link{{A: 2, B: 5}, {A: 5, B: 2}, {A: 3, B: 3}}},
		"very many":    {make([]starmap.Point, 400), branching(400)},
	} {
		t.Run(name, func(t *testing.T) {
			points, laidOut := starmap.Place(c.saved, c.links)
			require.True(t, laidOut)
			for i, p := range points {
				for _, other := range points[:i] {
					require.Greater(t, r2.Norm(r2.Sub(p, other)), starmap.Spacing/4.0)
				}
			}
			again, _ := starmap.Place(c.saved, c.links)
			assert.Equal(t, points, again)
		})
	}
}
