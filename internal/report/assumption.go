package report

import (
	"fmt"

	"github.com/aurorasim/aurorasim/internal/campaign"
)

// wordAssumption shows an assumption with the name of what it changes.
func wordAssumption(assumption campaign.Assumption) string {
	edit := assumption.Edit
	text := fmt.Sprintf("%s of %s %s is %s",
		edit.Field, edit.Node.Kind, Named(assumption.Name, edit.Node.ID), edit.ValueText())
	if edit.Timed() {
		text += ", after " + Span(edit.After)
	}
	return text
}
