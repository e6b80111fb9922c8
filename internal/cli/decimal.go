package cli

import (
	"errors"
	"regexp"
	"strconv"
	"strings"

	"github.com/spf13/pflag"
)

// addDecimalFlag adds a numeric flag, whose default is the variable's present value.
// Use it for every number: pflag's own flags read 010 as 8, and take 0x10 and NaN.
func addDecimalFlag[T number](flags *pflag.FlagSet, into *T, name, usage string) {
	flags.Var(decimal[T]{into}, name, usage)
}

type number interface {
	~int | ~int64 | ~uint32 | ~float64
}

// A decimal is a flag's value that is read in base ten.
type decimal[T number] struct{ value *T }

var (
	wholePattern    = regexp.MustCompile(`^[+-]?\d+(_\d+)*$`)
	fractionPattern = regexp.MustCompile(`^[+-]?(\d+(_\d+)*\.?\d*|\.\d+)([eE][+-]?\d+)?$`)
)

func (decimal[T]) isWhole() bool { return T(1)/2 == 0 }

func (d decimal[T]) Set(text string) error {
	text = strings.TrimSpace(text)
	digits := strings.ReplaceAll(text, "_", "")
	var err error
	switch {
	case d.isWhole() && !wholePattern.MatchString(text):
		return errors.New("expected a whole number, such as 10")
	case d.isWhole():
		var whole int64
		whole, err = strconv.ParseInt(digits, 10, 64)
		*d.value = T(whole)
		if int64(*d.value) != whole {
			err = strconv.ErrRange
		}
	case !fractionPattern.MatchString(text):
		return errors.New("expected a number, such as 1500 or 2.5")
	default:
		var fraction float64
		fraction, err = strconv.ParseFloat(digits, 64)
		*d.value = T(fraction)
	}
	if err != nil {
		return errors.New("the number is out of range")
	}
	return nil
}

func (d decimal[T]) String() string {
	if d.isWhole() {
		return strconv.FormatInt(int64(*d.value), 10)
	}
	return strconv.FormatFloat(float64(*d.value), 'f', -1, 64)
}

func (decimal[T]) Type() string { return "number" }
