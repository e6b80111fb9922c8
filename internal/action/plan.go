package action

import (
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/aurorasim/aurorasim/internal/fault"
)

// MaxPlanBytes bounds a plan, at some tens of thousands of lines.
const MaxPlanBytes = 4 << 20

// Step is an action and its place in a plan.
type Step struct {
	// Line counts from 1. It is 0 for a command that is given by itself.
	Line   int
	Action Action
}

// Plan is actions to carry out in order, all or nothing.
type Plan []Step

// PlanOf makes a plan with one action a line.
func PlanOf(actions ...Action) Plan {
	plan := make(Plan, len(actions))
	for i, a := range actions {
		plan[i] = Step{Line: i + 1, Action: a}
	}
	return plan
}

// Text is the plan as a file, with one action a line.
func (p Plan) Text() (string, error) {
	var text strings.Builder
	for _, step := range p {
		line, err := step.Action.PlanLine()
		if err != nil {
			return "", step.Blame(err)
		}
		text.WriteString(line + "\n")
	}
	return text.String(), nil
}

// LineError is an error in one line of a plan.
type LineError struct {
	Line  int
	Cause error
}

func (e *LineError) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Cause) }

// Unwrap returns the cause.
func (e *LineError) Unwrap() error { return e.Cause }

// Blame puts the step's line on an error, if it has one.
func (s Step) Blame(err error) error {
	if s.Line == 0 {
		return err
	}
	return &LineError{Line: s.Line, Cause: err}
}

// lineEnds also drops the byte order mark that is left where two files were joined.
var lineEnds = strings.NewReplacer("\r\n\uFEFF", "\n", "\n\uFEFF", "\n", "\r\n", "\n", "\r", "\n")

// ReadPlan reads one action from each line, and leaves out comments and blank lines.
// The text is UTF-8, or UTF-16 with a byte order mark.
func ReadPlan(r io.Reader) (Plan, error) {
	decoded := transform.NewReader(r, unicode.BOMOverride(unicode.UTF8.NewDecoder()))
	text, err := io.ReadAll(io.LimitReader(decoded, MaxPlanBytes+1))
	if err != nil {
		return nil, fault.Wrap(fault.BadFile, err)
	}
	if len(text) > MaxPlanBytes {
		return nil, fault.New(fault.BadFile, "the plan is longer than the limit of %d MB", MaxPlanBytes>>20)
	}
	var plan Plan
	for rest, number := lineEnds.Replace(string(text)), 1; rest != ""; {
		step := Step{Line: number}
		next, err := readLine(rest)
		if err == nil && len(next.words) > 0 {
			step.Action, err = next.action()
			plan = append(plan, step)
		}
		if err != nil {
			return nil, &fault.Error{Code: fault.BadFile, Cause: step.Blame(err)}
		}
		number += strings.Count(rest[:next.length], "\n")
		rest = rest[next.length:]
	}
	return plan, nil
}
