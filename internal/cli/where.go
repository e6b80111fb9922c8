package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/aurorasim/aurorasim/internal/action"
	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/lookup"
	"github.com/aurorasim/aurorasim/internal/report"
	"github.com/aurorasim/aurorasim/internal/report/doc"
)

// addWhereFlag adds --where to a command that chooses among the noun's objects.
func (a *app) addWhereFlag(cmd *cobra.Command, where *action.Selector, noun action.Noun) {
	cmd.Flags().Var(where, "where", action.WhereUsage)
	completeFlag(cmd, "where", a.completeWhere(noun))
}

// completeWhere offers the keys, and after the = their values. A first argument such as "ships" outweighs the noun.
func (a *app) completeWhere(noun action.Noun) cobra.CompletionFunc {
	return func(cmd *cobra.Command, args []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
		keyWord, pattern, hasKey := strings.Cut(typed, "=")
		if !hasKey {
			return keyOffers(typed), cobra.ShellCompDirectiveNoFileComp | cobra.ShellCompDirectiveNoSpace
		}
		key, err := action.ParseKey(strings.TrimSuffix(keyWord, "!"))
		if err != nil {
			return nil, cobra.ShellCompDirectiveNoFileComp
		}
		// The commands that hide NPRs by default are those about the player's own navy.
		request := campaign.ChoicesRequest{Noun: noun, Key: key, OwnNavy: hidesByDefault(cmd)}
		if len(args) > 0 {
			request.Noun = action.Noun(lookup.Fold(args[0]))
		}
		choices, _ := a.quietCampaign(cmd).Choices(cmd.Context(), request)
		begun := pattern[strings.LastIndex(pattern, ",")+1:]
		return valueOffers(key, choices, strings.TrimSuffix(typed, begun), begun), cobra.ShellCompDirectiveNoFileComp
	}
}

func keyOffers(typed string) []cobra.Completion {
	begun, excludes := strings.CutSuffix(lookup.Fold(typed), "!")
	sign := "="
	if excludes {
		sign = "!="
	}
	var offers []cobra.Completion
	for _, key := range action.Keys() {
		if strings.HasPrefix(string(key), begun) {
			offers = append(offers, string(key)+sign)
		}
	}
	return offers
}

// valueOffers finishes the last alternative of a pattern. It offers names, and IDs once a digit is typed.
func valueOffers(key action.Key, choices []action.Choice, lead, begun string) []cobra.Completion {
	var offers []cobra.Completion
	offered := map[string]bool{}
	for _, choice := range choices {
		id, name := report.Digits(choice.ID), doc.Clean(choice.Name)
		wantsID := key == action.IDKey || (begun != "" && choice.ID != 0)
		fitsName := key != action.IDKey && strings.HasPrefix(lookup.Fold(name), lookup.Fold(begun))
		switch {
		case wantsID && strings.HasPrefix(id, begun):
			offers = append(offers, cobra.CompletionWithDesc(lead+id, name))
		case fitsName && name != "" && !offered[name]:
			offered[name] = true
			offers = append(offers, lead+action.Literal(name))
		}
	}
	return offers
}
