package game_test

import (
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/game"
)

func num(t *testing.T, f float64) game.Number {
	t.Helper()
	n, err := game.FromFloat(f)
	require.NoError(t, err)
	return n
}

func TestFloatsAreReadAtFifteenDigits(t *testing.T) {
	for f, want := range map[float64]string{
		0:                     "0",
		-7:                    "-7",
		0.30000000000000004:   "0.3",
		199.99999999999997:    "200",
		1.23456789012345:      "1.23456789012345",
		1.234567890123456:     "1.23456789012346",
		999_999_999_999_999:   "999999999999999",
		1_000_000_000_000_001: "1000000000000000",
		-9.99e17:              "-999000000000000000",
		1.2345678e-15:         "0.0000000000000012345",
		1e-300:                "0",
		-0.000_012_5:          "-0.0000125",
	} {
		assert.Equal(t, want, num(t, f).String())
	}
}

func TestAbsurdFloatsAreRefused(t *testing.T) {
	for _, f := range []float64{1e18, -1e18, 1e300, math.Inf(1), math.NaN()} {
		_, err := game.FromFloat(f)
		assert.ErrorContains(t, err, "is not a number below", f)
	}
}

func TestTenTenthsMakeOne(t *testing.T) {
	sum := game.Sum(slices.Repeat([]float64{0.1}, 10), func(f float64) game.Number { return num(t, f) })
	assert.Equal(t, 1, sum.Int())
	assert.True(t, sum.Equal(game.N(1)))
}

func TestArithmetic(t *testing.T) {
	a, b := num(t, 7.5), game.N(-2)
	for i, c := range []struct {
		got  game.Number
		want string
	}{
		{a.Add(b), "5.5"}, {a.Sub(b), "9.5"}, {a.Mul(b), "-15"}, {a.Times(3), "22.5"},
		{a.Mul(game.Percent(30)), "2.25"},
		{a.Div(b), "-3.75"}, {a.Div(game.N(0)), "0"}, {game.N(2).Div(game.N(3)), "0.6666666666666666666"},
		{a.Trunc(), "7"}, {a.Div(b).Trunc(), "-3"}, {a.Ceil(), "8"}, {a.Div(b).Ceil(), "-3"},
		{num(t, 0.125).Round(2), "0.12"}, {num(t, 0.135).Round(2), "0.14"},
		{a.Min(b), "-2"}, {a.Max(b), "7.5"},
	} {
		assert.Equal(t, c.want, c.got.String(), "case %d", i)
	}
}

func TestComparisons(t *testing.T) {
	for f, want := range map[float64]string{
		0.999: "-1 true false false false", 1: "0 false true true false", 1.001: "1 false false true true",
	} {
		a, one := num(t, f), game.Percent(100)
		assert.Equal(t, want, fmt.Sprint(a.Cmp(one), a.Below(one), a.Equal(one), a.AtLeast(one), a.Above(one)), f)
	}
	for f, want := range map[float64]string{-0.001: "true false false", 0: "false true false",
		0.001: "false false true"} {
		a := num(t, f)
		assert.Equal(t, want, fmt.Sprint(a.Negative(), a.IsZero(), a.Positive()), f)
	}
}

func TestConversions(t *testing.T) {
	huge := num(t, 1e17).Times(1000)
	assert.Equal(t, []int{-2, math.MaxInt, -math.MaxInt}, []int{num(t, -2.9).Int(), huge.Int(), huge.Times(-1).Int()})
	assert.InDelta(t, 0.1, num(t, 0.1).Float(), 0)

	text, err := json.Marshal([]game.Number{num(t, -1.25), huge})
	require.NoError(t, err)
	assert.Equal(t, "[-1.25,100000000000000000000]", string(text))
}

func TestDistanceIsAStraightLine(t *testing.T) {
	assert.Equal(t, game.Km(5), game.Point{X: 1, Y: 2}.DistanceTo(game.Point{X: 4, Y: -2}))
}

func TestDatesOutlastADuration(t *testing.T) {
	g := game.GameRow{StartYear: 2100}
	assert.Equal(t, time.Date(2101, 1, 2, 1, 0, 0, 0, time.UTC),
		g.Date(game.Seconds(game.N(game.Year+game.Day+game.Hour))))
	// Four hundred Gregorian years are 146,097 days.
	assert.Equal(t, time.Date(2500, 1, 1, 0, 0, 0, 0, time.UTC), g.Date(game.Seconds(game.N(146_097*game.Day))))
}

func TestACycleIsDueStrictlyAfterItsPeriod(t *testing.T) {
	g := game.GameRow{LastGrowthTime: game.Seconds(game.N(100)), MinConstructionPeriod: game.Seconds(game.N(400))}
	for at, want := range map[int]bool{499: false, 500: false, 501: true} {
		assert.Equal(t, want, g.CycleDue(game.Seconds(game.N(at))), at)
	}
}

func TestAFloatIsTheNearestToTheDigits(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 5000 {
		amount := game.N(random.Int64N(1<<random.IntN(56)) - 5)
		for range random.IntN(10) {
			amount = amount.Mul(game.Percent(1))
		}
		want, err := strconv.ParseFloat(amount.String(), 64)
		require.NoError(t, err)
		require.Equal(t, math.Float64bits(want), math.Float64bits(amount.Float()), amount.String())
	}
}
