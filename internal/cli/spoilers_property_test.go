package cli

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/aymanbagabas/go-udiff"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/report/doc"
)

// Each test here changes only what a player may not know, so the campaign must read the same afterwards.

var spoilerRounds = flag.Uint64("spoiler-rounds", 1, "how many changes of a campaign to try in each format")

func TestSpoilerFreeOutputIsTheSameWithoutAnyNPR(t *testing.T) {
	alone := demoSketch(t)
	for _, race := range []string{"Keth", "Oru", "Wardens"} {
		alone.removeRace(race)
	}
	for _, format := range []doc.Format{doc.Terminal, doc.JSON} {
		readSpoilerFree(t, alone, format).assertSameAfter(addRaces, nil)
	}
}

func TestSpoilerFreeOutputIgnoresNamesHealthyFleetsAndContacts(t *testing.T) {
	sketch := demoSketch(t)
	for _, format := range doc.Formats {
		demo := readSpoilerFree(t, sketch, format)
		demo.assertSameAfter(changeNamesAndHealthyFleets, nil)
		if format == doc.Terminal || format == doc.JSON {
			demo.assertSameAfter(changeContacts, helpedCounts)
		}
	}
}

// A change draws from random what to do to the NPRs of a sketch.
type change func(s *sketch, random *rand.Rand)

func addRaces(s *sketch, random *rand.Rand) {
	for range 1 + random.IntN(3) {
		s.addRace(random)
	}
}

func changeNamesAndHealthyFleets(s *sketch, random *rand.Rand) {
	s.addRace(random)
	s.addHealthyFleet(random, "Keth", "Kethar", "Maul")
	s.remove("fleets", "name", pick(random, "Morning Verse", "The Watch"))
	if random.IntN(2) == 0 {
		s.removeRace("Wardens")
	}
	s.renameSecrets(random)
}

func changeContacts(s *sketch, random *rand.Rand) {
	s.remove("contacts", "race", "Keth")
	for range random.IntN(3) {
		s.addContact(random, pick(random, "Keth", "Oru", "Wardens"))
	}
}

// helpedCounts say how many fleets in need are helped in time, which may be told.
// They follow the contacts, since a threat lets the planner run sooner.
var helpedCounts = regexp.MustCompile(strings.Join([]string{
	`"(recovered|never_recovered|agrees|differs|undecided)": -?\d+`,
	`, of which \d+ within that time`,
	`(?m)^(Fleets (never )?recovered|one-refuel-attempt|carrier-fallback) +[\d -]+$`,
	`(Compared|Agreeing|Differing|Undecided): \d+`,
}, "|"))

// A reading is what each command line gives on a campaign, in one format.
type reading struct {
	t       *testing.T
	of      *sketch
	format  doc.Format
	outputs map[string]string
}

// assertSameAfter compares the outputs before and after a change, but for what allowed matches. That may be nil.
func (before reading) assertSameAfter(change change, allowed *regexp.Regexp) {
	t := before.t
	for round := range *spoilerRounds {
		changed := before.of.clone()
		change(changed, rand.New(rand.NewPCG(round, uint64(slices.Index(doc.Formats, before.format)))))
		after := readSpoilerFree(t, changed, before.format)
		for line, want := range before.outputs {
			got := after.outputs[line]
			if allowed != nil {
				want, got = allowed.ReplaceAllString(want, ""), allowed.ReplaceAllString(got, "")
			}
			assert.Empty(t, udiff.Unified(line, "changed", want, got), "round %d in %s", round, before.format)
		}
	}
}

// hiddenKey is the object in which the first release's JSON counts what it leaves out.
var hiddenKey = regexp.MustCompile(`"hidden": \{[^}]*\}`)

// wallClock is the time of a backup. The game's own clock stands in another century.
var wallClock = regexp.MustCompile(`20\d\d-\d\d-\d\d[ T][\d:.Z+-]+`)

// hidingByDefault are the commands that are newer than that key, and must not have it.
var hidingByDefault = []string{"doctor", "unstick", "logistics", "navy"}

// readSpoilerFree keeps all that each command line prints, writes and exits with.
func readSpoilerFree(t *testing.T, s *sketch, format doc.Format) reading {
	t.Helper()
	inDemoFolder(t)
	require.NoError(t, os.Remove("game.db"))
	writeFile(t, "campaign.yaml", s.text())
	expect(t, exitDone, "scenario build campaign.yaml --out game.db")
	addTourFiles(t)

	folder, err := os.Getwd()
	require.NoError(t, err)
	outputs := map[string]string{}
	for _, line := range spoilerLines() {
		printed, status := printedAndWritten(t, line+" --no-spoilers --format "+string(format))
		if !slices.Contains(hidingByDefault, strings.Fields(line)[0]) {
			printed = hiddenKey.ReplaceAllString(printed, "")
		}
		printed = wallClock.ReplaceAllString(strings.ReplaceAll(printed, folder, ""), "")
		outputs[line] = fmt.Sprintf("%s\nexit status %d", printed, status)
	}
	for _, line := range completions {
		outputs[line], _ = printedAndWritten(t, "__complete --no-spoilers "+line)
	}
	return reading{t: t, of: s, format: format, outputs: outputs}
}
