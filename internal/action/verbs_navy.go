package action

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/aurorasim/aurorasim/internal/lookup"
	"github.com/aurorasim/aurorasim/internal/org/navy"
)

func navyVerbs() []Definition {
	return []Definition{
		withSelector(Definition{
			Verb:  NavyPut,
			Usage: "--into NODE",
			Short: "Put ships into a fleet, sub-fleet, squadron or carrier, or fleets under a command",
			Long: `Ships move only between fleets that are in one place, and take their parasites and tows along.
A sub-fleet or squadron that is named but missing is made, in the ships' fleet or carrier.
Where that is in doubt, or another fleet has one of the name, say which with --in.`,
			Example: `  aurorasim navy put ships --where name=Wellspring --into subfleet:Train --save game.db
  aurorasim navy put ships --where "name=Gold*" --into squadron:Blue --in ship:Meridian --dry-run
  aurorasim navy put fleets --where hull=DD --into "command:Battle Command" --dry-run`,
			flags: []flag{
				plain("into", text[string](), targetField, "the `NODE` to put them into"),
				plain("in", text[string](), func(a *Action) *string { return &a.In },
					"the `NODE` that holds, or is to hold, the sub-fleet or squadron: a fleet or a carrier"),
			},
			check: checkPut,
		}, ShipsNoun, FleetsNoun),
		withSelector(Definition{
			Verb:  NavyGroup,
			Usage: "--by class|hull",
			Short: "Give each fleet one sub-fleet for each class or hull",
			Long: `Each undocked ship goes to a top-level sub-fleet that is named after its class or hull, and takes
its parasites along. A sub-fleet of that name is reused, and those that this empties are deleted.`,
			Example: `  aurorasim navy group fleets --where "name=Home Fleet" --by class --save game.db`,
			flags: []flag{
				plain("by", text[Key](), func(a *Action) *Key { return &a.By }, "group by this `KEY`: class or hull"),
			},
			check: func(a Action) error {
				if !slices.Contains(GroupKeys(), a.By) {
					return errors.New("say how to group, with --by class or --by hull")
				}
				return nil
			},
		}, FleetsNoun),
		withSelector(Definition{
			Verb:  NavyRename,
			Usage: "--to TEMPLATE",
			Short: "Rename ships or fleets from a template",
			Long: `A template takes {n}, which counts from 1 in ID order, {n:2} for the same with two digits,
{class}, {hull}, {fleet} and {system}. A fleet's class and hull are those of its largest ship.`,
			Example: `  aurorasim navy rename ships --where hull=FT --to "Hornet {n:2}" --save game.db
  aurorasim navy rename fleets --where name=Picket --to "{system} Picket {n}" --dry-run`,
			flags: []flag{plain("to", text[string](), newNameField, "the `TEMPLATE` of the new names")},
			check: func(a Action) error {
				if strings.TrimSpace(a.NewName) == "" {
					return errors.New(`give the new names with --to, such as --to "Hornet {n:2}"`)
				}
				_, err := navy.ParseTemplate(a.NewName)
				return err
			},
		}, ShipsNoun, FleetsNoun),
		withSelector(Definition{
			Verb:  NavyRecover,
			Usage: "[--replace-orders]",
			Short: "Send fleets in need to the nearest fuel, missiles, supplies or yard",
			Long: `Each chosen fleet that is in need gets the route and the orders that you would give it in the
game, to the nearest sources that it can reach on its fuel. You start a repair yourself, once
it is at the yard. Unlike the other navy commands, this one may do a part: it sends the
fleets that it can, and names the rest with the reason.`,
			Example: `  aurorasim navy recover fleets --where "name=*" --dry-run
  aurorasim navy recover fleets --where needs=fuel --replace-orders --save game.db`,
			flags: []flag{
				plain("replace-orders", boolean, func(a *Action) *bool { return &a.ReplaceOrders },
					"send a fleet that has orders too, and drop those orders"),
			},
		}, FleetsNoun),
	}
}

// ShipPlaces are the kinds of node that ships can be put into.
func ShipPlaces() []lookup.Kind {
	return []lookup.Kind{lookup.FleetKind, lookup.SubFleetKind, lookup.SquadronKind, lookup.ShipKind}
}

// GroupKeys are the keys that fleets can be grouped by.
func GroupKeys() []Key { return []Key{ClassKey, HullKey} }

// withSelector adds what every navy verb starts with: one of the nouns, and a selector.
func withSelector(d Definition, nouns ...Noun) Definition {
	var words []string
	for _, noun := range nouns {
		words = append(words, string(noun))
	}
	d.Usage = strings.TrimSpace(strings.Join(words, "|") + " --where KEY=PATTERN " + d.Usage)
	d.Args = []Arg{{
		Wanted: "the word " + strings.Join(words, " or "),
		Words:  words,
		field:  func(a *Action) *string { return (*string)(&a.Noun) },
	}}
	d.flags = append([]flag{whereFlag}, d.flags...)

	ownCheck := d.check
	d.check = func(a Action) error {
		if !slices.Contains(nouns, a.Noun) {
			return fmt.Errorf("%s works on %s, and not on %q", d.Verb, strings.Join(words, " or "), a.Noun)
		}
		if len(a.Where) == 0 {
			return fmt.Errorf(`choose the %s with --where; --where "name=*" takes them all`, a.Noun)
		}
		if _, err := ParseSelector(a.Where.texts()...); err != nil || ownCheck == nil {
			return err
		}
		return ownCheck(a)
	}
	return d
}

func checkPut(a Action) error {
	if a.Target == "" {
		return errors.New("say where they go with --into, such as --into fleet:1")
	}
	kind, _, err := lookup.ParseNode(AsTreeNode(a.Target))
	if err == nil && a.In != "" && kind != lookup.SubFleetKind && kind != lookup.SquadronKind {
		return errors.New("--in goes only with a sub-fleet or a squadron after --into")
	}
	// A text that is no node gets a better message once the save is open.
	return nil
}

// AsTreeNode reads "carrier:Meridian" as the ship of that name.
func AsTreeNode(text string) string {
	if kind, ref, found := strings.Cut(text, ":"); found && lookup.Fold(kind) == string(CarrierKey) {
		return string(lookup.ShipKind) + ":" + ref
	}
	return text
}
