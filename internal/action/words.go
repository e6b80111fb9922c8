package action

import (
	"errors"
	"regexp"
	"strings"
)

// A line is one command of a plan, cut into words.
type line struct {
	words   []word
	comment string
	// length is how much of the plan it takes up, with its line ends.
	length int
}

// A word is one argument of a line.
type word struct {
	text string
	// typed is the word with its quotes and backslashes.
	typed string
}

var errOpenQuote = errors.New(
	`a quote is not closed: put a name with an apostrophe in double quotes, as "Hawk's Wing"`)

// readLine reads quotes, backslashes and a comment as a POSIX shell does. Nothing else is special.
// The shell libraries either drop a backslash between double quotes or give & ; ( ) < > | a meaning.
func readLine(plan string) (line, error) {
	var l line
	rest := strings.TrimLeft(plan, " \t"+noBreakSpace)
	for {
		rest = strings.TrimLeft(rest, " \t")
		if next, continued := strings.CutPrefix(rest, "\\\n"); continued {
			rest = next
			continue
		}
		if rest == "" || rest[0] == '\n' || rest[0] == '#' {
			l.comment, rest, _ = strings.Cut(rest, "\n")
			l.length = len(plan) - len(rest)
			return l, nil
		}
		next, err := readWord(rest)
		if err != nil {
			return line{}, err
		}
		l.words, rest = append(l.words, next), rest[len(next.typed):]
	}
}

// escapedInQuotes are what a backslash escapes between double quotes. Before anything else, it is text.
const escapedInQuotes = "\"\\$`\n"

// readWord lets no quote run past its line, or two stray apostrophes would join two commands in silence.
func readWord(rest string) (word, error) {
	var text strings.Builder
	var openQuote byte
	at := 0
	for ; at < len(rest) && !endsWord(rest[at], openQuote); at++ {
		switch c := rest[at]; {
		case openQuote == 0 && (c == '"' || c == '\''):
			openQuote = c
		case openQuote != 0 && c == openQuote:
			openQuote = 0
		case c != '\\' || openQuote == '\'':
			text.WriteByte(c)
		case rest[at+1:] == "" || rest[at+1:] == "\n":
			return word{}, errors.New(`the plan ends in a backslash: write \\ for one that is part of a name`)
		case openQuote == 0 || strings.IndexByte(escapedInQuotes, rest[at+1]) >= 0:
			at++
			text.WriteString(strings.TrimSuffix(rest[at:at+1], "\n"))
		default:
			text.WriteByte(c)
		}
	}
	if openQuote != 0 {
		return word{}, errOpenQuote
	}
	return word{text: text.String(), typed: rest[:at]}, nil
}

func endsWord(c, openQuote byte) bool {
	return c == '\n' || (openQuote == 0 && (c == ' ' || c == '\t'))
}

var (
	plainWord   = regexp.MustCompile(`^[\w.,:=/+-]+$`)
	quoteEscape = strings.NewReplacer(`\`, `\\`, `"`, `\"`, `$`, `\$`, "`", "\\`")
)

// quoteWord writes a word so that a plan reads it back whole.
func quoteWord(text string) string {
	if plainWord.MatchString(text) {
		return text
	}
	return `"` + quoteEscape.Replace(text) + `"`
}
