package raw

import (
	"regexp"
	"strconv"
	"strings"
)

var leadingNumber = regexp.MustCompile(`^[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?`)

var flagWords = map[string]float64{"true": 1, "yes": 1, "y": 1, "on": 1, "false": 0, "no": 0, "n": 0, "off": 0}

// Number reads a stored value as the game reads a number: text gives its leading number, or else 0.
// It also reports whether that is all that the value holds.
func Number(stored any) (number float64, whole bool) {
	switch value := stored.(type) {
	case int64:
		return float64(value), true
	case float64:
		return value, true
	case string:
		text := strings.TrimSpace(value)
		if strings.EqualFold(text, "true") || strings.EqualFold(text, "false") {
			// Converted saves hold these two in the flags that are declared as numbers, too.
			return flagWords[strings.ToLower(text)], true
		}
		start := leadingNumber.FindString(text)
		number, _ = strconv.ParseFloat(start, 64) // 0 for no number, and infinite for one that is too large
		return number, start != "" && start == text
	}
	return 0, false
}

// Boolean reads a stored value as the game reads a flag, and reports whether it can.
func Boolean(stored any) (number float64, readable bool) {
	if text, isText := stored.(string); isText {
		if value, isWord := flagWords[strings.ToLower(strings.TrimSpace(text))]; isWord {
			return value, true
		}
	}
	return Number(stored)
}
