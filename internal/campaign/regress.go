package campaign

import (
	"context"

	"github.com/aurorasim/aurorasim/internal/fault"
	"github.com/aurorasim/aurorasim/internal/quirk"
	"github.com/aurorasim/aurorasim/internal/regress"
)

// The parts of a regression run that callers need.
type (
	// CaseCommand is one command line of a case.
	CaseCommand = regress.Invocation
	// CaseResult is one case's outcome.
	CaseResult = regress.Result
	// CaseStatus is what came of a case.
	CaseStatus = regress.Status
	// CaseDifference is the gravest way in which a case differs.
	CaseDifference = regress.Difference
)

// The statuses of a case, and its differences.
const (
	CasePassed     = regress.Passed
	CaseDiffers    = regress.Differs
	CaseUnrecorded = regress.Unrecorded
	CaseUpdated    = regress.Updated
	CaseBroken     = regress.Broken

	DiffersInSave       = regress.InSave
	DiffersInExitStatus = regress.InExitStatus
	DiffersInPrint      = regress.InPrint
)

// RegressRequest asks for a folder of cases to be run.
type RegressRequest struct {
	Folder string
	// Program runs the cases' command lines.
	Program regress.Program
	// Update records every result as the expected one.
	Update bool
	// UpdatePrinted records only those that differ in nothing but what they print.
	UpdatePrinted bool
}

// RegressResult is what came of each case, in name order.
type RegressResult struct {
	Cases []CaseResult
	// Fixes, if there are any, were set against the game's own rules, and not against what was recorded.
	Fixes []quirk.Name
}

// Regress runs each case on a temporary copy of its save. The campaign need not name a save.
func (c *Campaign) Regress(ctx context.Context, request RegressRequest) (result RegressResult, err error) {
	options := regress.Options{Program: request.Program, Fixes: c.options.Fixes}
	switch {
	case request.Update:
		options.Update = regress.UpdateAll
	case request.UpdatePrinted:
		options.Update = regress.UpdatePrinted
	}
	if len(options.Fixes) > 0 && options.Update != regress.UpdateNothing {
		return result, fault.In("fix", fault.New(fault.BadRequest,
			"a fix is only tried, and its results cannot be recorded"))
	}
	result.Fixes = options.Fixes.Names()
	c.track("Running the cases", func(progress func(done float64)) {
		options.Progress = progress
		result.Cases, err = regress.Run(ctx, request.Folder, options)
	})
	for i, outcome := range result.Cases {
		if c.options.NoSpoilers && outcome.Detail != "" {
			result.Cases[i].Detail = "No spoilers: the details are not shown."
		}
	}
	return result, err
}

// CheckCaseReport is CheckOutput for a report on cases, which must not replace one or be taken for one.
func CheckCaseReport(path string, others ...string) error {
	if err := CheckOutput(path, others...); err != nil {
		return err
	}
	if regress.IsCaseFile(path) {
		return fault.New(fault.BadRequest, "%s has the name of a case: choose another, such as report.xml", path)
	}
	return nil
}
