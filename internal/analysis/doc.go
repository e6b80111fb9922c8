// Package analysis answers questions about the planner from its decision records and from forecasts:
// whether a fleet is stuck, why, and what would free it. It works on clones.
//
// The work has three stages.
//
//  1. Judge turns a forecast into one verdict for each fleet (verdict.go, judge*.go, history.go).
//  2. A Study of the planner's next run adds the cause, and the two make a Trouble (study.go, troubles.go).
//  3. A search tries proposals, the least first, and keeps those that a forecast bears out (search.go, round.go,
//     proposals*.go, harm.go). It yields a Remedy, which may be any what-if, or a Cure, which a save can hold.
package analysis
