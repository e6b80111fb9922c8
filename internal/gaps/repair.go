package gaps

import (
	"context"
	"slices"

	"github.com/aurorasim/aurorasim/internal/raw"
)

// Repair mends the chosen gaps in the game's tables, and returns them and what is left. It removes no ship.
//
// One mend can close a gap or bring another to light, so it takes the gaps of one rule at a time,
// the worst first, and then looks again.
func Repair(ctx context.Context, g *raw.Game, chosen func(Gap) bool) (mended []Gap, left Findings, err error) {
	tried := map[attempt]bool{}
	for {
		if left, err = Find(ctx, g); err != nil {
			return nil, Findings{}, err
		}
		due := nextDue(left.Gaps, func(gap Gap) bool {
			return gap.Mendable && !tried[gap.attempt()] && (chosen(gap) || gap.isOfNewFleet())
		})
		if len(due) == 0 {
			newDryRun(g).finishNewFleets()
			return mended, left, nil
		}
		for _, gap := range due {
			tried[gap.attempt()] = true
			if !gap.isOfNewFleet() {
				mended = append(mended, gap.detached())
			}
			gap.rule.mend.apply(gap.rows)
		}
	}
}

// An attempt is a mend of one gap. None is made twice, so a repair always ends.
type attempt struct {
	text  string
	table tableName
	row   int
}

func (g Gap) attempt() attempt { return attempt{g.Text, g.rows[0].sheet.table.name, g.rows[0].at} }

// detached lets go of the dry run that found the gap.
func (g Gap) detached() Gap {
	g.rule, g.rows = nil, nil
	return g
}

// isOfNewFleet holds for the speed of a fleet that the repair has just made. That is no gap of the user's save.
func (g Gap) isOfNewFleet() bool {
	first := g.rows[0]
	newFleets := first.run().game.NewFleets.Fleets
	return g.Kind == SpeedOne && first.at >= first.sheet.data.Len-len(newFleets)
}

// nextDue picks the gaps that are due under the first rule that has any. Values go together, as none affects another.
func nextDue(gaps []Gap, isDue func(Gap) bool) []Gap {
	gaps = slices.DeleteFunc(slices.Clone(gaps), func(g Gap) bool { return !isDue(g) })
	isValue := func(g Gap) bool { return g.Kind == BadValue || g.Kind == CutValue || g.Kind == NoGame }
	if slices.ContainsFunc(gaps, isValue) {
		return slices.DeleteFunc(gaps, func(g Gap) bool { return !isValue(g) })
	}
	if len(gaps) == 0 {
		return nil
	}
	first := gaps[0].rule
	return slices.DeleteFunc(gaps, func(g Gap) bool { return g.rule != first })
}
