package cli

import "github.com/spf13/cobra"

const assumeHelp = `

--assume changes an input in memory, and may be repeated:
  colony:C.fuel=LITRES          colony:C.ordnance=COUNT or MISSILE:COUNT
  colony:C.auto-refuel=BOOL     colony:C.refuelling=BOOL
  colony:C.sto=BOOL             colony:C.ordnance-transfer=BOOL
  colony:C.yard=naval or commercial
  fleet:F.fuel=LITRES or 30%    fleet:F.orders=none
  system:S.danger=RATING        system:S.value=0 to 6
  system:S.hostile=BOOL         jumppoint:J.stabilised=BOOL`

// addAssumeFlag adds the what-ifs, and their help.
func addAssumeFlag(cmd *cobra.Command, texts *[]string) {
	cmd.Flags().StringArrayVar(texts, "assume", nil, "change an input in memory, as `NODE.FIELD=VALUE`")
	cmd.Long += assumeHelp
}
