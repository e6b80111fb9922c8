package action

import (
	"errors"
	"strconv"
	"strings"

	"github.com/spf13/pflag"
)

// A flag ties a name to a field of an action, in both directions.
type flag struct {
	add func(*pflag.FlagSet, *Action)
	// words is nil while the field has its zero value.
	words func(*Action) []string
}

// A format reads and writes one type of value.
type format[T any] struct {
	// typeName and zero are as pflag's own flags give them, for the help.
	typeName, zero string
	parse          func(string) (T, error)
	print          func(T) string
}

func text[T ~string]() format[T] {
	return format[T]{
		typeName: "string",
		parse:    func(typed string) (T, error) { return T(typed), nil },
		print:    func(v T) string { return string(v) },
	}
}

var boolean = format[bool]{typeName: "bool", zero: "false", parse: strconv.ParseBool, print: strconv.FormatBool}

// whole is always decimal. pflag's own would read 033 as 27.
func whole[T ~int | ~int64]() format[T] {
	return format[T]{
		typeName: "int64",
		zero:     "0",
		parse: func(typed string) (T, error) {
			n, err := strconv.ParseInt(strings.TrimSpace(typed), 10, 64)
			if err != nil {
				return 0, errors.New("give a whole number, in digits")
			}
			return T(n), nil
		},
		print: func(v T) string { return strconv.FormatInt(int64(v), 10) },
	}
}

func decimal[T ~float64]() format[T] {
	return format[T]{
		typeName: "float64",
		zero:     "0",
		parse: func(typed string) (T, error) {
			n, err := strconv.ParseFloat(strings.TrimSpace(typed), 64)
			if err != nil || strings.ContainsAny(typed, "xX") {
				return 0, errors.New("give a number in digits, with a point and no commas, such as 50000 or 22.5")
			}
			return T(n), nil
		},
		print: func(v T) string { return strconv.FormatFloat(float64(v), 'f', -1, 64) },
	}
}

// withDefault makes the help show what a flag means when it is left out.
func (f format[T]) withDefault(shown string) format[T] {
	f.zero = shown
	return f
}

// flagValue is a pflag.Value that hands on what it reads.
type flagValue[T any] struct {
	format format[T]
	store  func(T)
}

func (v flagValue[T]) Set(typed string) error {
	parsed, err := v.format.parse(typed)
	if err == nil {
		v.store(parsed)
	}
	return err
}

func (v flagValue[T]) String() string { return v.format.zero }

func (v flagValue[T]) Type() string { return v.format.typeName }

func (f format[T]) addFlag(flags *pflag.FlagSet, name, usage string, store func(T)) {
	added := flags.VarPF(flagValue[T]{format: f, store: store}, name, "", usage)
	if f.typeName == boolean.typeName {
		added.NoOptDefVal = "true"
	}
}

func (f format[T]) flagWords(name string, v T) []string {
	switch printed := f.print(v); {
	case f.typeName != boolean.typeName:
		return []string{"--" + name, printed}
	case printed == "true":
		return []string{"--" + name}
	default:
		return []string{"--" + name + "=" + printed}
	}
}

// plain is a flag whose zero value means the same as leaving it out.
func plain[T comparable](name string, f format[T], field func(*Action) *T, usage string) flag {
	return flag{
		add: func(flags *pflag.FlagSet, a *Action) {
			f.addFlag(flags, name, usage, func(v T) { *field(a) = v })
		},
		words: func(a *Action) []string {
			var zero T
			if *field(a) == zero {
				return nil
			}
			return f.flagWords(name, *field(a))
		},
	}
}

// optional is a flag whose field stays nil when it is left out.
func optional[T any](name string, f format[T], field func(*Action) **T, usage string) flag {
	return flag{
		add: func(flags *pflag.FlagSet, a *Action) {
			f.addFlag(flags, name, usage, func(v T) { *field(a) = &v })
		},
		words: func(a *Action) []string {
			if *field(a) == nil {
				return nil
			}
			return f.flagWords(name, **field(a))
		},
	}
}

// shipsFlag takes a line of CSV, so a name with a comma or a quote goes in quotes of its own.
var shipsFlag = flag{
	add: func(flags *pflag.FlagSet, a *Action) {
		flags.StringSliceVar(&a.Ships, "ships", nil,
			"the `SHIPS` selected in the ship list, by ID or name, with commas")
	},
	words: func(a *Action) []string {
		if len(a.Ships) == 0 {
			return nil
		}
		cells := make([]string, len(a.Ships))
		for i, ship := range a.Ships {
			cells[i] = ship
			if ship == "" || strings.ContainsAny(ship, `,"`) {
				cells[i] = `"` + strings.ReplaceAll(ship, `"`, `""`) + `"`
			}
		}
		return []string{"--ships", strings.Join(cells, ",")}
	},
}

var whereFlag = flag{
	add: func(flags *pflag.FlagSet, a *Action) { flags.Var(&a.Where, "where", WhereUsage) },
	words: func(a *Action) []string {
		var words []string
		for _, condition := range a.Where {
			words = append(words, "--where", condition.String())
		}
		return words
	},
}
