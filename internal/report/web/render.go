package web

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"html/template"
	"io/fs"
	"regexp"
	"unicode"

	"github.com/aurorasim/aurorasim/internal/analysis"
	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/nav"
	"github.com/aurorasim/aurorasim/internal/report"
)

//go:embed templates/*.html assets/*.css assets/*.js
var files embed.FS

// Script is the page's script, and then that of any other folders laid out like this package's.
func Script(more ...fs.FS) []byte { return gather("assets/*.js", more) }

// Styles is to the styles what Script is to the script.
func Styles(more ...fs.FS) []byte { return gather("assets/*.css", more) }

// Templates parses the page's templates and those of the other folders. No other command pays for that.
func Templates(more ...fs.FS) (*template.Template, error) {
	// Indentation is for the reader of a template, and would be a third of the page.
	source := regexp.MustCompile(`\r?\n\s*`).ReplaceAll(gather("templates/*.html", more), nil)
	return template.New("").Funcs(template.FuncMap{
		"script":     func() template.JS { return template.JS(Script()) },
		"scriptHash": scriptHash,
		"styles":     func() template.CSS { return template.CSS(Styles()) },
		"capitalise": func(v analysis.Verdict) string { return report.Capitalise(string(v)) },
		"count":      report.Count,
		"whole":      report.Whole[int],
		"series":     report.Series,
		"tons":       func(n game.Number) string { return report.Figure(n) + " tons" },
		"litres":     func(l game.Litres) string { return report.Figure(l.Trunc()) },
		"barWords":   func(bar nav.Bar) string { return report.BarWords[bar] },
	}).Parse(string(source))
}

func scriptHash() string {
	digest := sha256.Sum256(Script())
	return base64.StdEncoding.EncodeToString(digest[:])
}

// Render fills in one of the templates.
func Render(templates *template.Template, name string, data any) ([]byte, error) {
	var text bytes.Buffer
	if err := templates.ExecuteTemplate(&text, name, data); err != nil {
		return nil, err
	}
	return bytes.Map(withoutBidiControls, text.Bytes()), nil
}

// HTML renders the page as one file.
func (p *Page) HTML() ([]byte, error) {
	templates, err := Templates()
	if err != nil {
		return nil, err
	}
	return Render(templates, "page", p)
}

// gather joins embedded files: this package's first, and each folder's in the order of their names.
func gather(pattern string, more []fs.FS) []byte {
	var all []byte
	for _, folder := range append([]fs.FS{files}, more...) {
		names, _ := fs.Glob(folder, pattern) // embedded files cannot fail
		for _, name := range names {
			text, _ := fs.ReadFile(folder, name)
			// A browser hashes a script after it has dropped the carriage returns.
			all = append(all, bytes.ReplaceAll(text, []byte("\r"), nil)...)
		}
	}
	return all
}

// withoutBidiControls keeps a name from reversing the text around it.
func withoutBidiControls(r rune) rune {
	if r > unicode.MaxASCII && unicode.Is(unicode.Bidi_Control, r) {
		return unicode.ReplacementChar
	}
	return r
}
