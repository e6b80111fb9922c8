package main

import (
	"io"
	"strings"

	"github.com/samber/lo"
	"github.com/spf13/cobra"

	"github.com/aurorasim/aurorasim/internal/lookup"
	"github.com/aurorasim/aurorasim/internal/report"
	"github.com/aurorasim/aurorasim/internal/report/doc"
	"github.com/aurorasim/aurorasim/internal/store"
)

func completeFlag(cmd *cobra.Command, name string, complete cobra.CompletionFunc) {
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(name, complete))
}

func completeWords[Word ~string](words []Word) cobra.CompletionFunc {
	return cobra.FixedCompletions(lo.Map(words, func(w Word, _ int) string { return string(w) }), cobra.ShellCompDirectiveNoFileComp)
}

// addObjectFlag adds a flag, named after its kind, that takes an ID or a name.
func (a *app) addObjectFlag(cmd *cobra.Command, kind lookup.Kind, value *string, usage string) {
	cmd.Flags().StringVar(value, string(kind), "", usage)
	completeFlag(cmd, string(kind), a.completeObjects(func(n lookup.Node) string { return report.Digits(n.ID) }, kind))
}

// completeNodes offers the save's objects as nodes, such as fleet:12.
func (a *app) completeNodes(kinds ...lookup.Kind) cobra.CompletionFunc {
	return a.completeObjects(lookup.Node.String, kinds...)
}

// completeObjects offers IDs, which need no quoting in any shell, with the names beside them.
func (a *app) completeObjects(word func(lookup.Node) string, kinds ...lookup.Kind) cobra.CompletionFunc {
	return func(cmd *cobra.Command, _ []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
		quiet := *a
		quiet.stderr = io.Discard
		s, err := quiet.load(cmd.Context(), store.Ships|store.Planning)
		if err != nil {
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
		var offers []cobra.Completion
		for _, kind := range kinds {
			for _, n := range s.All(kind) {
				if strings.HasPrefix(word(n), typed) {
					offers = append(offers, cobra.CompletionWithDesc(word(n), doc.Clean(s.Name(n))))
				}
			}
		}
		return offers, cobra.ShellCompDirectiveNoFileComp
	}
}
