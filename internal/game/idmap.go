package game

// IDMap is a map by ID for look-ups that are made millions of times. Lists are mostly walked in the order of
// their IDs, so it holds neighbouring IDs in one page, and tries the page last used before it hashes anything.
//
// The zero value is empty and ready. Even Get changes it, so goroutines must not share one.
type IDMap[ID ~int64, V any] struct {
	pages      map[ID]*idPage[V]
	last       *idPage[V]
	lastNumber ID
}

const (
	idPageBits = 5
	idPageSize = 1 << idPageBits
)

type idPage[V any] struct {
	// used has a bit for each value that is set.
	used   uint32
	values [idPageSize]V
}

func idSlot[ID ~int64](id ID) uint { return uint(id & (idPageSize - 1)) }

// page returns nil if no ID of that page is set.
func (m *IDMap[ID, V]) page(id ID) *idPage[V] {
	if number := id >> idPageBits; number != m.lastNumber {
		m.last, m.lastNumber = m.pages[number], number
	}
	return m.last
}

// Get returns the value of an ID, or the zero value.
func (m *IDMap[ID, V]) Get(id ID) (value V) {
	if page := m.page(id); page != nil {
		return page.values[idSlot(id)]
	}
	return value
}

// Set gives an ID its value.
func (m *IDMap[ID, V]) Set(id ID, value V) {
	if m.pages == nil {
		m.pages = map[ID]*idPage[V]{}
	}
	page := m.page(id)
	if page == nil {
		page = &idPage[V]{}
		m.pages[m.lastNumber], m.last = page, page
	}
	page.values[idSlot(id)] = value
	page.used |= 1 << idSlot(id)
}

// Delete forgets an ID.
func (m *IDMap[ID, V]) Delete(id ID) {
	page := m.page(id)
	if page == nil {
		return
	}
	var zero V
	page.values[idSlot(id)] = zero
	page.used &^= 1 << idSlot(id)
	if page.used == 0 {
		delete(m.pages, m.lastNumber)
		m.last = nil
	}
}
