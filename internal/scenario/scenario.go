// Package scenario turns a short YAML file in game words into the rows of a
// save, and part of a save back into such a file. docs/scenarios.md is the format.
package scenario

import (
	"bytes"
	"fmt"
	"io"

	"github.com/aurorasim/aurorasim/internal/game"
)

// Limits, far above any file that a person would write.
const (
	maxBytes  = 4 << 20
	maxValues = 1_000_000 // once aliases are expanded
	maxDepth  = 200
	maxText   = 500 // bytes in one key, name or number
	maxRanks  = 30
	maxShips  = 100_000
	maxRows   = 1_000_000
)

const formatVersion = 1

// Scenario is a game that is ready to load or to save.
type Scenario struct {
	Rows *game.Rows
	// Layout is the save layout to build: "2.5", "2.6", "2.7" or "3".
	Layout string
}

// Error is a fault in a scenario's text.
type Error struct {
	Line  int // 0 when it concerns the whole file
	Cause string
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return e.Cause
	}
	return fmt.Sprintf("line %d: %s", e.Line, e.Cause)
}

// fail abandons Read, which returns the error. Nearly every key can be at
// fault, so passing errors up by hand would bury the format.
func fail(line int, format string, args ...any) {
	panic(&Error{Line: line, Cause: fmt.Sprintf(format, args...)})
}

// Parse reads a scenario from its text.
func Parse(text []byte) (*Scenario, error) { return Read(bytes.NewReader(text)) }

// Read reads a scenario from a file.
func Read(file io.Reader) (s *Scenario, err error) {
	text, err := ReadText(file, maxBytes)
	if err != nil {
		return nil, err
	}
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case *Error:
			err = cause
		default:
			panic(cause)
		}
	}()
	doc := decode(text)
	layout := layoutNamed(doc.Layout)
	return &Scenario{Rows: build(doc), Layout: layout}, nil
}
