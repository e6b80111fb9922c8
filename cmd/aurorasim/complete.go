package main

import (
	"io"
	"strings"

	"github.com/samber/lo"
	"github.com/spf13/cobra"

	"github.com/aurorasim/aurorasim/internal/analysis"
	"github.com/aurorasim/aurorasim/internal/game"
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
	completeFlag(cmd, string(kind), a.completeIDs(kind))
}

// completeAll serves the flags that are added with no app at hand, as for the lines of a plan.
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
func (a *app) completeAssumption(cmd *cobra.Command, args []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
	const directive = cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveNoSpace
	node, _, dotted := strings.Cut(typed, ".")
	if kind, _, err := lookup.ParseNode(node); dotted && err == nil {
		return lo.Map(analysis.FieldsOf(kind), func(field string, _ int) string { return node + "." + field + "=" }), directive
	}
	offers, _ := a.completeObjects(func(n lookup.Node) string { return n.String() + "." }, analysis.AssumableKinds()...)(cmd, args, typed)
	return offers, directive
}

func (a *app) completeGames(cmd *cobra.Command, _ []string, _ string) ([]cobra.Completion, cobra.ShellCompDirective) {
	// With no save to read there is nothing to offer, and nowhere to say why.
	s, _ := a.loadQuietly(cmd, 0)
	return lo.Map(s.Games, func(g game.GameRow, _ int) string {
		return cobra.CompletionWithDesc(report.Digits(g.ID), doc.Clean(g.Name))
	}), cobra.ShellCompDirectiveNoFileComp
}

func (a *app) loadQuietly(cmd *cobra.Command, parts store.Parts) (report.Scope, error) {
	quiet := *a
	quiet.stderr = io.Discard
	return quiet.load(cmd.Context(), parts)
}

// completeNodes offers the save's objects as nodes, such as fleet:12.
func (a *app) completeNodes(kinds ...lookup.Kind) cobra.CompletionFunc {
	return func(cmd *cobra.Command, args []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
		if len(args) > 0 && !strings.Contains(cmd.Use, "TARGET") {
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
		return a.completeObjects(lookup.Node.String, kinds...)(cmd, args, typed)
	}
}

// completeObjects offers IDs, which need no quoting in any shell, with the names beside them.
func (a *app) completeObjects(word func(lookup.Node) string, kinds ...lookup.Kind) cobra.CompletionFunc {
	return func(cmd *cobra.Command, _ []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
		s, err := a.loadQuietly(cmd, store.Ships|store.Planning)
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
