package scenario

import "github.com/aurorasim/aurorasim/internal/game"

type missileEntry struct {
	entry
	Size        *number
	Decoy       bool
	Engine      *number
	Range       *number
	SecondStage ref
	Series      int
}

type componentEntry struct {
	entry
	Type            word
	Value           *number
	Size            *number
	Cost            *number
	Beam            *bool
	Weapon          *bool
	SpecialFunction int
	JumpRating      *int
	SensorRange     number
	Resolution      *number
	WeaponRange     number
	Damage          number
	RangeModifier   number

	row game.Component
}

type classEntry struct {
	entry
	Race   ref
	Hull   *string
	Design ref

	Size       *number
	Speed      *int
	Fuel       *number
	Magazine   *number
	Hangar     *number
	Jump       *number
	JumpRating *int
	Weapons    *int
	Loadout    pairs[number]
	Parts      pairs[number]
	Bare       bool

	Cost            *number
	Crew            *int
	Protection      *number
	ArmourWidth     *int
	ArmourThickness *int
	NoArmour        int

	Commercial      bool
	MilitaryEngines *bool
	Carrier         *bool
	Tanker          *bool
	Collier         bool
	SupplyShip      bool
	HullNumbers     *bool

	FuelEfficiency *number
	MinimumFuel    number
	RefuellingRate *number
	RefuelPriority int

	built game.Class
	ships int
}

// formation is the settings that a fleet and a sub-fleet share.
type formation struct {
	Anchor               ref
	Threat               ref
	Bearing              float64
	Distance             float64
	GuardNearestHostile  bool
	GuardNearestWarship  bool
	UseAnchorDestination bool
}

// members is what a fleet or a sub-fleet holds.
type members struct {
	Ships     []*shipEntry
	Squadrons []*squadronEntry
	SubFleets []*subFleetEntry
}

type fleetEntry struct {
	entry
	Race    ref
	Group   ref
	Command ref
	System  ref
	At      place
	Orbit   ref
	Colony  ref

	OrbitLagrange ref

	Speed             *int
	UseMaximumSpeed   *bool
	AvoidDanger       *bool
	AvoidAlienSystems bool
	AvoidLagrange     bool
	DynamicLagrange   bool
	AssumeJumpCapable bool
	CycleMoves        bool
	Redeploying       bool
	Line              ref
	Civilian          word

	CopyStanding     bool
	CopyConditional  bool
	IncludeSquadrons bool
	formation

	Orders      []*orderEntry
	Standing    []ref
	Conditional []*conditionalEntry
	members

	row game.FleetRow
}

type subFleetEntry struct {
	entry
	Fleet  ref
	Parent ref
	formation
	members

	in holder
}

type squadronEntry struct {
	entry
	Carrier ref
	Ships   []*shipEntry
}

// holder is the entries that a ship or sub-fleet is written inside.
type holder struct {
	fleet    *fleetEntry
	subFleet *subFleetEntry
	squadron *squadronEntry
}

type shipEntry struct {
	entry
	Class      ref
	Count      *int
	Race       ref
	Species    ref
	HullNumber *int

	Fleet            ref
	SubFleet         ref
	Squadron         ref
	AssignedSquadron ref
	Docked           ref
	Mothership       ref
	Tows             ref
	TowedBy          ref
	TowsYard         ref

	Fuel     share
	Supplies share
	Crew     share
	Ordnance load
	Loadout  pairs[number]
	Damage   pairs[share]
	Cargo    []*cargoEntry
	Troops   number
	Salvos   []ref
	SeenBy   []ref

	Morale         *number
	Shields        number
	Overhaul       bool
	OverhaulFactor *number
	SensorDelay    int
	LastDamage     duration
	SyncFire       int
	RefuelPriority int
	RefuelMode     int
	ResupplyMode   int
	OrdnanceMode   int

	Captain        *officerEntry
	ScienceOfficer *officerEntry

	in    holder
	class *classEntry
}

type cargoEntry struct {
	source
	Installation ref
	Component    ref
	Mineral      int64
	TradeGood    int64
	Amount       number
}

type officerEntry struct {
	entry
	Rank      word
	Seniority int
	Bonuses   pairs[number]
}

type orderEntry struct {
	source
	Action ref `scenario:"short"`
	ID     int64

	JumpTo    ref
	JumpPoint ref
	Colony    ref
	Body      ref
	Fleet     ref
	Lagrange  ref

	Exit     ref
	Ship     ref
	SubFleet ref
	Squadron ref

	System          ref
	DestinationType int
	Destination     int64
	ItemType        int
	Item            int64
	Description     *string
	MinDistance     number
	MaxItems        number
	Delay           int
	DelayRemaining  int
	Arrived         bool

	order entry
}

func (o *orderEntry) base() *entry { return &o.order }

type conditionalEntry struct {
	If       ref
	Then     ref
	Waypoint bool
}
