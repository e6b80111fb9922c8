package doc

import (
	"fmt"
	"io"
	"strings"

	"github.com/fatih/color"
	"github.com/olekukonko/tablewriter"
	"github.com/olekukonko/tablewriter/renderer"
	"github.com/olekukonko/tablewriter/tw"
)

// printer writes a document for a terminal or as Markdown. Write errors stay
// in the caller's buffer, which reports them when it is flushed.
type printer struct {
	out      io.Writer
	markdown bool
	colour   bool
}

func (p printer) print(d *Document) error {
	var last *block
	for i, b := range d.blocks {
		if b.kind == tabular && len(b.table.rows) == 0 {
			continue
		}
		if last != nil && !p.joins(last.kind, b.kind) {
			fmt.Fprintln(p.out)
		}
		last = &d.blocks[i]
		if err := p.block(b); err != nil {
			return err
		}
	}
	return nil
}

// joins reports whether two blocks go without a blank line between them.
func (p printer) joins(before, next blockKind) bool {
	switch {
	case before == item && next == item:
		return true
	case p.markdown, next == heading:
		return false
	default:
		return before == heading || (before == paragraph && next == item)
	}
}

func (p printer) block(b block) error {
	text := Clean(b.text)
	if p.markdown {
		text = markdownBlock(b.text)
	}
	switch b.kind {
	case heading:
		if p.markdown {
			fmt.Fprintln(p.out, "## "+text)
		} else {
			fmt.Fprintln(p.out, p.paint(Bold, "== "+text+" =="))
		}
	case paragraph:
		fmt.Fprintln(p.out, text)
	case item:
		fmt.Fprintln(p.out, strings.Repeat("  ", b.depth)+"- "+text)
	case verbatim:
		p.lines(b.lines)
	case tabular:
		return p.table(b.table)
	}
	return nil
}

func (p printer) lines(lines []Line) {
	// An indented block cannot be closed by anything in a name, as a fence could.
	indent := ""
	if p.markdown {
		indent = "    "
		fmt.Fprint(p.out, "<!-- -->\n\n")
	}
	for _, line := range lines {
		fmt.Fprint(p.out, indent)
		for _, span := range line {
			fmt.Fprint(p.out, p.paint(span.Colour, Clean(span.Text)))
		}
		fmt.Fprintln(p.out)
	}
}

var attributes = map[Colour]color.Attribute{
	Red:    color.FgRed,
	Orange: color.FgYellow,
	Green:  color.FgHiGreen,
	Cyan:   color.FgCyan,
	Bold:   color.Bold,
}

func (p printer) paint(colour Colour, text string) string {
	if !p.colour || colour == Plain {
		return text
	}
	ink := color.New(attributes[colour])
	ink.EnableColor()
	return ink.Sprint(text)
}

// plainRules draws with ASCII only, which every Windows console and code page shows.
var plainRules = tw.Rendition{
	Borders: tw.BorderNone,
	Symbols: tw.NewSymbolCustom("plain").WithRow("-").WithColumn("  ").WithCenter("  "),
}

func (p printer) table(t *Table) error {
	var names []string
	var alignment tw.Alignment
	for _, column := range t.columns {
		name, right := strings.CutSuffix(column, ">")
		align := tw.AlignLeft
		if right {
			align = tw.AlignRight
		}
		names, alignment = append(names, name), append(alignment, align)
	}
	escape := Clean
	options := []tablewriter.Option{tablewriter.WithRendition(plainRules), tablewriter.WithPadding(tw.PaddingNone)}
	if p.markdown {
		escape, options = markdownCell, []tablewriter.Option{tablewriter.WithRenderer(renderer.NewMarkdown())}
	}

	var text strings.Builder
	table := tablewriter.NewTable(&text, append(options,
		tablewriter.WithHeaderAutoFormat(tw.Off), tablewriter.WithHeaderAutoWrap(tw.WrapNone),
		tablewriter.WithRowAutoWrap(tw.WrapNone), tablewriter.WithAlignment(alignment))...)
	table.Header(mapCells(names, escape))
	for _, row := range t.rows {
		if err := table.Append(mapCells(row, escape)); err != nil {
			return err
		}
	}
	if err := table.Render(); err != nil {
		return err
	}
	for line := range strings.Lines(text.String()) {
		fmt.Fprintln(p.out, strings.TrimRight(line, " \n"))
	}
	if t.omitted > 0 {
		fmt.Fprintf(p.out, "\n%d more rows are left out. --format csv or json gives them all.\n", t.omitted)
	}
	return nil
}
