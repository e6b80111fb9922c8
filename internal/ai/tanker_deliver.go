package ai

import "github.com/aurorasim/aurorasim/internal/game"

// deliveryBands are stockpile limits, in litres. The first that holds a colony
// is used; when none does, every refuelling colony takes deliveries.
var deliveryBands = []int{5_000_000, 10_000_000, 20_000_000}

// tankersDeliver sends each tanker that is more than half full to a colony that is low.
func (r *run) tankersDeliver() {
	t := r.tankering()
	band := t.deliveryBand()
	test := t.inBand(band)
	stops := t.colonyStops(game.TransferFuel, test)
	for _, f := range r.candidates(TankerDeliver, r.fleets, r.notLoaded) {
		d := t.decide(TankerDeliver, f)
		d.Band = band
		if !t.tryLocal(d, localStops(f, stops)) {
			t.tryRemote(d, stops)
		}
		t.close(d, test)
	}
}

func (r *run) notLoaded(f *game.Fleet) Cause {
	cause := r.notTanker(f)
	if cause == "" && r.halfFull(f) <= 0 {
		return NotNeeded
	}
	return cause
}

func (t *tankering) deliveryBand() game.Litres {
	for _, limit := range deliveryBands {
		if band := game.Litres(game.N(limit)); t.colonies.anyPasses(t.inBand(band)) {
			return band
		}
	}
	return game.Litres{}
}

func (t *tankering) inBand(band game.Litres) siteTest {
	return func(c site) Rejection {
		verdict := t.tankerColony(c)
		if verdict.passed() && !band.IsZero() && !c.Fuel.Below(band) {
			return Rejection{Reason: OutsideBand, Have: game.Number(c.Fuel), Need: game.Number(band)}
		}
		return verdict
	}
}
