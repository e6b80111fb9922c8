package action

import (
	"slices"
	"strings"

	"github.com/aurorasim/aurorasim/internal/fault"
	"github.com/aurorasim/aurorasim/internal/lookup"
)

// Key is what a condition looks at.
type Key string

// The keys.
const (
	IDKey       Key = "id"
	NameKey     Key = "name"
	ClassKey    Key = "class"
	HullKey     Key = "hull"
	FleetKey    Key = "fleet"
	SubFleetKey Key = "subfleet"
	SquadronKey Key = "squadron"
	CarrierKey  Key = "carrier"
	CommandKey  Key = "command"
	SystemKey   Key = "system"
	RaceKey     Key = "race"
	NeedsKey    Key = "needs"
)

// Keys lists every key.
func Keys() []Key {
	return []Key{
		IDKey, NameKey, ClassKey, HullKey, FleetKey, SubFleetKey,
		SquadronKey, CarrierKey, CommandKey, SystemKey, RaceKey, NeedsKey,
	}
}

// ParseKey forgives letter case, and the hyphen of "sub-fleet".
func ParseKey(word string) (Key, error) {
	key := Key(strings.ReplaceAll(lookup.Fold(word), "-", ""))
	if !slices.Contains(Keys(), key) {
		return "", lookup.Unknown("key", word, Keys())
	}
	return key, nil
}

// Condition is KEY=PATTERN, or KEY!=PATTERN when it excludes.
type Condition struct {
	Key     Key    `json:"key"`
	Exclude bool   `json:"exclude,omitzero"`
	Pattern string `json:"pattern"`
}

func (c Condition) String() string {
	if c.Exclude {
		return string(c.Key) + "!=" + c.Pattern
	}
	return string(c.Key) + "=" + c.Pattern
}

// ParseCondition reads KEY=PATTERN or KEY!=PATTERN.
func ParseCondition(text string) (Condition, error) {
	word, typed, found := strings.Cut(text, "=")
	if !found {
		return Condition{}, fault.New(fault.BadRequest,
			"%q is not a condition: write a key, = or != and a pattern, such as class=Ajax", text)
	}
	word, exclude := strings.CutSuffix(strings.TrimSpace(word), "!")
	key, err := ParseKey(word)
	if err != nil {
		return Condition{}, err
	}
	if _, err := compilePattern(key, typed); err != nil {
		return Condition{}, err
	}
	return Condition{Key: key, Exclude: exclude, Pattern: typed}, nil
}

// Selector chooses what meets all its conditions. An empty one chooses everything.
// A pointer to one is the value of a flag that may be repeated.
type Selector []Condition

// ParseSelector reads one condition from each text.
func ParseSelector(texts ...string) (Selector, error) {
	var s Selector
	for _, text := range texts {
		if err := s.Set(text); err != nil {
			return nil, err
		}
	}
	return s, nil
}

// Set adds a condition.
func (s *Selector) Set(text string) error {
	condition, err := ParseCondition(text)
	if err != nil {
		return err
	}
	*s = append(*s, condition)
	return nil
}

// Type names the kind of flag.
func (*Selector) Type() string { return "stringArray" }

// String words the conditions for a sentence.
func (s *Selector) String() string { return strings.Join(s.texts(), " and ") }

func (s *Selector) texts() []string {
	texts := make([]string, len(*s))
	for i, condition := range *s {
		texts[i] = condition.String()
	}
	return texts
}

// WhereUsage is the help of the flag that takes a selector.
const WhereUsage = "choose by `KEY=PATTERN`, or exclude by KEY!=PATTERN; may be repeated, and all must match"

// SelectorHelp explains selectors on a command's help page.
const SelectorHelp = `The keys of --where are id, name, class, hull, fleet, subfleet, squadron, carrier, command,
system, race and needs (fuel, missiles, repair or supplies). A pattern has * and ?, ignores
letter case, and a,b means either. A fleet matches a class or hull when any of its ships does.
A ship's name is matched without its hull, and subfleet and command mean the one directly
above. squadron!=* takes the ships of no squadron.`
