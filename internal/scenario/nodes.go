package scenario

import (
	"fmt"
	"strconv"

	"go.yaml.in/yaml/v3"

	"github.com/aurorasim/aurorasim/internal/game"
)

// record is an entry that is being written. It is one line, unless it holds a list of entries.
type record struct{ *yaml.Node }

func newRecord() record { return record{&yaml.Node{Kind: yaml.MappingNode, Style: yaml.FlowStyle}} }

func (r record) add(key, value *yaml.Node) record {
	r.Content = append(r.Content, key, value)
	return r
}

func (r record) set(key string, value *yaml.Node) record { return r.add(plain(key), value) }

// when leaves out a key whose default will do.
func (r record) when(needed bool, key string, value *yaml.Node) record {
	if needed {
		r.set(key, value)
	}
	return r
}

// flag leaves out a yes or no that is the default.
func (r record) flag(key string, value, fallback bool) record {
	return r.when(value != fallback, key, plain(value))
}

func (r record) pairs(key string, values record) record {
	return r.when(len(values.Content) > 0, key, values.Node)
}

func (r record) list(key string, items []record) record {
	if len(items) == 0 {
		return r
	}
	r.Style = 0
	sequence := &yaml.Node{Kind: yaml.SequenceNode}
	for _, item := range items {
		sequence.Content = append(sequence.Content, item.Node)
	}
	return r.set(key, sequence)
}

func plain(value any) *yaml.Node { return &yaml.Node{Kind: yaml.ScalarNode, Value: fmt.Sprint(value)} }

// text is quoted wherever it would not read back as the same name.
func text(name string) *yaml.Node {
	n := &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: name}
	if bareID.MatchString(name) || fold(name) == "none" || typed(name) != name {
		n.Style = yaml.DoubleQuotedStyle
	}
	return n
}

func position(p game.Point) *yaml.Node {
	coordinate := func(km game.Km) *yaml.Node { return plain(strconv.FormatFloat(float64(km), 'f', -1, 64)) }
	pair := []*yaml.Node{coordinate(p.X), coordinate(p.Y)}
	return &yaml.Node{Kind: yaml.SequenceNode, Style: yaml.FlowStyle, Content: pair}
}

func (v vocabulary[V]) node(value V) *yaml.Node {
	if word := v.wordFor(value); word != "" {
		return plain(word)
	}
	return plain(value)
}

// labels names the things of one kind that are being written.
type labels[ID ~int64] struct {
	names map[ID]string
	uses  map[string]int
}

// label gives a thing its own name, or else its kind and ID.
func label[T any, ID ~int64](kind string, anonymous bool, things []T, identify func(T) (ID, string)) labels[ID] {
	// A thing that is called "armour" must go by its ID, since the format keeps that word.
	l := labels[ID]{names: map[ID]string{}, uses: map[string]int{armourWord: 1}}
	for _, thing := range things {
		id, name := identify(thing)
		if anonymous || name == "" || len(name) > maxText {
			name = fmt.Sprint(kind, " ", id)
		}
		l.names[id] = name
		l.uses[fold(name)]++
	}
	return l
}

func (l labels[ID]) has(id ID) bool {
	_, found := l.names[id]
	return found
}

func (l labels[ID]) record(id ID) record {
	return newRecord().set("id", plain(id)).set("name", text(l.names[id]))
}

// ref uses the name where no other shares it.
func (l labels[ID]) ref(id ID) *yaml.Node {
	switch name, written := l.names[id]; {
	case id == 0:
		return plain("none")
	case !written:
		return plain(fmt.Sprint("missing ", id))
	case l.uses[fold(name)] > 1:
		return plain(id)
	default:
		return text(name)
	}
}

// link sets a key whose default is none.
func (l labels[ID]) link(r record, key string, id ID) { r.when(l.has(id), key, l.ref(id)) }

func records[T any](things []T, write func(T) record) []record {
	var written []record
	for _, thing := range things {
		written = append(written, write(thing))
	}
	return written
}
