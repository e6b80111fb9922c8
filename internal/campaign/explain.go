package campaign

import (
	"context"

	"github.com/aurorasim/aurorasim/internal/analysis"
	"github.com/aurorasim/aurorasim/internal/game"
)

// ExplainRequest asks for one fleet's story.
type ExplainRequest struct {
	Fleet string
	// Days is the forecast's length, such as 90 or 2y. It may be empty.
	Days     string
	Planning Planning
	Assume   []string
}

// ExplainResult is a fleet's ratings, the planner's dealings with it, and its verdict.
type ExplainResult struct {
	Scope Scope
	Story analysis.Story
}

// Explain tells one fleet's story.
func (c *Campaign) Explain(ctx context.Context, request ExplainRequest) (ExplainResult, error) {
	if _, err := horizon(request.Days); err != nil {
		return ExplainResult{}, err
	}
	s, err := c.loadForVerdicts(ctx, forecastParts)
	if err != nil {
		return ExplainResult{}, err
	}
	return c.explain(ctx, s, request)
}

// explain answers from a session that loadForVerdicts made. Only the assumptions change its world.
func (c *Campaign) explain(ctx context.Context, s *session, request ExplainRequest) (ExplainResult, error) {
	question, err := s.question(request.Planning, request.Assume)
	if err != nil {
		return ExplainResult{}, err
	}
	scope := s.scope()
	fleet, err := scope.finder().Fleet(request.Fleet)
	if err != nil {
		return ExplainResult{}, err
	}
	race := scope.World.Race(fleet.Race)
	// The planner leaves a player's fleet alone, so there is nothing to forecast.
	assessment := &analysis.Assessment{}
	if race.NPR {
		if assessment, err = c.assess(ctx, s, question, request.Days); err != nil {
			return ExplainResult{}, err
		}
	}
	study := question.Study(scope.World, race, func(other *game.Fleet) bool { return other.ID == fleet.ID })
	story := assessment.Story(study, study.Troubles(assessment.Judgements), fleet)
	troubles := filter([]*analysis.Trouble{story.Trouble, story.Blocker}, func(t *analysis.Trouble) bool {
		return t != nil
	})
	scope.noteTroubles(troubles)
	scope.noteDecisions(story.Decisions)
	return ExplainResult{Scope: scope, Story: story}, c.seekRemedies(ctx, assessment, troubles)
}
