package ai

import (
	"cmp"
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// SurplusFuel is the stockpile, in litres, above which a tanker may collect from a colony.
const SurplusFuel = 20_000_000

// tankersCollect sends each tanker that is less than half full to a harvester or a rich colony.
func (r *run) tankersCollect() {
	tankers := r.candidates(TankerCollect, r.fleets, r.whyNotCollecting)
	if len(tankers) == 0 {
		return
	}
	t := r.newTankerStep()
	colonies := t.colonyStops(game.RefuelFromColony, t.hasSurplus)
	verdicts := t.harvesterVerdicts()
	var harvesters []stop
	t.tanks = map[*game.Fleet]*Rejection{}
	for i, verdict := range verdicts {
		if verdict.passed() {
			t.tanks[verdict.Fleet] = &verdicts[i]
			harvesters = append(harvesters, stop{harvester: verdict.Fleet, action: game.RefuelFromStationed})
		}
	}
	for _, f := range tankers {
		d := t.decide(TankerCollect, f)
		t.collect(d, harvesters, colonies)
		t.rejectHarvesters(d, verdicts)
		t.finishRecord(d, t.hasSurplus)
	}
}

func (r *run) whyNotCollecting(f *game.Fleet) Cause {
	if cause := r.whyNotFreeTanker(f); cause != "" {
		return cause
	}
	switch half := r.compareWithHalf(f); {
	case half > 0:
		return NotNeeded
	case half == 0 && !r.fixes.Has(quirk.HalfFullTanker):
		return HalfFull
	default:
		return ""
	}
}

// collect tries a local harvester, a remote one, a local colony, then a remote one.
func (t *tankerStep) collect(d *Decision, harvesters, colonies []stop) {
	t.tryLocal(d, t.nearestHarvesters(d.Fleet, harvesters))
	if d.Helped() {
		return
	}
	local := localStops(d.Fleet, colonies)
	if len(local) == 0 || !t.fixes.Has(quirk.RemoteHarvesterFirst) {
		t.tryRemote(d, harvesters)
	}
	if !d.Helped() {
		t.tryLocalThenRemote(d, colonies)
	} else if len(local) > 0 {
		d.Quirks.Add(quirk.RemoteHarvesterFirst)
	}
}

// nearestHarvesters sorts those in the tanker's system by direct distance, then the fullest first.
func (t *tankerStep) nearestHarvesters(f *game.Fleet, harvesters []stop) []stop {
	local := localStops(f, harvesters)
	slices.SortStableFunc(local, func(a, b stop) int {
		x, y := a.harvester, b.harvester
		if order := cmp.Compare(f.Position.DistanceTo(x.Position), f.Position.DistanceTo(y.Position)); order != 0 {
			return order
		}
		// Cross-multiplied, so that the two fractions compare exactly.
		xTanks, yTanks := t.tanks[x], t.tanks[y]
		return yTanks.Have.Mul(xTanks.Need).Cmp(xTanks.Have.Mul(yTanks.Need))
	})
	return local
}

// harvesterVerdicts tests the race's harvester fleets, its civilian ones included.
func (t *tankerStep) harvesterVerdicts() []Rejection {
	var verdicts []Rejection
	for _, f := range t.fleets {
		if t.world.GroupFunction(f) != game.HarvesterFunction && f.CivilianFunction != game.CivilianHarvester {
			continue
		}
		verdict := Rejection{Fleet: f, Have: game.Number(f.Fuel()), Need: game.Number(t.world.FleetFuelCapacity(f))}
		if len(f.Orders) > 0 {
			verdict.Reason = HasOrders
		} else if t.compareWithHalf(f) <= 0 {
			verdict.Reason = NotAboveHalf
		}
		verdicts = append(verdicts, verdict)
	}
	return verdicts
}

func (t *tankerStep) rejectHarvesters(d *Decision, verdicts []Rejection) {
	if !t.traces(d.Fleet) {
		return
	}
	for _, why := range verdicts {
		if d.Outcome != Assigned || why.Fleet != d.Target {
			why.Reason = cmp.Or(why.Reason, t.passedOver(d, why.Fleet.System))
			t.reject(d, why)
		}
	}
}

func (t *tankerStep) hasSurplus(c site) Rejection {
	verdict := t.tankerColony(c)
	if mark := game.N(SurplusFuel); verdict.passed() && !c.Fuel.Above(game.Litres(mark)) {
		return Rejection{Reason: NoSurplus, Have: game.Number(c.Fuel), Need: mark}
	}
	return verdict
}
