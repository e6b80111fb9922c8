package analysis

import (
	"cmp"
	"slices"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/assume"
	"github.com/aurorasim/aurorasim/internal/forecast"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/nav"
)

// helpColony makes one colony able to serve the fleet, with the least changes.
func helpColony(c *needCase) *attempt { return c.helpBestColony(1) }

// ampleShares is how many times the fleet's own need is stocked, once others have proved to draw on it too.
const ampleShares = 4

func helpColonyAmply(c *needCase) *attempt {
	if c.failed == nil || (c.need != ai.Fuel && c.need != ai.Reload) {
		return nil
	}
	return c.onTopOfFailed(c.helpBestColony(ampleShares))
}

// helpColonyFurther is for a fleet with more than one obstacle on its way.
func helpColonyFurther(c *needCase) *attempt {
	if c.failed == nil {
		return nil
	}
	return c.onTopOfFailed(c.helpBestColony(1))
}

// onTopOfFailed keeps the failed attempt's edits, where the new one does not replace them.
func (c *needCase) onTopOfFailed(next *attempt) *attempt {
	if next == nil {
		return nil
	}
	kept := slices.DeleteFunc(slices.Clone(c.failed.changes), func(old Measure) bool {
		return old.Orders != nil || old.Fix != "" || slices.ContainsFunc(next.changes, func(change Measure) bool {
			return change.Edit.Node == old.Edit.Node && change.Edit.Field == old.Edit.Field &&
				change.Edit.Value.Missile == old.Edit.Value.Missile
		})
	})
	next.changes = append(kept, next.changes...)
	return next
}

// An offer is the changes with which one colony could serve.
type offer struct {
	colony  *game.Colony
	changes []Measure
	// added is the stock that they add, and jumps is how far away the colony is.
	added game.Number
	jumps int
	// barred means that a link on the way must be opened. Which one is worked out only for the best offer.
	barred bool
}

// kinds lists those of its changes, the furthest first. Of two such lists, the lesser asks for less.
func (o *offer) kinds() []Kind {
	var kinds []Kind
	for _, change := range o.changes {
		kinds = append(kinds, change.Kind)
	}
	if o.barred {
		// Lifting a bar counts as one more stock.
		kinds = append(kinds, Stock)
	}
	slices.SortFunc(kinds, func(a, b Kind) int { return b.Compare(a) })
	return kinds
}

func (o *offer) set(kind Kind, field assume.Field, value assume.Value) {
	o.changes = append(o.changes, Measure{Kind: kind, Edit: assume.OfColony(o.colony.ID, field, value)})
}

// helpBestColony stocks so many times the fleet's need. It adds orders where the planner would not send it there.
func (c *needCase) helpBestColony(shares int) *attempt {
	if c.need == ai.Reconnect {
		return c.openWayHome()
	}
	best := c.bestOffer(shares)
	if best == nil {
		return nil
	}
	c.apply(best.changes)
	made := &attempt{changes: best.changes, claim: c.claimAt(best.colony)}
	if !c.storedOnly || (!c.needsOrders && c.servesInFull(c.advice(c.asGame))) {
		return made
	}
	if ordered := giveOrders(c); ordered != nil {
		made.changes, made.claim = append(made.changes, ordered.changes...), ordered.claim
	} else if c.needsOrders {
		return nil
	}
	return made
}

func (c *needCase) bestOffer(shares int) *offer {
	advice := c.advice(c.asGame)
	if advice.Helped() && advice.Colony.Race == c.fleet.Race {
		// The planner will send it there, whatever the others have.
		if chosen := c.offerAt(advice.Colony, advice, shares); chosen != nil || !c.mayOrder {
			return chosen
		}
	}
	var best *offer
	for _, colony := range c.world.ColoniesOf(c.fleet.Race) {
		o := c.offerAt(colony, advice, shares)
		if o != nil && (best == nil || compareOffers(o, best) < 0) {
			best = o
		}
	}
	if best != nil && best.barred {
		best.changes = append(best.changes, c.unblock(advice, best.colony.System)...)
	}
	if best == nil || len(best.changes) == 0 {
		return nil
	}
	return best
}

func compareOffers(a, b *offer) int {
	return cmp.Or(
		slices.CompareFunc(a.kinds(), b.kinds(), Kind.Compare),
		a.added.Cmp(b.added),
		compareJumps(a.jumps, b.jumps),
	)
}

// compareJumps puts an unknown distance, which is negative, last.
func compareJumps(a, b int) int {
	return cmp.Compare(uint(a), uint(b))
}

// offerAt returns nil if the colony cannot be made to serve, or lacks nothing.
func (c *needCase) offerAt(colony *game.Colony, advice *ai.Decision, shares int) *offer {
	adviser := c.asGame.of(c.fleet.Race)
	reached := adviser.Reaches(advice, colony.System)
	jumps := adviser.Distance(c.fleet.System, colony.System)
	if !reached && (c.storedOnly || jumps == nav.Unreachable) {
		return nil
	}
	if ai.StaysPut(c.fleet, c.need) && colony.Location() != c.fleet.Location {
		return nil
	}
	o := &offer{colony: colony, jumps: jumps, barred: !reached}
	switch c.need {
	case ai.Fuel:
		c.offerFuel(o, shares)
	case ai.Reload:
		c.offerMissiles(o, shares)
	default:
		c.offerRepair(o, advice.Hull)
	}
	if adviser.UnderFire(colony) {
		o.set(WhatIf, assume.STO, assume.Value{})
	}
	lacksNothing := len(o.changes) == 0 && reached
	if lacksNothing || (c.storedOnly && hasKind(o.changes, WhatIf)) {
		return nil
	}
	return o
}

func (c *needCase) offerFuel(o *offer, shares int) {
	if !o.colony.Refuelling.Positive() {
		o.set(WhatIf, assume.Refuelling, assume.Value{On: true})
	}
	if o.colony.System != c.fleet.System && !o.colony.AutoRefuel {
		o.set(Setting, assume.AutoRefuel, assume.Value{On: true})
	}
	tanks := c.world.FleetFuelCapacity(c.fleet)
	hasEnough := c.spare(o.colony, nil).Above(game.Number(tanks.Sub(c.fleet.Fuel())))
	if hasEnough && len(o.changes) > 0 && c.failed == nil {
		return
	}
	// A litre more than its tanks hold is enough however much it burns on the way.
	c.topUp(o, nil, game.Number(tanks).Trunc().Add(game.N(1)), shares)
}

func (c *needCase) offerMissiles(o *offer, shares int) {
	if !o.colony.OrdnanceTransfer.Positive() {
		o.set(WhatIf, assume.OrdnanceTransfer, assume.Value{On: true})
	}
	for _, lacking := range ai.Shortages(c.fleet) {
		c.topUp(o, lacking.Missile, lacking.Amount, shares)
	}
}

// topUp raises a stock until the fleet's need is spare. More than one share comes on top of what is there.
func (c *needCase) topUp(o *offer, missile *game.Missile, wanted game.Number, shares int) {
	added := wanted.Sub(c.spare(o.colony, missile))
	if shares > 1 {
		added = added.Max(game.Number{}).Add(wanted.Times(shares))
	}
	if !added.Positive() {
		return
	}
	o.added = o.added.Add(added)
	value := assume.Value{Amount: stockOf(o.colony, missile).Add(added).Ceil()}
	if missile == nil {
		o.set(Stock, assume.Fuel, value)
		return
	}
	value.Missile = missile.ID
	o.set(Stock, assume.Ordnance, value)
}

// offerRepair tools the yards that would take the ships if they were tooled, or else assumes a new yard.
func (c *needCase) offerRepair(o *offer, hull *game.Ship) {
	tooled := map[game.ShipyardID]bool{}
	for _, ship := range c.fleet.Ships {
		yard, why := c.yards.Best(o.colony.Location(), []*game.Ship{ship})
		if why == forecast.NotTooled && yard.Colony == o.colony.ID && !tooled[yard.ID] {
			tooled[yard.ID] = true
			o.set(Setting, assume.Tooling, assume.Value{Shipyard: yard.ID, Class: ship.ClassID})
		}
	}
	if len(tooled) == 0 && hull != nil && !c.yards.WillRepair(o.colony.Location(), []*game.Ship{hull}) {
		o.set(WhatIf, assume.Yard, assume.Value{YardType: hull.Class.YardType()})
	}
}

// openWayHome is for a fleet that is cut off.
func (c *needCase) openWayHome() *attempt {
	if c.storedOnly || c.latest == nil || c.latest.Ending.Cause != CutOff {
		return nil
	}
	changes := c.unblock(c.latest.Ending.Decision, c.world.CapitalSystem(c.world.Race(c.fleet.Race)))
	if changes == nil {
		return nil
	}
	return &attempt{changes: changes}
}

// unblock lifts the bar on the blocked link that leads nearest to a system.
func (c *needCase) unblock(d *ai.Decision, toward game.SystemID) []Measure {
	adviser := c.asGame.of(c.fleet.Race)
	blocks := adviser.Blocks(d)
	if len(blocks) == 0 {
		return nil
	}
	block := slices.MinFunc(blocks, func(a, b nav.Block) int {
		return compareJumps(adviser.Distance(a.To, toward), adviser.Distance(b.To, toward))
	})
	var edit assume.Assumption
	switch block.Bar {
	case nav.Unstabilised:
		edit = assume.OfJumpPoint(block.Point.ID, assume.Stabilised, assume.Value{On: true})
	case nav.HostileContact:
		edit = assume.OfSystem(block.To, assume.Hostile, assume.Value{})
	case nav.DangerRating:
		edit = assume.OfSystem(block.To, assume.Danger, assume.Value{})
	case nav.Valueless:
		edit = assume.OfSystem(block.To, assume.SystemValue, assume.Value{Amount: game.N(1)})
	case nav.BelowMedium:
		edit = assume.OfSystem(block.To, assume.SystemValue, assume.Value{Amount: game.N(int(game.MediumValue))})
	default:
		return nil
	}
	return []Measure{{Kind: WhatIf, Edit: edit}}
}
