package lookup

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/aurorasim/aurorasim/internal/fault"
	"github.com/aurorasim/aurorasim/internal/game"
)

// Game picks a game by ID or name. With neither it takes the one last viewed,
// as the game itself does.
func Game(games []game.GameRow, ref string) (game.GameRow, error) {
	if len(games) == 0 {
		return game.GameRow{}, errors.New("the save holds no game")
	}
	ref = strings.TrimSpace(ref)
	if ref == "" {
		return slices.MaxFunc(games, func(a, b game.GameRow) int {
			return cmp.Compare(a.LastViewed, b.LastViewed)
		}), nil
	}
	var names []string
	var matches []game.GameRow
	for _, g := range games {
		if strconv.FormatInt(int64(g.ID), 10) == ref {
			return g, nil
		}
		if Fold(g.Name) == Fold(ref) {
			matches = append(matches, g)
		}
		names = append(names, g.Name)
	}
	switch len(matches) {
	case 0:
		return game.GameRow{}, &fault.Error{Code: fault.UnknownObject, Cause: Unknown("game", ref, names)}
	case 1:
		return matches[0], nil
	default:
		var choices []string
		for _, g := range matches {
			choices = append(choices, fmt.Sprintf("%d %s", g.ID, g.Name))
		}
		return game.GameRow{}, ambiguity(ref, choices)
	}
}
