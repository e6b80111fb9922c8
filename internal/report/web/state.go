package web

import (
	"github.com/aurorasim/aurorasim/internal/ai/rating"
	"github.com/aurorasim/aurorasim/internal/analysis/logistics"
)

// State is how well a fleet is doing, as a style and a sign that needs no colour.
type State struct {
	Class, Sign, Text string
	// Lost is how many steps it is below the best.
	Lost int
}

// threeStates takes the words of the best state, the middle one and the worst.
func threeStates(good, fair, bad string) []State {
	return []State{
		{Class: "good", Sign: "●", Text: good},
		{Class: "fair", Sign: "◐", Text: fair, Lost: 1},
		{Class: "bad", Sign: "✕", Text: bad, Lost: 2},
	}
}

// An NPR's fleets have the planner's availability, and a player's the severity that logistics gives.
var (
	ratedStates = threeStates(rating.MissionCapable.String(), rating.Available.String(), rating.Unavailable.String())
	ownStates   = threeStates("Sound", "Warning", "Problem")

	stateOfAvailability = map[rating.Availability]State{
		rating.MissionCapable: ratedStates[0],
		rating.Available:      ratedStates[1],
		rating.Unavailable:    ratedStates[2],
	}
	stateOfSeverity = map[logistics.Severity]State{
		logistics.OK:      ownStates[0],
		logistics.Warning: ownStates[1],
		logistics.Problem: ownStates[2],
	}
)

// StateOf shows a severity.
func StateOf(severity logistics.Severity) State { return stateOfSeverity[severity] }

// Tally is how many fleets are in a state.
type Tally struct {
	State
	Count int
}

// tally counts the fleets in each state that some fleet is in.
func tally(states []State, fleets []Marker) []Tally {
	var tallies []Tally
	for _, state := range states {
		if n := count(fleets, func(f Marker) bool { return f.State == state }); n > 0 {
			tallies = append(tallies, Tally{State: state, Count: n})
		}
	}
	return tallies
}

func count[T any](items []T, test func(T) bool) int {
	n := 0
	for _, item := range items {
		if test(item) {
			n++
		}
	}
	return n
}

// first returns at most so many items.
func first[T any](items []T, most int) []T { return items[:min(len(items), most)] }
