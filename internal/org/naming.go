package org

import (
	"fmt"
	"regexp"
	"unicode/utf8"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// ShortNameError is the function number that the game shows when the detached-name rule fails.
const ShortNameError = 2275

var (
	// wholeNumber is what the game's parser accepts: a sign, and white space on either side.
	wholeNumber = regexp.MustCompile(`^[\t-\r ]*[+-]?[0-9]+[\t-\r ]*$`)
	twoDigits   = regexp.MustCompile(`^[0-9]{2}$`)
)

// detachedName numbers a base name from 02 to 99, in place of any number that it ends in.
func (o *Organiser) detachedName(source *game.Fleet, base string) string {
	if utf8.RuneCountInString(base) < numberLength && o.Bites(quirk.ShortNameError) {
		text := fmt.Sprintf("Function #%d: %q is too short to number, so the new fleet has the same name",
			ShortNameError, base)
		event := game.Event{Race: source.Race, Fleet: source.ID, Function: ShortNameError, Text: text}
		o.result.Events = append(o.result.Events, event)
		return base
	}
	prefix := o.beforeNumber(base)
	for suffix := 2; suffix <= 99; suffix++ {
		if name := fmt.Sprintf("%s%02d", prefix, suffix); !o.isNameTaken(source.Race, name) {
			return name
		}
	}
	return prefix + "- Detached"
}

// numberLength is how many characters at the end of a name the game takes for its number.
const numberLength = 2

// beforeNumber is the name without the number that it ends in, or else the name and a space.
func (o *Organiser) beforeNumber(name string) string {
	letters := []rune(name)
	cut := len(letters) - numberLength
	if cut < 0 {
		return name + " "
	}
	end := string(letters[cut:])
	if twoDigits.MatchString(end) || (wholeNumber.MatchString(end) && o.Bites(quirk.SignCountsAsNumber)) {
		return string(letters[:cut])
	}
	return name + " "
}

// UniqueName returns the base, or the base and the first free number from #2.
func (o *Organiser) UniqueName(race game.RaceID, base string) string {
	name := base
	for number := 2; o.isNameTaken(race, name); number++ {
		name = fmt.Sprintf("%s #%d", base, number)
	}
	return name
}

// isNameTaken reports whether the race has a fleet of exactly that name, letter case included.
func (o *Organiser) isNameTaken(race game.RaceID, name string) bool {
	if o.names == nil {
		o.names = map[game.RaceID]map[string]int{}
	}
	if o.names[race] == nil {
		o.names[race] = map[string]int{}
		for _, f := range o.world.FleetsOf(race) {
			o.countName(f, 1)
		}
	}
	return o.names[race][name] > 0
}

func (o *Organiser) countName(f *game.Fleet, change int) {
	if names := o.names[f.Race]; names != nil {
		names[f.Name] += change
	}
}
