package assume

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/lookup"
)

var (
	// assumptionForm takes the last ".field=", since a name may hold either sign.
	assumptionForm = regexp.MustCompile(`(?s)^(.+)\.([A-Za-z_ -]+)=(.*)$`)
	// timedForm leaves alone the @ in a missile's name, which a colon follows.
	timedForm  = regexp.MustCompile(`(?s)^(.*)@([^@:]*)$`)
	figureForm = regexp.MustCompile(`^\d{1,18}(\.\d+)?([eE]\d)?$`)
)

// Parse reads NODE.FIELD=VALUE, such as colony:Luna.fuel=0. A suffix such as @20d says when it happens.
func Parse(w *game.World, find *lookup.Finder, text string) (Assumption, error) {
	parts := assumptionForm.FindStringSubmatch(text)
	if parts == nil {
		return Assumption{}, fmt.Errorf(
			"%q is not an assumption: write NODE.FIELD=VALUE, such as colony:Luna.fuel=0", text)
	}
	node, err := find.Node(parts[1], Kinds()...)
	if err != nil {
		return Assumption{}, err
	}
	field := Field(strings.NewReplacer("_", "-", " ", "-").Replace(lookup.Fold(parts[2])))
	spec, found := findSpec(node.Kind, field)
	if !found {
		return Assumption{}, lookup.Unknown("field of a "+string(node.Kind), string(field), FieldsOf(node.Kind))
	}
	a := Assumption{Node: node, Field: field, typed: strings.TrimSpace(parts[3])}
	if timed := timedForm.FindStringSubmatch(a.typed); timed != nil {
		a.typed = strings.TrimSpace(timed[1])
		if a.After, err = lookup.Duration(timed[2], game.Day); err != nil {
			return Assumption{}, fmt.Errorf("the time after @: %w", err)
		}
	}
	if a.Value, err = readValue(w, node.ID, spec.Takes, a.typed); err != nil {
		return Assumption{}, fmt.Errorf("%s: %w", field, err)
	}
	return a, nil
}

// readValue reads a value for the object with that ID.
func readValue(w *game.World, id int64, kind ValueKind, text string) (Value, error) {
	switch kind {
	case Flag:
		return readFlag(text)
	case OnlyTrue:
		if value, err := readFlag(text); err != nil || !value.On {
			return Value{}, fmt.Errorf("%q will not do: this can only be assumed to be true", text)
		}
		return Value{}, nil
	case OnlyNone:
		if lookup.Fold(text) != "none" {
			return Value{}, fmt.Errorf("%q will not do: a fleet's orders can only be assumed to be none", text)
		}
		return Value{}, nil
	case Percent:
		return readPercent(text)
	case FigureOrPercent:
		return readFleetFuel(w, w.Fleet(game.FleetID(id)), text)
	case ValueRank:
		return readValueRank(text)
	case Missiles:
		return readMissiles(w, w.Colony(game.ColonyID(id)), text)
	case YardType:
		return readYardType(text)
	case YardAndClass:
		return readTooling(w, w.Colony(game.ColonyID(id)), text)
	case OwnColony:
		return readOwnColony(w, w.Fleet(game.FleetID(id)), text)
	default:
		return readFigure(text)
	}
}

// readFigure refuses a comma, which marks thousands in some countries and the fraction in others.
func readFigure(text string) (Value, error) {
	digits := strings.ReplaceAll(strings.TrimSpace(text), "_", "")
	figure, err := strconv.ParseFloat(digits, 64)
	if err != nil || !figureForm.MatchString(digits) {
		return Value{}, fmt.Errorf("%q is not a figure of 0 or more: write it like 25000 or 0.5, with no comma", text)
	}
	amount, err := game.FromFloat(figure)
	return Value{Amount: amount}, err
}

func readFlag(text string) (Value, error) {
	switch word := lookup.Fold(text); {
	case slices.Contains([]string{"true", "on", "yes", "1"}, word):
		return Value{On: true}, nil
	case slices.Contains([]string{"false", "off", "no", "none", "0"}, word):
		return Value{}, nil
	default:
		return Value{}, fmt.Errorf("%q is neither true nor false", text)
	}
}

// readPercent wants the sign, since 0.5 could mean a half or half of one percent.
func readPercent(text string) (Value, error) {
	figure, hasSign := strings.CutSuffix(text, "%")
	value, err := readFigure(figure)
	if err != nil || value.Amount.Above(wholePercent) || (!hasSign && value.Amount.Positive()) {
		return Value{}, fmt.Errorf("%q is not a share from 0%% to 100%%: write it like 50%%, with no comma", text)
	}
	return value, nil
}

func readFleetFuel(w *game.World, f *game.Fleet, text string) (Value, error) {
	figure, percent := strings.CutSuffix(text, "%")
	value, err := readFigure(figure)
	if err != nil {
		return Value{}, err
	}
	value.Percent = percent
	if full := fullTanks(w, f, percent); value.Amount.Above(full) {
		most := FigureOrPercent.format(Value{Amount: full, Percent: percent})
		return Value{}, fmt.Errorf("%s is more than the fleet's tanks hold (%s)", text, most)
	}
	return value, nil
}

func readValueRank(text string) (Value, error) {
	value, err := readFigure(text)
	if rank := value.Amount; err != nil || !rank.Equal(rank.Trunc()) || rank.Int() > highestValue {
		return Value{}, fmt.Errorf("%q is not a whole number from 0 to %d", text, highestValue)
	}
	return value, nil
}

func readYardType(text string) (Value, error) {
	for yardType, name := range yardTypeNames {
		if name == lookup.Fold(text) {
			return Value{YardType: yardType}, nil
		}
	}
	return Value{}, lookup.Unknown("kind of yard", text, YardType.Choices())
}

// readMissiles takes MISSILE:COUNT for one type, or a bare count for every type. A count of none is 0.
func readMissiles(w *game.World, c *game.Colony, text string) (Value, error) {
	colon := strings.LastIndex(text, ":")
	count := text[colon+1:]
	if lookup.Fold(count) == "none" {
		count = "0"
	}
	value, err := readFigure(count)
	if err != nil || colon < 0 {
		return value, err
	}
	var missiles []candidate[game.MissileID]
	for _, missile := range missileTypes(w, c) {
		missiles = append(missiles, candidate[game.MissileID]{id: missile.ID, name: missile.Name})
	}
	value.Missile, err = choose("missile", text[:colon], missiles)
	return value, err
}

func readTooling(w *game.World, c *game.Colony, text string) (Value, error) {
	yardText, classText, found := strings.Cut(text, ":")
	if !found {
		return Value{}, fmt.Errorf("%q will not do: write a shipyard, a colon and a class, each by ID or name", text)
	}
	var yards []candidate[game.ShipyardID]
	for _, yard := range w.Saved().Shipyards {
		if yard.Colony == c.ID {
			yards = append(yards, candidate[game.ShipyardID]{id: yard.ID, name: yard.Name})
		}
	}
	yard, err := choose("shipyard", yardText, yards)
	if err != nil {
		return Value{}, err
	}
	var classes []candidate[game.ClassID]
	for _, class := range w.Saved().Classes {
		if class.Race == c.Race {
			classes = append(classes, candidate[game.ClassID]{id: class.ID, name: class.Name})
		}
	}
	class, err := choose("class", classText, classes)
	return Value{Shipyard: yard, Class: class}, err
}

func readOwnColony(w *game.World, f *game.Fleet, text string) (Value, error) {
	var colonies []candidate[game.ColonyID]
	for _, c := range w.ColoniesOf(f.Race) {
		colonies = append(colonies, candidate[game.ColonyID]{id: c.ID, name: c.Name})
	}
	colony, err := choose("colony of the fleet's race", strings.TrimPrefix(text, "colony:"), colonies)
	return Value{Colony: colony}, err
}

// candidate is something that a value may name.
type candidate[ID ~int64] struct {
	id   ID
	name string
}

// choose finds the one candidate that has the text as its ID or, failing that, as its name.
func choose[ID ~int64](what, text string, candidates []candidate[ID]) (ID, error) {
	var names []string
	var matches []ID
	for _, c := range candidates {
		if fmt.Sprint(c.id) == strings.TrimSpace(text) {
			return c.id, nil
		}
		if lookup.Fold(c.name) == lookup.Fold(text) {
			matches = append(matches, c.id)
		}
		names = append(names, c.name)
	}
	switch len(matches) {
	case 0:
		return 0, lookup.Unknown(what, text, names)
	case 1:
		return matches[0], nil
	default:
		return 0, fmt.Errorf("%q is ambiguous, so give an ID: %v", text, matches)
	}
}
