// Package plan reads a text file of commands, one a line.
package plan

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/google/shlex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxBytes bounds a plan, at some tens of thousands of lines.
const MaxBytes = 4 << 20

// Line is one command.
type Line struct {
	Number int
	Words  []string
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Read splits a plan as a shell would, and leaves out comments and blank lines.
// The text is UTF-8, or UTF-16 with a byte order mark.
func Read(r io.Reader) ([]Line, error) {
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(r, unicode.BOMOverride(unicode.UTF8.NewDecoder())), MaxBytes+1))
	if err != nil {
		return nil, err
	}
	if len(text) > MaxBytes {
		return nil, fmt.Errorf("the plan is longer than the limit of %d MB", MaxBytes>>20)
	}
	var lines []Line
	for i, line := range strings.Split(lineEnds.Replace(string(text)), "\n") {
		words, err := split(line)
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", i+1, err)
		}
		if len(words) > 0 {
			lines = append(lines, Line{i + 1, words})
		}
	}
	return lines, nil
}

func split(line string) ([]string, error) {
	words, err := shlex.Split(line)
	if err != nil {
		return nil, errors.New(`a quote is not closed: put a name with an apostrophe in double quotes, as "Hawk's Wing"`)
	}
	for _, word := range words {
		if strings.ContainsAny(word, string([]rune{utf8.RuneError, 0})) {
			return nil, errors.New("this is not UTF-8 text: save the plan with the encoding UTF-8")
		}
		if name := word[strings.Index(word, ":")+1:]; strings.HasPrefix(name, "“") && !strings.Contains(line, `"`) && !strings.Contains(line, "'") {
			return nil, errors.New(`curly quotes do not quote: type straight ones (")`)
		}
	}
	return words, nil
}
