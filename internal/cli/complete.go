package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/lookup"
	"github.com/aurorasim/aurorasim/internal/report"
	"github.com/aurorasim/aurorasim/internal/report/doc"
)

func completeFlag(cmd *cobra.Command, name string, complete cobra.CompletionFunc) {
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(name, complete))
}

func completeWords[Word ~string](words []Word) cobra.CompletionFunc {
	offers := make([]cobra.Completion, len(words))
	for i, word := range words {
		offers[i] = string(word)
	}
	return cobra.FixedCompletions(offers, cobra.ShellCompDirectiveNoFileComp)
}

// addObjectFlag adds a flag, named after its kind, that takes an ID or a name.
func (a *app) addObjectFlag(cmd *cobra.Command, kind lookup.Kind, value *string, usage string) {
	cmd.Flags().StringVar(value, string(kind), "", usage)
	completeFlag(cmd, string(kind), a.completeIDs(kind))
}

// completeAll serves the flags that mean the same on every command, where the command has not done so itself.
func (a *app) completeAll(cmd *cobra.Command) {
	for name, complete := range map[string]cobra.CompletionFunc{
		"assume": a.completeAssumption,
		"anchor": a.completeIDs(lookup.FleetKind),
		"race":   a.completeIDs(lookup.RaceKind),
		"ships":  a.completeIDs(lookup.ShipKind),
	} {
		if _, served := cmd.GetFlagCompletionFunc(name); !served && cmd.Flags().Lookup(name) != nil {
			completeFlag(cmd, name, complete)
		}
	}
	for _, sub := range cmd.Commands() {
		a.completeAll(sub)
	}
}

func (a *app) completeIDs(kind lookup.Kind) cobra.CompletionFunc {
	return a.completeObjects(func(n lookup.Node) string { return report.Digits(n.ID) }, kind)
}

// completeAssumption offers a node, and after its dot the fields.
func (a *app) completeAssumption(
	cmd *cobra.Command,
	args []string,
	typed string,
) ([]cobra.Completion, cobra.ShellCompDirective) {
	const directive = cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveNoSpace
	node, _, dotted := strings.Cut(typed, ".")
	if kind, _, err := lookup.ParseNode(node); dotted && err == nil {
		var offers []cobra.Completion
		for _, spec := range campaign.AssumableFields() {
			if spec.Kind == kind {
				offers = append(offers, node+"."+string(spec.Field)+"=")
			}
		}
		return offers, directive
	}
	withDot := func(n lookup.Node) string { return n.String() + "." }
	completeNode := a.completeObjects(withDot, campaign.AssumableKinds()...)
	offers, _ := completeNode(cmd, args, typed)
	return offers, directive
}

// completeNodes offers the save's objects as nodes, such as fleet:12.
func (a *app) completeNodes(kinds ...lookup.Kind) cobra.CompletionFunc {
	return func(cmd *cobra.Command, args []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
		if len(args) > 0 {
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
		return a.completeObjects(lookup.Node.String, kinds...)(cmd, args, typed)
	}
}

// completeObjects offers IDs, which need no quoting in any shell, with the names beside them.
func (a *app) completeObjects(word func(lookup.Node) string, kinds ...lookup.Kind) cobra.CompletionFunc {
	return func(cmd *cobra.Command, _ []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
		objects, _ := a.quietCampaign(cmd).Objects(cmd.Context(), kinds...)
		var offers []cobra.Completion
		for _, object := range objects {
			if strings.HasPrefix(word(object.Node), typed) {
				offers = append(offers, cobra.CompletionWithDesc(word(object.Node), doc.Clean(object.Name)))
			}
		}
		return offers, cobra.ShellCompDirectiveNoFileComp
	}
}

func (a *app) completeGames(cmd *cobra.Command, _ []string, _ string) ([]cobra.Completion, cobra.ShellCompDirective) {
	games, _ := a.quietCampaign(cmd).Games(cmd.Context())
	var offers []cobra.Completion
	for _, g := range games {
		offers = append(offers, cobra.CompletionWithDesc(report.Digits(g.ID), doc.Clean(g.Name)))
	}
	return offers, cobra.ShellCompDirectiveNoFileComp
}

// quietCampaign is for completion, which has nowhere to print a warning or an error, and then just offers nothing.
func (a *app) quietCampaign(cmd *cobra.Command) *campaign.Campaign {
	options, _ := a.saveOptions(cmd)
	options.Notify, options.Progress = nil, nil
	return campaign.New(options)
}
