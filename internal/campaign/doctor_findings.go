package campaign

import (
	"cmp"
	"slices"

	"github.com/aurorasim/aurorasim/internal/analysis/logistics"
	"github.com/aurorasim/aurorasim/internal/version"
)

// Topic is one of the questions that Doctor answers.
type Topic string

// The topics.
const (
	LoadTopic       Topic = "load"
	IncrementsTopic Topic = "increments"
	NPRFleetsTopic  Topic = "npr-fleets"
	OwnFleetsTopic  Topic = "own-fleets"
	VersionTopic    Topic = "version"
)

// Severity is problem, warning or ok: the same scale as for a player's fleet.
type Severity = logistics.Severity

// Finding is how a topic stands. One that could not be examined is a warning, never ok.
type Finding struct {
	Topic    Topic
	Severity Severity
}

// HasProblem reports whether any finding is a problem.
func (r DoctorResult) HasProblem() bool { return r.Findings[0].Severity == logistics.Problem }

// UnstickMayHelp reports whether fleets are stuck, and could be what shortens the increments.
func (r DoctorResult) UnstickMayHelp() bool {
	return r.NPRFleets != nil && r.NPRFleets.Stuck > 0 && r.Increments != nil && r.Increments.MayBeStuckFleets()
}

func (r DoctorResult) judge() []Finding {
	findings := []Finding{
		{Topic: LoadTopic, Severity: r.loadSeverity()},
		{Topic: IncrementsTopic, Severity: r.incrementsSeverity()},
		{Topic: NPRFleetsTopic, Severity: r.nprFleetsSeverity()},
		{Topic: OwnFleetsTopic, Severity: r.ownFleetsSeverity()},
		{Topic: VersionTopic, Severity: r.versionSeverity()},
	}
	worstFirst := []Severity{logistics.Problem, logistics.Warning, logistics.OK}
	slices.SortStableFunc(findings, func(a, b Finding) int {
		return cmp.Compare(slices.Index(worstFirst, a.Severity), slices.Index(worstFirst, b.Severity))
	})
	return findings
}

func (r DoctorResult) loadSeverity() Severity {
	switch {
	case r.Load.Harm != "" || r.Load.Unreadable:
		return logistics.Problem
	case r.Load.Doubts > 0:
		return logistics.Warning
	default:
		return logistics.OK
	}
}

func (r DoctorResult) incrementsSeverity() Severity {
	switch {
	case r.Increments == nil:
		return logistics.Warning
	case r.Increments.Crawls():
		return logistics.Problem
	case r.Increments.StartsToCrawl():
		return logistics.Warning
	default:
		return logistics.OK
	}
}

func (r DoctorResult) nprFleetsSeverity() Severity {
	switch {
	case r.NPRFleets == nil:
		return logistics.Warning
	case r.NPRFleets.Stuck > 0:
		return logistics.Problem
	default:
		return logistics.OK
	}
}

func (r DoctorResult) ownFleetsSeverity() Severity {
	switch {
	case r.OwnFleets == nil:
		return logistics.Warning
	case len(r.OwnFleets.Fleets) == 0:
		return logistics.OK
	default:
		return r.OwnFleets.Fleets[0].Severity
	}
}

func (r DoctorResult) versionSeverity() Severity {
	if r.VersionNote().Rules != "" {
		return logistics.Warning
	}
	return logistics.OK
}

// VersionNote is empty unless the save is from a later game than our rules. Its changes are those that
// touch the visible fleets in trouble.
func (r DoctorResult) VersionNote() VersionNote {
	scope := r.Scope
	scope.noteRules()
	if r.Load.Unreadable {
		return scope.VersionNote
	}
	scope.noteTroubles(r.NPRFleets.Fleets)
	for _, status := range r.OwnFleets.Fleets {
		if status.Severity != logistics.OK {
			scope.noteChanges(status.Fleet, subjectsOfNeeds(status.Needs)|version.Travel)
		}
	}
	return scope.VersionNote
}
