package mcp

import (
	"bytes"
	"slices"
	"strconv"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

const pageKey = "page"

// pageBytes is what the entries of a page may take when no limit is given. Clients refuse much more.
const pageBytes = 60_000

// page is added to a result that lacks some entries.
type page struct {
	Offset     int            `json:"offset"`
	Limit      int            `json:"limit"`
	NextOffset int            `json:"next_offset,omitzero" jsonschema:"Absent when no more can be asked for."`
	Totals     map[string]int `json:"totals"               jsonschema:"The whole length of each list that is cut."`
	Note       string         `json:"note"`
}

// nesting says where a result's entries are, if they lie deeper than its own lists.
type nesting struct {
	// lists are the keys that lead down. An object with one of them is on every page, unless it is of entryKind.
	lists     []string
	entryKind string
	// entries names them in the page's totals.
	entries string
}

// cutToPage keeps the same stretch of each of a result's lists of objects.
// A tool that writes has no next page, since asking for it would write again.
func cutToPage(whole object, wanted pageArguments, t tool) (object, error) {
	survey := &pager{nesting: t.nesting, sizes: map[string][]int{}}
	if _, err := survey.cut(whole); err != nil {
		return nil, err
	}
	p := page{Offset: wanted.Offset, Limit: wanted.Limit, Totals: map[string]int{}}
	if p.Limit == 0 {
		p.Limit = survey.fitting(p.Offset)
	}
	hasMore := false
	for list, sizes := range survey.sizes {
		goesOn := len(sizes)-p.Offset > p.Limit
		if goesOn || p.Offset > 0 {
			p.Totals[list] = len(sizes)
		}
		hasMore = hasMore || goesOn
	}
	switch {
	case len(p.Totals) == 0:
		return whole, nil
	case t.writes:
		p.Note = "The lists named in totals are cut, but the work was done in full. Do not call again for the rest."
	case hasMore:
		p.NextOffset = p.Offset + p.Limit
		p.Note = "The lists named in totals are cut. Narrow the call, or repeat it with offset set to next_offset."
	default:
		p.Note = "This is the last page. The entries before offset are cut from the lists named in totals."
	}

	cutter := &pager{nesting: t.nesting, offset: p.Offset, limit: p.Limit, sizes: map[string][]int{}}
	shown, err := cutter.cut(whole)
	if err != nil {
		return nil, err
	}
	note, err := json.Marshal(p, json.Deterministic(true))
	// It goes first, where a client that shortens long results will not lose it.
	return slices.Insert(shown, 0, member{name: pageKey, value: note}), err
}

// A pager goes once through a result's entries, and keeps those of one page.
type pager struct {
	nesting       nesting
	offset, limit int
	// sizes are those of the entries so far, in bytes, by the name of their list.
	sizes map[string][]int
}

func (p *pager) cut(whole object) (object, error) {
	shown := slices.Clone(whole)
	for i, m := range whole {
		if !bytes.HasPrefix(m.value, []byte("[{")) {
			continue
		}
		var err error
		if shown[i].value, err = p.cutList(m.name, m.name, m.value); err != nil {
			return nil, err
		}
	}
	return shown, nil
}

// cutList takes a list under one of the result's keys, and counts its entries by a name.
func (p *pager) cutList(key, name string, list jsontext.Value) (jsontext.Value, error) {
	var elements []jsontext.Value
	if err := json.Unmarshal(list, &elements); err != nil {
		return nil, err
	}
	var kept [][]byte
	for _, element := range elements {
		members, err := parseObject(element)
		if err != nil {
			return nil, err
		}
		if inner := p.nesting.innerList(members); inner != nil {
			if inner.value, err = p.cutList(key, key+"."+p.nesting.entries, inner.value); err != nil {
				return nil, err
			}
			kept = append(kept, members.encode())
			continue
		}
		place := len(p.sizes[name]) - p.offset
		p.sizes[name] = append(p.sizes[name], len(element))
		if place >= 0 && place < p.limit {
			kept = append(kept, element)
		}
	}
	return enclose("[", kept, "]"), nil
}

// innerList is nil for an entry.
func (n nesting) innerList(element object) *member {
	if kind := element.find("kind"); kind != nil && string(kind.value) == strconv.Quote(n.entryKind) {
		return nil
	}
	for _, name := range n.lists {
		if list := element.find(name); list != nil {
			return list
		}
	}
	return nil
}

// fitting is how many entries of each list fit a page. One always does.
func (p *pager) fitting(offset int) int {
	used := 0
	for count := 0; ; count++ {
		added := 0
		for _, sizes := range p.sizes {
			if count < len(sizes)-offset {
				added += sizes[offset+count]
			}
		}
		if used += added; added == 0 || used > pageBytes {
			return max(count, 1)
		}
	}
}
