package action

import (
	"errors"
	"regexp"
	"strings"
)

// A word is one argument of a plan line.
type word struct {
	text string
	// typed is the word with its quotes and backslashes.
	typed string
}

var (
	errOpenQuote = errors.New(
		`a quote is not closed: put a name with an apostrophe in double quotes, as "Hawk's Wing"`)
	// errContinued says that the line ends in a backslash, which joins the next line to it.
	errContinued = errors.New("the last line ends in a backslash")
)

// escapedInQuotes are the characters that a backslash escapes between double quotes. Before any other, it is text.
const escapedInQuotes = "\"\\$`"

// splitWords reads quotes, backslashes and a comment as a POSIX shell does. Nothing else is special.
// The shell libraries either drop a backslash between double quotes or give & ; ( ) < > | a meaning.
func splitWords(line string) (words []word, comment string, err error) {
	for {
		line = strings.TrimLeft(line, " \t")
		if line == "" || line[0] == '#' {
			return words, line, nil
		}
		next, err := readWord(line)
		if err != nil {
			return nil, "", err
		}
		words = append(words, next)
		line = line[len(next.typed):]
	}
}

func readWord(line string) (word, error) {
	var text strings.Builder
	var openQuote byte
	for at := 0; at < len(line); at++ {
		switch c := line[at]; {
		case openQuote == 0 && (c == ' ' || c == '\t'):
			return word{text: text.String(), typed: line[:at]}, nil
		case openQuote == 0 && (c == '"' || c == '\''):
			openQuote = c
		case openQuote != 0 && c == openQuote:
			openQuote = 0
		case c != '\\' || openQuote == '\'':
			text.WriteByte(c)
		case at+1 == len(line):
			return word{}, errContinued
		case openQuote == 0 || strings.IndexByte(escapedInQuotes, line[at+1]) >= 0:
			at++
			text.WriteByte(line[at])
		default:
			text.WriteByte(c)
		}
	}
	if openQuote != 0 {
		return word{}, errOpenQuote
	}
	return word{text: text.String(), typed: line}, nil
}

var (
	plainWord   = regexp.MustCompile(`^[\w.,:=/+-]+$`)
	quoteEscape = strings.NewReplacer(`\`, `\\`, `"`, `\"`, `$`, `\$`, "`", "\\`")
)

// quoteWord writes a word so that a plan, or a POSIX shell, reads it back whole.
func quoteWord(text string) string {
	if plainWord.MatchString(text) {
		return text
	}
	return `"` + quoteEscape.Replace(text) + `"`
}
