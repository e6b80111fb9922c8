package campaign

import (
	"context"
	"slices"

	"github.com/aurorasim/aurorasim/internal/fault"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/gaps"
	"github.com/aurorasim/aurorasim/internal/lookup"
	"github.com/aurorasim/aurorasim/internal/store"
)

// RepairRequest asks for the gaps to be mended.
type RepairRequest struct {
	Race string
	// Only and Skip are kinds of gap. A nil Only means every kind, and an empty one is refused.
	Only, Skip []string
	Write      Write
}

// RepairResult is what was mended, and what a check finds afterwards.
type RepairResult struct {
	Mended       []gaps.Gap
	HiddenMended int
	Left         CheckResult
	Saved        Saved
}

// GapKinds lists what Only and Skip take.
func GapKinds() []gaps.Kind { return gaps.Kinds() }

// Repair mends each gap in the least harmful way, or leaves it. It works on saves that every other call refuses.
func (c *Campaign) Repair(ctx context.Context, request RepairRequest) (RepairResult, error) {
	if err := request.checkKinds(); err != nil {
		return RepairResult{}, err
	}
	save, err := c.openToWrite(ctx, request.Write)
	if err != nil {
		return RepairResult{}, err
	}
	defer save.Close()
	s, tables, err := c.readRaw(ctx, save, gaps.Wanted())
	if err != nil {
		return RepairResult{}, err
	}
	race, err := s.raceOrAll(request.Race)
	if err != nil {
		return RepairResult{}, err
	}
	mended, left, err := gaps.Repair(ctx, tables, func(gap gaps.Gap) bool {
		return (race == nil || gap.Race == race.ID) && request.covers(gap.Kind)
	})
	if err != nil {
		return RepairResult{}, err
	}
	result := RepairResult{Left: s.checkResult(left, race)}
	result.Mended, result.HiddenMended = s.visibleGaps(mended)
	receipt, err := save.WriteRaw(ctx, tables, request.Write.forStore())
	if err != nil {
		return RepairResult{}, err
	}
	result.Saved = c.announceWrite(save, request.Write, receipt)
	return result, nil
}

func (r RepairRequest) checkKinds() error {
	if r.Only != nil && len(r.Only) == 0 {
		return fault.In("only", fault.New(fault.BadRequest, "name at least one kind of gap"))
	}
	for _, kind := range slices.Concat(r.Only, r.Skip) {
		if !slices.Contains(gaps.Kinds(), gaps.Kind(kind)) {
			return fault.Wrap(fault.BadRequest, lookup.Unknown("kind of gap", kind, gaps.Kinds()))
		}
	}
	return nil
}

func (r RepairRequest) covers(kind gaps.Kind) bool {
	return (r.Only == nil || slices.Contains(r.Only, string(kind))) && !slices.Contains(r.Skip, string(kind))
}

// refuseLosses stands before every commit. The gaps that the game's own quirks leave lose no data, and so pass.
// The refusal names no object, which could be an NPR's.
func (e *edit) refuseLosses(before, after *game.Rows) error {
	layout := e.session.layout
	losses := gaps.NewLosses(store.RawOf(layout, e.parts, before), store.RawOf(layout, e.parts, after),
		store.ChangedTables(layout, before, after))
	if len(losses) == 0 {
		return nil
	}
	first := losses[0]
	return fault.New(fault.LosesData, "nothing was written, as the game would then lose data (%s) over one %s. %s",
		first.Kind, first.Objects[0].Kind, first.Text)
}
