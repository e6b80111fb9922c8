package scenario

import (
	"math"
	"regexp"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
	"golang.org/x/text/unicode/norm"

	"github.com/aurorasim/aurorasim/internal/game"
)

func scalar(n *yaml.Node, what string) string {
	if n.Kind != yaml.ScalarNode {
		fail(n.Line, "expected %s, not a list or keys", what)
	}
	if len(n.Value) > maxText {
		fail(n.Line, "%s can be at most %d bytes long", what, maxText)
	}
	if n.Style != 0 {
		return n.Value
	}
	return typed(n.Value)
}

// typed cleans up text that was not quoted.
func typed(text string) string { return norm.NFC.String(strings.TrimSpace(text)) }

func yesOrNo(n *yaml.Node) bool {
	switch fold(scalar(n, "true or false")) {
	case "true", "yes", "on":
		return true
	case "false", "no", "off":
	default:
		fail(n.Line, "%q is neither true nor false", n.Value)
	}
	return false
}

const numberAdvice = "write a thousand as 1000 or 1_000, and a half as 0.5"

// A leading zero is refused: it is what is left of [1,000], and YAML reads it as octal.
var numeral = regexp.MustCompile(`^[-+]?((0|[1-9]\d*(_\d+)*)(\.\d+)?|\.\d+)([eE][-+]?\d+)?$`)

func float(n *yaml.Node, text string) float64 {
	text = strings.TrimSpace(text)
	if !numeral.MatchString(text) {
		fail(n.Line, "%q is not a plain number; %s", n.Value, numberAdvice)
	}
	f, err := strconv.ParseFloat(strings.ReplaceAll(text, "_", ""), 64)
	if err != nil || math.Abs(f) >= game.MaxAmount {
		fail(n.Line, "%s is too large; numbers stay below %g", text, game.MaxAmount)
	}
	return f
}

func decimal(n *yaml.Node, text string) number {
	amount, err := game.FromFloat(float(n, text))
	if err != nil {
		fail(n.Line, "%v", err)
	}
	return amount
}

// whole keeps to 32 bits, as the game does.
func whole(n *yaml.Node) int64 {
	f := float(n, scalar(n, "a whole number"))
	if f != math.Trunc(f) || f < 0 || f > math.MaxInt32 {
		fail(n.Line, "%s is not a whole number from 0 to %d", n.Value, math.MaxInt32)
	}
	return int64(f)
}

func point(n *yaml.Node) game.Point {
	if n.Kind != yaml.SequenceNode || len(n.Content) != 2 {
		fail(n.Line, "a position is two numbers, such as [1000, -250]")
	}
	x, y := n.Content[0], n.Content[1]
	return game.Point{X: game.Km(float(x, scalar(x, "a number"))), Y: game.Km(float(y, scalar(y, "a number")))}
}

// ref names another entry: by name, by ID, "none", or "missing 99" for a dead link.
type ref struct {
	line    int
	given   bool
	name    string
	id      int64
	missing bool
}

var bareID = regexp.MustCompile(`(?i)^(missing\s+)?(\d+)$`)

func (r *ref) read(_ *decoder, n *yaml.Node) {
	text := scalar(n, "a name or an ID")
	*r = ref{line: n.Line, given: true}
	switch match := bareID.FindStringSubmatch(text); {
	case n.Style == 0 && match != nil:
		r.id, r.missing = whole(&yaml.Node{Kind: yaml.ScalarNode, Line: n.Line, Value: match[2]}), match[1] != ""
	case n.Style == 0 && fold(text) == "none":
	case text == "":
		fail(n.Line, "expected a name or an ID")
	default:
		r.name = text
	}
}

// word is one of a fixed set of words, or the game's number for it.
type word struct{ ref }

// duration is game time: seconds, or a figure with s, h, d or y.
type duration struct{ seconds game.Seconds }

var timeUnits = map[string]int{"": 1, "s": 1, "h": game.Hour, "d": game.Day, "y": game.Year}

func (t *duration) read(_ *decoder, n *yaml.Node) {
	text := strings.ToLower(scalar(n, "a time"))
	figure := strings.TrimRight(text, "abcdefghijklmnopqrstuvwxyz")
	unit, ok := timeUnits[text[len(figure):]]
	if !ok {
		fail(n.Line, "%q is not a time such as 3600, 8h, 5d or 2y", n.Value)
	}
	t.seconds = game.Seconds(decimal(n, figure).Times(unit))
}

func (t *duration) or(seconds int) game.Seconds {
	if t == nil {
		return game.Seconds(game.N(seconds))
	}
	return t.seconds
}

// share is a figure, or a percentage of some whole.
type share struct {
	given, percent bool
	figure         number
}

func (s *share) read(_ *decoder, n *yaml.Node) {
	text := scalar(n, "a number or a percentage")
	switch fold(text) {
	case "all", "full":
		text = "100%"
	case "none", "empty":
		text = "0"
	}
	text, percent := strings.CutSuffix(text, "%")
	*s = share{given: true, percent: percent, figure: decimal(n, text)}
}

// of gives the whole when no share is stated.
func (s share) of(whole number) number {
	switch {
	case !s.given:
		return whole
	case s.percent:
		return whole.Mul(s.figure).Div(game.N(100))
	default:
		return s.figure
	}
}

// pairs is a map from names to values that keeps its order.
type pairs[V any] []pair[V]

type pair[V any] struct {
	key   ref
	value V
}

func (p *pairs[V]) read(d *decoder, n *yaml.Node) {
	if n.Kind != yaml.MappingNode {
		fail(n.Line, "expected names and values, such as {Name: 1}")
	}
	*p = pairs[V]{}
	eachKey(n, func(key, value *yaml.Node) {
		var item pair[V]
		d.fill(key, &item.key)
		d.fill(value, &item.value)
		*p = append(*p, item)
	})
}

// load is a ship's missiles: counts by type, or a percentage of its class's loadout.
type load struct {
	counts pairs[number]
	share  share
}

func (l *load) read(d *decoder, n *yaml.Node) {
	if n.Kind != yaml.ScalarNode {
		l.counts.read(d, n)
		return
	}
	l.share.read(d, n)
	if !l.share.percent && !l.share.figure.IsZero() {
		fail(n.Line, "ordnance is a percentage, none, or counts such as {Lance: %s}", n.Value)
	}
}

// place is coordinates, or the name of something that has them.
type place struct {
	point *game.Point
	near  ref
}

func (p *place) read(d *decoder, n *yaml.Node) {
	if n.Kind == yaml.ScalarNode {
		p.near.read(d, n)
	} else {
		p.point = new(point(n))
	}
}
