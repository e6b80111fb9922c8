package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/aurorasim/aurorasim/internal/action"
	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/org"
	"github.com/aurorasim/aurorasim/internal/org/navy"
)

// requestsOnNode word the verbs that need only their node.
var requestsOnNode = map[action.Verb]string{
	action.CreateSubFleet: "Create a sub-fleet in %s.",
	action.CreateSquadron: "Create a squadron on %s.",
	action.Delete:         "Delete %s.",
	action.Detach:         "Detach from %s.",
	action.LaunchAll:      "Launch all from %s.",
	action.DetachEscorts:  "Detach the escorts of %s.",
	action.RecallEscorts:  "Recall the escorts of %s.",
	action.Select:         "Select %s.",
	action.Set:            "Change the settings of %s.",
}

// wordRequest says what was asked.
func wordRequest(outcome campaign.Outcome) string {
	a, subject, target := outcome.Step.Action, Object(outcome.Subject), Object(outcome.Target)
	chosen := Count(outcome.Chosen, strings.TrimSuffix(string(a.Noun), "s"))
	switch {
	case a.Verb == action.CreateFleet:
		return "Create a fleet."
	case a.Verb == action.Rename:
		return fmt.Sprintf(`Rename %s to "%s".`, subject, a.NewName)
	case a.Verb == action.Move:
		return fmt.Sprintf("Drop %s on %s.", subject, target)
	case a.Verb == action.Perform:
		return fmt.Sprintf("%s, by %s.", outcome.OrderName, subject)
	case a.Verb.Family() == action.TriggerFamily:
		return fmt.Sprintf("Trigger %s for %s.", a.Verb.Name(), subject)
	case a.Verb.Family() == action.OrgFamily:
		return fmt.Sprintf(requestsOnNode[a.Verb], subject)
	case a.Verb == action.NavyPut && outcome.Chosen > 0:
		return fmt.Sprintf("Put %s into %s.", chosen, target)
	case a.Verb == action.NavyGroup && outcome.Chosen > 0:
		return fmt.Sprintf("Group %s by %s.", chosen, a.By)
	case a.Verb == action.NavyRename && outcome.Chosen > 0:
		return fmt.Sprintf(`Rename %s to "%s".`, chosen, a.NewName)
	case a.Verb == action.NavyRecover && outcome.Chosen > 0:
		return fmt.Sprintf("Recover %s: %s.", chosen, countRecoveries(outcome.Recoveries))
	default:
		return a.String()
	}
}

// wordEffects says what changed.
func wordEffects(outcome campaign.Outcome) []string {
	if outcome.Step.Action.Verb == action.NavyRecover {
		return nil // each fleet in need has its own sentence
	}
	var effects []string
	list := func(format string, items []string, most int) {
		if len(items) > 0 {
			effects = append(effects, fmt.Sprintf(format, Series(items, most)))
		}
	}
	name := func(o org.Object) string { return o.Name }
	list("Created %s.", Each(objects(outcome.Created), Object.String), shortList)
	if !slices.Equal(outcome.Placed, outcome.Moved) && !slices.Equal(outcome.Placed, outcome.Launched) {
		list("Moved %s.", Each(outcome.Placed, name), namesInSentence)
	}
	list("Launched %s.", Each(outcome.Launched, name), namesInSentence)
	list("Changed fleet: %s.", Each(outcome.Moved, name), namesInSentence)
	list("Renamed %s.", Each(outcome.Renamed, func(r navy.Renaming) string { return r.Was + " to " + r.Object.Name }),
		namesInSentence)
	list("Destroyed %s.", Each(outcome.Destroyed, func(s campaign.DestroyedShip) string { return s.DisplayName }),
		namesInSentence)
	list("Removed %s.", Each(objects(outcome.Removed), Object.String), shortList)
	for _, f := range outcome.Fleets[:min(len(outcome.Fleets), shortList)] {
		effects = append(effects, wordFleetState(f))
	}
	if outcome.Chosen > 0 && len(effects)+len(outcome.Notes) == 0 && !outcome.Hidden {
		return []string{"All is as asked already."}
	}
	return effects
}

func wordFleetState(f campaign.FleetState) string {
	return fmt.Sprintf("%s has %s, and is set to %s km/s.", Named(f.Name, f.ID), Count(f.Ships, "ship"), Whole(f.Speed))
}

// wordRemarks says what the player should know beside the changes.
func wordRemarks(outcome campaign.Outcome) []string {
	if outcome.Hidden {
		return []string{"No spoilers: this touches another race's ships, so its effects are not shown."}
	}
	var remarks []string
	for _, event := range outcome.Events {
		remarks = append(remarks, fmt.Sprintf("The game says: %s.", event.Text))
	}
	remarks = append(remarks, outcome.Notes...)
	switch instead := outcome.Instead; {
	case instead == nil:
	case instead.FollowsUp:
		remarks = append(remarks,
			"As in the game, the ships do not enter the sub-fleet. To put them there, go on with: "+commandOf(instead))
	default:
		remarks = append(remarks,
			"That is what the game does. To move just those ships, undo or skip this, and use: "+commandOf(instead))
	}
	return remarks
}
