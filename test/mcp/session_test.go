package mcp_test

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"sync"
	"testing"

	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func (c client) nameOfFleet(id int) any {
	return c.call("overview", object{"node": fmt.Sprint("fleet:", id)})["name"]
}

func TestEachCallSeesTheSaveAsItIsThen(t *testing.T) {
	f := newFolder(t)
	c := f.connect("--save game.db")
	demo := string(f.save())
	assert.Equal(t, "Home Fleet", c.nameOfFleet(1))

	f.run("org rename fleet:1 First --save game.db") // a lock would refuse this
	assert.Equal(t, "First", c.nameOfFleet(1))

	require.NoError(t, os.Remove(filepath.Join(f.dir, "game.db")))
	c.fail("logistics", nil)
	f.write("game.db", demo)
	assert.Equal(t, "Home Fleet", c.nameOfFleet(1))
}

func TestAWriteIsBackedUpAndCanBeUndone(t *testing.T) {
	f := newFolder(t)
	c := f.connect("--save game.db --allow-writes")
	before := f.save()
	assert.Equal(t, true, c.call("apply_plan", object{"plan": plan})["written"])
	assert.Equal(t, false, c.call("apply_plan", object{"plan": plan})["written"])
	assert.NotEqual(t, before, f.save())
	assert.Equal(t, true, c.call("undo", nil)["written"])
	assert.Equal(t, before, f.save())
}

func TestUnstickCuresWhatStuckCounts(t *testing.T) {
	f := newFolder(t)
	c := f.connect("--save game.db --allow-writes")
	before, stuck := f.save(), c.call("stuck", nil)["stuck"]
	require.Positive(t, stuck)

	cured := c.call("unstick", object{"generous": true})
	assert.Equal(t, true, cured["written"])
	assert.Equal(t, stuck, cured["stuck_before"])
	assert.Less(t, cured["stuck_after"], stuck)
	assert.Equal(t, cured["stuck_after"], c.call("stuck", nil)["stuck"])
	require.NotEmpty(t, cured["cures"])
	for _, cure := range cured["cures"].([]any) {
		assert.NotContains(t, cure, "fleet_id")
	}
	c.call("undo", nil)
	assert.Equal(t, before, f.save())
}

func TestWritesAtOnceAllGoThrough(t *testing.T) {
	c := newFolder(t).connect("--save game.db --allow-writes")
	var calls sync.WaitGroup
	for id := 1; id <= 4; id++ {
		calls.Go(func() {
			arguments := object{"plan": fmt.Sprintf("rename fleet:%d F%[1]d", id)}
			_, err := c.session.CallTool(t.Context(), &sdk.CallToolParams{Name: "apply_plan", Arguments: arguments})
			assert.NoError(t, err)
		})
	}
	calls.Wait()
	for id := 1; id <= 4; id++ {
		assert.Equal(t, fmt.Sprint("F", id), c.nameOfFleet(id))
	}
}

// pages follows next_offset to the end.
func (c client) pages(tool string, arguments object) []object {
	var pages []object
	for hasMore := true; hasMore; {
		result := c.call(tool, arguments)
		pages = append(pages, result)
		arguments["offset"], hasMore = result["page"].(object)["next_offset"]
	}
	return pages
}

func TestALongListComesInPagesThatAddUp(t *testing.T) {
	f := newFolder(t)
	f.write("big.yaml", "races: [{name: Terrans, player: true}]\nfleets: [{ships: [{count: 900}]}]\n")
	f.run("scenario build big.yaml --out big.db")
	c := f.connect("--save big.db")
	all := f.run("list ships --save big.db")["ships"]
	require.Len(t, all, 900)

	for _, arguments := range []object{{"kind": "ships"}, {"kind": "ships", "limit": 899}} {
		pages := c.pages("list", arguments)
		assert.Greater(t, len(pages), 1)
		var ships []any
		for _, page := range pages {
			ships = append(ships, page["ships"].([]any)...)
			assert.Equal(t, object{"ships": 900.0}, page["page"].(object)["totals"])
		}
		assert.Equal(t, all, ships)
	}
	assert.NotContains(t, c.call("list", object{"kind": "ships", "limit": 900}), "page")
	assert.Empty(t, c.call("list", object{"kind": "ships", "offset": 900})["ships"])
}

func TestATreeIsPagedByWholeFleets(t *testing.T) {
	f := newFolder(t)
	var paged []any
	for _, page := range f.connect("").pages("tree", object{"limit": 1}) {
		fleets := fleetsIn(page["races"])
		assert.Len(t, fleets, 1)
		paged = append(paged, fleets...)
	}
	assert.Equal(t, fleetsIn(f.run("tree")["races"]), paged)
}

func TestAStoryIsPagedByWhatWasPassedOver(t *testing.T) {
	f := newFolder(t)
	c := f.connect("--spoilers")
	assert.Equal(t, f.run("explain --fleet 123"), c.call("explain", object{"fleet": 123}))
	first := c.call("explain", object{"fleet": 123, "fix": "all", "limit": 1})
	assert.Contains(t, first["page"].(object)["totals"], "runs.passed_over")
}

func fleetsIn(list any) []any {
	var fleets []any
	items, _ := list.([]any)
	for _, item := range items {
		if node := item.(object); node["kind"] == "fleet" {
			fleets = append(fleets, node)
		} else {
			fleets = append(append(fleets, fleetsIn(node["nodes"])...), fleetsIn(node["children"])...)
		}
	}
	return fleets
}

// A wire speaks the protocol by hand, to see what the client would pass over.
type wire struct {
	t      *testing.T
	input  io.Writer
	output *bufio.Reader
}

// openWire starts a server, which must end cleanly and have printed nothing but the answers that were read.
func (f folder) openWire(flags string) wire {
	t, server := f.t, f.command("mcp "+flags)
	input, err := server.StdinPipe()
	require.NoError(t, err)
	output, err := server.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, server.Start())
	w := wire{t: t, input: input, output: bufio.NewReader(output)}
	t.Cleanup(func() {
		require.NoError(t, input.Close())
		rest, err := io.ReadAll(w.output)
		require.NoError(t, err)
		assert.Empty(t, string(rest))
		assert.NoError(t, server.Wait())
	})
	w.send(object{"id": 1, "method": "initialize", "params": object{"protocolVersion": "2025-06-18"}})
	w.result()
	w.send(object{"method": "notifications/initialized"})
	return w
}

func (w wire) send(message object) {
	message["jsonrpc"] = "2.0"
	require.NoError(w.t, json.NewEncoder(w.input).Encode(message))
}

func (w wire) call(id int, tool string, arguments object) {
	w.send(object{"id": id, "method": "tools/call", "params": object{"name": tool, "arguments": arguments}})
}

func (w wire) result() string {
	line, err := w.output.ReadBytes('\n')
	require.NoError(w.t, err)
	var message struct{ Result json.RawMessage }
	require.NoError(w.t, json.Unmarshal(line, &message))
	return string(message.Result)
}

func TestACancelledCallStops(t *testing.T) {
	w := newFolder(t).openWire("")
	w.call(2, "forecast", object{"days": "20y", "step": "1d", "tick": true, "rank_quirks": true})
	// Requests start in order, so the answer to a ping shows that the call is under way and not merely queued.
	w.send(object{"id": 3, "method": "ping"})
	require.JSONEq(t, "{}", w.result())
	w.send(object{"method": "notifications/cancelled", "params": object{"requestId": 2}})
	assert.Contains(t, w.result(), `"code":"cancelled"`)
	w.call(4, "logistics", nil)
	assert.Contains(t, w.result(), "Home Fleet")
}

func TestNoticesGoIntoTheResultAndNotOntoStandardOutput(t *testing.T) {
	w := newFolder(t).openWire("--save game.db --allow-writes --format json")
	w.call(2, "apply_plan", object{"plan": plan})
	assert.Contains(t, w.result(), "info: Backup")
}
