package doc

import (
	"bufio"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// Format is an output format. It serves as a command-line flag.
type Format string

// The formats.
const (
	Terminal Format = "table"
	JSON     Format = "json"
	CSV      Format = "csv"
	Markdown Format = "markdown"
)

// Formats lists them all.
var Formats = []Format{Terminal, JSON, CSV, Markdown}

func (f *Format) String() string { return string(*f) }

// Type names the flag's value in help.
func (f *Format) Type() string { return "FORMAT" }

// Set reads the flag.
func (f *Format) Set(text string) error {
	*f = Format(strings.ToLower(text))
	if !slices.Contains(Formats, *f) {
		return errors.New("use table, json, csv or markdown")
	}
	return nil
}

// Print writes the view. Colour applies to the terminal format alone.
func Print(w io.Writer, format Format, colour bool, v View) error {
	out := bufio.NewWriter(w)
	var err error
	switch format {
	case JSON:
		// This encoder writes a nil list as [], which the JSON contract needs.
		err = json.MarshalWrite(out, v, json.Deterministic(true),
			jsontext.AllowInvalidUTF8(true), jsontext.WithIndent("  "))
		fmt.Fprintln(out)
	case CSV:
		records := v.Records()
		rows := [][]string{records.Header}
		for _, row := range records.Rows {
			rows = append(rows, mapCells(row, csvCell))
		}
		err = csv.NewWriter(out).WriteAll(rows)
	default:
		var d Document
		v.Document(&d)
		err = printer{out: out, markdown: format == Markdown, colour: colour && format == Terminal}.print(&d)
	}
	return errors.Join(err, out.Flush())
}

func mapCells(row []string, escape func(string) string) []string {
	escaped := make([]string, len(row))
	for i, cell := range row {
		escaped[i] = escape(cell)
	}
	return escaped
}
