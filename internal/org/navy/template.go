package navy

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/aurorasim/aurorasim/internal/lookup"
)

// A field is what a template can hold in braces.
type field string

const (
	numberField field = "n"
	classField  field = "class"
	hullField   field = "hull"
	fleetField  field = "fleet"
	systemField field = "system"
)

var fields = []field{numberField, classField, hullField, fleetField, systemField}

// Template is a name with blanks, such as "Hornet {n:2}".
type Template []templatePart

// templatePart is plain text, or else a field.
type templatePart struct {
	text  string
	field field
	// digits is the least width of the number.
	digits int
}

var templateToken = regexp.MustCompile(`\{\{|\}\}|\{[^{}]*\}|[{}]|[^{}]+`)

// ParseTemplate reads {n}, {n:2}, {class}, {hull}, {fleet} and {system}. A doubled brace is a brace.
func ParseTemplate(text string) (Template, error) {
	var template Template
	for _, token := range templateToken.FindAllString(text, -1) {
		switch {
		case token == "{{" || token == "}}":
			template = append(template, templatePart{text: token[:1]})
		case token == "{" || token == "}":
			return nil, fmt.Errorf("%q has a %s with no partner: write it twice for a name with a brace", text, token)
		case token[0] == '{':
			part, err := parseField(token)
			if err != nil {
				return nil, err
			}
			template = append(template, part)
		default:
			template = append(template, templatePart{text: token})
		}
	}
	return template, nil
}

func parseField(token string) (templatePart, error) {
	name, width, hasWidth := strings.Cut(lookup.Fold(strings.Trim(token, "{}")), ":")
	part := templatePart{field: field(name)}
	if !slices.Contains(fields, part.field) {
		return part, fmt.Errorf(
			"a name cannot hold %s: choose from {n}, {n:2}, {class}, {hull}, {fleet} and {system}", token)
	}
	if !hasWidth {
		return part, nil
	}
	digits, err := strconv.Atoi(width)
	if part.field != numberField || err != nil || digits < 1 || digits > 9 {
		return part, fmt.Errorf("%s will not do: only {n} takes a width, from {n:1} to {n:9}", token)
	}
	part.digits = digits
	return part, nil
}

// fill makes the name of the object with that number.
func (t Template) fill(number int, values map[field]string) string {
	var name strings.Builder
	for _, part := range t {
		switch part.field {
		case "":
			name.WriteString(part.text)
		case numberField:
			fmt.Fprintf(&name, "%0*d", part.digits, number)
		default:
			name.WriteString(values[part.field])
		}
	}
	return name.String()
}

func (t Template) has(f field) bool { return t.index(f) >= 0 }

// index is the place of a field's first use, or -1.
func (t Template) index(f field) int {
	return slices.IndexFunc(t, func(part templatePart) bool { return part.field == f })
}
