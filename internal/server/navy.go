package server

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"strconv"

	"github.com/aurorasim/aurorasim/internal/action"
	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/report"
	"github.com/aurorasim/aurorasim/internal/report/web"
)

// planFile is the name under which a plan is downloaded.
const planFile = "plan.txt"

type navyScreen struct {
	buttons
	// Navies are those of all the players, as the plan would leave them.
	Navies []web.Navy
	Steps  []planStep
	// Blocked means that a step no longer fits the save.
	Blocked      bool
	ApplyCommand string
}

// planStep is a step as the player reviews it.
type planStep struct {
	Number int
	Done   []report.OrgAction
	Lines  []string
	// Obstacle is why the step no longer fits the save.
	Obstacle string
}

func (s *Server) navy(v *visit) (content, error) {
	t, err := v.plan().try(v.ctx, v.campaign)
	if err != nil {
		return content{}, err
	}
	told := report.NewReorganisation(campaign.ApplyResult{Scope: t.Scope, Outcomes: t.Outcomes})
	v.warn(told.Warnings())
	screen := navyScreen{
		buttons:      v.buttons(v.command("tree")),
		Steps:        t.steps(told.Actions),
		Blocked:      t.obstacle() != "",
		ApplyCommand: v.command("apply", planFile),
	}
	for _, tree := range t.Trees {
		screen.Navies = append(screen.Navies, web.NewNavy(t.Scope, tree, t.Totals))
	}
	return content{template: "my-navy", data: screen}, nil
}

func (t trial) steps(done []report.OrgAction) []planStep {
	steps := make([]planStep, len(t.plan))
	for i := range steps {
		lines := t.lines[t.start(i):t.ends[i]]
		steps[i] = planStep{
			Number: i + 1,
			Lines:  report.Each(lines, func(s action.Step) string { return s.Action.String() }),
		}
		switch {
		case i < t.accepted():
			steps[i].Done = done[t.start(i):t.ends[i]]
		case i == t.accepted():
			steps[i].Obstacle = t.obstacle()
		}
	}
	return steps
}

// addToPlan tries a gesture on top of the plan, and keeps it only if it goes through.
func (s *Server) addToPlan(v *visit) next {
	const refused = "That cannot be done"
	// The page abandons a request when the player makes the next gesture, and this one must not be lost.
	ctx := context.WithoutCancel(v.ctx)
	before := trial{plan: v.plan()}
	var err error
	if len(before.plan) > 0 {
		// The gesture names the nodes as the tree shows them now.
		if before, err = before.plan.try(ctx, v.campaign); err != nil {
			return failure(navyTab, refused, err)
		}
	}
	if before.obstacle() != "" {
		return failure(navyTab, refused, errors.New("first take back the step that no longer fits the save"))
	}
	after, err := slices.Concat(before.plan, plan{{gesture: gestureOf(v.form)}}).tryAsItIs(ctx, v.campaign)
	switch {
	case err != nil:
		return failure(navyTab, refused, err)
	case after.obstacle() != "":
		return failure(navyTab, refused, errors.New(after.obstacle()))
	}
	s.state.setPlan(v.place, after.plan)
	return next{tab: navyTab}
}

// takeBack drops the steps from the one that is named on, since the later ones may build on it.
func (s *Server) takeBack(v *visit) next {
	steps := v.plan()
	from, err := strconv.Atoi(v.form.Get("from"))
	if err != nil || from < 1 || from > len(steps) || v.form.Get("steps") != strconv.Itoa(len(steps)) {
		return failure(navyTab, "Nothing was taken back", errors.New("the plan had changed: here it is as it stands"))
	}
	s.state.setPlan(v.place, steps[:from-1])
	return next{tab: navyTab}
}

func (v *visit) tryPlan() (trial, error) {
	if len(v.plan()) == 0 {
		return trial{}, errors.New("the plan is empty: make some changes in the navy's tree first")
	}
	return v.plan().try(v.ctx, v.campaign)
}

func (s *Server) downloadPlan(w http.ResponseWriter, r *http.Request) {
	var text string
	t, err := s.newVisit(r).tryPlan()
	if err == nil {
		text, err = t.lines.Text()
	}
	if err != nil {
		http.Error(w, report.Capitalise(err.Error()), http.StatusConflict)
		return
	}
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	w.Header().Set("Content-Disposition", `attachment; filename="`+planFile+`"`)
	_, _ = w.Write([]byte(text))
}

func (s *Server) applyPlan(v *visit, write campaign.Write) (effect, error) {
	t, err := v.tryPlan()
	if err != nil {
		return effect{}, err
	}
	if write.DryRun {
		// The lines hold the IDs of this very save.
		write.IfStamp = t.Stamp
	}
	did, err := v.carryOut(t.lines, write, v.command("apply", planFile))
	if did.saved.Written {
		s.state.setPlan(v.place, nil)
	}
	return did, err
}

func (v *visit) carryOut(lines action.Plan, write campaign.Write, command string) (effect, error) {
	result, err := v.campaign.Apply(v.ctx, campaign.ApplyRequest{Plan: lines, Write: write})
	if err != nil {
		return effect{}, err
	}
	told := report.NewReorganisation(result)
	told.Full = true // a page has room for every line
	v.warn(told.Warnings())
	return effect{words: told.Document, saved: result.Saved, command: command}, nil
}
