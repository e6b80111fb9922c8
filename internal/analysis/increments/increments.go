// Package increments tells whether a game's clock has been moving in short steps, and why.
// The game saves neither the length that was asked for nor what cut it short, so a cause is inferred.
package increments

import (
	"cmp"
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
)

// Latest is how many increments are examined.
const Latest = 200

// ShortBelow is the length, in seconds, below which an increment is short.
const ShortBelow = game.Hour

// IsShort reports whether an increment ran for under an hour.
func IsShort(increment game.Increment) bool {
	return increment.Length.Below(game.Seconds(game.N(ShortBelow)))
}

// ShortIDs lists the increments that need a cause.
func ShortIDs(all []game.Increment) []game.IncrementID {
	var ids []game.IncrementID
	for _, increment := range all {
		if IsShort(increment) {
			ids = append(ids, increment.ID)
		}
	}
	return ids
}

// Cause is why an increment was short.
type Cause string

// The causes.
const (
	// OwnEvents is an event that interrupts a player.
	OwnEvents Cause = "own-events"
	// NPREvents is an event that interrupts an NPR, of which the player sees nothing.
	NPREvents Cause = "npr-events"
	// Combat is a weapon about to fire, or a boarding.
	Combat   Cause = "combat"
	Missiles Cause = "missiles"
	// Chase is a fleet that closes on a hostile one.
	Chase   Cause = "chase"
	Unknown Cause = "unknown"
)

// IsBattle reports whether the cause is weapons or missiles, which no cure of a stuck fleet touches.
func (c Cause) IsBattle() bool { return c == Combat || c == Missiles }

// Step is an increment, with its cause if it was short.
type Step struct {
	game.Increment
	Cause Cause
	// Race, Event and Chaser are behind the cause, where it has them.
	Race   game.RaceID
	Event  string
	Chaser game.FleetID
}

// Analysis is the latest increments and their causes.
type Analysis struct {
	// Steps come oldest first.
	Steps []Step
	// LogReadable is false when the save cannot tell which events interrupted.
	LogReadable bool
	Detection   game.Detection
}

// Tally is how many increments had one cause.
type Tally struct {
	Cause Cause
	Count int
}

// Causes counts the short increments by cause, the commonest first.
func (a Analysis) Causes() []Tally {
	var tallies []Tally
	for _, cause := range []Cause{OwnEvents, NPREvents, Combat, Missiles, Chase, Unknown} {
		if count := a.Count(cause); count > 0 {
			tallies = append(tallies, Tally{Cause: cause, Count: count})
		}
	}
	slices.SortStableFunc(tallies, func(a, b Tally) int { return cmp.Compare(b.Count, a.Count) })
	return tallies
}

// MainCause is the commonest but for the players' own events, or "" if there is no other.
func (a Analysis) MainCause() Cause {
	for _, tally := range a.Causes() {
		if tally.Cause != OwnEvents {
			return tally.Cause
		}
	}
	return ""
}

// MayBeStuckFleets reports whether some short increment has a cause that a stuck NPR fleet can be behind.
func (a Analysis) MayBeStuckFleets() bool {
	return slices.ContainsFunc(a.Causes(), func(t Tally) bool { return t.Cause != OwnEvents && !t.Cause.IsBattle() })
}

// Count is how many increments had a cause.
func (a Analysis) Count(cause Cause) int {
	count := 0
	for _, step := range a.Steps {
		if step.Cause == cause {
			count++
		}
	}
	return count
}

// Short is how many increments were short.
func (a Analysis) Short() int { return len(a.Steps) - a.Count("") }

// Median is the middle length, or the mean of the middle two. It is 0 when there are no increments.
func (a Analysis) Median() game.Seconds {
	if len(a.Steps) == 0 {
		return game.Seconds{}
	}
	sorted := slices.SortedFunc(slices.Values(a.Steps), func(a, b Step) int { return a.Length.Cmp(b.Length) })
	below, above := sorted[(len(sorted)-1)/2], sorted[len(sorted)/2]
	return below.Length.Add(above.Length).Div(game.N(2))
}

// MostlyShort reports whether more than half of the increments were short.
func (a Analysis) MostlyShort() bool { return 2*a.Short() > len(a.Steps) }

// MostlyOwn reports whether the players' own events explain more than half of the short increments.
func (a Analysis) MostlyOwn() bool { return 2*a.Count(OwnEvents) > a.Short() }

// Streak is how many of the very latest increments were short, through no event of a player's.
func (a Analysis) Streak() int {
	streak := 0
	for _, step := range slices.Backward(a.Steps) {
		if step.Cause == "" || step.Cause == OwnEvents {
			break
		}
		streak++
	}
	return streak
}

// worryingStreak is a run of short increments that is long enough to be the start of a crawl.
const worryingStreak = 20

// Crawls reports whether most increments are short, and the players' own events do not explain them.
func (a Analysis) Crawls() bool { return a.MostlyShort() && !a.MostlyOwn() }

// StartsToCrawl reports whether the very latest increments are all short, whatever came before them.
func (a Analysis) StartsToCrawl() bool { return a.Streak() >= worryingStreak }
