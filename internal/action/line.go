package action

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/aurorasim/aurorasim/internal/lookup"
)

// action reads the line as a command, unless it may not say what its writer meant.
func (l line) action() (Action, error) {
	if err := l.checkText(); err != nil {
		return Action{}, err
	}
	a, err := l.parse()
	if err != nil {
		return Action{}, l.blameNoBreakSpace(err)
	}
	return a, l.checkComment(a)
}

func (l line) parse() (Action, error) {
	definition, args, err := findVerb(l.command())
	if err != nil {
		return Action{}, err
	}
	var a Action
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.SetNormalizeFunc(LowerCaseFlags)
	definition.AddFlags(flags, &a)
	if err := flags.Parse(args); err != nil {
		return Action{}, definition.misuse("%w", explainFlagError(flags, err))
	}
	return definition.Finish(a, flags.Args())
}

// program is how the program is started in a terminal: aurorasim, .\aurorasim, C:\Tools\aurorasim.exe.
var program = regexp.MustCompile(`(?i)^(.*[\\/])?aurorasim(\.exe)?$`)

// command returns the words without those that a line pasted from a terminal has in front.
func (l line) command() []string {
	words := l.words
	// PowerShell needs an & before a path in quotes.
	if len(words) > 1 && words[0].typed == "&" {
		words = words[1:]
	}
	if len(words) > 1 && program.MatchString(strings.Trim(words[0].typed, `"'`)) {
		words = words[1:]
	}
	if len(words) > 1 && strings.EqualFold(words[0].text, "org") {
		words = words[1:]
	}
	texts := make([]string, len(words))
	for i, w := range words {
		texts[i] = w.text
	}
	return texts
}

// findVerb takes the verb out of the words.
func findVerb(words []string) (Definition, []string, error) {
	verb, words := cutCommandWord(words)
	if family := Family(verb); family == TriggerFamily || family == NavyFamily {
		var name string
		if name, words = cutCommandWord(words); name == "" {
			return Definition{}, nil, fmt.Errorf("this is not a whole command: say which %s command", family)
		}
		verb += " " + name
	}
	if verb == "" {
		return Definition{}, nil, errors.New("this is not a whole org or navy command")
	}
	definition, err := Define(Verb(verb))
	if err != nil {
		return Definition{}, nil, fmt.Errorf("%w (see aurorasim apply --help)", err)
	}
	return definition, words, nil
}

// cutCommandWord takes out the first word that is not a flag or a flag's value. As in a terminal, flags may come first.
func cutCommandWord(words []string) (found string, rest []string) {
	for at := 0; at < len(words); at++ {
		if !strings.HasPrefix(words[at], "-") {
			return strings.ToLower(words[at]), slices.Concat(words[:at], words[at+1:])
		}
		if !strings.Contains(words[at], "=") {
			at++
		}
	}
	return "", words
}

// LowerCaseFlags forgives the letter case of a flag, since flags are typed by hand.
func LowerCaseFlags(_ *pflag.FlagSet, name string) pflag.NormalizedName {
	return pflag.NormalizedName(strings.ToLower(name))
}

// wholePlanFlags are those that a pasted line may still have.
var wholePlanFlags = []string{
	"save", "game", "fix", "format", "output", "dry-run", "out", "overwrite", "no-backup", "no-spoilers",
	"ignore-running-game",
}

func explainFlagError(flags *pflag.FlagSet, err error) error {
	// Passed on, this error would make the command line print its help and report success.
	if errors.Is(err, pflag.ErrHelp) {
		return errors.New("a plan cannot ask for help")
	}
	unknown, isUnknown := errors.AsType[*pflag.NotExistError](err)
	if isUnknown && slices.Contains(wholePlanFlags, strings.ToLower(unknown.GetSpecifiedName())) {
		return fmt.Errorf("%w: it goes on apply, and not in the plan", err)
	}
	return WithNearestFlag(flags, err)
}

// WithNearestFlag adds the nearest flag to the error for an unknown one.
func WithNearestFlag(flags *pflag.FlagSet, err error) error {
	unknown, isUnknown := errors.AsType[*pflag.NotExistError](err)
	if !isUnknown {
		return err
	}
	var names []string
	flags.VisitAll(func(f *pflag.Flag) { names = append(names, f.Name) })
	if near := lookup.Nearest(unknown.GetSpecifiedName(), names); len(near) > 0 {
		return fmt.Errorf("%w: did you mean --%s?", err, near[0])
	}
	return err
}
