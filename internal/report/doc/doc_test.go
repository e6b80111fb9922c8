package doc_test

import (
	"encoding/csv"
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/internal/report/doc"
)

// everywhere puts one name in every kind of block.
type everywhere struct {
	Name  string   `json:"name"`
	Empty []string `json:"empty"`
	rows  int
}

func (v everywhere) Document(d *doc.Document) {
	d.Heading("%s", v.Name)
	d.Text("%s", v.Name)
	d.Item("%s", v.Name)
	d.SubItem("%s", v.Name)
	d.Lines([]doc.Line{{{Text: v.Name, Colour: doc.Red}}})
	d.Table("Unused")
	table := d.Table("Name", "Count>")
	for range max(v.rows, 1) {
		table.Add(v.Name, "7")
	}
}

func (v everywhere) Records() doc.Records {
	return doc.Records{Header: []string{"name"}, Rows: [][]string{{v.Name}}}
}

func printed(t *testing.T, format doc.Format, colour bool, v doc.View) string {
	t.Helper()
	var out strings.Builder
	require.NoError(t, doc.Print(&out, format, colour, v))
	return out.String()
}

func TestTerminalLayout(t *testing.T) {
	want := "== Ajax ==\nAjax\n- Ajax\n  - Ajax\n\nAjax\n\nName  Count\n----  -----\nAjax      7\n"
	assert.Equal(t, want, printed(t, doc.Terminal, false, everywhere{Name: "Ajax"}))
}

func TestColourOnlyOnATerminal(t *testing.T) {
	for _, format := range doc.Formats {
		text := printed(t, format, true, everywhere{Name: "Ajax"})
		assert.Equal(t, format == doc.Terminal, strings.Contains(text, "\x1b["), format)
	}
}

func TestControlCharactersAreSpelledOut(t *testing.T) {
	plain := everywhere{Name: "ab"}
	for _, format := range []doc.Format{doc.Terminal, doc.Markdown, doc.CSV} {
		for _, steer := range []string{"\x1b", "\n", "\r", "\a", "\u009b", "\u202e", "\u2028", "\xff"} {
			out := printed(t, format, false, everywhere{Name: "a" + steer + "b"})
			assert.NotContains(t, out, "a"+steer, "%s %q", format, steer)
			assert.Equal(t, strings.Count(printed(t, format, false, plain), "\n"), strings.Count(out, "\n"))
		}
	}
}

func TestMarkdownKeepsNamesAsText(t *testing.T) {
	out := printed(t, doc.Markdown, false, everywhere{Name: "# a|b <i> [c](d) *e*"})
	assert.Contains(t, out, "\n"+`\# a\|b \<i\> \[c\](d) \*e\*`+"\n")
	assert.Contains(t, out, `| # a\|b \<i\> \[c\](d) \*e\* |`)
	assert.Contains(t, printed(t, doc.Markdown, false, everywhere{Name: "1. Fleet"}), `- 1\. Fleet`)
}

func TestCSVDefusesFormulasButNotNumbers(t *testing.T) {
	for name, want := range map[string]string{
		"=1+1": "'=1+1", "+SUM(A1)": "'+SUM(A1)", "@x": "'@x", "  -2+3": "'  -2+3",
		"-12.5": "-12.5", `a,"b"`: `a,"b"`, "a=b": "a=b",
	} {
		rows, err := csv.NewReader(strings.NewReader(printed(t, doc.CSV, false, everywhere{Name: name}))).ReadAll()
		require.NoError(t, err)
		assert.Equal(t, [][]string{{"name"}, {want}}, rows)
	}
}

func TestJSONKeepsNamesAndHasNoNullLists(t *testing.T) {
	out := printed(t, doc.JSON, false, everywhere{Name: "a\x1b\nb"})
	assert.NotContains(t, out, "\x1b")
	var got everywhere
	require.NoError(t, json.Unmarshal([]byte(out), &got))
	assert.Equal(t, everywhere{Name: "a\x1b\nb", Empty: []string{}}, got)
}

func TestLongTablesAreCutAndSaySo(t *testing.T) {
	assert.NotContains(t, printed(t, doc.Terminal, false, everywhere{Name: "x", rows: doc.MaxTableRows}), "left out")
	assert.Contains(t, printed(t, doc.Terminal, false, everywhere{Name: "x", rows: doc.MaxTableRows + 2}),
		"2 more rows are left out")
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("disk full") }

func TestAFailedWriteIsReported(t *testing.T) {
	for _, format := range doc.Formats {
		assert.ErrorContains(t, doc.Print(fullDisk{}, format, false, everywhere{}), "disk full", format)
	}
}
