package analysis

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/lookup"
)

var figureForm = regexp.MustCompile(`^\d{1,15}(\.\d+)?([eE]\d)?$`)

// readFigure refuses a comma, which marks thousands in some countries and the fraction in others.
func readFigure(text string) (game.Number, error) {
	digits := strings.ReplaceAll(strings.TrimSpace(text), "_", "")
	if !figureForm.MatchString(digits) {
		return game.Number{}, fmt.Errorf("%q is not a figure of 0 or more: write it like 25000 or 0.5, with no comma", text)
	}
	figure, _ := strconv.ParseFloat(digits, 64)
	return game.FromFloat(figure)
}

func readFlag(text string) (bool, error) {
	switch word := lookup.Fold(text); {
	case slices.Contains([]string{"true", "on", "yes", "1"}, word):
		return true, nil
	case slices.Contains([]string{"false", "off", "no", "none", "0"}, word):
		return false, nil
	default:
		return false, fmt.Errorf("%q is neither true nor false", text)
	}
}

// typed makes a field from a way to read its value and a way to set it.
func typed[ID ~int64, T any](read func(string) (T, error), set func(*game.World, ID, T)) field {
	return func(_ *game.World, id int64, text string) (func(*game.World), error) {
		value, err := read(text)
		return func(w *game.World) { set(w, ID(id), value) }, err
	}
}
