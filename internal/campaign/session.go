package campaign

import (
	"context"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/lookup"
	"github.com/aurorasim/aurorasim/internal/quirk"
	"github.com/aurorasim/aurorasim/internal/store"
)

// A session is one load of the save, for one call.
type session struct {
	// world is the whole game, NPRs included. A result gets only scope().
	world *game.World
	// finder resolves what the user typed, and knows nothing of what is hidden.
	finder      *lookup.Finder
	layout      store.Layout
	games       []game.GameRow
	fixes       quirk.Fixes
	assumptions []Assumption
}

// load reads the game for a call that never writes.
func (c *Campaign) load(ctx context.Context, parts store.Parts) (*session, error) {
	save, err := store.Open(ctx, c.options.Save, false)
	if err != nil {
		return nil, err
	}
	defer save.Close()
	return c.read(ctx, save, parts)
}

func (c *Campaign) read(ctx context.Context, save *store.Save, parts store.Parts) (*session, error) {
	games, err := save.Games(ctx)
	if err != nil {
		return nil, save.BlameHalfWritten(err)
	}
	chosen, err := lookup.Game(games, c.options.Game)
	if err != nil {
		return nil, err
	}
	save.OmitRowIDs = c.options.NoSpoilers
	rows, err := save.Read(ctx, chosen.ID, parts)
	if err != nil {
		return nil, save.BlameHalfWritten(err)
	}
	for _, warning := range save.Warnings() {
		c.notify(Warning, "%s", warning)
	}
	s := c.newSession(game.Load(rows), save.Layout())
	s.games = games
	return s, ctx.Err()
}

func (c *Campaign) newSession(w *game.World, layout store.Layout) *session {
	return &session{world: w, finder: lookup.New(w, c.options.NoSpoilers), layout: layout, fixes: c.options.Fixes}
}

// Scope starts every result about a game: what the caller may see of it, and how it departs from the game.
type Scope struct {
	// World has no NPR in it when NoSpoilers is set.
	World      *game.World
	NoSpoilers bool
	Hidden     Hidden
	// Layout is the shape of the save's tables, named after the game version that brought it.
	Layout      string
	Fixes       quirk.Fixes
	Assumptions []Assumption
	// Games are all the games of the save.
	Games       []game.GameRow
	VersionNote VersionNote
}

// scope describes the world as it stands now, less the spoilers.
func (s *session) scope() Scope {
	scope := Scope{
		World:       s.world,
		NoSpoilers:  s.finder.NoSpoilers(),
		Layout:      string(s.layout),
		Fixes:       s.fixes,
		Assumptions: s.assumptions,
		Games:       s.games,
	}
	if scope.NoSpoilers {
		scope.World, scope.Hidden = game.Load(withoutNPRs(s.world.Rows())), s.countHidden()
	}
	return scope
}
