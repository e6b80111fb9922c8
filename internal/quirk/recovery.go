package quirk

// The quirks of the recovery planner.
const (
	HalfFullTanker           Name = "half-full-tanker"
	TankerRouteOnly          Name = "tanker-route-only"
	TankersShareTarget       Name = "tankers-share-target"
	TankersIgnoreSTO         Name = "tankers-ignore-sto"
	RemoteHarvesterFirst     Name = "remote-harvester-first"
	UnreachableIsNearest     Name = "unreachable-is-nearest"
	OneTankerRoute           Name = "one-tanker-route"
	OrbitalNoTemplate        Name = "orbital-no-template"
	OrbitalDuplicateOrder    Name = "orbital-duplicate-order"
	OneRefuelAttempt         Name = "one-refuel-attempt"
	EmptyFleetTakesRefuel    Name = "empty-fleet-takes-refuel"
	NegativeShortfall        Name = "negative-shortfall"
	RemoteNeedsAutoRefuel    Name = "remote-needs-auto-refuel"
	RemoteRefuelIgnoresSTO   Name = "remote-refuel-ignores-sto"
	ArrivalXAsY              Name = "arrival-x-as-y"
	OneRepairAttempt         Name = "one-repair-attempt"
	YardTonsAsHS             Name = "yard-tons-as-hs"
	LargestHullSetsYard      Name = "largest-hull-sets-yard"
	RemoteYardUnfiltered     Name = "remote-yard-unfiltered"
	ZeroStockIsSource        Name = "zero-stock-is-source"
	FirstShortageOnly        Name = "first-shortage-only"
	OrbitalFlagNoOrder       Name = "orbital-flag-no-order"
	NoSourceNoRamming        Name = "no-source-no-ramming"
	ReturnIgnoresHangar      Name = "return-ignores-hangar"
	SplitByCurrentMothership Name = "split-by-current-mothership"
	SplitOrdersOnOriginal    Name = "split-orders-on-original"
	SplitClearsAssignments   Name = "split-clears-assignments"
	FallbackForeignCarriers  Name = "fallback-foreign-carriers"
	FallbackUnsorted         Name = "fallback-unsorted"
	CarrierFallback          Name = "carrier-fallback"
	RejoinReplacesOrders     Name = "rejoin-replaces-orders"
)

var recovery = []Quirk{
	{
		HalfFullTanker,
		"A tanker that is exactly half full neither delivers nor collects.",
		"It collects.",
	},
	{
		TankerRouteOnly,
		"A tanker sent to another system gets the transits but no transfer order, and waits there for a later run.",
		"The transfer order follows the transits.",
	},
	{
		TankersShareTarget,
		"Tankers reserve nothing, so several can choose the same colony or harvester.",
		"A tanker takes one that no other has chosen, while there is one.",
	},
	{
		TankersIgnoreSTO,
		"Tankers go to colonies on a body with hostile surface-to-orbit weapons.",
		"They avoid those bodies, as other fleets do.",
	},
	{
		RemoteHarvesterFirst,
		"A low tanker prefers a harvester in another system to a well-stocked colony in its own.",
		"The local colony comes first.",
	},
	{
		UnreachableIsNearest,
		"A system with no known link counts as -1 jumps away, so a tanker picks it first.",
		"Such systems are left out.",
	},
	{
		OneTankerRoute,
		"When the route to its chosen colony or harvester fails, a tanker does not try the next.",
		"It tries each in turn.",
	},
	{
		OrbitalNoTemplate,
		"One missile ship without an ordnance template stops the orbital defence reload for its whole fleet.",
		"That ship is skipped.",
	},
	{
		OrbitalDuplicateOrder,
		"The orbital defence reload ignores existing orders, so it can add the same order on every run.",
		"A fleet that already has the order gets no second one.",
	},
	{
		OneRefuelAttempt,
		"A race considers only its first fleet that is short of fuel in each run, even when that search fails.",
		"Every such fleet is considered.",
	},
	{
		EmptyFleetTakesRefuel,
		"A fleet with no ships rates Empty, so it goes to the head of the fuel queue.",
		"It is left out of the queue.",
	},
	{
		NegativeShortfall,
		"A fleet holding more fuel than its damaged tanks allow has a negative shortfall, which raises a " +
			"colony's reserved figure.",
		"The shortfall is at least 0.",
	},
	{
		RemoteNeedsAutoRefuel,
		"A colony in another system must have automatic refuelling on, while one in the same system need not.",
		"Neither needs it.",
	},
	{
		RemoteRefuelIgnoresSTO,
		"With no positive shortfall, the remote fuel search accepts a colony on a body with hostile " +
			"surface-to-orbit weapons.",
		"That body is excluded.",
	},
	{
		ArrivalXAsY,
		"The route search uses the arrival jump point's X as both coordinates, so it can pick a colony that " +
			"is not the nearest.",
		"The true arrival point is used.",
	},
	{
		OneRepairAttempt,
		"A race sends at most one damaged fleet to a yard in each run, and stops after a failed search too.",
		"Every damaged fleet is considered.",
	},
	{
		YardTonsAsHS,
		"A yard's capacity in tons is compared with a ship's size in hull spaces, so a yard passes for ships " +
			"50 times too big.",
		"Both are in tons.",
	},
	{
		LargestHullSetsYard,
		"Only the largest damaged ship sets the yard type, so a mixed fleet can go where its other ships " +
			"cannot be repaired.",
		"The colony needs a yard for each kind of damaged hull.",
	},
	{
		RemoteYardUnfiltered,
		"The remote yard search tests neither the owner nor hostile surface-to-orbit weapons.",
		"It makes both tests, as the local search does.",
	},
	{
		ZeroStockIsSource,
		"A colony whose ordnance entries all count 0 is still a reload source.",
		"A source needs at least one missile.",
	},
	{
		FirstShortageOnly,
		"The strategic run tries only a fleet's largest shortage in its own system before it searches elsewhere.",
		"Every shortage is tried locally first.",
	},
	{
		OrbitalFlagNoOrder,
		"An orbital base with no stock at its position gets the redeploy flag and no order.",
		"The flag stays clear. The base still does not ram.",
	},
	{
		NoSourceNoRamming,
		"When a race has no reload source at all, its empty ships skip the ramming fallback.",
		"They ram.",
	},
	{
		ReturnIgnoresHangar,
		"Fighters are sent back to their carrier without a look at its free hangar space.",
		"A carrier with room for none of its fighters is no candidate.",
	},
	{
		SplitByCurrentMothership,
		"Fighters from several carrier fleets are split by the carrier they are docked in, so launched ones " +
			"are not split at all.",
		"They are split by assigned mothership.",
	},
	{
		SplitOrdersOnOriginal,
		"After a strikegroup split the return orders go to the original fighter fleet, not to the new fleets.",
		"Each strikegroup gets its own order.",
	},
	{
		SplitClearsAssignments,
		"After a split the game clears the assigned mothership of every fighter, those it just moved included.",
		"Only fighters still in the squadron lose it.",
	},
	{
		FallbackForeignCarriers,
		"The search for a fallback carrier has no test of race.",
		"Only the race's own carriers count.",
	},
	{
		FallbackUnsorted,
		"The attempt to sort fighters by size for a fallback carrier has no effect.",
		"The largest fighters are placed first.",
	},
	{
		CarrierFallback,
		"Reassigning fighters to another carrier fails with error Function #3858 as soon as one fits.",
		"The fighters that fit are assigned to the carrier and ordered to land.",
	},
	{
		RejoinReplacesOrders,
		"The rejoin pass replaces recovery orders given earlier in the same run.",
		"A fleet that was just given recovery orders keeps them.",
	},
}
