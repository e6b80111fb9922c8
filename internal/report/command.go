package report

import (
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
)

var (
	plainWord = regexp.MustCompile(`^(--)?[\w/.][\w/.:=-]*$`)
	// PowerShell takes curly quotes for straight ones.
	singleQuote = regexp.MustCompile(`['‘’‚‛]`)
)

// specialInDoubleQuotes are the characters that some shell acts on even between double quotes.
const specialInDoubleQuotes = "$`\\!%\"“”„"

// PathWord writes a path as one word of a suggested command. Windows takes forward slashes, and no shell eats them.
func PathWord(path string) string {
	return Word(filepath.ToSlash(path))
}

// Word writes any text as one word of a suggested command.
func Word(text string) string { return shellWord(text, runtime.GOOS == "windows") }

// shellWord quotes a text so that a POSIX shell, PowerShell and cmd.exe all read it alike. Few texts allow no
// such form: those get single quotes, which cmd.exe lacks, and in which PowerShell has its own way with a quote.
func shellWord(text string, forPowerShell bool) string {
	switch {
	case plainWord.MatchString(text):
		return text
	case !strings.ContainsAny(text, specialInDoubleQuotes):
		return `"` + text + `"`
	case forPowerShell:
		return "'" + singleQuote.ReplaceAllString(text, "$0$0") + "'"
	default:
		return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
	}
}
