package action

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/aurorasim/aurorasim/internal/fault"
	"github.com/aurorasim/aurorasim/internal/lookup"
)

// patternSigns have a meaning in a pattern, unless a backslash comes first.
const patternSigns = `*?,\`

// Literal returns the pattern that matches a name and no other.
func Literal(name string) string {
	var escaped strings.Builder
	for _, r := range name {
		if strings.ContainsRune(patternSigns, r) {
			escaped.WriteByte('\\')
		}
		escaped.WriteRune(r)
	}
	return escaped.String()
}

// A pattern is the right side of a condition, ready for matching. All its text is folded.
type pattern struct {
	// names and ids are the alternatives that have no wildcard.
	names map[string]bool
	ids   map[int64]bool
	// wildcards holds the other alternatives. It may be nil.
	wildcards *regexp.Regexp
	// wantsNone is set by an empty pattern, as in "squadron=".
	wantsNone bool
}

// alternative is one part of a pattern, between its commas.
type alternative struct {
	// text has lost its escapes, and expression is the same as a regular expression.
	text, expression string
	hasWildcard      bool
}

func compilePattern(key Key, typed string) (*pattern, error) {
	p := &pattern{names: map[string]bool{}, ids: map[int64]bool{}}
	var expressions []string
	for _, part := range splitAlternatives(lookup.Fold(typed)) {
		alt := readAlternative(part)
		if err := alt.check(key); err != nil {
			return nil, err
		}
		if alt.hasWildcard {
			expressions = append(expressions, alt.expression)
			continue
		}
		p.names[alt.text] = true
		if id, isID := alt.id(key); isID {
			p.ids[id] = true
		}
	}
	if len(expressions) > 0 {
		var err error
		if p.wildcards, err = regexp.Compile(`^(?s:` + strings.Join(expressions, "|") + `)$`); err != nil {
			return nil, fault.New(fault.BadRequest, "the pattern of %s is too long", key)
		}
	}
	p.wantsNone = len(p.names)+len(expressions) == 0
	if p.wantsNone && !slices.Contains([]Key{SubFleetKey, SquadronKey, CarrierKey, NeedsKey}, key) {
		return nil, fault.New(fault.BadRequest, "%s has no pattern: %s=* matches all", key, key)
	}
	return p, nil
}

// splitAlternatives cuts at each comma that is not escaped, and leaves out the empty parts.
func splitAlternatives(text string) []string {
	var parts []string
	start := 0
	for at := 0; at <= len(text); at++ {
		switch {
		case at == len(text) || text[at] == ',':
			if part := strings.TrimSpace(text[start:at]); part != "" {
				parts = append(parts, part)
			}
			start = at + 1
		case escapesSign(text[at:]):
			at++
		}
	}
	return parts
}

// escapesSign is false for a backslash before anything else, which is a letter of the name.
func escapesSign(text string) bool {
	return len(text) > 1 && text[0] == '\\' && strings.IndexByte(patternSigns, text[1]) >= 0
}

func readAlternative(part string) alternative {
	var text, expression strings.Builder
	hasWildcard, escaped := false, false
	for at, r := range part {
		switch {
		case !escaped && escapesSign(part[at:]):
			escaped = true
			continue
		case !escaped && r == '*':
			expression.WriteString(".*")
			hasWildcard = true
		case !escaped && r == '?':
			expression.WriteString(".")
			hasWildcard = true
		default:
			expression.WriteString(regexp.QuoteMeta(string(r)))
		}
		text.WriteRune(r)
		escaped = false
	}
	return alternative{text: text.String(), expression: expression.String(), hasWildcard: hasWildcard}
}

// id reads a number, or a node as the tree shows it, as in fleet=fleet:4.
func (a alternative) id(key Key) (int64, bool) {
	id, err := strconv.ParseInt(strings.TrimPrefix(a.text, string(key)+":"), 10, 64)
	return id, err == nil
}

var idPattern = regexp.MustCompile(`^[0-9*?]+$`)

// check refuses what could never match, since a misspelt exclusion would choose too much.
func (a alternative) check(key Key) error {
	switch {
	case key == IDKey && !idPattern.MatchString(a.text):
		return fault.New(fault.BadRequest, "%q is not an ID: write digits, with commas between IDs", a.text)
	case key == NeedsKey && !a.hasWildcard && !slices.Contains(needWords(), a.text):
		return lookup.Unknown("need", a.text, needWords())
	default:
		return nil
	}
}

// matches reports whether any of an object's values fits.
func (p *pattern) matches(values []value) bool {
	if p.wantsNone {
		return len(values) == 0
	}
	return slices.ContainsFunc(values, p.matchesValue)
}

// matchesValue tries wildcards on the name alone. Otherwise name=F* would take every fighter by
// its hull, and fleet=1* would take fleet 12 along with the 1st Fleet.
func (p *pattern) matchesValue(v value) bool {
	name := lookup.Fold(v.name)
	switch {
	case p.names[name], v.id != 0 && p.ids[v.id]:
		return true
	case p.wildcards != nil && p.wildcards.MatchString(name):
		return true
	default:
		return slices.ContainsFunc(v.aliases, func(alias string) bool { return p.names[lookup.Fold(alias)] })
	}
}
