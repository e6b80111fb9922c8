package forecast

import (
	"fmt"

	"github.com/aurorasim/aurorasim/internal/assume"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// Seconds is a whole length of game time, or a moment counted from the save's clock.
type Seconds int64

// Exact is the same length as the game's clock holds it.
func (s Seconds) Exact() game.Seconds { return game.Seconds(game.N(s)) }

// The limits of a forecast.
const (
	MaxYears      = 20
	MaxIncrements = 10_000
	// MinStep is the game's shortest increment.
	MinStep Seconds = 5
)

// DefaultStep is the increment that most games run at.
const DefaultStep Seconds = 5 * game.Day

// Options say what to forecast.
type Options struct {
	Duration, Step Seconds
	Fixes          quirk.Fixes
	// Race limits the result, but not the simulation, to one race.
	Race game.RaceID
	// Follow is the fleet whose timeline is kept.
	Follow game.FleetID
	// Timed are the assumptions that happen on the way.
	Timed []assume.Assumption
	// History adds each finished order to the fleet's history, for a world that will be saved.
	History bool
	// Tick visits every fleet in every sub-pulse and remembers nothing. The result is the same.
	Tick bool
}

// Check refuses a forecast that is past the limits.
func (o Options) Check() error {
	switch {
	case o.Duration < MinStep || o.Duration > MaxYears*game.Year:
		const maxDays = MaxYears * game.Year / game.Day
		return fmt.Errorf("a forecast runs for %d seconds to %d years (%d days)", MinStep, MaxYears, maxDays)
	case o.Step < MinStep:
		return fmt.Errorf("the shortest increment is %d seconds", MinStep)
	case o.Duration > wholePulses(o.Step)*MaxIncrements:
		return fmt.Errorf(
			"that is more than the limit of %d increments: take a longer step or fewer days",
			MaxIncrements,
		)
	default:
		return nil
	}
}

var subPulses = []struct{ upTo, pulse Seconds }{
	{60, 5},
	{200, 10},
	{400, 20},
	{1200, 60},
	{3600, 120},
	{10_800, 360},
	{28_800, 900},
	{86_400, 1800},
	{432_000, 7200},
}

const longestPulse = 21_600

// subPulse is the slice of an increment in which each fleet moves once.
func subPulse(increment Seconds) Seconds {
	for _, row := range subPulses {
		if increment <= row.upTo {
			return row.pulse
		}
	}
	return longestPulse
}

// wholePulses rounds an increment down, as the game does.
func wholePulses(increment Seconds) Seconds { return increment - increment%subPulse(increment) }
