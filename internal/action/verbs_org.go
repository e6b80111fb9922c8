package action

import (
	"errors"
	"fmt"
	"math"
	"strings"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/lookup"
	"github.com/aurorasim/aurorasim/internal/org"
)

// The names that the game gives when none is asked for.
const (
	DefaultFleetName    = "New Fleet"
	DefaultSubFleetName = "New Sub-Fleet"
)

// TreeKinds are the kinds of node in the Naval Organization tree.
func TreeKinds() []lookup.Kind {
	return []lookup.Kind{
		lookup.FleetKind, lookup.SubFleetKind, lookup.SquadronKind, lookup.ShipKind, lookup.CommandKind,
	}
}

func nodeField(a *Action) *string { return &a.Node }

func targetField(a *Action) *string { return &a.Target }

func newNameField(a *Action) *string { return &a.NewName }

func nameField(a *Action) **string { return &a.Name }

// nodeArg is the first argument of most verbs.
func nodeArg(kinds ...lookup.Kind) Arg {
	return Arg{Wanted: "the node, such as " + string(kinds[0]) + ":1", Kinds: kinds, field: nodeField}
}

func orgVerbs() []Definition {
	anyNode, fleet := []Arg{nodeArg(TreeKinds()...)}, []Arg{nodeArg(lookup.FleetKind)}
	return []Definition{
		createFleetVerb(),
		{
			Verb:    CreateSubFleet,
			Usage:   "FLEET|SUBFLEET",
			Short:   "Create a sub-fleet, and on a fleet move the selected ships into it",
			Example: `  aurorasim org create-subfleet fleet:1 --name Train --ships Wellspring --save game.db`,
			Args:    anyNode,
			flags: []flag{
				optional("name", text[string]().withDefault(DefaultSubFleetName), nameField, "the sub-fleet's `NAME`"),
				shipsFlag,
			},
		},
		{
			Verb:    CreateSquadron,
			Usage:   "SHIP",
			Short:   "Create an empty squadron on a ship",
			Example: `  aurorasim org create-squadron ship:Meridian --name "Blue Squadron" --save game.db`,
			Args:    anyNode,
			flags: []flag{
				optional("name", text[string](), nameField,
					"the squadron's `NAME` (else the ship's and \"Strikegroup\")"),
			},
		},
		{
			Verb:    Rename,
			Usage:   "NODE NAME",
			Short:   "Rename a fleet, sub-fleet, squadron, ship or command",
			Example: `  aurorasim org rename fleet:1 "First Fleet" --save game.db`,
			Args:    []Arg{nodeArg(TreeKinds()...), {Wanted: "the new name", field: newNameField}},
		},
		{
			Verb:  Delete,
			Usage: "NODE",
			Short: "Delete a sub-fleet, a squadron, or a fleet with its ships",
			Long: `A sub-fleet's ships go to its parent, and a squadron's stay docked. Deleting a ship,
or a fleet that has any, destroys them, and so works only with --out or --dry-run.`,
			Example: `  aurorasim org delete "subfleet:Destroyer Screen" --save game.db
  aurorasim org delete fleet:Picket --out smaller.db`,
			Args: anyNode,
		},
		moveVerb(),
		{
			Verb:  Detach,
			Usage: "NODE",
			Short: "Make a new fleet of a ship, a sub-fleet, a squadron or selected ships",
			Example: `  aurorasim org detach "subfleet:Cruiser Division" --save game.db
  aurorasim org detach fleet:1 --ships Tempest,Squall --dry-run`,
			Args: anyNode,
			flags: []flag{
				shipsFlag,
				plain("group", whole[game.GroupID](), func(a *Action) *game.GroupID { return &a.Group },
					"the `ID` of the operational group to request for an NPR's ship or squadron"),
			},
		},
		{
			Verb:    LaunchAll,
			Usage:   "FLEET|SUBFLEET|SHIP",
			Short:   "Launch every parasite into a strikegroup, with a sub-fleet for each squadron",
			Example: `  aurorasim org launch-all ship:Meridian --save game.db`,
			Args:    anyNode,
		},
		{
			Verb:    DetachEscorts,
			Usage:   "FLEET",
			Short:   "Make a fleet of every sub-fleet that has an anchor",
			Example: `  aurorasim org detach-escorts fleet:1 --save game.db`,
			Args:    fleet,
		},
		{
			Verb:    RecallEscorts,
			Usage:   "FLEET",
			Short:   "Order the fleets anchored to this one to join it as sub-fleets",
			Example: `  aurorasim org recall-escorts fleet:1 --save game.db`,
			Args:    fleet,
		},
		{
			Verb:    Select,
			Usage:   "NODE",
			Short:   "Click a node, which in the game can lower the fleet's set speed",
			Example: `  aurorasim org select "squadron:Red Squadron" --dry-run`,
			Args:    anyNode,
		},
		setVerb(),
		performVerb(),
	}
}

func createFleetVerb() Definition {
	return Definition{
		Verb:  CreateFleet,
		Usage: "[COMMAND]",
		Short: "Create an empty fleet where an administrative command is",
		Long: `Create an empty fleet at the population or ship of an administrative command.
Without a command the game fails with error Function #2467.`,
		Example: `  aurorasim org create-fleet "command:Battle Command" --name Reserve --save game.db`,
		Args: []Arg{
			{Wanted: "the command", Optional: true, Kinds: []lookup.Kind{lookup.CommandKind}, field: nodeField},
		},
		flags: []flag{
			optional("name", text[string]().withDefault(DefaultFleetName), nameField, "the fleet's `NAME`"),
			plain("unique", boolean, func(a *Action) *bool { return &a.Unique },
				`add " #2", " #3" and so on if the race has a fleet of that name`),
			plain("race", text[string](), func(a *Action) *string { return &a.Race },
				"the `RACE`, when no command is given (else the first player's)"),
		},
	}
}

func moveVerb() Definition {
	return Definition{
		Verb:  Move,
		Usage: "NODE TARGET",
		Short: "Drag a node and drop it on another",
		Long: `A sub-fleet goes on a fleet or sub-fleet. A ship goes on a fleet, sub-fleet or squadron.
A squadron goes on a ship. A fleet goes on a command, fleet, sub-fleet or squadron.
Between two fleets, both must be in the same place.

A fleet on a fleet is absorbed, unless --ships names two or more of its ships.`,
		Example: `  aurorasim org move ship:Wellspring "subfleet:Cruiser Division" --save game.db
  aurorasim org move fleet:Picket "command:Frontier Command" --save game.db`,
		Args: []Arg{
			{Wanted: "the node to drag, such as ship:7", Kinds: TreeKinds(), field: nodeField},
			{Wanted: "the node to drop it on", Kinds: TreeKinds(), field: targetField},
		},
		flags: []flag{
			plain("as-subfleet", boolean, func(a *Action) *bool { return &a.AsSubFleet },
				"hold Shift: a fleet dropped on a fleet becomes a sub-fleet"),
			shipsFlag,
		},
	}
}

func setVerb() Definition {
	return Definition{
		Verb:  Set,
		Usage: "FLEET|SUBFLEET",
		Short: "Set a fleet's detach flags, or a fleet's or sub-fleet's formation",
		Example: `  aurorasim org set fleet:1 --copy-conditional=true --save game.db
  aurorasim org set "subfleet:Destroyer Screen" --anchor fleet:1 --distance 50000 --bearing 90 --save game.db`,
		Args: []Arg{nodeArg(TreeKinds()...)},
		flags: []flag{
			optional("copy-standing", boolean, func(a *Action) **bool { return &a.Settings.CopyStanding },
				"Copy Standing on Detach"),
			optional("copy-conditional", boolean, func(a *Action) **bool { return &a.Settings.CopyConditional },
				"Copy Conditional on Detach"),
			optional("include-squadrons", boolean, func(a *Action) **bool { return &a.Settings.IncludeSquadrons },
				"copy orders to detached squadrons too"),
			optional("anchor", text[string](), func(a *Action) **string { return &a.Settings.Anchor },
				"the anchor `FLEET`, or none"),
			optional("distance", decimal[game.Km](), func(a *Action) **game.Km { return &a.Settings.Distance },
				"the distance from the anchor, in `KM`"),
			optional("bearing", decimal[float64](), func(a *Action) **float64 { return &a.Settings.Bearing },
				"the bearing offset, in `DEGREES`"),
			optional("threat", whole[game.ShipID](), func(a *Action) **game.ShipID { return &a.Settings.Threat },
				"the `ID` of the alien ship to guard against, or 0"),
			optional("guard-hostile", boolean, func(a *Action) **bool { return &a.Settings.GuardHostile },
				"guard against the nearest hostile contact"),
			optional("guard-warship", boolean, func(a *Action) **bool { return &a.Settings.GuardWarship },
				"guard against the nearest known warship"),
			optional("use-anchor-destination", boolean,
				func(a *Action) **bool { return &a.Settings.UseAnchorDestination },
				"take the bearing from the anchor's destination"),
		},
		check: func(a Action) error { return a.Settings.check() },
	}
}

// check states each range from the inside, so that NaN is in none.
func (s Settings) check() error {
	distanceFits := s.Distance == nil || (*s.Distance >= 0 && *s.Distance < 1e15)
	bearingFits := s.Bearing == nil || math.Abs(*s.Bearing) <= 360
	switch {
	case s == Settings{}:
		return errors.New("give something to set, such as --copy-standing=true or --anchor fleet:1")
	case !distanceFits || !bearingFits:
		return errors.New("--distance must be from 0 to 1e15 km, and --bearing from -360 to 360")
	case s.Threat != nil && (*s.Threat < 0 || *s.Threat > math.MaxInt32):
		return errors.New("--threat is not a ship's ID")
	default:
		return nil
	}
}

// OrderNames lists the move actions that perform takes.
func OrderNames() []string {
	names := make([]string, len(org.Actions))
	for i, order := range org.Actions {
		names[i] = order.Name
	}
	return names
}

func performVerb() Definition {
	return Definition{
		Verb:  Perform,
		Usage: "FLEET ACTION [TARGET]",
		Short: "Carry out a join, landing, detach or divide order now",
		Long:  performHelp(),
		Example: `  aurorasim org perform fleet:1 detach-tankers --save game.db
  aurorasim org perform "fleet:Home Fleet - Tanker Detachment" join-as-sub-fleet fleet:1 --save game.db`,
		Args: []Arg{
			{Wanted: "the fleet, such as fleet:1", Kinds: []lookup.Kind{lookup.FleetKind}, field: nodeField},
			{
				Wanted: "the action, such as join-fleet",
				Words:  OrderNames(),
				field:  func(a *Action) *string { return &a.Order },
			},
			{
				Wanted:   "the target",
				Optional: true,
				Kinds:    []lookup.Kind{lookup.FleetKind, lookup.JumpPointKind},
				field:    targetField,
			},
		},
		flags: []flag{
			plain("item", whole[int64](), func(a *Action) *int64 { return &a.Item },
				"the `ID` of the sub-fleet, ship or squadron that the order names"),
		},
	}
}

func performHelp() string {
	var help strings.Builder
	help.WriteString(`Carry out a move order as if the fleet had just arrived. TARGET is a fleet in the same
place, or the jump point that the fleet is at. ACTION is one of these, by ID or name:
`)
	targets := map[org.Aim]string{org.AtFleet: " FLEET", org.AtJumpPoint: " JUMPPOINT"}
	for _, order := range org.Actions {
		fmt.Fprintf(&help, "\n  %3d %s%s", order.ID, order.Name, targets[order.Aim])
		if order.NeedsItem {
			help.WriteString(" --item " + strings.ToUpper(string(order.Item)))
		}
	}
	return help.String()
}
