package cli

import (
	"github.com/spf13/cobra"

	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/report"
)

func newDoctorCmd(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "doctor",
		Short: "Find out what is wrong with a campaign, and what to do next",
		Long: `A check-up on one screen, worst first: will the save load whole; are the increments short,
and why; how many NPR fleets are stuck; are your own fleets in trouble; does your game
version matter. Each finding ends with the command to run next.

It changes nothing, and names no NPR unless --spoilers is given. The exit status is 1
when a finding is a problem.`,
		Example: `  aurorasim doctor --save AuroraDB.db
  aurorasim doctor --spoilers --format json`,
		Args: exactArgs(),
		RunE: func(cmd *cobra.Command, _ []string) error {
			result, err := call(a, cmd, (*campaign.Campaign).Doctor, campaign.DoctorRequest{})
			if err != nil {
				return err
			}
			return a.printFindings(report.NewDoctor(result), result.HasProblem())
		},
	}
	hideByDefault(cmd)
	return cmd
}
