package doc

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

// Clean spells out the characters that would steer a terminal or break a line.
func Clean(text string) string {
	steers := func(r rune) bool {
		isPlainASCII := r >= ' ' && r <= '~'
		return !isPlainASCII && unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
	}
	text = strings.ToValidUTF8(text, "\uFFFD")
	if !strings.ContainsFunc(text, steers) {
		return text
	}
	var clean strings.Builder
	for _, r := range text {
		if steers(r) {
			clean.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		} else {
			clean.WriteRune(r)
		}
	}
	return clean.String()
}

var (
	markdownSigns = strings.NewReplacer(
		`\`, `\\`, "`", "\\`", "*", `\*`, "_", `\_`, "[", `\[`, "]", `\]`,
		"<", `\<`, ">", `\>`, "|", `\|`, "~", `\~`, "&", `\&`,
	)
	// markdownStart matches what would open a heading or a list at the start of a block.
	markdownStart = regexp.MustCompile(`^ *(\d*)([#+\-.)=])( |$|[#\-=])`)
)

func markdownCell(text string) string { return markdownSigns.Replace(Clean(text)) }

func markdownBlock(text string) string {
	return markdownStart.ReplaceAllString(markdownCell(text), `$1\$2$3`)
}

// csvCell keeps a spreadsheet from running a name as a formula.
func csvCell(text string) string {
	text = Clean(text)
	if strings.IndexAny(strings.TrimLeft(text, " "), "=+-@") != 0 {
		return text
	}
	if _, err := strconv.ParseFloat(text, 64); err == nil {
		return text
	}
	return "'" + text
}
