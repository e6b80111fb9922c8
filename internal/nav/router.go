package nav

import (
	"maps"

	"github.com/aurorasim/aurorasim/internal/game"
)

// kind is all that the bars need to know about a fleet.
type kind struct{ canJump, avoidDanger, valueless, terraformer, civilian bool }

// Fleets of one kind in one system share a search.
type traveller struct {
	kind
	from game.SystemID
}

// Router searches one race's chart, with the dangers as they stand.
type Router struct {
	*Chart
	dangers  map[game.SystemID]Bar
	searches map[traveller]*Search
	homeward map[kind][]int32
	current  bool
}

// NewRouter starts with no searches made.
func NewRouter(chart *Chart) *Router { return &Router{Chart: chart} }

// Expire says that time has passed or ships have moved.
func (r *Router) Expire() { r.current = false }

// mostSearchesKept bounds the memory that outlives a run.
const mostSearchesKept = 64

// renew keeps the searches while the dangers stay the same, as a stuck fleet asks the same in every run.
func (r *Router) renew() {
	if r.current {
		return
	}
	dangers := Dangers(r.world, r.race)
	if r.searches == nil || len(r.searches) > mostSearchesKept || !maps.Equal(dangers, r.dangers) {
		r.dangers, r.searches, r.homeward = dangers, map[traveller]*Search{}, map[kind][]int32{}
	}
	r.current = true
}

func (r *Router) kindOf(f *game.Fleet) kind {
	function := r.world.GroupFunction(f)
	return kind{
		canJump:     CanJump(f),
		avoidDanger: f.AvoidDanger,
		valueless:   f.ValuelessAllowed || function == game.DiplomaticFunction,
		terraformer: function == game.TerraformerFunction,
		civilian:    f.ShippingLine != 0,
	}
}

// From returns the search for a fleet where it is now.
func (r *Router) From(f *game.Fleet) *Search {
	r.renew()
	return r.searchFor(traveller{kind: r.kindOf(f), from: f.System})
}

func (r *Router) searchFor(who traveller) *Search {
	if r.searches[who] == nil {
		search := &Search{router: r, who: who, seen: make([]int32, len(r.links))}
		if start, known := r.race.SystemPlace(who.from); known {
			search.add(visit{place: start})
		}
		r.searches[who] = search
	}
	return r.searches[who]
}

func (r *Router) bar(who kind, l link) Bar {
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
	case to.Value == game.NoValue && !who.valueless:
		return Valueless
	case who.terraformer && to.Value < game.MediumValue:
		return BelowMedium
	default:
		return ""
	}
}
