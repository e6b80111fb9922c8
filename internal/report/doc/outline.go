package doc

import "strings"

// Part is one piece of a document, for a caller that does its own layout. Exactly one field is set.
type Part struct {
	Heading string
	Text    string
	Items   []Item
	Grid    *Grid
}

// Item is an entry of a list, with the entries below it.
type Item struct {
	Text  string
	Below []string
}

// Grid is a table, cell by cell.
type Grid struct {
	Head []Cell
	Rows [][]Cell
	// Omitted counts the rows past MaxTableRows.
	Omitted int
}

// Cell is a table's cell. Figures are aligned right.
type Cell struct {
	Text  string
	Right bool
}

// Outline returns what a function writes, as parts. Lines are drawn for a terminal, and are left out.
func Outline(write func(*Document)) []Part {
	var d Document
	write(&d)
	var parts []Part
	for _, b := range d.blocks {
		switch {
		case b.kind == heading:
			parts = append(parts, Part{Heading: b.text})
		case b.kind == paragraph:
			parts = append(parts, Part{Text: b.text})
		case b.kind == tabular && len(b.table.rows) > 0:
			parts = append(parts, Part{Grid: b.table.grid()})
		case b.kind == item:
			if len(parts) == 0 || parts[len(parts)-1].Items == nil {
				parts = append(parts, Part{})
			}
			parts[len(parts)-1].add(b)
		}
	}
	return parts
}

func (p *Part) add(b block) {
	if last := len(p.Items) - 1; b.depth > 0 && last >= 0 {
		p.Items[last].Below = append(p.Items[last].Below, b.text)
	} else {
		p.Items = append(p.Items, Item{Text: b.text})
	}
}

func (t *Table) grid() *Grid {
	g := &Grid{Omitted: t.omitted}
	for _, column := range t.columns {
		name, right := strings.CutSuffix(column, ">")
		g.Head = append(g.Head, Cell{name, right})
	}
	for _, row := range t.rows {
		cells := make([]Cell, len(row))
		for i, text := range row {
			cells[i] = Cell{text, g.Head[i].Right}
		}
		g.Rows = append(g.Rows, cells)
	}
	return g
}
