package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/aurorasim/aurorasim/internal/campaign"
)

// addAssumeFlag adds the what-ifs, and their help.
func addAssumeFlag(cmd *cobra.Command, texts *[]string) {
	cmd.Flags().StringArrayVar(texts, "assume", nil, "change an input in memory, as `NODE.FIELD=VALUE`")
	cmd.Long += assumeHelp()
}

// assumeHelp lists the fields in two columns.
func assumeHelp() string {
	const columnWidth = 41
	var help strings.Builder
	help.WriteString("\n\n--assume changes an input in memory, and may be repeated. X is an ID or a name:")
	var left string
	for i, spec := range campaign.AssumableFields() {
		form := fmt.Sprintf("%s:X.%s=%s", spec.Kind, spec.Field, spec.Takes.Form())
		if i%2 == 0 {
			left = form
			help.WriteString("\n  " + form)
		} else {
			help.WriteString(strings.Repeat(" ", max(1, columnWidth-len(left))) + form)
		}
	}
	return help.String()
}
