package scenario

import "github.com/aurorasim/aurorasim/internal/game"

// These structs are the file format: each exported field is a key, in
// snake_case. Stored scenarios must always open, so never rename or drop one.
// A pointer marks a key whose default is not zero. A bare value in place of a
// struct fills the field tagged short, or else Name.

type number = game.Number

type document struct {
	Version    *int
	Layout     word
	Game       gameEntry
	Races      []*raceEntry
	Systems    []*systemEntry
	Missiles   []*missileEntry
	Components []*componentEntry
	Classes    []*classEntry
	Colonies   []*colonyEntry
	Commands   []*commandEntry
	Fleets     []*fleetEntry
	Ships      []*shipEntry
	Contacts   []*contactEntry
	Tasks      []*taskEntry
	Reference  referenceEntry
}

// source is where an entry starts.
type source struct{ line int }

func (s *source) setLine(line int) { s.line = line }

// entry is anything that others can refer to.
type entry struct {
	source
	ID   int64
	Name string
}

func (e *entry) base() *entry { return e }

type gameEntry struct {
	entry
	StartYear      *int
	Time           *duration
	SinceCycle     duration
	Cycle          *duration
	SurveySpeed    *int
	ShowOrders     *bool
	ShowOverhauls  *bool
	ShowJumpDrives *bool
}

type raceEntry struct {
	entry
	Title       string
	Player      bool
	Faction     word
	HullNumbers bool
	Knows       []*knownEntry
	Relations   pairs[word]
	TradesWith  []ref
	KeyElements pairs[ref]
	Ranks       []string
	Lines       []*entry

	FuelProduction       *number
	TerraformingRate     *number
	MineProduction       *number
	MaintenanceCapacity  *number
	RefuellingRate       *number
	OrdnanceTransferRate *number
	ShuttleLoadModifier  *number
	ShipBuilding         *number
	EconomicModifier     *number
	ProductionRate       *number

	firstRank game.RankID
	root      game.CommandID
}

// opinion is what a race makes of a system.
type opinion struct {
	Value      *int
	Danger     *number
	Restricted *bool
	Discovered *duration
	Map        *game.Point
}

type knownEntry struct {
	source
	System ref `scenario:"short"`
	Name   string
	opinion
	NoAutoRoute bool
	Controller  ref
}

type systemEntry struct {
	entry
	opinion
	Links    []*linkEntry
	Bodies   []*bodyEntry
	Lagrange []*lagrangeEntry

	bodies int
}

type linkEntry struct {
	source
	To         ref `scenario:"short"`
	ID         int64
	At         *game.Point
	Arrive     *game.Point
	Distance   *float64
	Stabilised *bool
	Explored   *bool
	ExploredBy []ref
	Restricted bool
	Far        ref

	point entry
	in    *systemEntry
	far   *linkEntry
}

func (l *linkEntry) base() *entry { return &l.point }

type bodyEntry struct {
	entry
	At     *game.Point
	Type   word
	Number *int
	Fixed  bool
	Names  pairs[string]
	Sorium *soriumEntry

	in *systemEntry
}

type soriumEntry struct {
	Tons                  number `scenario:"short"`
	Accessibility         *number
	OriginalTons          *number
	OriginalAccessibility *number
}

type lagrangeEntry struct {
	entry
	At     *game.Point
	Planet ref

	in *systemEntry
}

type colonyEntry struct {
	entry
	Race       ref
	System     ref
	Body       ref
	At         *game.Point
	Capital    bool
	Population *number
	Efficiency *number

	Fuel       *number
	AutoRefuel *bool
	Supplies   number
	Ordnance   pairs[number]

	Refuelling       *bool
	OrdnanceTransfer *bool
	Installations    pairs[number]
	Yards            []*yardEntry

	FightersTo ref
	StationsTo ref

	body *bodyEntry
}

type yardEntry struct {
	entry
	Type     word `scenario:"short"`
	Race     ref
	Tons     *number
	Slipways *number
	Tooled   ref

	colony *colonyEntry
}

type taskEntry struct {
	entry
	Yard      ref
	Type      word
	Fleet     ref
	Ship      ref
	Class     ref
	Cost      *number
	Completed number
	Paused    bool
}

type commandEntry struct {
	entry
	Race   ref
	Parent ref
	Colony ref
	Ship   ref
}

type contactEntry struct {
	source
	System ref `scenario:"short"`
	ID     int64
	Race   ref
	Alien  ref
	Type   word
	Ship   ref
	Colony ref
	Age    duration
}

// referenceEntry adds to the built-in reference rows, or replaces those of the same ID.
type referenceEntry struct {
	Groups         []*groupEntry
	Designs        []*designEntry
	Actions        []*actionEntry
	Installations  []*installationEntry
	StandingOrders []*entry
	Conditions     []*entry
}

type groupEntry struct {
	entry
	Function       int
	AvoidDanger    bool
	PrimaryOrder   int64
	SecondaryOrder int64
}

type designEntry struct {
	entry
	MissileType     int
	BeamFireControl int
}

type actionEntry struct {
	entry
	Requirement int
}

type installationEntry struct {
	entry
	CargoPoints number
	game.Facilities
}
