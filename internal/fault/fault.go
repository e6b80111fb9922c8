// Package fault gives an error a stable code that programs can test.
//
// A message never names a flag, since the app and the MCP server have none. An error says instead
// which field of the request is at fault, or what would get past it, and each front end words that.
package fault

import (
	"context"
	"errors"
	"fmt"
)

// Code is a kind of error. A released code keeps its spelling and its meaning.
type Code string

// The codes.
const (
	// BadRequest is a value that makes no sense, or two that contradict each other.
	BadRequest Code = "bad-request"
	// UnknownObject is an ID or a name that the save lacks, or that is hidden.
	UnknownObject Code = "unknown-object"
	// AmbiguousObject is a name that several objects have.
	AmbiguousObject Code = "ambiguous-object"
	// NoSave means that no save was named and none could be chosen.
	NoSave Code = "no-save"
	// SaveNotNamed refuses a write in place to a save that the user did not name.
	SaveNotNamed Code = "save-not-named"
	// BadFile is a scenario, plan or other typed file that cannot be read.
	BadFile Code = "bad-file"
	// Cancelled means that the caller stopped the work.
	Cancelled Code = "cancelled"
	// Failed is any error without a code of its own.
	Failed Code = "failed"
)

// Hint is a way past an error.
type Hint string

// The hints.
const (
	// ShowSpoilers says that the object may exist, and belong to an NPR.
	ShowSpoilers Hint = "show-spoilers"
	// NameTheSave says that the write goes through once the save is named.
	NameTheSave Hint = "name-the-save"
	// ListQuirks points to the list of quirks.
	ListQuirks Hint = "list-quirks"
)

// Error is an error with a code.
type Error struct {
	Code Code
	// Field is the part of the request that is at fault, spelled as its flag without the dashes. It may be empty.
	Field string
	// Hint may be empty.
	Hint  Hint
	Cause error
}

func (e *Error) Error() string { return e.Cause.Error() }

// Unwrap returns the cause.
func (e *Error) Unwrap() error { return e.Cause }

// New formats an error as fmt.Errorf does, and gives it a code.
func New(code Code, format string, args ...any) error {
	return &Error{Code: code, Cause: fmt.Errorf(format, args...)}
}

// Wrap gives an error a code, unless it is nil or has one already.
func Wrap(code Code, err error) error {
	if err == nil || Of(err).Code != Failed {
		return err
	}
	return &Error{Code: code, Cause: err}
}

// In blames an error on a field of the request. One that has no code becomes a BadRequest.
func In(field string, err error) error {
	if err == nil {
		return nil
	}
	typed := Of(Wrap(BadRequest, err))
	typed.Field = field
	return typed
}

// WithHint adds a hint to an error that is not nil.
func WithHint(hint Hint, err error) error {
	typed := Of(err)
	typed.Hint = hint
	return typed
}

// Of describes an error that is not nil, with its whole message.
func Of(err error) *Error {
	described := Error{Code: Failed}
	if typed, ok := errors.AsType[*Error](err); ok {
		described = *typed
	}
	if errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded) {
		described.Code = Cancelled
	}
	described.Cause = err
	return &described
}
