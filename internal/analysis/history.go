package analysis

import (
	"regexp"
	"slices"
	"strings"

	"github.com/aurorasim/aurorasim/internal/ai"
	"github.com/aurorasim/aurorasim/internal/ai/rating"
	"github.com/aurorasim/aurorasim/internal/forecast"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/nav"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// HistoryDepth is how many of a fleet's latest history entries are worth reading.
const HistoryDepth = 500

// RecentHistory is as much as the game keeps of an NPR fleet's history.
const RecentHistory forecast.Seconds = 5 * game.Year

// leastRepeats is the shortest run of entries that counts as a repetition.
const leastRepeats = 4

// Repetition is a run of like entries with which a fleet's history ends.
type Repetition struct {
	// ToAndFro means transits that alternate between two systems. Otherwise Text is the one order repeated.
	ToAndFro bool
	Text     string
	// Transit marks a repeated transit, which the game logs even when it fails.
	Transit bool
	Count   int
	// Partial means that the run may go back further than the entries read.
	Partial bool
	Span    game.Seconds
}

// FleetsWithTellingHistory lists the NPR fleets whose history may bear on their verdict.
func FleetsWithTellingHistory(w *game.World, fixes quirk.Fixes) []game.FleetID {
	var ids []game.FleetID
	book := rating.NewBook(w, fixes)
	for _, race := range ai.NPRs(w) {
		for _, f := range w.FleetsOf(race.ID) {
			if nav.CyclesIdly(f) || len(ai.Needs(race, f, book.Refresh(f))) > 0 {
				ids = append(ids, f.ID)
			}
		}
	}
	return ids
}

// transitText captures the far system's name, less the mark of a stabilised jump point.
var transitText = regexp.MustCompile(`(?s)^JP\d+: (.*?)(?: \(S\))?: Standard Transit`)

// notOrders start the history entries that are no finished order.
var notOrders = []string{"Created ", "Minerals discovered on", "Jump Point discovered in"}

// NeedsOlderHistory reports whether a repetition could reach back beyond the entries that the world has.
func NeedsOlderHistory(w *game.World, id game.FleetID) bool {
	entries := finishedOrders(w, id)
	return len(w.Past(id)) < HistoryDepth && max(alternatingTransits(entries), sameTexts(entries)) == len(entries)
}

// finishedOrders is a fleet's history without the asides, newest first.
func finishedOrders(w *game.World, id game.FleetID) []game.HistoryEntry {
	entries := slices.DeleteFunc(slices.Clone(w.Past(id)), func(e game.HistoryEntry) bool { return isAside(w, e.Text) })
	slices.Reverse(entries)
	return entries
}

// repetition finds the run with which a fleet's history ends, or nil.
func repetition(w *game.World, id game.FleetID) *Repetition {
	newestFirst := finishedOrders(w, id)
	if len(newestFirst) < leastRepeats {
		return nil
	}
	latest := newestFirst[0]
	found := &Repetition{Text: latest.Text, Count: alternatingTransits(newestFirst)}
	found.ToAndFro = found.Count >= leastRepeats
	if !found.ToAndFro {
		found.Count, found.Transit = sameTexts(newestFirst), transitText.MatchString(latest.Text)
	}
	if found.Count < leastRepeats {
		return nil
	}
	found.Span = latest.Time.Sub(newestFirst[found.Count-1].Time)
	found.Partial = len(w.Past(id)) >= HistoryDepth && found.Count == len(newestFirst)
	return found
}

// isAside reports whether an entry may come between the transits of a to-and-fro.
func isAside(w *game.World, text string) bool {
	for _, action := range []game.ActionID{game.MoveToLocation, game.IntraSystemJump} {
		if strings.Contains(strings.ToLower(text), ": "+strings.ToLower(nav.ActionName(w, action))) {
			return true
		}
	}
	return slices.ContainsFunc(notOrders, func(start string) bool { return strings.HasPrefix(text, start) })
}

func alternatingTransits(entries []game.HistoryEntry) int {
	var far []string
	for i, entry := range entries {
		match := transitText.FindStringSubmatch(entry.Text)
		if match == nil || (i == 1 && match[1] == far[0]) || (i > 1 && match[1] != far[i-2]) {
			break
		}
		far = append(far, match[1])
	}
	return len(far)
}

func sameTexts(entries []game.HistoryEntry) int {
	for i, entry := range entries {
		if entry.Text != entries[0].Text {
			return i
		}
	}
	return len(entries)
}
