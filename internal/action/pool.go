package action

import (
	"fmt"
	"slices"
	"strings"

	"github.com/aurorasim/aurorasim/internal/fault"
	"github.com/aurorasim/aurorasim/internal/lookup"
)

// Noun is a kind of object that a selector can choose.
type Noun string

// The nouns.
const (
	ShipsNoun     Noun = "ships"
	FleetsNoun    Noun = "fleets"
	SubFleetsNoun Noun = "subfleets"
	SquadronsNoun Noun = "squadrons"
	ClassesNoun   Noun = "classes"
)

// A value is one thing that an object has under a key, such as its class.
type value struct {
	// id is 0 where there is none to match.
	id   int64
	name string
	// aliases are other names, which match only in full.
	aliases []string
}

// Pool is the objects that a selector chooses from. The caller has left out those that are not on offer.
type Pool[T any] struct {
	noun    Noun
	objects []T
	values  func(T, Key) []value
}

// Choose returns the objects that meet every condition, in the pool's order.
func (p Pool[T]) Choose(selector Selector) ([]T, error) {
	chosen := slices.Clone(p.objects)
	for _, condition := range selector {
		if !slices.Contains(Keys(), condition.Key) {
			return nil, lookup.Unknown("key", string(condition.Key), Keys())
		}
		wanted, err := compilePattern(condition.Key, condition.Pattern)
		if err != nil {
			return nil, err
		}
		chosen = slices.DeleteFunc(chosen, func(object T) bool {
			return wanted.matches(p.values(object, condition.Key)) == condition.Exclude
		})
	}
	return chosen, nil
}

// Choice is a value of a key, for completion.
type Choice struct {
	// ID is 0 for a value that has only a name, such as a hull.
	ID   int64
	Name string
}

// Choices lists what the objects have under a key, once each. Every need is a choice, felt or not.
func (p Pool[T]) Choices(key Key) []Choice {
	var choices []Choice
	if key == NeedsKey {
		for _, need := range needWords() {
			choices = append(choices, Choice{Name: need})
		}
		return choices
	}
	seen := map[Choice]bool{}
	for _, object := range p.objects {
		for _, v := range p.values(object, key) {
			choice := Choice{ID: v.id, Name: v.name}
			if key == IDKey {
				choice.Name = p.values(object, NameKey)[0].name
			}
			if !seen[choice] {
				seen[choice] = true
				choices = append(choices, choice)
			}
		}
	}
	return choices
}

// NoMatch is the error for a selector that chose nothing. It suggests values for a pattern that looks misspelt.
func (p Pool[T]) NoMatch(selector Selector) error {
	message := fmt.Sprintf("no %s match %s", p.noun, selector.String())
	for _, condition := range selector {
		if near := p.nearest(condition); len(near) > 0 {
			return fault.New(fault.UnknownObject, "%s: did you mean %s?", message, strings.Join(near, " or "))
		}
	}
	return fault.New(fault.UnknownObject, "%s", message)
}

// nearest returns conditions like one that matches nothing by itself.
func (p Pool[T]) nearest(condition Condition) []string {
	if condition.Exclude || condition.Key == IDKey || condition.Key == NeedsKey {
		return nil
	}
	if alone, _ := p.Choose(Selector{condition}); len(alone) > 0 {
		return nil
	}
	var names, near []string
	for _, choice := range p.Choices(condition.Key) {
		names = append(names, choice.Name)
	}
	for _, name := range lookup.Nearest(condition.Pattern, names) {
		near = append(near, quoteWord(Condition{Key: condition.Key, Pattern: Literal(name)}.String()))
	}
	return near
}
