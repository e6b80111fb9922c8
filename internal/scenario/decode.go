package scenario

import (
	"bytes"
	"errors"
	"io"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"

	"github.com/aurorasim/aurorasim/internal/game"
)

// decoder fills the format's structs from YAML nodes. The library's own
// decoding cannot fold keys, suggest them, or refuse 010 and 1,000.
type decoder struct{ values, depth int }

// reader is a value with a form of its own.
type reader interface {
	read(d *decoder, n *yaml.Node)
}

// lineStart is a line's indent and its first key, in which text from a web page has no-break spaces.
var lineStart = regexp.MustCompile(`(?m)^[ \x{A0}-]*(\w+:[ \x{A0}]*)?`)

func decode(text []byte) *document {
	text = lineStart.ReplaceAllFunc(text, func(start []byte) []byte {
		return bytes.ReplaceAll(start, []byte("\u00a0"), []byte(" "))
	})
	var root, more yaml.Node
	stream := yaml.NewDecoder(bytes.NewReader(text))
	if err := stream.Decode(&root); errors.Is(err, io.EOF) {
		fail(0, "the scenario is empty")
	} else if err != nil {
		failSyntax(err)
	}
	if err := stream.Decode(&more); err == nil {
		fail(more.Line, "a second document starts here; a file holds one scenario")
	} else if !errors.Is(err, io.EOF) {
		failSyntax(err)
	}
	checkVersion(root.Content[0])
	doc := &document{}
	new(decoder).fill(root.Content[0], doc)
	return doc
}

var syntaxError = regexp.MustCompile(`^yaml: (?:line (\d+): )?`)

func failSyntax(err error) {
	line := 0
	if match := syntaxError.FindStringSubmatch(err.Error()); match != nil {
		line, _ = strconv.Atoi(match[1])
	}
	cause := syntaxError.ReplaceAllString(err.Error(), "")
	fail(line, "not valid YAML: %s (indent with spaces, and quote a name that holds a colon)", cause)
}

// checkVersion comes first, since a later version's keys would all look like mistakes.
func checkVersion(root *yaml.Node) {
	for i := 0; root.Kind == yaml.MappingNode && i < len(root.Content); i += 2 {
		if value := root.Content[i+1]; fold(root.Content[i].Value) == "version" && whole(value) != formatVersion {
			fail(value.Line, "this release reads scenario version %d, not %s", formatVersion, value.Value)
		}
	}
}

func (d *decoder) fill(n *yaml.Node, target any) {
	d.values++
	d.depth++
	if d.values > maxValues {
		fail(n.Line, "a scenario can hold at most %d values, aliases included", maxValues)
	}
	if d.depth > maxDepth {
		fail(n.Line, "nested more than %d deep", maxDepth)
	}
	defer func() { d.depth-- }()
	if n.Kind == yaml.AliasNode {
		n = n.Alias
	}
	switch t := target.(type) {
	case reader:
		t.read(d, n)
	case *string:
		*t = scalar(n, "text")
	case *bool:
		*t = yesOrNo(n)
	case *int:
		*t = int(whole(n))
	case *int64:
		*t = whole(n)
	case *float64:
		*t = float(n, scalar(n, "a number"))
	case *number:
		*t = decimal(n, scalar(n, "a number"))
	case *game.Point:
		*t = point(n)
	default:
		d.fillComposite(n, reflect.ValueOf(target).Elem())
	}
}

func (d *decoder) fillComposite(n *yaml.Node, v reflect.Value) {
	switch v.Kind() {
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		d.fill(n, v.Interface())
	case reflect.Slice:
		items := n.Content
		if n.Kind != yaml.SequenceNode && !blank(n) {
			items = []*yaml.Node{n}
		}
		v.Set(reflect.MakeSlice(v.Type(), len(items), len(items)))
		for i, item := range items {
			d.fill(item, v.Index(i).Addr().Interface())
		}
	default:
		d.fillStruct(n, v)
	}
}

func (d *decoder) fillStruct(n *yaml.Node, v reflect.Value) {
	if s, ok := v.Addr().Interface().(interface{ setLine(line int) }); ok {
		s.setLine(n.Line)
	}
	form := formOf(v.Type())
	if n.Kind == yaml.ScalarNode && form.short != nil {
		d.fill(n, v.FieldByIndex(form.short).Addr().Interface())
		return
	}
	if n.Kind != yaml.MappingNode {
		fail(n.Line, "expected keys and values, such as %q", form.keys[0].name+": ...")
	}
	eachKey(n, func(name, value *yaml.Node) {
		folded := fold(name.Value)
		at := slices.IndexFunc(form.keys, func(k key) bool { return k.folded == folded })
		if at < 0 {
			fail(name.Line, "unknown key %q%s", name.Value, hint(name.Value, form.keyNames()))
		}
		field := v.FieldByIndex(form.keys[at].index)
		if blank(value) && field.Kind() != reflect.Slice {
			fail(name.Line, "%s has no value", name.Value)
		}
		d.fill(value, field.Addr().Interface())
	})
}

func eachKey(n *yaml.Node, visit func(key, value *yaml.Node)) {
	seen := map[string]int{}
	for pair := range slices.Chunk(n.Content, 2) {
		name := scalar(pair[0], "a key")
		// Inside braces, 1,000 reads as the value 1 and a key 000.
		if blank(pair[1]) && strings.Trim(name, "0123456789.%") == "" {
			fail(pair[0].Line, "a comma splits the number before %q; %s", name, numberAdvice)
		}
		if first, repeated := seen[fold(name)]; repeated {
			fail(pair[0].Line, "%s is already given on line %d", name, first)
		}
		seen[fold(name)] = pair[0].Line
		visit(pair[0], pair[1])
	}
}

func blank(n *yaml.Node) bool { return n.Kind == yaml.ScalarNode && n.Style == 0 && n.Value == "" }

// form is the keys of one of the format's structs.
type form struct {
	keys []key
	// short is the field that a bare value fills.
	short []int
}

func (f *form) keyNames() []string {
	var names []string
	for _, k := range f.keys {
		names = append(names, k.name)
	}
	return names
}

type key struct {
	name, folded string
	index        []int
}

// forms holds the form of each struct type that has been read.
var forms sync.Map

var wordBoundary = regexp.MustCompile(`([a-z])([A-Z])`)

func formOf(t reflect.Type) *form {
	if known, ok := forms.Load(t); ok {
		return known.(*form)
	}
	f := &form{}
	for _, field := range reflect.VisibleFields(t) {
		if field.Anonymous || !field.IsExported() {
			continue
		}
		snakeCase := strings.ToLower(wordBoundary.ReplaceAllString(field.Name, "${1}_$2"))
		f.keys = append(f.keys, key{name: snakeCase, folded: fold(field.Name), index: field.Index})
		if field.Tag.Get("scenario") == "short" || (field.Name == "Name" && f.short == nil) {
			f.short = field.Index
		}
	}
	forms.Store(t, f)
	return f
}
