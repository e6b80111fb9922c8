package main

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/aurorasim/aurorasim/internal/analysis"
	"github.com/aurorasim/aurorasim/internal/report"
)

// assumeFlag holds the what-ifs of a command.
type assumeFlag []string

const assumeHelp = `

--assume changes an input in memory, and may be repeated:
  colony:C.fuel=LITRES          colony:C.ordnance=COUNT or MISSILE:COUNT
  colony:C.auto-refuel=BOOL     colony:C.refuelling=BOOL
  colony:C.sto=BOOL             colony:C.ordnance-transfer=BOOL
  colony:C.yard=naval or commercial
  fleet:F.fuel=LITRES or 30%    fleet:F.orders=none
  system:S.danger=RATING        system:S.value=0 to 6
  system:S.hostile=BOOL         jumppoint:J.stabilised=BOOL`

func (f *assumeFlag) addTo(cmd *cobra.Command) {
	cmd.Flags().StringArrayVar((*[]string)(f), "assume", nil, "change an input in memory, as `NODE.FIELD=VALUE`")
	cmd.Long += assumeHelp
}

// apply changes the scope's world, and notes each assumption for the output.
func (f assumeFlag) apply(s *report.Scope) error {
	for _, text := range f {
		assumption, err := analysis.ParseAssumption(s.World, s.Finder, text)
		if err != nil {
			return fmt.Errorf("--assume: %w", err)
		}
		assumption.Apply(s.World)
		s.Assumptions = append(s.Assumptions, s.WordAssumption(assumption))
	}
	return nil
}
