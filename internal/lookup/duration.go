package lookup

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/aurorasim/aurorasim/internal/game"
)

// MaxDurationYears bounds every length of time that is typed.
const MaxDurationYears = 1000

var durationForm = regexp.MustCompile(
	`^(\d{1,15}(?:\.\d{1,9})?) *(|s|secs?|seconds?|m|mins?|minutes?|h|hours?|d|days?|y|years?)$`)

var unitSeconds = map[byte]int{'s': 1, 'm': 60, 'h': game.Hour, 'd': game.Day, 'y': game.Year}

// Duration reads a length of game time such as "5d" or "8h". A bare number
// counts in bareUnit seconds. The standard parser has no days and stops at 292 years.
func Duration(text string, bareUnit int) (game.Seconds, error) {
	parts := durationForm.FindStringSubmatch(strings.ToLower(strings.TrimSpace(text)))
	if parts == nil {
		return game.Seconds{}, fmt.Errorf("%q is not a length of time of up to %d years: "+
			"write it like 432000s, 30m, 8h, 5d or 1y", text, MaxDurationYears)
	}
	unit := bareUnit
	if parts[2] != "" {
		unit = unitSeconds[parts[2][0]]
	}
	figure, _ := strconv.ParseFloat(parts[1], 64)
	count, err := game.FromFloat(figure)
	length := game.Seconds(count.Times(unit))
	switch {
	case err != nil || length.Above(game.Seconds(game.N(MaxDurationYears).Times(game.Year))):
		return game.Seconds{}, fmt.Errorf("%q is longer than the limit of %d years", text, MaxDurationYears)
	case !length.Equal(length.Trunc()):
		return game.Seconds{}, fmt.Errorf("%q is not a whole number of seconds", text)
	default:
		return length, nil
	}
}
