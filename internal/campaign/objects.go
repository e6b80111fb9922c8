package campaign

import (
	"context"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/lookup"
	"github.com/aurorasim/aurorasim/internal/store"
)

// Object is something in the save that a user can name.
type Object struct {
	Node lookup.Node
	Name string
}

// Objects lists the visible objects of some kinds, for a front end to offer as choices.
func (c *Campaign) Objects(ctx context.Context, kinds ...lookup.Kind) ([]Object, error) {
	s, err := c.load(ctx, store.Ships|store.Planning)
	if err != nil {
		return nil, err
	}
	var objects []Object
	for _, kind := range kinds {
		for _, node := range s.finder.All(kind) {
			objects = append(objects, Object{Node: node, Name: s.finder.Name(node)})
		}
	}
	return objects, nil
}

// Games lists the games of the save.
func (c *Campaign) Games(ctx context.Context) ([]game.GameRow, error) {
	save, err := store.Open(ctx, c.options.Save, false)
	if err != nil {
		return nil, err
	}
	defer save.Close()
	return save.Games(ctx)
}
