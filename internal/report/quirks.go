package report

import (
	"github.com/aurorasim/aurorasim/internal/quirk"
	"github.com/aurorasim/aurorasim/internal/report/doc"
)

// Quirks is the catalogue of reproduced bugs.
type Quirks struct {
	Versioned
	Quirks []QuirkEntry `json:"quirks"`
}

// QuirkEntry says what the game does, and what --fix does instead.
type QuirkEntry struct {
	Name  quirk.Name `json:"name"`
	Topic string     `json:"topic"`
	Game  string     `json:"game"`
	Fix   string     `json:"fix"`
}

// NewQuirks lists the quirks that are named, or all of them.
func NewQuirks(only quirk.Fixes) *Quirks {
	return &Quirks{Version(), quirkEntries(func(q quirk.Quirk) bool { return len(only) == 0 || only.Has(q.Name) })}
}

func quirkEntries(keep func(quirk.Quirk) bool) []QuirkEntry {
	var entries []QuirkEntry
	for _, topic := range quirk.Topics() {
		for _, q := range topic.Quirks {
			if keep(q) {
				entries = append(entries, QuirkEntry{Name: q.Name, Topic: topic.Name, Game: q.Game, Fix: q.Fixed})
			}
		}
	}
	return entries
}

// Document lists them by topic.
func (v *Quirks) Document(d *doc.Document) {
	d.Text("The game's behaviour is the default. --fix NAME switches one quirk off, and --fix all every one.")
	for _, topic := range GroupBy(v.Quirks, func(q QuirkEntry) string { return q.Topic }) {
		d.Heading("%s", Capitalise(topic[0].Topic))
		for _, q := range topic {
			d.Item("%s", q.Name)
			d.SubItem("Game: %s", q.Game)
			d.SubItem("Fixed: %s", q.Fix)
		}
	}
}

// Records has a row for each quirk.
func (v *Quirks) Records() doc.Records {
	r := doc.Records{Header: []string{"name", "topic", "game", "fix"}}
	for _, q := range v.Quirks {
		r.Add(string(q.Name), q.Topic, q.Game, q.Fix)
	}
	return r
}
