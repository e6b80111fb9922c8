package game

// list is one of the game's object lists: in order, with look-up by ID.
type list[ID ~int64, T any] struct {
	items []*T // nil where one was removed
	holes int
	// loaded gives the index of each item that the world started with. Clones share it.
	loaded map[ID]int
	// The items added since are at the end, with IDs that count up from firstAdded.
	added      int
	firstAdded ID
}

// load appends an item while the world is being built.
func (l *list[ID, T]) load(id ID, item *T) {
	if l.loaded == nil {
		l.loaded = map[ID]int{}
	}
	l.loaded[id] = len(l.items)
	l.items = append(l.items, item)
}

// add appends a new item, whose ID must be one more than that of the last one added.
func (l *list[ID, T]) add(id ID, item *T) {
	if l.added == 0 {
		l.firstAdded = id
	}
	l.added++
	l.items = append(l.items, item)
}

func (l *list[ID, T]) place(id ID) (int, bool) {
	if nth := id - l.firstAdded; nth >= 0 && nth < ID(l.added) {
		return len(l.items) - l.added + int(nth), true
	}
	place, ok := l.loaded[id]
	return place, ok
}

func (l *list[ID, T]) get(id ID) *T {
	if id == 0 {
		return nil
	}
	if place, ok := l.place(id); ok {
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
	if place, ok := l.place(id); ok && l.items[place] != nil {
		l.items[place] = nil
		l.holes++
	}
}

// all returns a fresh slice, which later changes to the list leave alone.
func (l *list[ID, T]) all() []*T {
	items := make([]*T, 0, len(l.items)-l.holes)
	for _, item := range l.items {
		if item != nil {
			items = append(items, item)
		}
	}
	return items
}

// clone copies every item shallowly. In one block, a result that names a single fleet would keep them all in memory.
func (l *list[ID, T]) clone() list[ID, T] {
	cloned := *l
	cloned.items = make([]*T, len(l.items))
	for i, item := range l.items {
		if item != nil {
			cloned.items[i] = new(*item)
		}
	}
	return cloned
}
