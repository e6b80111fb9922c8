package forecast

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// Compare forecasts as the game does and with the options' fixes, on clones.
func Compare(ctx context.Context, w *game.World, opts Options, progress Progress) (asGame, fixed *Result) {
	mended := start(w.Clone(), opts)
	opts.Fixes = nil
	return runInStep(ctx, start(w.Clone(), opts), mended, progress)
}

// runInStep has two simulations cover the same time, even when they are interrupted.
func runInStep(ctx context.Context, first, second *simulation, progress Progress) (*Result, *Result) {
	for ctx.Err() == nil && !first.over() {
		var other sync.WaitGroup
		other.Go(second.increment)
		first.increment()
		other.Wait()
		progress(first.done())
	}
	return first.result(), second.result()
}

// Cost is what one quirk does to a campaign: the game's tally less that with this quirk alone fixed.
type Cost struct {
	Quirk quirk.Name
	// InNeed and Unavailable are the extra time over all fleets, and Never the extra fleets that do not recover.
	InNeed, Unavailable Seconds
	Never               int
}

// Ranking is the quirks that were tried, the dearest first.
type Ranking struct {
	Costs []Cost
	// Untried counts those that an interruption cut off.
	Untried int
}

// Rank forecasts once more for each of the options' fixes, against the game's own result.
func Rank(ctx context.Context, w *game.World, opts Options, asGame *Result, progress Progress) Ranking {
	names, base := suspects(opts.Fixes, asGame.Quirks), asGame.Tally()
	var costs []Cost
	var lock sync.Mutex
	var group errgroup.Group
	group.SetLimit(min(runtime.GOMAXPROCS(0), trialsAtOnce(len(w.Ships()))))
	for _, name := range names {
		trial := opts
		trial.Fixes, trial.Follow = quirk.Fix(name), 0
		group.Go(func() error {
			r := Run(ctx, w.Clone(), trial, func(float64) {})
			if !r.Interrupted {
				t := r.Tally()
				lock.Lock()
				defer lock.Unlock()
				costs = append(costs, Cost{
					Quirk:       name,
					InNeed:      base.InNeed - t.InNeed,
					Unavailable: base.Unavailable - t.Unavailable,
					Never:       base.Never - t.Never,
				})
				progress(float64(len(costs)) / float64(len(names)))
			}
			return nil
		})
		if ctx.Err() != nil {
			break
		}
	}
	_ = group.Wait() // no task fails
	ranking := Ranking{Costs: costs, Untried: len(names) - len(costs)}
	ranking.Sort()
	return ranking
}

// Sort puts the dearest quirk first.
func (r Ranking) Sort() {
	slices.SortFunc(r.Costs, func(a, b Cost) int {
		return cmp.Or(
			cmp.Compare(b.InNeed, a.InNeed),
			cmp.Compare(b.Never, a.Never),
			cmp.Compare(b.Unavailable, a.Unavailable),
			cmp.Compare(a.Quirk, b.Quirk),
		)
	})
}

// trialsAtOnce keeps a large save's memory from growing with the cores, since each trial holds a world.
func trialsAtOnce(ships int) int {
	const shipsInMemory = 30_000
	return max(2, shipsInMemory/max(1, ships))
}

// suspects leaves out the quirks of organisation and display that the game's own forecast never met.
func suspects(fixes quirk.Fixes, met quirk.Seen) []quirk.Name {
	return slices.DeleteFunc(fixes.Names(), func(name quirk.Name) bool {
		return !quirk.OfPlanner(name) && !slices.Contains(met, name)
	})
}
