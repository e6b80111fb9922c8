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
