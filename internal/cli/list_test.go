package cli

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestListNarrowsWithWhere(t *testing.T) {
	inDemoFolder(t)
	ships := expect(t, exitDone, "list ships --where subfleet=*Screen --where name!=Squall --format csv")
	assert.Regexp(t, `^id,.*,fuel,hull\r?\n11,DD-01 Tempest,.*,DD\r?\n$`, ships)
	subFleets := expect(t, exitDone, "list sub-fleets --where hull=DD --format csv")
	assert.Contains(t, subFleets, "2,Destroyer Screen,1,1,1,2")
	assert.Contains(t, expect(t, exitDone, "list squadrons --where name=Red* --format csv"), "1,Red Squadron,1,1,1,3")
	assert.Contains(t, expect(t, exitDone, "list classes --where name=None --format json"), `"classes": []`)
	assert.Contains(t, expect(t, exitError, "list colonies --where name=Earth"), "--where: only ships, fleets")
	assert.Contains(t, expect(t, exitDone, "list games --format json"), `"rules": "2.6"`)
}

func TestWhereCompletesKeysAndValues(t *testing.T) {
	inDemoFolder(t)
	for typed, want := range map[string]string{
		"ships --where c":                      "class=|carrier=|command=",
		"ships --where hull!":                  "hull!=",
		"fleets --where name=home":             "name=Home Fleet",
		"ships --where squadron!=x,Gold":       "squadron!=x,Gold Squadron",
		"fleets --no-spoilers --where fleet=3": "fleet=3\tProcyon Force",
		"fleets --where needs=":                "needs=fuel|needs=missiles|needs=repair|needs=supplies",
		"fleets --no-spoilers --where race=":   "race=Commonwealth",
	} {
		stdout, _, _ := invoke(t, "__complete list "+typed)
		offers := strings.Split(strings.TrimSpace(stdout), "\n")
		assert.Equal(t, want, strings.Join(offers[:len(offers)-1], "|"), typed)
	}
}
