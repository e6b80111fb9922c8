package main

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/aurorasim/aurorasim/internal/lookup"
	"github.com/aurorasim/aurorasim/internal/report"
	"github.com/aurorasim/aurorasim/internal/scenario/extract"
	"github.com/aurorasim/aurorasim/internal/store"
)

func newScenarioExtractCmd(a *app) *cobra.Command {
	var out newFile
	var fleet string
	var anonymous bool
	cmd := &cobra.Command{
		Use:   "extract --fleet FLEET --out FILE",
		Short: "Cut the part of a save that decides one fleet's fate into a scenario",
		Long: `Write a small scenario in which a fleet gets the same ratings and decisions, for
the same reasons, as in the save. It is read back and checked before it is written.

Attach it to a bug report, or drop it into a regress folder. The save is only read.`,
		Example: `  aurorasim scenario extract --fleet 123 --out claw.yaml
  aurorasim scenario extract --fleet "Third Claw" --replace-names --out report.yaml`,
		Args: exactArgs(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			if fleet == "" {
				return errors.New("name the fleet with --fleet")
			}
			if out.path == "" {
				return errors.New("name the new scenario with --out, such as --out fleet.yaml")
			}
			path, err := a.savePath()
			if err != nil {
				return err
			}
			if err := out.spare(path); err != nil {
				return err
			}
			save, err := store.Open(cmd.Context(), path, false)
			if err != nil {
				return err
			}
			s, err := a.read(cmd.Context(), save, store.Ships|store.Planning)
			if err := errors.Join(err, save.Close()); err != nil {
				return err
			}
			f, err := s.Fleet(fleet)
			if err != nil {
				return err
			}
			cut, err := extract.Fleet(s.World, f, extract.Options{Layout: string(save.Layout()), Anonymous: anonymous, Fixes: s.Fixes})
			if err != nil {
				return err
			}
			if err := store.WriteText(out.path, out.overwrite, cut.Text); err != nil {
				return err
			}
			return a.print(report.NewExtracted(s, f, out.path, cut.Rows, anonymous))
		},
	}
	a.addObjectFlag(cmd, lookup.FleetKind, &fleet, "the `FLEET`, by ID or name")
	out.addTo(cmd, "the new scenario `FILE`")
	cmd.Flags().BoolVar(&anonymous, "replace-names", false, `name everything by kind and ID, such as "Fleet 123"`)
	return cmd
}
