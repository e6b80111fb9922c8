package store

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/raw"
)

// A field ties a column to one value of a flat row.
type field struct {
	column string
	// parts are those that need the column. With none, all that need its table do.
	parts Parts
	// optional columns are absent from some layouts, and then read as the zero value.
	optional bool
	// formerly is the column's name in older layouts.
	formerly string
	// replacement is a column of later layouts that takes this one's place, even where both are present.
	replacement string
	// incidental values are the game's bookkeeping: where the file has no column for one, it is not saved.
	incidental bool

	// load takes a value of any storage type but NULL.
	load func(stored any) error
	// value is what to store: an int64, a float64 or a string.
	value func() any
}

func (f field) only(parts Parts) field          { f.parts = parts; return f }
func (f field) ifPresent() field                { f.optional = true; return f }
func (f field) formerlyNamed(name string) field { f.formerly = name; return f }

// replacedBy makes the field give way to another column.
func (f field) replacedBy(name string) field { f.replacement = name; return f.ifPresent() }

// writeOnly marks a column that the game's actions set, and that no rule reads.
func (f field) writeOnly() field { f.incidental = true; return f.only(never) }

func (f field) isText() bool {
	_, is := f.value().(string)
	return is
}

// An oddity is a value that can be read, but that the game would not have written.
type oddity string

func (o oddity) Error() string { return string(o) }

const (
	oddNull     oddity = "is NULL, read as 0; the game may fail to load that table"
	oddBlank    oddity = "is empty, read as 0"
	oddFraction oddity = "has a fraction, which was dropped"
)

func id[T ~int64](column string, p *T) field { return integer(column, p, game.MaxAmount) }

// whole is a count or a kind, which the game holds in 32 bits.
func whole[T ~int](column string, p *T) field { return integer(column, p, math.MaxInt32) }

func integer[T ~int | ~int64](column string, p *T, limit int64) field {
	return field{column: column, value: func() any { return int64(*p) }, load: func(stored any) error {
		n, exact := stored.(int64)
		var odd error
		if !exact {
			var f float64
			f, odd = number(stored)
			n = int64(f)
			if float64(n) != f {
				odd = oddFraction
			}
		}
		if n > limit || n < -limit-1 {
			return outOfRange(n)
		}
		*p = T(n)
		return odd
	}}
}

func float[T ~float64](column string, p *T) field {
	return field{column: column, value: func() any { return float64(*p) }, load: func(stored any) error {
		f, err := number(stored)
		*p = T(f)
		return err
	}}
}

func amount[U game.Unit](column string, p *game.Amount[U]) field {
	return field{column: column, value: func() any { return p.Float() }, load: func(stored any) error {
		f, odd := number(stored)
		n, err := game.FromFloat(f)
		if err != nil {
			return err
		}
		*p = game.Amount[U](n)
		return odd
	}}
}

func flag(column string, p *bool) field {
	value := func() any {
		if *p {
			return int64(1)
		}
		return int64(0)
	}
	return field{column: column, value: value, load: func(stored any) error {
		if word, isText := stored.(string); isText {
			if set, known := raw.FlagWord(word); known {
				*p = set
				return nil
			}
		}
		f, err := number(stored)
		*p = f != 0
		return err
	}}
}

// coded is a value that the column holds as its index in codes. Any other number reads as otherwise.
func coded[T comparable](column string, p *T, codes []T, otherwise T) field {
	value := func() any {
		if code := slices.Index(codes, *p); code >= 0 {
			return int64(code)
		}
		return int64(slices.Index(codes, otherwise))
	}
	return field{column: column, value: value, load: func(stored any) error {
		f, err := number(stored)
		*p = otherwise
		if code := int(f); code >= 0 && code < len(codes) {
			*p = codes[code]
		}
		return err
	}}
}

func text(column string, p *string) field {
	return field{column: column, value: func() any { return *p }, load: func(stored any) error {
		switch v := stored.(type) {
		case string:
			*p = v
		case []byte:
			*p = string(v)
		default:
			*p = fmt.Sprint(v)
		}
		return checkText(*p)
	}}
}

// scan loads a stored value into the row. NULL is 0, false or no text.
func (f field) scan(stored any) error {
	switch {
	case stored != nil:
		return f.load(stored)
	case f.isText():
		return f.load("")
	default:
		return errors.Join(f.load(int64(0)), oddNull)
	}
}

// number reads a stored value, and gives 0 with an error. SQLite lets any column hold any type.
func number(stored any) (float64, error) {
	var f float64
	switch v := stored.(type) {
	case int64:
		f = float64(v)
	case float64:
		f = v
	case string:
		return numberInText(v)
	default:
		return 0, errors.New("holds binary data, not a number")
	}
	if !(math.Abs(f) < game.MaxAmount) {
		return 0, outOfRange(stored)
	}
	return f, nil
}

func numberInText(s string) (float64, error) {
	switch strings.ToUpper(strings.TrimSpace(s)) {
	case "TRUE":
		return 1, nil
	case "FALSE":
		return 0, nil
	case "":
		return 0, oddBlank
	}
	if strings.Trim(s, "0123456789+-.,eE ") != "" {
		// The text is not quoted: it could be a name, and so a spoiler.
		return 0, errors.New("holds text that is not a number")
	}
	f, err := strconv.ParseFloat(strings.TrimSpace(s), 64)
	if err != nil {
		return 0, fmt.Errorf("holds %.40q, which is not a number", s)
	}
	return number(f)
}

func outOfRange(v any) error { return fmt.Errorf("holds %v, which is out of range", v) }
