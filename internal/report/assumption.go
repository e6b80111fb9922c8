package report

import (
	"fmt"

	"github.com/aurorasim/aurorasim/internal/assume"
	"github.com/aurorasim/aurorasim/internal/campaign"
)

// wordAssumption shows an assumption with the name of what it changes.
func wordAssumption(assumption campaign.Assumption) string {
	edit := assumption.Edit
	text := wordEdit(edit, fmt.Sprintf("%s %s", edit.Node.Kind, Named(assumption.Name, edit.Node.ID)))
	if edit.Timed() {
		text += ", after " + Span(edit.After)
	}
	return text
}

func wordEdit(edit assume.Assumption, object string) string {
	switch {
	case edit.Field == assume.Destroyed || edit.Field == assume.Repaired || edit.Field == assume.Reloaded:
		return fmt.Sprintf("%s is %s", object, edit.Field)
	case edit.Field == assume.Blocked && edit.Value.On:
		return object + " is blocked both ways"
	case edit.Field == assume.Blocked:
		return object + " is open"
	case edit.Field == assume.Yard && edit.Value.YardType == 0:
		return object + " has no shipyard"
	case edit.Field == assume.Damage:
		return fmt.Sprintf("%s has lost %s of its armour", object, edit.ValueText())
	default:
		return fmt.Sprintf("%s of %s is %s", edit.Field, object, edit.ValueText())
	}
}
