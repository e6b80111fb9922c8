package game

import "maps"

// list is one of the game's object lists: in order, with look-up by ID.
type list[ID ~int64, T any] struct {
	items []*T // nil where one was removed
	// loaded and added give each item's index. Clones share loaded, and each has its own added.
	loaded, added map[ID]int
}

// load appends an item while the world is being built.
func (l *list[ID, T]) load(id ID, item *T) {
	if l.loaded == nil {
		l.loaded = map[ID]int{}
	}
	l.loaded[id] = len(l.items)
	l.items = append(l.items, item)
}

func (l *list[ID, T]) add(id ID, item *T) {
	if l.added == nil {
		l.added = map[ID]int{}
	}
	l.added[id] = len(l.items)
	l.items = append(l.items, item)
}

func (l *list[ID, T]) place(id ID) (int, bool) {
	if place, ok := l.loaded[id]; ok {
		return place, true
	}
	place, ok := l.added[id]
	return place, ok
}

func (l *list[ID, T]) get(id ID) *T {
	if place, ok := l.place(id); ok && id != 0 {
		return l.items[place]
	}
	return nil
}

// resolve returns the ID, or 0 when the list holds no such item.
func (l *list[ID, T]) resolve(id ID) ID {
	if l.get(id) == nil {
		return 0
	}
	return id
}

func (l *list[ID, T]) remove(id ID) {
	if place, ok := l.place(id); ok {
		l.items[place] = nil
		delete(l.added, id)
	}
}

// all returns a fresh slice, which later changes to the list leave alone.
func (l *list[ID, T]) all() []*T {
	items := make([]*T, 0, len(l.items))
	for _, item := range l.items {
		if item != nil {
			items = append(items, item)
		}
	}
	return items
}

// clone copies every item shallowly, into one block.
func (l *list[ID, T]) clone() list[ID, T] {
	block := make([]T, len(l.items))
	items := make([]*T, len(l.items))
	for i, item := range l.items {
		if item != nil {
			block[i] = *item
			items[i] = &block[i]
		}
	}
	return list[ID, T]{items: items, loaded: l.loaded, added: maps.Clone(l.added)}
}
