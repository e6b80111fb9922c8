//go:build unix

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// planRound takes a ship out of its fleet and back, by names that the round itself makes.
const planRound = `create-subfleet fleet:1 --name Wing%[1]d --ships 1
rename subfleet:Wing%[1]d Group%[1]d
detach subfleet:Group%[1]d
move fleet:Group%[1]d fleet:1
`

// writePlans makes two plans, whose difference in time is the cost of the extra lines.
func writePlans(dir string) error {
	for _, lines := range []int{20, 2000} {
		var plan strings.Builder
		for round := range lines / strings.Count(planRound, "\n") {
			fmt.Fprintf(&plan, planRound, round)
		}
		path := filepath.Join(dir, fmt.Sprintf("%d-lines.txt", lines))
		if err := os.WriteFile(path, []byte(plan.String()), 0o644); err != nil {
			return err
		}
	}
	return nil
}
