package lookup

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/aurorasim/aurorasim/internal/fault"
)

// Kind is a kind of object that can be named.
type Kind string

// The kinds.
const (
	RaceKind      Kind = "race"
	FleetKind     Kind = "fleet"
	SubFleetKind  Kind = "subfleet"
	ShipKind      Kind = "ship"
	SquadronKind  Kind = "squadron"
	CommandKind   Kind = "command"
	ColonyKind    Kind = "colony"
	SystemKind    Kind = "system"
	JumpPointKind Kind = "jumppoint"
)

// NodeKinds are the kinds that can stand before a colon.
var NodeKinds = []Kind{
	FleetKind, SubFleetKind, ShipKind, SquadronKind, CommandKind, ColonyKind, SystemKind, JumpPointKind, RaceKind,
}

// Node is an object that exists in the world.
type Node struct {
	Kind Kind
	ID   int64
}

func (n Node) String() string { return fmt.Sprintf("%s:%d", n.Kind, n.ID) }

// ParseNode splits "fleet:12" or "fleet:Home Fleet" into the kind and the ID or name.
func ParseNode(text string) (kind Kind, ref string, err error) {
	word, ref, found := strings.Cut(text, ":")
	if ref = strings.TrimSpace(ref); !found || ref == "" {
		return "", "", fault.New(fault.BadRequest,
			"%q is not a node: write a kind, a colon and an ID or name, such as fleet:12", text)
	}
	kind = Kind(strings.NewReplacer("-", "", " ", "", "_", "").Replace(Fold(word)))
	if !slices.Contains(NodeKinds, kind) {
		return "", "", Unknown("kind of node", word, NodeKinds)
	}
	return kind, ref, nil
}

// Node resolves a node, which must be of one of the kinds if any are given.
func (f *Finder) Node(text string, allowed ...Kind) (Node, error) {
	kind, ref, err := ParseNode(text)
	if err != nil {
		return Node{}, cmp.Or(f.kindMissing(text, allowed), err)
	}
	if len(allowed) > 0 && !slices.Contains(allowed, kind) {
		return Node{}, fault.New(fault.BadRequest, "%q will not do here: give a %s", text, either(allowed))
	}
	id, err := f.find(kind, ref)
	return Node{kind, id}, err
}

// kindMissing offers the nodes that a bare ID or name could mean, if there are any.
func (f *Finder) kindMissing(ref string, kinds []Kind) error {
	var nodes []string
	for _, kind := range kinds {
		if _, err := f.find(kind, ref); err == nil {
			nodes = append(nodes, string(kind)+":"+ref)
		}
	}
	if len(nodes) == 0 {
		return nil
	}
	return fault.New(fault.BadRequest, "%q is not a node: did you mean %s?", ref, either(quoted(nodes)))
}
