package cli

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"go.yaml.in/yaml/v3"
)

// A sketch is a scenario whose NPRs can be changed, added and removed.
type sketch struct {
	t *testing.T
	// lists are the scenario's races, fleets, contacts and so on, by key.
	lists map[string][]entry
	// renamed gives the new name of each name in the demo.
	renamed map[string]string
	// added numbers the new objects.
	added int
}

// entry is one race, fleet or other item of a scenario's list.
type entry = map[string]any

// demoSketch is the demo. A player's fleet has the highest ID, since the game numbers a new one after that.
func demoSketch(t *testing.T) *sketch {
	t.Helper()
	text, err := os.ReadFile("../scenario/demo.yaml")
	require.NoError(t, err)
	var file struct {
		Version int
		Game    entry
		Lists   map[string][]entry `yaml:",inline"`
	}
	require.NoError(t, yaml.Unmarshal(text, &file))
	s := &sketch{t: t, lists: file.Lists}
	s.add("fleets", "{id: 9000, name: Reserve, at: Earth}")
	return s
}

func (s *sketch) clone() *sketch {
	other := *s
	other.lists = maps.Clone(s.lists)
	return &other
}

func (s *sketch) text() string {
	lists, err := yaml.Marshal(s.lists)
	require.NoError(s.t, err)
	text := "game: {name: Sketch, start_year: 2150, time: 12y, since_cycle: 2d}\n" + string(lists)
	for name, newName := range s.renamed {
		text = regexp.MustCompile(`\b`+name+`\b`).ReplaceAllString(text, newName)
	}
	return text
}

func (s *sketch) add(list, format string, args ...any) {
	var added entry
	require.NoError(s.t, yaml.Unmarshal(fmt.Appendf(nil, format, args...), &added))
	s.lists[list] = slices.Concat(s.lists[list], []entry{added})
}

func (s *sketch) remove(list, key, value string) {
	s.lists[list] = slices.DeleteFunc(slices.Clone(s.lists[list]), func(e entry) bool { return e[key] == value })
}

// removeRace also takes all that the race owns, and what others know of it.
func (s *sketch) removeRace(name string) {
	s.remove("races", "name", name)
	for list := range s.lists {
		s.remove(list, "race", name)
	}
	for i, race := range s.lists["races"] {
		if relations, has := race["relations"].(entry); has && relations[name] != nil {
			s.lists["races"][i] = maps.Clone(race)
			delete(s.lists["races"][i], "relations")
			s.remove("contacts", "race", race["name"].(string))
		}
	}
}

// addRace adds an NPR that lives beside the player and is in no trouble.
func (s *sketch) addRace(random *rand.Rand) {
	race, class := s.newName(random), s.newName(random)
	s.add("races", "{name: %s, faction: %s, relations: {Commonwealth: %s}}", race,
		pick(random, "none", "precursors", "star swarm", "invaders"), pick(random, "hostile", "neutral"))
	s.add("classes", "{name: %s, race: %s, hull: %s, design: BeamCA, size: %d}",
		class, race, pick(random, "CA", "DD", "XX"), 100+random.IntN(500))
	s.add("colonies", "{name: %s, race: %s, system: Sol, capital: true, fuel: %d, yards: [naval]}",
		s.newName(random), race, random.IntN(1e7))
	for range random.IntN(4) {
		s.addHealthyFleet(random, race, "Sol", class)
	}
	for range random.IntN(3) {
		s.addContact(random, race)
	}
}

// addHealthyFleet may give the fleet and its ships the names of the player's, which must not become ambiguous.
func (s *sketch) addHealthyFleet(random *rand.Rand, race, system, class string) {
	name := s.newName(random)
	s.add("fleets", "{id: %d, name: %s, race: %s, group: Beam-only Battle Squadron, system: %s, "+
		"ships: [{name: %s, class: %s, count: %d}]}",
		1000+s.added, pick(random, name, "Picket", "Procyon Force"), race, system,
		pick(random, name, "Gale", "Wellspring"), class, 1+random.IntN(3))
}

func (s *sketch) addContact(random *rand.Rand, viewer string) {
	s.add("contacts", "{race: %s, ship: %s, age: %dh}",
		viewer, pick(random, "Audacious", "Cyclone", "Meridian", "Horizon"), random.IntN(200))
}

// renameSecrets renames some of the NPRs' races, fleets, ships, classes, colonies, systems and missiles.
func (s *sketch) renameSecrets(random *rand.Rand) {
	s.renamed = map[string]string{}
	for _, name := range []string{
		"Keth", "Oru", "Third Claw", "Far Watch", "Red Harvest", "Spent Fury", "Reaver", "Talon", "Ashfall",
		"Last Well", "Great Forge", "Anvil", "Cinder", "Redgate", "Old Breath", "Sliver", "Thorn",
	} {
		if random.IntN(4) > 0 {
			s.renamed[name] = s.newName(random)
		}
	}
}

func (s *sketch) newName(random *rand.Rand) string {
	s.added++
	return fmt.Sprintf("%s%d", pick(random, "Aa", "Mo", "Zu"), s.added)
}

func pick(random *rand.Rand, words ...string) string { return words[random.IntN(len(words))] }
