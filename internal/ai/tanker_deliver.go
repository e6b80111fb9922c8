package ai

import "github.com/aurorasim/aurorasim/internal/game"

// deliveryBands are stockpile limits, in litres. The first that holds a colony
// is used; when none does, every refuelling colony takes deliveries.
var deliveryBands = []int{5_000_000, 10_000_000, 20_000_000}

// tankersDeliver sends each tanker that is more than half full to a colony that is low.
func (r *run) tankersDeliver() {
	t := r.newTankerStep()
	band := t.deliveryBand()
	test := t.inBand(band)
	stops := t.colonyStops(game.TransferFuel, test)
	for _, f := range r.candidates(TankerDeliver, r.fleets, r.whyNotDelivering) {
		d := t.decide(TankerDeliver, f)
		d.Band = band
		t.tryLocalThenRemote(d, stops)
		t.finishRecord(d, test)
	}
}

func (r *run) whyNotDelivering(f *game.Fleet) Cause {
	cause := r.whyNotFreeTanker(f)
	if cause == "" && r.compareWithHalf(f) <= 0 {
		return NotNeeded
	}
	return cause
}

func (t *tankerStep) deliveryBand() game.Litres {
	for _, limit := range deliveryBands {
		if band := game.Litres(game.N(limit)); t.colonies.anyPasses(t.inBand(band)) {
			return band
		}
	}
	return game.Litres{}
}

func (t *tankerStep) inBand(band game.Litres) siteTest {
	return func(c site) Rejection {
		verdict := t.tankerColony(c)
		if verdict.passed() && !band.IsZero() && !c.Fuel.Below(band) {
			return Rejection{Reason: OutsideBand, Have: game.Number(c.Fuel), Need: game.Number(band)}
		}
		return verdict
	}
}
