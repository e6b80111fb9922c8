package action

import (
	"slices"
	"strings"
	"sync"

	"github.com/spf13/pflag"

	"github.com/aurorasim/aurorasim/internal/fault"
	"github.com/aurorasim/aurorasim/internal/lookup"
)

// Definition is all that the command line and a plan know of a verb: its help, its arguments and its flags.
type Definition struct {
	Verb Verb
	// Usage is the arguments as the help shows them, such as "NODE NAME".
	Usage                string
	Short, Long, Example string
	Args                 []Arg

	flags []flag
	// check may be nil.
	check func(Action) error
}

// Arg is an argument that is known by its place.
type Arg struct {
	// Wanted describes it in an error, such as "the new name".
	Wanted   string
	Optional bool
	// Kinds are the nodes that it may be, and Words the fixed words. Both are empty for free text.
	Kinds []lookup.Kind
	Words []string

	field func(*Action) *string
}

var definitions = sync.OnceValue(func() []Definition { return slices.Concat(orgVerbs(), triggerVerbs(), navyVerbs()) })

// Definitions lists every verb.
func Definitions() []Definition { return slices.Clone(definitions()) }

// Define returns a verb's definition.
func Define(verb Verb) (Definition, error) {
	var verbs []Verb
	for _, definition := range definitions() {
		if definition.Verb == verb {
			return definition, nil
		}
		verbs = append(verbs, definition.Verb)
	}
	return Definition{}, lookup.Unknown("command", string(verb), verbs)
}

// AddFlags adds the verb's flags, which fill the action as they are parsed.
func (d Definition) AddFlags(flags *pflag.FlagSet, a *Action) {
	for _, f := range d.flags {
		f.add(flags, a)
	}
}

// FlagNames lists the verb's flags as they are typed, such as --into.
func (d Definition) FlagNames() []string {
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	d.AddFlags(flags, &Action{})
	var names []string
	flags.VisitAll(func(f *pflag.Flag) { names = append(names, "--"+f.Name) })
	return names
}

// Wanted describes the arguments that a line must have, now that it is known to have some.
func (d Definition) Wanted(given int) []string {
	var wanted []string
	for i, arg := range d.Args {
		if !arg.Optional || i < given {
			wanted = append(wanted, arg.Wanted)
		}
	}
	return wanted
}

// Finish completes an action whose flags have been parsed, and checks it.
func (d Definition) Finish(a Action, args []string) (Action, error) {
	wanted := d.Wanted(len(args))
	if len(args) < len(wanted) {
		return Action{}, d.misuse("missing %s", wanted[len(args)])
	}
	if len(args) > len(wanted) {
		return Action{}, d.misuse("unexpected argument %q: put a name with spaces in quotes", args[len(wanted)])
	}
	a.Verb = d.Verb
	for i, text := range args {
		arg := d.Args[i]
		if arg.Optional && text == "" {
			return Action{}, d.misuse("%s is empty", arg.Wanted)
		}
		*arg.field(&a) = text
	}
	a.Noun, a.By = plural(a.Noun), Key(lookup.Fold(string(a.By)))
	return a, a.Check()
}

// plural takes "Ship" for "ships".
func plural(noun Noun) Noun {
	word := Noun(lookup.Fold(string(noun)))
	if word+"s" == ShipsNoun || word+"s" == FleetsNoun {
		return word + "s"
	}
	return word
}

func (d Definition) misuse(format string, args ...any) error {
	return fault.New(fault.BadRequest, format+" (see %s --help)", append(args, d.Verb.Command())...)
}

// words are what follows the verb.
func (d Definition) words(a *Action) []string {
	var args, flags []string
	for _, arg := range d.Args {
		if text := *arg.field(a); text != "" || !arg.Optional {
			args = append(args, text)
		}
	}
	for _, f := range d.flags {
		flags = append(flags, f.words(a)...)
	}
	looksLikeFlag := func(text string) bool { return strings.HasPrefix(text, "-") }
	if slices.ContainsFunc(args, looksLikeFlag) {
		return slices.Concat(flags, []string{"--"}, args)
	}
	return slices.Concat(args, flags)
}
