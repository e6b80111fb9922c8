package report

import (
	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/report/doc"
	"github.com/aurorasim/aurorasim/internal/version"
)

// VersionNote says that an answer follows older rules than the game that wrote the save.
type VersionNote struct {
	Rules string `json:"rules"`
	// Changes are those of game 3.x that touch this answer.
	Changes []VersionChange `json:"changes"`
}

// VersionChange is one difference of game 3.x.
type VersionChange struct {
	Name version.Change `json:"name"`
	Text string         `json:"text"`
}

var versionChangeWords = map[version.Change]string{
	version.LightNavalYard: "3.x has Light Naval yards, for ships of up to 1,000 tons. The search for a yard " +
		"passed over one here, and the game may use it.",
	version.OrdnanceSeries: "In 3.x a ship can load an older missile of the same series. Only the loadout's own " +
		"missiles count here, so the game may find more to load.",
	version.DynamicHops: "In 3.x a fleet on Dynamic takes Lagrange shortcuts as it goes. They count in its " +
		"distances, but are not among its orders.",
	version.LagrangeOrbit: "In 3.x a fleet at a Lagrange point moves with it. Here it stays where the save has it.",
	version.FighterLaunches: "In 3.x NPR carriers launch their missile fighters, so expect more returns to " +
		"carriers than are shown.",
	version.NPRChase: "In 3.x an NPR that chases another NPR no longer shortens increments.",
	version.DeepSpaceOverhaul: "In 3.x an overhaul can also begin in deep space, near maintenance modules. " +
		"Here it begins only at a colony.",
	version.SmallShipBonuses: "In 3.x ships of up to 1,000 tons get their commander's full bonuses, so the " +
		"game's totals may be higher.",
}

// WordChange says what a change of game 3.x means for an answer.
func WordChange(change version.Change) VersionChange {
	return VersionChange{Name: change, Text: versionChangeWords[change]}
}

// newVersionNote is nil when there is nothing to note.
func newVersionNote(from campaign.VersionNote) *VersionNote {
	if from.Rules == "" {
		return nil
	}
	return &VersionNote{Rules: from.Rules, Changes: Each(from.Changes, WordChange)}
}

// Sentences are the note in words. A nil note has none.
func (n *VersionNote) Sentences() []string {
	if n == nil {
		return nil
	}
	sentences := []string{"This save is from game 3.x, and the rules here are those of " + n.Rules + "."}
	for _, change := range n.Changes {
		sentences = append(sentences, change.Text)
	}
	return sentences
}

// VersionSentences lets a format that has no room for the note, such as CSV, tell it elsewhere.
func (h Header) VersionSentences() []string { return h.VersionNote.Sentences() }

func (n *VersionNote) mention(d *doc.Document) {
	for _, sentence := range n.Sentences() {
		d.Item("%s", sentence)
	}
}
