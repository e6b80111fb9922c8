package report

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestShellWordsMeanTheSameInEveryShell(t *testing.T) {
	for _, c := range []struct{ text, posix, powerShell string }{
		{text: "C:/Aurora/AuroraDB.db", posix: "C:/Aurora/AuroraDB.db", powerShell: "C:/Aurora/AuroraDB.db"},
		{text: "My Games/a.db", posix: `"My Games/a.db"`, powerShell: `"My Games/a.db"`},
		{text: "Bob's;(1)&.db", posix: `"Bob's;(1)&.db"`, powerShell: `"Bob's;(1)&.db"`},
		{text: "-a.db", posix: `"-a.db"`, powerShell: `"-a.db"`},
		{text: "~/a,b.db", posix: `"~/a,b.db"`, powerShell: `"~/a,b.db"`},
		{text: "$HOME`x`.db", posix: "'$HOME`x`.db'", powerShell: "'$HOME`x`.db'"},
		{text: "Bob's $1.db", posix: `'Bob'\''s $1.db'`, powerShell: `'Bob''s $1.db'`},
		{text: "Bob’s “game”", posix: "'Bob’s “game”'", powerShell: "'Bob’’s “game”'"},
	} {
		assert.Equal(t, c.posix, shellWord(c.text, false))
		assert.Equal(t, c.powerShell, shellWord(c.text, true))
	}
}
