package plan_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"github.com/aurorasim/aurorasim/internal/plan"
)

const clean = "# A plan\nrename fleet:1 \"Hawk's Éclair #2\"\n\ndetach ship:7 # why\n"

func TestPlansAsPeopleSaveThem(t *testing.T) {
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)
	require.NoError(t, err)
	for name, text := range map[string]string{
		"clean": clean, "Notepad": "\uFEFF" + strings.ReplaceAll(clean, "\n", "\r\n"), "old Mac": strings.ReplaceAll(clean, "\n", "\r"), "Unicode": utf16,
		"stray spaces": strings.ReplaceAll(strings.ReplaceAll(clean, "\n", " \t\n  "), "fleet:1", " fleet:1\t"), "no last line end": strings.TrimSpace(clean),
	} {
		lines, err := plan.Read(strings.NewReader(text))
		require.NoError(t, err, name)
		assert.Equal(t, []plan.Line{{2, []string{"rename", "fleet:1", "Hawk's Éclair #2"}}, {4, []string{"detach", "ship:7"}}}, lines, name)
	}
}

func TestErrorsGiveTheLine(t *testing.T) {
	for text, want := range map[string]string{
		"\nrename fleet:1 Hawk's":            "line 2: a quote is not closed",
		"rename fleet:1 \xc9clair":           "line 1: this is not UTF-8",
		"rename fleet:1 “Home”":              "line 1: curly quotes",
		strings.Repeat("#", plan.MaxBytes+1): "limit of 4 MB",
	} {
		_, err := plan.Read(strings.NewReader(text))
		assert.ErrorContains(t, err, want)
	}
	_, err := plan.Read(strings.NewReader(strings.Repeat("#", plan.MaxBytes)))
	assert.NoError(t, err)
}

func FuzzRead(f *testing.F) {
	for _, seed := range []string{clean, "\xff\xfe", `a "b\`, "a:“", "\x00"} {
		f.Add(seed)
	}
	typed := rapid.StringMatching(`(detach|fleet:1|--name|[ \t\r\n"'#\\“”é\x00\x{FEFF}]){0,20}`)
	for seed := range 300 {
		f.Add(typed.Example(seed))
	}
	f.Fuzz(func(t *testing.T, text string) {
		lines, err := plan.Read(strings.NewReader(text))
		if err != nil {
			assert.Regexp(t, `^line \d+: `, err.Error())
		}
		for i, line := range lines {
			assert.NotEmpty(t, line.Words)
			assert.Greater(t, line.Number, i)
		}
	})
}
