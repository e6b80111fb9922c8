package fault_test

import (
	"context"
	"errors"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/aurorasim/aurorasim/internal/fault"
)

func TestCodeFieldAndHintSurviveWrapping(t *testing.T) {
	inner := fault.WithHint(fault.ShowSpoilers, fault.New(fault.UnknownObject, "unknown fleet %d", 7))
	got := fault.Of(fmt.Errorf("line 2: %w", fault.In("rejoin", inner)))
	assert.Equal(t, fault.UnknownObject, got.Code)
	assert.Equal(t, "rejoin", got.Field)
	assert.Equal(t, fault.ShowSpoilers, got.Hint)
	assert.EqualError(t, got, "line 2: unknown fleet 7")
}

func TestCodesOfPlainErrors(t *testing.T) {
	plain := errors.New("plain")
	assert.Equal(t, fault.Failed, fault.Of(plain).Code)
	assert.Equal(t, fault.BadRequest, fault.Of(fault.In("days", plain)).Code)
	assert.Equal(t, fault.BadFile, fault.Of(fault.Wrap(fault.NoSave, fault.Wrap(fault.BadFile, plain))).Code)
	assert.Equal(t, fault.Cancelled, fault.Of(fmt.Errorf("reading: %w", context.Canceled)).Code)
	assert.NoError(t, fault.In("days", nil))
	assert.NoError(t, fault.Wrap(fault.BadFile, nil))
}
