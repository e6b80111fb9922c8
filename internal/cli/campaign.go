package cli

import (
	"cmp"
	"context"
	"os"

	"github.com/spf13/cobra"

	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/fault"
)

// call puts a request to the campaign that the global flags name.
func call[Request, Result any](
	a *app,
	cmd *cobra.Command,
	method func(*campaign.Campaign, context.Context, Request) (Result, error),
	request Request,
) (Result, error) {
	options, err := a.saveOptions(cmd)
	if err != nil {
		var none Result
		return none, err
	}
	return method(campaign.New(options), cmd.Context(), request)
}

// saveOptions are the options with the save that the flag, the environment or the folder gives.
func (a *app) saveOptions(cmd *cobra.Command) (campaign.Options, error) {
	path, err := a.savePath()
	options := a.options(cmd)
	options.Save, options.SaveImplied = path, a.save == ""
	return options, err
}

// options are the global flags, but for the save.
func (a *app) options(cmd *cobra.Command) campaign.Options {
	return campaign.Options{
		Game:       a.game,
		NoSpoilers: a.hidesSpoilers(cmd),
		Fixes:      a.fixes,
		Notify:     a.printNotice,
		Wrote:      a.noteWrite,
		Progress:   a.progressBar(),
	}
}

func (a *app) printNotice(notice campaign.Notice) {
	if notice.Level == campaign.Info {
		a.tell("%s", notice.Text)
		return
	}
	a.tell("%s: %s", notice.Level, notice.Text)
}

// savePath picks the save by flag, environment or the usual names, in that order.
func (a *app) savePath() (string, error) {
	if path := cmp.Or(a.save, os.Getenv("AURORASIM_SAVE")); path != "" {
		return path, nil
	}
	var present []string
	for _, name := range []string{"AuroraDB.db", "game.db"} {
		if _, err := os.Stat(name); err == nil {
			present = append(present, name)
		}
	}
	switch len(present) {
	case 0:
		return "", fault.New(fault.NoSave, "no AuroraDB.db or game.db in this folder: "+
			"name the save with --save, or make one with aurorasim demo --out game.db")
	case 1:
		return present[0], nil
	default:
		return "", fault.New(fault.NoSave, "both AuroraDB.db and game.db are in this folder: choose one with --save")
	}
}
