// Package doc prints one result as a terminal table, Markdown, CSV or JSON,
// and keeps the names in it from being anything but text.
package doc

import "fmt"

// View is a result that can be printed. Its JSON form is the struct itself.
type View interface {
	// Document words the result for a terminal or Markdown.
	Document(d *Document)
	// Records lists the result for CSV: one table of plain figures.
	Records() Records
}

// Records is a CSV table. Its header uses the JSON keys.
type Records struct {
	Header []string
	Rows   [][]string
}

// Add appends a row.
func (r *Records) Add(cells ...string) { r.Rows = append(r.Rows, cells) }

// Document is a sequence of blocks. All text in it is literal, never markup.
type Document struct{ blocks []block }

type blockKind int

const (
	heading blockKind = iota
	paragraph
	item
	verbatim
	tabular
)

type block struct {
	kind  blockKind
	depth int
	text  string
	lines []Line
	table *Table
}

// Heading starts a section.
func (d *Document) Heading(format string, args ...any) {
	d.blocks = append(d.blocks, block{kind: heading, text: fmt.Sprintf(format, args...)})
}

// Text adds a paragraph.
func (d *Document) Text(format string, args ...any) {
	d.blocks = append(d.blocks, block{kind: paragraph, text: fmt.Sprintf(format, args...)})
}

// Item adds an entry to a list.
func (d *Document) Item(format string, args ...any) {
	d.blocks = append(d.blocks, block{kind: item, text: fmt.Sprintf(format, args...)})
}

// SubItem adds an entry below the last Item.
func (d *Document) SubItem(format string, args ...any) {
	d.blocks = append(d.blocks, block{kind: item, depth: 1, text: fmt.Sprintf(format, args...)})
}

// Lines adds text whose layout matters, such as a tree or a chart.
func (d *Document) Lines(lines []Line) {
	d.blocks = append(d.blocks, block{kind: verbatim, lines: lines})
}

// Table adds a table for the caller to fill. A column name that ends in ">" is
// aligned right. A table that stays empty is left out.
func (d *Document) Table(columns ...string) *Table {
	t := &Table{columns: columns}
	d.blocks = append(d.blocks, block{kind: tabular, table: t})
	return t
}

// Table is a table for reading. Bulk belongs in Records.
type Table struct {
	columns []string
	rows    [][]string
	omitted int
}

// MaxTableRows is where a table is cut. CSV and JSON hold every row.
const MaxTableRows = 2000

// Add appends a row.
func (t *Table) Add(cells ...string) {
	if len(t.rows) == MaxTableRows {
		t.omitted++
		return
	}
	t.rows = append(t.rows, cells)
}

// Line is one line of laid-out text.
type Line []Span

// Span is a run of text in one colour.
type Span struct {
	Text   string
	Colour Colour
}

// Colour shows only on a terminal, so it must never be the only sign of something.
type Colour int

// Colours.
const (
	Plain Colour = iota
	Red
	Orange
	Green
	Cyan
	Bold
)
