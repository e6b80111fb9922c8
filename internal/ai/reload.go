package ai

import (
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/nav"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// reloading is one pass of the reload step: the strategic one, or the
// per-system one for a single system.
type reloading struct {
	*run
	step     Step
	colonies *sites
	sto      bodies
	// available is each source's stock, less what this pass has reserved.
	available map[game.ColonyID][]game.Rounds
	// stocked are the types that some source has an entry for.
	stocked map[*game.Missile]bool
	// onlyZeroStocks means that every source owes its place to entries of 0.
	onlyZeroStocks bool
}

// reload sends every fleet that is short of missiles to a colony.
func (r *run) reload() { r.reloadFleets(Reload, r.fleets, &r.colonies, r.threats.recentSTO) }

func (r *run) reloadFleets(step Step, fleets []*game.Fleet, colonies *sites, sto bodies) {
	queue := r.queue(step, fleets)
	if len(queue) == 0 {
		return
	}
	pass := r.startReloading(step, colonies, sto)
	var unarmed []*Decision
	for _, f := range queue {
		d := pass.reloadFleet(f)
		if leftToRamming(d) {
			unarmed = append(unarmed, d)
		}
	}
	for _, d := range unarmed {
		// With no source, the game leaves the step before it reaches the fallback.
		if len(pass.available) > 0 || (step == Reload && !r.bites(d, quirk.NoSourceNoRamming)) {
			ramming := r.ram(d.Fleet)
			if ramming != nil && len(pass.available) > 0 && pass.onlyZeroStocks {
				ramming.Quirks.Add(quirk.ZeroStockIsSource)
			}
		}
	}
}

// startReloading takes stock of the sources.
func (r *run) startReloading(step Step, colonies *sites, sto bodies) *reloading {
	pass := &reloading{
		run: r, step: step, colonies: colonies, sto: sto, onlyZeroStocks: true,
		available: map[game.ColonyID][]game.Rounds{}, stocked: map[*game.Missile]bool{},
	}
	for _, c := range colonies.all {
		if verdict := pass.source(c); verdict.passed() {
			pass.available[c.ID] = slices.Clone(c.Ordnance)
			for _, stock := range c.Ordnance {
				pass.stocked[stock.Missile] = true
			}
			pass.onlyZeroStocks = pass.onlyZeroStocks && verdict.Quirk != ""
		}
	}
	return pass
}

// source tests whether a colony is eligible at all.
func (p *reloading) source(c site) Rejection {
	verdict := ordnanceSource(c)
	switch {
	case !verdict.passed():
		return verdict
	case p.sto[c.BodyID]:
		return Rejection{Reason: HostileSTO}
	case !slices.ContainsFunc(c.Ordnance, func(stock game.Rounds) bool { return stock.Amount.Positive() }):
		return p.unlessFixed(quirk.ZeroStockIsSource, Rejection{Reason: NoOrdnance})
	default:
		return verdict
	}
}

func ordnanceSource(c site) Rejection {
	switch {
	case !c.OrdnanceTransfer.Positive():
		return Rejection{Reason: NoOrdnanceTransfer}
	case len(c.Ordnance) == 0:
		return Rejection{Reason: NoOrdnance}
	default:
		return Rejection{}
	}
}

func (p *reloading) reloadFleet(f *game.Fleet) *Decision {
	d := p.decide(p.step, f)
	d.Shortages = Shortages(f)
	switch {
	case len(p.available) == 0:
		p.review(d, p.colonies.all, site{}, p.source)
	case len(d.Shortages) == 0:
		d.fail(NoShortage)
	case orbitalBase(f):
		p.reloadBase(d)
	case !p.traces(f) && !slices.ContainsFunc(d.Shortages, func(r game.Rounds) bool { return p.stocked[r.Missile] }):
		// Such a fleet stays in need for good, and would search the whole map in every run.
		d.fail(NoSource)
	default:
		p.reloadMobile(d)
	}
	return d
}

func orbitalBase(f *game.Fleet) bool {
	return f.Group == game.OrbitalMissileBase || f.Group == game.OrbitalDefences
}

// stocks tests whether a source has any entry for a missile type, even of 0.
func (p *reloading) stocks(c site, missile *game.Missile) Rejection {
	verdict := p.source(c)
	if verdict.passed() && entryFor(p.available[c.ID], missile) == nil {
		return Rejection{Reason: TypeNotStocked, Missile: missile}
	}
	return verdict
}

// reloadBase needs a colony at the base's own position, with any stock of its largest shortage.
func (p *reloading) reloadBase(d *Decision) {
	test := func(c site) Rejection {
		if c.Location() != d.Fleet.Location {
			return Rejection{Reason: NotAtPosition}
		}
		return p.stocks(c, d.Shortages[0].Missile)
	}
	chosen := firstPassing(p.colonies.in[d.Fleet.System], test)
	p.review(d, p.colonies.all, chosen, test)
	if chosen.Colony != nil {
		p.send(d, nil, chosen)
	} else if p.bites(d, quirk.OrbitalFlagNoOrder) {
		d.Fleet.Redeploying = true
	}
}

func firstPassing(here []site, test siteTest) site {
	for _, c := range here {
		if test(c).passed() {
			return c
		}
	}
	return site{}
}

// covers tests whether a source has at least half of one shortage available.
func (p *reloading) covers(c site, shortage game.Rounds) Rejection {
	verdict := p.stocks(c, shortage.Missile)
	if !verdict.passed() {
		return verdict
	}
	verdict.Missile, verdict.Need = shortage.Missile, shortage.Amount
	verdict.Have = entryFor(p.available[c.ID], shortage.Missile).Amount
	if verdict.Have.Times(2).Below(verdict.Need) {
		verdict.Reason = BelowHalfShortage
	}
	return verdict
}

// bestStocked takes the first shortage that a colony here covers, and for it the largest stock.
func (p *reloading) bestStocked(system game.SystemID, lacking []game.Rounds) site {
	for _, shortage := range lacking {
		var best site
		var most game.Number
		for _, c := range p.colonies.in[system] {
			if verdict := p.covers(c, shortage); verdict.passed() && verdict.Have.Above(most) {
				best, most = c, verdict.Have
			}
		}
		if best.Colony != nil {
			return best
		}
	}
	return site{}
}

func (p *reloading) reloadMobile(d *Decision) {
	f, local := d.Fleet, d.Shortages
	chosen := p.bestStocked(f.System, local)
	if p.step == Reload && chosen != p.bestStocked(f.System, local[:1]) && p.bites(d, quirk.FirstShortageOnly) {
		chosen, local = site{}, local[:1]
	}
	var route nav.Route
	if chosen.Colony == nil && p.step == Reload {
		route = p.router.From(f).First(func(arrival *game.JumpPoint) bool {
			chosen = p.bestStocked(arrival.System, d.Shortages)
			return chosen.Colony != nil
		})
	}
	p.review(d, p.colonies.all, chosen, func(c site) Rejection {
		if c.System == f.System {
			return p.coversAny(c, local)
		}
		return p.coversAny(c, d.Shortages)
	})
	if chosen.Colony != nil {
		p.send(d, route, chosen)
	}
}

// coversAny passes a colony that covers any shortage. A failure names the first type that it has too little of.
func (p *reloading) coversAny(c site, lacking []game.Rounds) Rejection {
	why := p.covers(c, lacking[0])
	for _, shortage := range lacking[1:] {
		next := p.covers(c, shortage)
		if next.passed() || (why.Reason == TypeNotStocked && next.Reason == BelowHalfShortage) {
			why = next
		}
	}
	return why
}

// send gives the orders, and reserves every type that the fleet lacks, not only the one that chose the colony.
func (p *reloading) send(d *Decision, route nav.Route, c site) {
	p.sendToColony(d, route, game.LoadOrdnance, c.Colony)
	if name := p.source(c).Quirk; name != "" {
		d.Quirks.Add(name)
	}
	for _, shortage := range d.Shortages {
		if stock := entryFor(p.available[c.ID], shortage.Missile); stock != nil {
			stock.Amount = stock.Amount.Sub(shortage.Amount).Max(game.Number{})
		}
	}
}
