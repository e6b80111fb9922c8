package lookup

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/samber/lo"

	"github.com/aurorasim/aurorasim/internal/fault"
	"github.com/aurorasim/aurorasim/internal/game"
)

// Game picks a game by ID or name. With neither it takes the one last viewed,
// as the game itself does.
func Game(games []game.GameRow, ref string) (game.GameRow, error) {
	if len(games) == 0 {
		return game.GameRow{}, errors.New("the save holds no game")
	}
	if ref = strings.TrimSpace(ref); ref == "" {
		return slices.MaxFunc(
			games,
			func(a, b game.GameRow) int { return cmp.Compare(a.LastViewed, b.LastViewed) },
		), nil
	}
	if g, found := lo.Find(
		games,
		func(g game.GameRow) bool { return strconv.FormatInt(int64(g.ID), 10) == ref },
	); found {
		return g, nil
	}
	matches := lo.Filter(games, func(g game.GameRow, _ int) bool { return Fold(g.Name) == Fold(ref) })
	switch len(matches) {
	case 0:
		return game.GameRow{}, &fault.Error{
			Code:  fault.UnknownObject,
			Cause: Unknown("game", ref, lo.Map(games, func(g game.GameRow, _ int) string { return g.Name })),
		}
	case 1:
		return matches[0], nil
	default:
		found := lo.Map(matches, func(g game.GameRow, _ int) string { return fmt.Sprintf("%d %s", g.ID, g.Name) })
		return game.GameRow{}, fault.New(
			fault.AmbiguousObject,
			"%q is ambiguous, so give an ID: %s",
			ref,
			strings.Join(found, ", "),
		)
	}
}
