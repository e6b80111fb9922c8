package doc_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/aurorasim/aurorasim/internal/report/doc"
)

func TestOutlineGathersListsAndLeavesOutEmptyTables(t *testing.T) {
	parts := doc.Outline(func(d *doc.Document) {
		d.Heading("Fuel")
		d.Item("Far Watch")
		d.SubItem("blocks %d", 2)
		d.Item("Third Claw")
		d.Table("Empty")
		d.Table("Colony", "Litres>").Add("Luna", "5")
		d.Text("Done.")
	})
	assert.Equal(t, []doc.Part{
		{Heading: "Fuel"},
		{Items: []doc.Item{{Text: "Far Watch", Below: []string{"blocks 2"}}, {Text: "Third Claw"}}},
		{Grid: &doc.Grid{
			Head: []doc.Cell{{Text: "Colony"}, {Text: "Litres", Right: true}},
			Rows: [][]doc.Cell{{{Text: "Luna"}, {Text: "5", Right: true}}},
		}},
		{Text: "Done."},
	}, parts)
}
