package org

import (
	"fmt"
	"regexp"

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
	prefix, letters := base+" ", []rune(base)
	if cut := len(letters) - 2; cut < 0 {
		if o.Bites(quirk.ShortNameError) {
			o.result.Events = append(o.result.Events, game.Event{
				Race: source.Race, Fleet: source.ID, Function: ShortNameError,
				Text: fmt.Sprintf("Function #%d: %q is too short to number, so the new fleet has the same name", ShortNameError, base),
			})
			return base
		}
	} else if end := string(letters[cut:]); twoDigits.MatchString(end) || (wholeNumber.MatchString(end) && o.Bites(quirk.SignCountsAsNumber)) {
		prefix = string(letters[:cut])
	}
	for suffix := 2; suffix <= 99; suffix++ {
		if name := fmt.Sprintf("%s%02d", prefix, suffix); !o.taken(source.Race, name) {
			return name
		}
	}
	return prefix + "- Detached"
}

// UniqueName returns the base, or the base and the first free number from #2.
func (o *Organiser) UniqueName(race game.RaceID, base string) string {
	name := base
	for number := 2; o.taken(race, name); number++ {
		name = fmt.Sprintf("%s #%d", base, number)
	}
	return name
}

// taken compares exactly, letter case included.
func (o *Organiser) taken(race game.RaceID, name string) bool {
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
