package report

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"

	"github.com/aurorasim/aurorasim/internal/game"
)

// Figure writes an amount for reading, as 1,234.5. It is cut at two places and
// never rounded up, so a figure below a threshold never looks as if it reached it.
func Figure[U game.Unit](a game.Amount[U]) string {
	cut := a.Times(100).Trunc().Div(game.N(100))
	if cut.IsZero() {
		return a.String()
	}
	whole, fraction, _ := strings.Cut(cut.String(), ".")
	if !cut.Trunc().IsZero() {
		whole = Whole(cut.Int())
	}
	return strings.TrimSuffix(whole+"."+fraction, ".")
}

// Whole writes a whole number for reading, as 1,234.
func Whole[I ~int | ~int64](n I) string { return humanize.Comma(int64(n)) }

// Digits writes an ID or a count for CSV.
func Digits[I ~int | ~int64](n I) string { return strconv.FormatInt(int64(n), 10) }

// Count writes "1 fleet" or "1,200 fleets".
func Count(n int, noun string) string { return Whole(n) + " " + english.PluralWord(n, noun, "") }

// Join lists words with commas.
func Join[Word ~string](words []Word) string {
	return strings.Join(Each(words, func(word Word) string { return string(word) }), ", ")
}

// Capitalise raises the first letter of a text.
func Capitalise(text string) string {
	_, size := utf8.DecodeRuneInString(text)
	return strings.ToUpper(text[:size]) + text[size:]
}

// Series lists up to most items as "a, b and c", and counts the rest.
func Series(items []string, most int) string {
	if len(items) > most {
		items = append(items[:most:most], Whole(len(items)-most)+" more")
	}
	return english.WordSeries(items, "and")
}

// Date writes a time on the game's clock.
func Date(g game.GameRow, at game.Seconds) string { return g.Date(at).Format("2 January 2006 15:04") }

// DateISO writes the same time for a program. The game's clock has no time zone.
func DateISO(g game.GameRow, at game.Seconds) string { return g.Date(at).Format("2006-01-02T15:04:05") }

// Span writes a length of time in the largest unit that suits it.
func Span(length game.Seconds) string {
	unit, name := 1, "second"
	switch seconds := length.Int(); {
	case seconds >= game.Day:
		unit, name = game.Day, "day"
	case seconds >= game.Hour && seconds%game.Hour == 0:
		unit, name = game.Hour, "hour"
	}
	count := length.Div(game.N(unit)).Round(1)
	if !count.Equal(game.Seconds(game.N(1))) {
		name += "s"
	}
	return fmt.Sprintf("%s %s", Figure(count), name)
}

// spanInWords writes a rule's length of time as it would be spoken.
func spanInWords(seconds int) string {
	switch seconds {
	case game.Hour:
		return "an hour"
	case 5 * game.Day:
		return "five days"
	case game.Year:
		return "a year"
	default:
		return Span(game.Seconds(game.N(seconds)))
	}
}

// blankZero leaves a count of nothing out of a table.
func blankZero(n int) string {
	if n == 0 {
		return ""
	}
	return Whole(n)
}
