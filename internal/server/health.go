package server

import (
	"github.com/aurorasim/aurorasim/internal/analysis/logistics"
	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/report"
	"github.com/aurorasim/aurorasim/internal/report/doc"
	"github.com/aurorasim/aurorasim/internal/report/web"
)

type healthScreen struct {
	buttons
	Findings []finding
	// Chart is nil when the save has no record of its increments.
	Chart *web.IncrementChart
	Notes []doc.Part
}

// A finding of doctor's, with the button that goes on from it.
type finding struct {
	report.DoctorFinding
	State web.State
	// Address and Label are empty when there is nothing to do.
	Address, Label string
}

func (s *Server) health(v *visit) (content, error) {
	result, err := v.campaign.Doctor(v.ctx, campaign.DoctorRequest{})
	if err != nil {
		return content{}, err
	}
	told := report.NewDoctor(result)
	screen := healthScreen{buttons: v.buttons(v.command("doctor")), Notes: doc.Outline(told.Departures)}
	anyStuck := result.NPRFleets != nil && result.NPRFleets.Stuck > 0
	for _, from := range told.Findings {
		f := finding{DoctorFinding: from, State: web.StateOf(from.Severity)}
		isWell := from.Severity == logistics.OK
		switch {
		case from.Topic == campaign.LoadTopic && (!isWell || len(result.Load.Gaps) > 0):
			f.Address, f.Label = "/preview/repair", "Preview the repair…"
		case (from.Topic == campaign.NPRFleetsTopic || from.Topic == campaign.IncrementsTopic) && !isWell && anyStuck:
			f.Address, f.Label = "/preview/unstick", "Preview the cures…"
		case from.Topic == campaign.OwnFleetsTopic && !isWell && !result.Load.Unreadable:
			f.Address, f.Label = fleetsTab.Path, "See my fleets"
		}
		screen.Findings = append(screen.Findings, f)
	}
	if result.Increments != nil && len(result.Increments.Steps) > 0 {
		screen.Chart = new(web.NewIncrementChart(result.Increments))
	}
	return content{template: "health", data: screen}, nil
}

func repair(v *visit, write campaign.Write) (effect, error) {
	result, err := v.campaign.Repair(v.ctx, campaign.RepairRequest{Write: write})
	if err != nil {
		return effect{}, err
	}
	return effect{words: report.NewRepair(result).Document, saved: result.Saved, command: v.command("repair")}, nil
}

func unstick(v *visit, write campaign.Write) (effect, error) {
	request := campaign.UnstickRequest{Generous: v.form.Has("generous"), Write: write}
	result, err := v.campaign.Unstick(v.ctx, request)
	if err != nil {
		return effect{}, err
	}
	words := []string{"unstick"}
	if request.Generous {
		words = append(words, "--generous")
	}
	return effect{
		words:           report.NewUnstuck(result).Document,
		saved:           result.Saved,
		command:         v.command(words...),
		generousCanHelp: result.GenerousWouldCure > 0,
	}, nil
}
