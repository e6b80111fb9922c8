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

	"github.com/aurorasim/aurorasim/internal/game"
	"github.com/aurorasim/aurorasim/internal/nav"
	"github.com/aurorasim/aurorasim/internal/report"
)

//go:embed templates/*.html assets/*.css assets/*.js
var files embed.FS

// HTML renders the page. The templates are parsed here, so that no other command pays for them.
func (p *Page) HTML() ([]byte, error) {
	script := gather("assets/*.js")
	digest := sha256.Sum256(script)
	// Indentation is for the reader of a template, and would be a third of the page.
	source := regexp.MustCompile(`\r?\n\s*`).ReplaceAll(gather("templates/*.html"), nil)
	t, err := template.New("").Funcs(template.FuncMap{
		"script":     func() template.JS { return template.JS(script) },
		"scriptHash": func() string { return base64.StdEncoding.EncodeToString(digest[:]) },
		"styles":     func() template.CSS { return template.CSS(gather("assets/*.css")) },
		"states":     func() []State { return states },
		"count":      report.Count,
		"whole":      report.Whole[int],
		"series":     report.Series,
		"tons":       func(n game.Number) string { return report.Figure(n) + " tons" },
		"litres":     func(l game.Litres) string { return report.Figure(l.Trunc()) },
		"barWords":   func(bar nav.Bar) string { return report.BarWords[bar] },
	}).Parse(string(source))
	if err != nil {
		return nil, err
	}
	var page bytes.Buffer
	if err := t.ExecuteTemplate(&page, "page", p); err != nil {
		return nil, err
	}
	return bytes.Map(tame, page.Bytes()), nil
}

// gather joins embedded files in the order of their names.
func gather(pattern string) []byte {
	var all []byte
	names, _ := fs.Glob(files, pattern) // embedded files cannot fail
	for _, name := range names {
		text, _ := files.ReadFile(name)
		// A browser hashes a script after it has dropped the carriage returns.
		all = append(all, bytes.ReplaceAll(text, []byte("\r"), nil)...)
	}
	return all
}

// tame keeps a name from reversing the text around it.
func tame(r rune) rune {
	if r > unicode.MaxASCII && unicode.Is(unicode.Bidi_Control, r) {
		return unicode.ReplacementChar
	}
	return r
}
