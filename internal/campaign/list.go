package campaign

import (
	"context"
	"slices"

	"github.com/aurorasim/aurorasim/internal/action"
	"github.com/aurorasim/aurorasim/internal/fault"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/lookup"
	"github.com/aurorasim/aurorasim/internal/store"
	"github.com/aurorasim/aurorasim/internal/version"
)

// ListKind is a kind of object to list.
type ListKind string

// The kinds. A selector works on those that are nouns of package action.
const (
	ListGames      ListKind = "games"
	ListRaces      ListKind = "races"
	ListFleets              = ListKind(action.FleetsNoun)
	ListShips               = ListKind(action.ShipsNoun)
	ListSubFleets           = ListKind(action.SubFleetsNoun)
	ListSquadrons           = ListKind(action.SquadronsNoun)
	ListClasses             = ListKind(action.ClassesNoun)
	ListCommands   ListKind = "commands"
	ListColonies   ListKind = "colonies"
	ListSystems    ListKind = "systems"
	ListJumpPoints ListKind = "jump-points"
)

// ListKinds lists every kind.
func ListKinds() []ListKind {
	return []ListKind{
		ListGames, ListRaces, ListFleets, ListShips, ListSubFleets, ListSquadrons,
		ListClasses, ListCommands, ListColonies, ListSystems, ListJumpPoints,
	}
}

// ParseListKind forgives letter case, and takes "sub-fleets" as the game spells it.
func ParseListKind(word string) (ListKind, error) {
	kind := ListKind(lookup.Fold(word))
	switch {
	case kind == "sub-fleets":
		return ListSubFleets, nil
	case slices.Contains(ListKinds(), kind):
		return kind, nil
	default:
		return "", lookup.Unknown("thing to list", word, ListKinds())
	}
}

// ListRequest chooses what to list: one race's objects, or else those of every visible race.
type ListRequest struct {
	Kind  ListKind
	Race  string
	Where action.Selector
}

// ListResult holds the objects of one kind. The games are in the scope. Commands,
// colonies and systems are never narrowed, so they are all those of the races.
type ListResult struct {
	Scope      Scope
	Kind       ListKind
	Rules      string
	Races      []*game.Race
	Fleets     []*game.Fleet
	Ships      []*game.Ship
	SubFleets  []*game.SubFleet
	Squadrons  []*game.Squadron
	Classes    []*game.Class
	JumpPoints []KnownJumpPoint
}

// KnownJumpPoint is a jump point in a system that a race knows.
type KnownJumpPoint struct {
	Race  *game.Race
	Point *game.JumpPoint
}

// List lists the objects of a kind. A selector that matches nothing gives an empty list.
func (c *Campaign) List(ctx context.Context, request ListRequest) (ListResult, error) {
	kind, err := ParseListKind(string(request.Kind))
	if err != nil {
		return ListResult{}, err
	}
	s, err := c.load(ctx, listParts(kind, request.Where))
	if err != nil {
		return ListResult{}, err
	}
	result := ListResult{Scope: s.scope(), Kind: kind, Rules: version.Rules}
	if result.Races, err = chooseRaces(result.Scope.finder(), request.Race, anyRace); err != nil {
		return ListResult{}, err
	}
	if err := result.choose(request.Where); err != nil {
		return ListResult{}, fault.In("where", err)
	}
	return result, nil
}

// figuresOf is what each kind of list shows besides names and links.
var figuresOf = map[ListKind]store.Parts{
	ListRaces:      store.RaceList,
	ListFleets:     store.FleetList,
	ListShips:      store.ShipList,
	ListClasses:    store.ClassList,
	ListColonies:   store.ColonyList,
	ListSystems:    store.SystemList,
	ListJumpPoints: store.JumpPointList,
}

func listParts(kind ListKind, where action.Selector) store.Parts {
	switch {
	case kind == ListGames:
		return 0
	case selectsByNeeds(where):
		return navyParts(where)
	default:
		return store.Names | figuresOf[kind]
	}
}

func (r *ListResult) choose(where action.Selector) (err error) {
	offered := holdings{world: r.Scope.World, races: r.Races}
	switch r.Kind {
	case ListFleets:
		r.Fleets, err = offered.fleetPool().Choose(where)
	case ListShips:
		r.Ships, err = offered.shipPool().Choose(where)
	case ListSubFleets:
		r.SubFleets, err = offered.subFleetPool().Choose(where)
	case ListSquadrons:
		r.Squadrons, err = offered.squadronPool().Choose(where)
	case ListClasses:
		r.Classes, err = offered.classPool().Choose(where)
	case ListJumpPoints:
		r.JumpPoints, err = r.Scope.knownJumpPoints(r.Races), refuseSelector(r.Kind, where)
	default:
		err = refuseSelector(r.Kind, where)
	}
	return err
}

func refuseSelector(kind ListKind, where action.Selector) error {
	if len(where) == 0 {
		return nil
	}
	return fault.New(fault.BadRequest,
		"only ships, fleets, subfleets, squadrons and classes can be chosen from, and not %s", kind)
}

func (s Scope) knownJumpPoints(races []*game.Race) []KnownJumpPoint {
	var known []KnownJumpPoint
	for _, race := range races {
		for _, system := range race.Systems {
			for _, point := range s.World.JumpPointsIn(system.ID) {
				// The game keeps a survey row for points not yet found, so only explored ones are safe to show.
				if race.Survey(point.ID).Explored || !s.NoSpoilers {
					known = append(known, KnownJumpPoint{Race: race, Point: point})
				}
			}
		}
	}
	return known
}
