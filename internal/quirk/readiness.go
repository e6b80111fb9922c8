package quirk

// The quirks of ship and fleet ratings.
const (
	StaleFuelRating        Name = "stale-fuel-rating"
	TankerNeverCritical    Name = "tanker-never-critical"
	SmallTankerNeverLow    Name = "small-tanker-never-low"
	JumpDriveOverwrites    Name = "jump-drive-overwrites-systems"
	AmmunitionByFreeSpace  Name = "ammunition-by-free-space"
	NoRoomHidesEmpty       Name = "no-room-hides-empty"
	LowOrdnanceThreshold   Name = "low-ordnance-threshold"
	AllEmptyStaysAvailable Name = "all-empty-stays-available"
	NoKeyAlwaysAvailable   Name = "no-key-always-available"
	StickyUnavailable      Name = "sticky-unavailable"
)

var readiness = []Quirk{
	{
		Name:  StaleFuelRating,
		Game:  "A ship whose class has no fuel capacity keeps whatever fuel rating it had before.",
		Fixed: "Such a ship is reset to Sufficient.",
	},
	{
		Name:  TankerNeverCritical,
		Game:  "A tanker is tested for Low (below 10%) before Critical (below 5%), so it is never Critical.",
		Fixed: "Critical is tested first.",
	},
	{
		Name: SmallTankerNeverLow,
		Game: "A tanker with a capacity below 10 litres has both marks truncated to 0, so it is Sufficient even " +
			"when dry.",
		Fixed: "Its marks are not truncated.",
	},
	{
		Name:  JumpDriveOverwrites,
		Game:  "A lost jump drive sets systems to Severely Degraded, even on a ship that was Inoperable.",
		Fixed: "The worse rating stays.",
	},
	{
		Name:  AmmunitionByFreeSpace,
		Game:  "Loaded ordnance is measured against the free magazine space, not the magazine.",
		Fixed: "It is measured against the live magazine capacity.",
	},
	{
		Name:  NoRoomHidesEmpty,
		Game:  "A ship with no room for its smallest missile rates Reload Not Needed, even when it holds none.",
		Fixed: "A ship that holds nothing rates Empty.",
	},
	{
		Name:  LowOrdnanceThreshold,
		Game:  "The low-ordnance threshold is never set, so a ship's last missile keeps its role at Degraded.",
		Fixed: "A load of 15% or less limits the role to Severely Degraded.",
	},
	{
		Name: AllEmptyStaysAvailable,
		Game: "A fleet with no ammunition at all keeps its availability, though one whose key ships alone are " +
			"empty loses it.",
		Fixed: "Empty key ships make the fleet Unavailable either way.",
	},
	{
		Name:  NoKeyAlwaysAvailable,
		Game:  "A fleet whose group has no key element is Available even with no fuel or no working systems.",
		Fixed: "It is Unavailable like any other.",
	},
	{
		Name: StickyUnavailable,
		Game: "Availability is not reset before a refresh, so a fleet with a key element stays Unavailable after " +
			"it recovers.",
		Fixed: "Availability is worked out afresh each time.",
	},
}
