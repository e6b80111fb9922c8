package main

import (
	"github.com/spf13/cobra"

	"github.com/aurorasim/aurorasim/internal/analysis"
	"github.com/aurorasim/aurorasim/internal/report"
	"github.com/aurorasim/aurorasim/internal/store"
)

// questionFlags say which runs a reading command studies, and on what assumptions.
type questionFlags struct {
	plan   planFlags
	assume assumeFlag
}

func (q *questionFlags) addTo(cmd *cobra.Command) {
	q.plan.addTo(cmd)
	q.assume.addTo(cmd)
}

// ask loads the save and puts the question.
func (a *app) ask(cmd *cobra.Command, q *questionFlags) (report.Scope, analysis.Question, error) {
	s, err := a.load(cmd.Context(), store.Ships|store.Planning)
	if err != nil {
		return s, analysis.Question{}, err
	}
	question, err := q.put(&s)
	return s, question, err
}

func (q *questionFlags) put(s *report.Scope) (analysis.Question, error) {
	if err := q.assume.apply(s); err != nil {
		return analysis.Question{}, err
	}
	triggers, err := q.plan.prepare(*s)
	return analysis.Question{Fixes: s.Fixes, Triggers: triggers}, err
}
