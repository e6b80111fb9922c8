package nav

import (
	"maps"

	"github.com/aurorasim/aurorasim/internal/game"
)

// fleetKind is all about a fleet that decides which links it may take.
type fleetKind struct{ canJump, avoidDanger, mayEnterValueless, terraformer, civilian bool }

// traveller is what a search depends on: fleets of one kind in one system share a search.
type traveller struct {
	fleetKind
	from game.SystemID
}

// Router searches one race's chart, with the dangers as they stand.
type Router struct {
	*Chart
	dangers      map[game.SystemID]Bar
	searches     map[traveller]*Search
	homeward     map[fleetKind][]wayHome
	dangersFresh bool
	// visits counts the systems that the kept searches have found.
	visits int
}

// NewRouter starts with no searches made.
func NewRouter(chart *Chart) *Router { return &Router{Chart: chart} }

// Expire says that time has passed or ships have moved.
func (r *Router) Expire() { r.dangersFresh = false }

// refreshDangers reads the dangers again after Expire. If they are the same it keeps the searches,
// since a stuck fleet asks for the same route in every run.
func (r *Router) refreshDangers() {
	if r.dangersFresh {
		return
	}
	dangers := Dangers(r.world, r.race)
	if r.homeward == nil || !maps.Equal(dangers, r.dangers) {
		r.dangers, r.searches, r.homeward = dangers, nil, map[fleetKind][]wayHome{}
	}
	r.dangersFresh = true
}

func (r *Router) kindOf(f *game.Fleet) fleetKind {
	function := r.world.GroupFunction(f)
	return fleetKind{
		canJump:           CanJump(f),
		avoidDanger:       f.AvoidDanger,
		mayEnterValueless: f.ValuelessAllowed || function == game.DiplomaticFunction,
		terraformer:       function == game.TerraformerFunction,
		civilian:          f.ShippingLine != 0,
	}
}

// From returns the search for a fleet where it is now.
func (r *Router) From(f *game.Fleet) *Search {
	r.refreshDangers()
	return r.searchFor(traveller{fleetKind: r.kindOf(f), from: f.System})
}

// wholeSearchesKept limits the memory that searches take: as much as so many searches of the whole map.
const wholeSearchesKept = 64

func (r *Router) searchFor(who traveller) *Search {
	if search := r.searches[who]; search != nil {
		return search
	}
	if r.searches == nil || r.visits >= wholeSearchesKept*len(r.links) {
		r.searches, r.visits = map[traveller]*Search{}, 0
	}
	search := &Search{router: r, who: who}
	if start, known := r.race.SystemPlace(who.from); known {
		search.add(visit{place: start})
	}
	r.searches[who] = search
	return search
}

// bar says what keeps a kind of fleet from taking a link, or "".
func (r *Router) bar(who fleetKind, l link) Bar {
	point, to := l.point, &r.race.Systems[l.to]
	switch {
	case point.Blocked:
		return Blocked
	case !point.Stabilised() && !who.canJump:
		return Unstabilised
	case who.civilian && (to.Restricted || r.race.Survey(point.ID).Restricted):
		return Restricted
	case who.avoidDanger && r.dangers[to.ID] != "":
		return r.dangers[to.ID]
	case to.Value == game.NoValue && !who.mayEnterValueless:
		return Valueless
	case who.terraformer && to.Value < game.MediumValue:
		return BelowMedium
	default:
		return ""
	}
}
