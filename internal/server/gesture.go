package server

import (
	"errors"
	"fmt"
	"net/url"
	"strconv"
	"strings"

	"github.com/aurorasim/aurorasim/internal/action"
	"github.com/aurorasim/aurorasim/internal/lookup"
	"github.com/aurorasim/aurorasim/internal/report"
)

// A gesture is a drop or a button in the navy's tree.
type gesture struct {
	verb string
	// nodes are those chosen, such as "ship:7", and fleet is the one that the first is in.
	nodes  []string
	fleet  string
	target string
	name   string
}

func gestureOf(form url.Values) gesture {
	return gesture{
		verb:   form.Get("verb"),
		nodes:  form["node"],
		fleet:  form.Get("fleet"),
		target: form.Get("target"),
		name:   strings.TrimSpace(form.Get("name")),
	}
}

func kindOf(node string) lookup.Kind {
	kind, _, _ := strings.Cut(node, ":")
	return lookup.Kind(kind)
}

func idOf(node string) string {
	_, id, _ := strings.Cut(node, ":")
	return id
}

// actions prefers the navy's, which do what was asked, to the game's own buttons.
func (g gesture) actions() ([]action.Action, error) {
	if len(g.nodes) == 0 {
		return nil, errors.New("choose something in the tree first")
	}
	kind := kindOf(g.nodes[0])
	if len(report.Only(g.nodes, func(node string) bool { return kindOf(node) != kind })) > 0 {
		return nil, errors.New("choose things of one kind: only ships, say, or only fleets")
	}
	switch g.verb {
	case "move":
		return g.move(kind)
	case "rename":
		return g.rename(kind)
	case "subfleet", "squadron":
		return g.gather(kind)
	case string(action.ClassKey), string(action.HullKey):
		if kind != lookup.FleetKind {
			return nil, errors.New("choose the fleets to group")
		}
		return g.inBulk(action.Action{Verb: action.NavyGroup, Noun: action.FleetsNoun, By: action.Key(g.verb)})
	case "detach":
		if kind == lookup.ShipKind && len(g.nodes) > 1 {
			return []action.Action{{Verb: action.Detach, Node: g.fleet, Ships: report.Each(g.nodes, idOf)}}, nil
		}
		return g.oneByOne(action.Action{Verb: action.Detach}), nil
	default:
		return nil, fmt.Errorf("%q is nothing that the tree can do", g.verb)
	}
}

var nouns = map[lookup.Kind]action.Noun{lookup.ShipKind: action.ShipsNoun, lookup.FleetKind: action.FleetsNoun}

func (g gesture) move(kind lookup.Kind) ([]action.Action, error) {
	if kind == lookup.ShipKind || (kind == lookup.FleetKind && kindOf(g.target) == lookup.CommandKind) {
		return g.inBulk(action.Action{Verb: action.NavyPut, Noun: nouns[kind], Target: g.target})
	}
	return g.oneByOne(action.Action{Verb: action.Move, Target: g.target}), nil
}

func (g gesture) rename(kind lookup.Kind) ([]action.Action, error) {
	isTemplate := strings.Contains(g.name, "{")
	switch {
	case g.name == "":
		return nil, errors.New("type the new name first")
	case nouns[kind] != "" && (isTemplate || len(g.nodes) > 1):
		return g.inBulk(action.Action{Verb: action.NavyRename, Noun: nouns[kind], NewName: g.name})
	default:
		return g.oneByOne(action.Action{Verb: action.Rename, NewName: g.name}), nil
	}
}

// gather puts ships into the sub-fleet or squadron of a name, which is made if it is missing.
func (g gesture) gather(kind lookup.Kind) ([]action.Action, error) {
	if kind != lookup.ShipKind || g.name == "" {
		return nil, errors.New("choose some ships and type a name first")
	}
	if _, err := strconv.ParseInt(g.name, 10, 64); err == nil {
		return nil, fmt.Errorf("a number alone would be taken for an ID: add a word, as in \"No. %s\"", g.name)
	}
	put := action.Action{Verb: action.NavyPut, Noun: action.ShipsNoun, Target: g.verb + ":" + g.name}
	if lookup.Kind(g.verb) == lookup.SubFleetKind {
		put.In = g.fleet
	}
	return g.inBulk(put)
}

func (g gesture) inBulk(a action.Action) (_ []action.Action, err error) {
	a.Where, err = byID(report.Each(g.nodes, idOf))
	return []action.Action{a}, err
}

func (g gesture) oneByOne(a action.Action) []action.Action {
	return report.Each(g.nodes, func(node string) action.Action {
		a.Node = node
		return a
	})
}
