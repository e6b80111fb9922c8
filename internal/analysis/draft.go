package analysis

import (
	"github.com/aurorasim/aurorasim/internal/assume"
	"github.com/aurorasim/aurorasim/internal/forecast"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// A draft is the world with the proposals so far, and the stocks that they count on.
type draft struct {
	world *game.World
	// asGame advises with the quirks, and unquirked without them.
	asGame, unquirked *advisers
	yards             *forecast.Yards
	claimed           map[stockKey]game.Number
}

// stockKey is a colony's stock of a missile or, with none, of fuel.
type stockKey struct {
	colony  game.ColonyID
	missile *game.Missile
}

// A claim is what a fleet will take from a colony.
type claim map[stockKey]game.Number

func (s *search) newDraft() *draft {
	w, fixes := s.changedWorld(s.attempts, everyRace)
	d := &draft{
		world:     w,
		asGame:    newAdvisers(w, fixes),
		unquirked: newAdvisers(w, quirk.FixAll()),
		yards:     forecast.NewYards(w, fixes),
		claimed:   map[stockKey]game.Number{},
	}
	for _, a := range s.attempts {
		d.reserve(a.claim)
	}
	return d
}

func (d *draft) add(a *attempt) {
	d.apply(a.changes)
	d.reserve(a.claim)
}

func (d *draft) apply(changes []Measure) {
	for _, change := range changes {
		change.Apply(d.world)
		if change.Edit.Field == assume.Tooling || change.Edit.Field == assume.Yard {
			d.yards = forecast.NewYards(d.world, d.asGame.fixes)
		}
	}
}

func (d *draft) reserve(c claim) {
	for key, amount := range c {
		d.claimed[key] = d.claimed[key].Add(amount)
	}
}

func (d *draft) release(c claim) {
	for key, amount := range c {
		d.claimed[key] = d.claimed[key].Sub(amount)
	}
}

// spare is a colony's stock, less what other fleets count on.
func (d *draft) spare(colony *game.Colony, missile *game.Missile) game.Number {
	return stockOf(colony, missile).Sub(d.claimed[stockKey{colony: colony.ID, missile: missile}])
}

func stockOf(colony *game.Colony, missile *game.Missile) game.Number {
	if missile == nil {
		return game.Number(colony.Fuel)
	}
	return game.CountOf(colony.Ordnance, missile)
}
