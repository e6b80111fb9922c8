package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/aurorasim/aurorasim/internal/action"
	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/lookup"
	"github.com/aurorasim/aurorasim/internal/report"
)

func newOrgCmd(a *app) *cobra.Command {
	var write campaign.Write
	cmd := &cobra.Command{
		Use:   "org",
		Short: "Reorganise fleets, sub-fleets and squadrons as the game does",
		Long: `Each action is a button, a drag or a move order of the game, with its checks and its bugs.
A node is a kind, a colon and an ID or name: fleet:12, subfleet:3, ship:7, squadron:40,
command:2, or "fleet:Home Fleet". aurorasim tree shows them.

Exit status 1 means that a rule of the game refused, and nothing changed.
Close the game first, or it will overwrite the result when it next saves.`,
		Example: `  aurorasim org create-subfleet "fleet:Home Fleet" --name Train --ships Wellspring --save game.db
  aurorasim org detach "subfleet:Destroyer Screen" --dry-run`,
	}
	addWriteFlags(cmd.PersistentFlags(), &write)
	a.addVerbs(cmd, action.OrgFamily, &write)

	trigger := &cobra.Command{
		Use:   "trigger",
		Short: "Set off something that the game does by itself",
		Long:  "Each has its own condition. When that does not hold, nothing changes and the output says why.",
		Example: `  aurorasim org trigger damaged-slow "fleet:Procyon Force" --dry-run
  aurorasim org trigger scrap ship:Meridian --out scrapped.db`,
	}
	a.addVerbs(trigger, action.TriggerFamily, &write)
	cmd.AddCommand(trigger)
	return cmd
}

func newNavyCmd(a *app) *cobra.Command {
	var write campaign.Write
	cmd := &cobra.Command{
		Use:   "navy",
		Short: "Tidy your own navy in bulk, without the game's bugs",
		Long: `Each command chooses among your own ships or fleets with --where, and leaves civilians out.
It does what was asked, or refuses with exit status 1 and changes nothing. Running it again
changes nothing. aurorasim list shows what a --where takes.

` + action.SelectorHelp,
		Example: `  aurorasim navy group fleets --where "name=*" --by class --dry-run
  aurorasim navy rename ships --where hull=FT --to "Hornet {n:2}" --save game.db`,
	}
	addWriteFlags(cmd.PersistentFlags(), &write)
	hideByDefault(cmd)
	a.addVerbs(cmd, action.NavyFamily, &write)
	return cmd
}

// addVerbs gives a command that only holds others one for each verb of a family.
func (a *app) addVerbs(parent *cobra.Command, family action.Family, write *campaign.Write) {
	parent.Args = subcommandOnly
	parent.RunE = func(cmd *cobra.Command, _ []string) error { return cmd.Help() }
	for _, definition := range action.Definitions() {
		if definition.Verb.Family() == family {
			parent.AddCommand(a.newVerbCmd(definition, write))
		}
	}
}

func (a *app) newVerbCmd(definition action.Definition, write *campaign.Write) *cobra.Command {
	var typed action.Action
	cmd := &cobra.Command{
		Use:     definition.Verb.Name() + " " + definition.Usage,
		Short:   definition.Short,
		Long:    definition.Long,
		Example: definition.Example,
		Args: func(cmd *cobra.Command, args []string) error {
			return exactArgs(definition.Wanted(len(args))...)(cmd, args)
		},
		ValidArgsFunction: a.completeArgs(definition.Args),
		RunE: func(cmd *cobra.Command, args []string) error {
			whole, err := definition.Finish(typed, args)
			if err != nil {
				return err
			}
			return a.apply(cmd, campaign.ApplyRequest{Plan: action.Plan{{Action: whole}}, Write: *write}, false)
		},
	}
	definition.AddFlags(cmd.Flags(), &typed)
	for name, complete := range map[string]cobra.CompletionFunc{
		"where": a.completeWhere(action.FleetsNoun),
		"by":    completeWords(action.GroupKeys()),
		"into":  a.completeInto,
		"in":    a.completeObjects(lookup.Node.String, lookup.FleetKind, lookup.ShipKind),
	} {
		if cmd.Flags().Lookup(name) != nil {
			completeFlag(cmd, name, complete)
		}
	}
	return cmd
}

// apply carries out a plan, and prints it in full or in brief. A refusal is a finding.
func (a *app) apply(cmd *cobra.Command, request campaign.ApplyRequest, full bool) error {
	if err := prepareWrite(cmd, &request.Write); err != nil {
		return err
	}
	result, err := call(a, cmd, (*campaign.Campaign).Apply, request)
	if err != nil {
		return err
	}
	view := report.NewReorganisation(result)
	view.Full = full
	for _, warning := range view.Warnings() {
		a.warn("%s", warning)
	}
	return a.printFindings(view, result.Refusal != nil)
}

func (a *app) completeArgs(wanted []action.Arg) cobra.CompletionFunc {
	return func(cmd *cobra.Command, args []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
		if len(args) >= len(wanted) {
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
		if next := wanted[len(args)]; len(next.Kinds) > 0 {
			return a.completeObjects(lookup.Node.String, next.Kinds...)(cmd, args, typed)
		}
		return completeWords(wanted[len(args)].Words)(cmd, args, typed)
	}
}

func (a *app) completeInto(
	cmd *cobra.Command, args []string, typed string,
) ([]cobra.Completion, cobra.ShellCompDirective) {
	kinds := action.ShipPlaces()
	if len(args) > 0 && strings.EqualFold(args[0], string(action.FleetsNoun)) {
		kinds = []lookup.Kind{lookup.CommandKind}
	}
	return a.completeObjects(lookup.Node.String, kinds...)(cmd, args, typed)
}
