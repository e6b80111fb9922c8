package mcp

import (
	"maps"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/google/jsonschema-go/jsonschema"

	"github.com/aurorasim/aurorasim/internal/action"
	"github.com/aurorasim/aurorasim/internal/fault"
)

// text is what a flag would be given. A client may send an ID or a count of days as a number.
type text string

// UnmarshalJSON keeps a number as it was written.
func (t *text) UnmarshalJSON(value []byte) error {
	if jsontext.Value(value).Kind() == '"' {
		return json.Unmarshal(value, (*string)(t))
	}
	*t = text(value)
	return nil
}

// texts are the values of a flag that may be repeated. A single one needs no list.
type texts []string

// UnmarshalJSON takes a string or a list of them.
func (t *texts) UnmarshalJSON(value []byte) error {
	if jsontext.Value(value).Kind() == '"' {
		*t = make(texts, 1)
		return json.Unmarshal(value, &(*t)[0])
	}
	return json.Unmarshal(value, (*[]string)(t))
}

// words also splits at commas, as the flags that take fixed words do. An empty list stays apart from none.
func (t texts) words() []string {
	if t == nil {
		return nil
	}
	words := []string{}
	for _, item := range t {
		words = append(words, strings.Split(item, ",")...)
	}
	return words
}

// gameArguments stand for the flags that every command has.
type gameArguments struct {
	Game text  `json:"game,omitempty" jsonschema:"The game in the save, by ID or name. Leave it out for the usual one."`
	Fix  texts `json:"fix,omitempty"  jsonschema:"Quirks (bugs of the game) to switch off, by name, or all."`
}

// pageArguments choose a part of each list of a result.
type pageArguments struct {
	Offset int `json:"offset,omitempty" jsonschema:"How many entries of each list to skip. Give page.next_offset."`
	Limit  int `json:"limit,omitempty"  jsonschema:"The most entries of each list. Without it, as many as fit a page."`
}

// commonArguments are read for every tool, though not every tool offers them.
type commonArguments struct {
	gameArguments
	pageArguments
}

type whereArgument struct {
	Where texts `json:"where,omitempty" jsonschema:"Conditions that must all match: KEY=PATTERN or KEY!=PATTERN."`
}

func (a whereArgument) selector() (action.Selector, error) {
	selector, err := action.ParseSelector(a.Where...)
	return selector, fault.In("where", err)
}

type assumeArgument struct {
	Assume texts `json:"assume,omitempty" jsonschema:"What-ifs, in memory only, such as colony:Luna.fuel=0."`
}

type allArgument struct {
	All bool `json:"all,omitempty" jsonschema:"Taken as on the command line. The JSON always has everything."`
}

type dryRunArgument struct {
	DryRun bool `json:"dry_run,omitempty" jsonschema:"Give the result and write nothing."`
}

// readArguments returns the arguments without those that are null, which some clients send for "not given".
func readArguments(input *jsonschema.Resolved, given jsontext.Value) (jsontext.Value, commonArguments, error) {
	var common commonArguments
	if len(given) == 0 || given.Kind() == 'n' {
		given = jsontext.Value("{}")
	}
	var arguments map[string]any
	if err := json.Unmarshal(given, &arguments); err != nil {
		return nil, common, fault.New(fault.BadRequest, "the arguments must be one JSON object: %w", err)
	}
	maps.DeleteFunc(arguments, func(_ string, value any) bool { return value == nil })

	known := input.Schema().Properties
	for _, name := range slices.Sorted(maps.Keys(arguments)) {
		if known[name] == nil {
			return nil, common, fault.New(fault.BadRequest,
				"unknown argument %q: this tool takes %s", name, strings.Join(slices.Sorted(maps.Keys(known)), ", "))
		}
	}
	if err := input.Validate(arguments); err != nil {
		return nil, common, fault.New(fault.BadRequest, "the arguments do not fit the tool's schema: %w", err)
	}
	given, err := json.Marshal(arguments)
	if err == nil {
		err = json.Unmarshal(given, &common)
	}
	return given, common, fault.Wrap(fault.BadRequest, err)
}
