package totals

import (
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// findRanges finds the longest sensor, beam and missile range, from undamaged components only.
func (a *adder) findRanges(resolution game.Number) {
	var withBestControl game.Number
	againstTarget := func(c *game.Component) game.Number { return rangeAgainst(c, resolution) }
	for _, s := range a.Members {
		a.SensorRange = a.SensorRange.Max(largest(s, game.ActiveSensor, sensorRange))
		a.BeamRange = a.BeamRange.Max(largest(s, game.BeamFireControl, componentValue).Min(longestBeam(s)))

		missile := longestMissile(a.world, s)
		best := largest(s, game.MissileFireControl, againstTarget)
		withBestControl = withBestControl.Max(missile.Min(best))
		a.MissileRange = a.MissileRange.Max(missile.Min(lastControlRange(s)))
	}
	if resolution.Positive() || a.MissileRange.Equal(withBestControl) || !a.bites(quirk.LastFireControl) {
		a.MissileRange = withBestControl
	}
}

func componentValue(c *game.Component) game.Number { return c.Value }

func sensorRange(c *game.Component) game.Number { return c.MaxSensorRange }

func largest(s *game.Ship, kind game.ComponentType, figure func(*game.Component) game.Number) game.Number {
	var most game.Number
	for _, p := range s.Class.Parts {
		if p.Type == kind && s.Undamaged(p) > 0 {
			most = most.Max(figure(p.Component))
		}
	}
	return most
}

func longestBeam(s *game.Ship) game.Number {
	var longest game.Number
	for _, p := range s.Class.Parts {
		if !p.BeamWeapon || s.Undamaged(p) <= 0 {
			continue
		}
		reach := p.MaxWeaponRange
		if reach.IsZero() {
			reach = p.DamageOutput.Mul(p.RangeModifier).Trunc()
		}
		longest = longest.Max(reach)
	}
	return longest
}

// longestMissile counts what is aboard and fits a launcher, with its later stages.
func longestMissile(w *game.World, s *game.Ship) game.Number {
	launcher := largest(s, game.MissileLauncher, componentValue)
	var longest game.Number
	for _, rounds := range s.Ordnance {
		if rounds.Missile.Decoy || rounds.Missile.Size.Above(launcher) {
			continue
		}
		var reach game.Number
		seen := map[*game.Missile]bool{}
		for stage := rounds.Missile; stage != nil && !seen[stage]; stage = w.Missile(stage.SecondStage) {
			seen[stage], reach = true, reach.Add(stage.MaxRange)
		}
		longest = longest.Max(reach)
	}
	return longest
}

// rangeAgainst falls with the square of a target's size below the resolution.
func rangeAgainst(c *game.Component, target game.Number) game.Number {
	if !target.Positive() || target.AtLeast(c.Resolution) {
		return c.MaxSensorRange
	}
	return c.MaxSensorRange.Mul(target).Mul(target).Div(c.Resolution.Mul(c.Resolution))
}

// lastControlRange is what the game finds when it is asked for no resolution.
func lastControlRange(s *game.Ship) game.Number {
	var last game.Number
	for _, p := range s.Class.Parts {
		if p.Type == game.MissileFireControl && s.Undamaged(p) > 0 {
			last = p.MaxSensorRange
		}
	}
	return last
}
