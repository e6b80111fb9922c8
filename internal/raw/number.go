package raw

import (
	"regexp"
	"strconv"
	"strings"
)

var leadingNumber = regexp.MustCompile(`^[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?`)

// Number reads a stored value as the game reads a number: text gives its leading number, or else 0.
// It also reports whether that is all that the value holds.
func Number(stored any) (number float64, isExact bool) {
	switch value := stored.(type) {
	case int64:
		return float64(value), true
	case float64:
		return value, true
	case string:
		return numberInText(strings.TrimSpace(value))
	default:
		return 0, false
	}
}

func numberInText(text string) (number float64, isExact bool) {
	// Converted saves hold these two words in the flags that are declared as numbers, too.
	switch strings.ToLower(text) {
	case "true":
		return 1, true
	case "false":
		return 0, true
	}
	start := leadingNumber.FindString(text)
	number, _ = strconv.ParseFloat(start, 64) // 0 for no number, and infinite for one that is too large
	return number, start != "" && start == text
}

// FlagWord reads one of the words that the game takes in a Boolean column.
func FlagWord(text string) (isSet, isKnown bool) {
	switch strings.ToLower(strings.TrimSpace(text)) {
	case "true", "yes", "y", "on":
		return true, true
	case "false", "no", "n", "off":
		return false, true
	default:
		return false, false
	}
}

// Boolean reads a stored value as the game reads a flag, and reports whether it can.
func Boolean(stored any) (number float64, readable bool) {
	text, _ := stored.(string)
	switch isSet, isKnown := FlagWord(text); {
	case !isKnown:
		return Number(stored)
	case isSet:
		return 1, true
	default:
		return 0, true
	}
}
