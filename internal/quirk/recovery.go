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
		Name:  HalfFullTanker,
		Game:  "A tanker that is exactly half full neither delivers nor collects.",
		Fixed: "It collects.",
	},
	{
		Name: TankerRouteOnly,
		Game: "A tanker sent to another system gets the transits but no transfer order, and waits there for a " +
			"later run.",
		Fixed: "The transfer order follows the transits.",
	},
	{
		Name:  TankersShareTarget,
		Game:  "Tankers reserve nothing, so several can choose the same colony or harvester.",
		Fixed: "A tanker takes one that no other has chosen, while there is one.",
	},
	{
		Name:  TankersIgnoreSTO,
		Game:  "Tankers go to colonies on a body with hostile surface-to-orbit weapons.",
		Fixed: "They avoid those bodies, as other fleets do.",
	},
	{
		Name:  RemoteHarvesterFirst,
		Game:  "A low tanker prefers a harvester in another system to a well-stocked colony in its own.",
		Fixed: "The local colony comes first.",
	},
	{
		Name:  UnreachableIsNearest,
		Game:  "A system with no known link counts as -1 jumps away, so a tanker picks it first.",
		Fixed: "Such systems are left out.",
	},
	{
		Name:  OneTankerRoute,
		Game:  "When the route to its chosen colony or harvester fails, a tanker does not try the next.",
		Fixed: "It tries each in turn.",
	},
	{
		Name:  OrbitalNoTemplate,
		Game:  "One missile ship without an ordnance template stops the orbital defence reload for its whole fleet.",
		Fixed: "That ship is skipped.",
	},
	{
		Name:  OrbitalDuplicateOrder,
		Game:  "The orbital defence reload ignores existing orders, so it can add the same order on every run.",
		Fixed: "A fleet that already has the order gets no second one.",
	},
	{
		Name: OneRefuelAttempt,
		Game: "A race considers only its first fleet that is short of fuel in each run, even when that search " +
			"fails.",
		Fixed: "Every such fleet is considered.",
	},
	{
		Name:  EmptyFleetTakesRefuel,
		Game:  "A fleet with no ships rates Empty, so it goes to the head of the fuel queue.",
		Fixed: "It is left out of the queue.",
	},
	{
		Name: NegativeShortfall,
		Game: "A fleet holding more fuel than its damaged tanks allow has a negative shortfall, which raises a " +
			"colony's reserved figure.",
		Fixed: "The shortfall is at least 0.",
	},
	{
		Name:  RemoteNeedsAutoRefuel,
		Game:  "A colony in another system must have automatic refuelling on, while one in the same system need not.",
		Fixed: "Neither needs it.",
	},
	{
		Name: RemoteRefuelIgnoresSTO,
		Game: "With no positive shortfall, the remote fuel search accepts a colony on a body with hostile " +
			"surface-to-orbit weapons.",
		Fixed: "That body is excluded.",
	},
	{
		Name: ArrivalXAsY,
		Game: "The route search uses the arrival jump point's X as both coordinates, so it can pick a colony that " +
			"is not the nearest.",
		Fixed: "The true arrival point is used.",
	},
	{
		Name:  OneRepairAttempt,
		Game:  "A race sends at most one damaged fleet to a yard in each run, and stops after a failed search too.",
		Fixed: "Every damaged fleet is considered.",
	},
	{
		Name: YardTonsAsHS,
		Game: "A yard's capacity in tons is compared with a ship's size in hull spaces, so a yard passes for ships " +
			"50 times too big.",
		Fixed: "Both are in tons.",
	},
	{
		Name: LargestHullSetsYard,
		Game: "Only the largest damaged ship sets the yard type, so a mixed fleet can go where its other ships " +
			"cannot be repaired.",
		Fixed: "The colony needs a yard for each kind of damaged hull.",
	},
	{
		Name:  RemoteYardUnfiltered,
		Game:  "The remote yard search tests neither the owner nor hostile surface-to-orbit weapons.",
		Fixed: "It makes both tests, as the local search does.",
	},
	{
		Name:  ZeroStockIsSource,
		Game:  "A colony whose ordnance entries all count 0 is still a reload source.",
		Fixed: "A source needs at least one missile.",
	},
	{
		Name: FirstShortageOnly,
		Game: "The strategic run tries only a fleet's largest shortage in its own system before it searches " +
			"elsewhere.",
		Fixed: "Every shortage is tried locally first.",
	},
	{
		Name:  OrbitalFlagNoOrder,
		Game:  "An orbital base with no stock at its position gets the redeploy flag and no order.",
		Fixed: "The flag stays clear. The base still does not ram.",
	},
	{
		Name:  NoSourceNoRamming,
		Game:  "When a race has no reload source at all, its empty ships skip the ramming fallback.",
		Fixed: "They ram.",
	},
	{
		Name:  ReturnIgnoresHangar,
		Game:  "Fighters are sent back to their carrier without a look at its free hangar space.",
		Fixed: "A carrier with room for none of its fighters is no candidate.",
	},
	{
		Name: SplitByCurrentMothership,
		Game: "Fighters from several carrier fleets are split by the carrier they are docked in, so launched ones " +
			"are not split at all.",
		Fixed: "They are split by assigned mothership.",
	},
	{
		Name:  SplitOrdersOnOriginal,
		Game:  "After a strikegroup split the return orders go to the original fighter fleet, not to the new fleets.",
		Fixed: "Each strikegroup gets its own order.",
	},
	{
		Name: SplitClearsAssignments,
		Game: "After a split the game clears the assigned mothership of every fighter, those it just moved " +
			"included.",
		Fixed: "Only fighters still in the squadron lose it.",
	},
	{
		Name:  FallbackForeignCarriers,
		Game:  "The search for a fallback carrier has no test of race.",
		Fixed: "Only the race's own carriers count.",
	},
	{
		Name:  FallbackUnsorted,
		Game:  "The attempt to sort fighters by size for a fallback carrier has no effect.",
		Fixed: "The largest fighters are placed first.",
	},
	{
		Name:  CarrierFallback,
		Game:  "Reassigning fighters to another carrier fails with error Function #3858 as soon as one fits.",
		Fixed: "The fighters that fit are assigned to the carrier and ordered to land.",
	},
	{
		Name:  RejoinReplacesOrders,
		Game:  "The rejoin pass replaces recovery orders given earlier in the same run.",
		Fixed: "A fleet that was just given recovery orders keeps them.",
	},
}
