package web

import (
	"io"
	"os"

	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/report"
	"github.com/aurorasim/aurorasim/internal/report/doc"
)

// opening is how every page starts.
const opening = `<!doctype html><html lang="en" data-generator="aurorasim">`

// IsReport reports whether a file is one of our pages, which a new one may replace unasked.
func IsReport(path string) bool {
	if !campaign.IsFile(path) {
		return false
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	start, _ := io.ReadAll(io.LimitReader(file, int64(len(opening))))
	return string(start) == opening
}

// Written tells the terminal of a page.
type Written struct {
	report.Header
	Path   string `json:"path"`
	Bytes  int    `json:"bytes"`
	Races  int    `json:"races"`
	Fleets int    `json:"fleets"`
	Stuck  int    `json:"stuck"`
	Gaps   int    `json:"gaps"`
}

// Written sums the page up.
func (p *Page) Written(path string, size int) *Written {
	v := &Written{
		Header: p.Header,
		Path:   path,
		Bytes:  size,
		Races:  len(p.Races),
		Fleets: p.fleets,
		Gaps:   len(p.Ownerless),
	}
	for _, r := range p.Races {
		v.Stuck += len(r.Stuck)
		v.Gaps += len(r.Gaps)
	}
	return v
}

// Document names the file.
func (v *Written) Document(d *doc.Document) {
	v.Introduce(d)
	d.Text(
		"Wrote %s: %s, %s (%s stuck) and %s. Open it in a browser.",
		v.Path,
		report.Count(v.Races, "race"),
		report.Count(v.Fleets, "fleet"),
		report.Whole(v.Stuck),
		report.Count(v.Gaps, "gap"),
	)
}

// Records has the one row.
func (v *Written) Records() doc.Records {
	r := doc.Records{Header: []string{"path", "bytes", "races", "fleets", "stuck", "gaps"}}
	r.Add(
		v.Path,
		report.Digits(v.Bytes),
		report.Digits(v.Races),
		report.Digits(v.Fleets),
		report.Digits(v.Stuck),
		report.Digits(v.Gaps),
	)
	return r
}
