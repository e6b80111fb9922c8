package campaign

import (
	"context"

	"github.com/aurorasim/aurorasim/internal/analysis/increments"
	"github.com/aurorasim/aurorasim/internal/fault"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/gaps"
	"github.com/aurorasim/aurorasim/internal/store"
)

// DoctorRequest asks for a check-up of the whole campaign.
type DoctorRequest struct{}

// DoctorResult is the check-up: a finding for each topic, and the facts behind them.
type DoctorResult struct {
	Scope Scope
	// Save is the path of the save. NamesGame says that a command needs the game's ID too, to reach this campaign.
	Save      string
	NamesGame bool
	// Findings come worst first.
	Findings []Finding

	Load LoadHealth
	// Increments is nil when the save keeps no record of them. Its steps are for a chart too.
	Increments *increments.Analysis
	// NPRFleets and OwnFleets are nil when the save is unreadable.
	NPRFleets *StuckResult
	OwnFleets *LogisticsResult
}

// LoadHealth says whether the game would load the save whole.
type LoadHealth struct {
	// Harm is the severity of the worst gap that is worse than untidy, in any race. It is empty when there is none.
	Harm gaps.Severity
	// Gaps are those that the caller may see, the worst first.
	Gaps   []gaps.Gap
	Doubts int
	// Unreadable means that only check and repair can work on this save.
	Unreadable bool
	// Reason is the error that the other commands give, which without spoilers names no NPR's row.
	Reason string
}

// Doctor examines a campaign from one opening of its save. It answers even when the fleets cannot be read.
func (c *Campaign) Doctor(ctx context.Context, _ DoctorRequest) (DoctorResult, error) {
	s, result, err := c.examineSave(ctx)
	if err != nil {
		return DoctorResult{}, err
	}
	if !result.Load.Unreadable {
		ownFleets, err := result.Scope.logistics(ctx, LogisticsRequest{})
		if err != nil {
			return DoctorResult{}, err
		}
		nprFleets, err := c.stuck(ctx, s, StuckRequest{NoRemedies: true})
		if err != nil {
			return DoctorResult{}, err
		}
		result.OwnFleets, result.NPRFleets = &ownFleets, &nprFleets
	}
	result.Findings = result.judge()
	return result, nil
}

// examineSave does all that needs the file, so that it is closed again before the long work starts.
func (c *Campaign) examineSave(ctx context.Context) (*session, DoctorResult, error) {
	save, err := store.Open(ctx, c.options.Save, false)
	if err != nil {
		return nil, DoctorResult{}, err
	}
	defer save.Close()

	s, load, err := c.examineLoad(ctx, save)
	if err != nil {
		return nil, DoctorResult{}, err
	}
	result := DoctorResult{
		Scope:     s.scope(),
		Save:      c.options.Save,
		NamesGame: c.options.Game != "" || len(s.games) > 1,
		Load:      load,
	}
	if result.Increments, err = s.examineIncrements(ctx, save); err != nil {
		return nil, DoctorResult{}, err
	}
	return s, result, s.readHistory(ctx, save)
}

// examineLoad follows the game's load, and then makes ours. If that fails, the session holds only the races.
func (c *Campaign) examineLoad(ctx context.Context, save *store.Save) (*session, LoadHealth, error) {
	racesOnly, tables, err := c.readRaw(ctx, save, gaps.WantedInBrief())
	if err != nil {
		return nil, LoadHealth{}, err
	}
	found, err := gaps.Find(ctx, tables)
	if err != nil {
		return nil, LoadHealth{}, err
	}
	check := racesOnly.checkResult(found, nil)
	load := LoadHealth{Gaps: check.Gaps, Doubts: len(check.Doubts)}
	if check.Worst != gaps.Untidy {
		load.Harm = check.Worst
	}

	s, err := c.read(ctx, save, logisticsParts|forecastParts)
	if err == nil || fault.Of(err).Code != fault.BadSave {
		return s, load, err
	}
	load.Unreadable, load.Reason = true, err.Error()
	return racesOnly, load, nil
}

func (s *session) examineIncrements(ctx context.Context, save *store.Save) (*increments.Analysis, error) {
	latest, recorded, err := save.LatestIncrements(ctx, s.world.Game.ID, increments.Latest)
	if err != nil || !recorded {
		return nil, err
	}
	var evidence game.ClockEvidence
	if short := increments.ShortIDs(latest); len(short) > 0 {
		if evidence, err = save.ClockEvidence(ctx, s.world.Game.ID, short); err != nil {
			return nil, err
		}
	}
	analysis := increments.Inquiry{
		World:            s.world,
		Increments:       latest,
		Evidence:         evidence,
		NPRChasesAreFree: s.layout == store.Layout3,
	}.Analyse()
	for i, step := range analysis.Steps {
		if step.Race != 0 && !s.finder.Visible(step.Race) {
			analysis.Steps[i] = increments.Step{Increment: step.Increment, Cause: step.Cause}
		}
	}
	return &analysis, nil
}
