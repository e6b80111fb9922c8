package ai

import (
	"cmp"
	"slices"

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/org"
	"github.com/aurorasim/aurorasim/internal/quirk"
)

// FallbackError is the function number that the game shows when the fallback fails.
const FallbackError = 3858

// fallBack looks for any carrier in the system with room for a fighter.
func (r *run) fallBack(d *Decision, fighters []*game.Ship, action game.ActionID) {
	isFixed := r.fixes.Has(quirk.CarrierFallback)
	for _, carrier := range r.fallbackCarriers(d.Fleet) {
		if isFixed {
			fighters = d.Fleet.Ships
		}
		if len(fighters) == 0 {
			return
		}
		why := r.takesFighters(d.Fleet, carrier, fighters)
		if why.passed() && carrier.Race != d.Fleet.Race && (isFixed || !r.bites(d, quirk.FallbackForeignCarriers)) {
			why.Reason = ForeignOwner
		}
		switch {
		case !why.passed():
			r.reject(d, why)
		case r.bites(d, quirk.CarrierFallback):
			// The game removes the first fighter that fits from the list that it is still
			// looping over, and so fails with an error. Its earlier changes are not undone.
			r.Events = append(r.Events, game.Event{
				Race: d.Fleet.Race, Fleet: d.Fleet.ID, Function: FallbackError,
				Text: "Function #3858: the fighters of " + d.Fleet.Name + " could not be reassigned to a carrier",
			})
			return
		default:
			allPlaced := r.reassign(d, carrier, action)
			if allPlaced {
				return
			}
		}
	}
}

// fallbackCarriers lists every race's carriers in the squadron's system, nearest first.
func (r *run) fallbackCarriers(f *game.Fleet) []*game.Ship {
	if r.carriers == nil {
		r.carriers = map[game.SystemID][]*game.Ship{}
		for _, s := range r.world.Ships() {
			if s.Class.Function != game.CarrierClass {
				continue
			}
			if home := r.world.Fleet(s.Fleet); home != nil {
				r.carriers[home.System] = append(r.carriers[home.System], s)
			}
		}
	}
	distance := func(s *game.Ship) game.Km { return f.Position.DistanceTo(r.world.Fleet(s.Fleet).Position) }
	return slices.SortedStableFunc(slices.Values(r.carriers[f.System]), func(a, b *game.Ship) int {
		return cmp.Compare(distance(a), distance(b))
	})
}

// takesFighters tests a carrier. It needs room, and a magazine for missile fighters but none for beam fighters.
func (r *run) takesFighters(f *game.Fleet, carrier *game.Ship, fighters []*game.Ship) Rejection {
	verdict := Rejection{Carrier: carrier}
	if carrier.Class.MagazineCapacity.Positive() != (f.Group == game.MissileFighterSquadron) {
		verdict.Reason = WrongCarrierKind
		return verdict
	}
	verdict.Have = game.Number(r.world.FreeAssignedHangar(carrier))
	verdict.Need = game.Number(slices.MinFunc(fighters, bySize).Class.Size)
	if verdict.Have.Below(verdict.Need) {
		verdict.Reason = NoHangarRoom
	}
	return verdict
}

func bySize(a, b *game.Ship) int { return a.Class.Size.Cmp(b.Class.Size) }

// reassign is the fallback without its error: it assigns the fighters that fit to the carrier, and
// sends them there. It reports whether the whole squadron is placed.
func (r *run) reassign(d *Decision, carrier *game.Ship, action game.ActionID) bool {
	f, budget := d.Fleet, r.world.FreeAssignedHangar(carrier)
	picked := fightersThatFit(f.Ships, budget)
	sorted := slices.SortedStableFunc(slices.Values(f.Ships), func(a, b *game.Ship) int { return bySize(b, a) })
	largestFirst := fightersThatFit(sorted, budget)
	differs := slices.ContainsFunc(largestFirst, func(s *game.Ship) bool { return !slices.Contains(picked, s) })
	if differs && !r.bites(d, quirk.FallbackUnsorted) {
		picked = largestFirst
	}

	whole := len(picked) == len(f.Ships)
	if whole {
		r.sendToFleet(d, nil, action, r.world.Fleet(carrier.Fleet))
	} else {
		r.orderHome(d, r.formStrikegroup(d, carrier, picked), carrier, action)
	}
	if len(r.world.SquadronsOf(carrier.ID)) == 0 {
		r.organise(d, func(o *org.Organiser) { o.CreateSquadron(carrier, carrier.Name+" strikegroup") })
	}
	for _, s := range picked {
		r.world.SetAssignedMothership(s, carrier.ID)
		r.world.SetSquadron(s, 0)
		s.AssignedSquadron = r.world.SquadronsOf(carrier.ID)[0].ID
	}
	return whole
}

// fightersThatFit picks fighters in order, passing over each that is too large for what is left of the budget.
func fightersThatFit(fighters []*game.Ship, budget game.HS) []*game.Ship {
	var picked []*game.Ship
	for _, s := range fighters {
		if budget.AtLeast(s.Class.Size) {
			picked, budget = append(picked, s), budget.Sub(s.Class.Size)
		}
	}
	return picked
}
