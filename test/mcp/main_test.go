// Package mcp_test talks to the real program through the protocol's own client.
package mcp_test

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/shlex"
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/stretchr/testify/require"

	"github.com/aurorasim/aurorasim/test/built"
)

var program string

func TestMain(m *testing.M) {
	var remove func()
	program, remove = built.Program()
	defer remove()
	m.Run()
}

// object is a result, or the arguments of a call.
type object = map[string]any

// A folder holds the demo as game.db.
type folder struct {
	t   *testing.T
	dir string
}

func newFolder(t *testing.T) folder {
	f := folder{t: t, dir: t.TempDir()}
	f.run("demo --out game.db")
	return f
}

func (f folder) command(line string) *exec.Cmd {
	args, err := shlex.Split(line)
	require.NoError(f.t, err)
	cmd := exec.Command(program, args...)
	cmd.Dir, cmd.Env = f.dir, append(os.Environ(), "AURORASIM_SAVE=", "AURORASIM_NO_SPOILERS=")
	return cmd
}

// run returns the JSON of a command that must not end in an error.
func (f folder) run(line string) object {
	f.t.Helper()
	out, _ := f.command(line + " --format json").Output() // findings have a status of 1
	var result object
	require.NoError(f.t, json.Unmarshal(out, &result), line)
	require.NotContains(f.t, result, "error", line)
	return result
}

func (f folder) write(name, text string) {
	require.NoError(f.t, os.WriteFile(filepath.Join(f.dir, name), []byte(text), 0o600))
}

func (f folder) save() []byte {
	content, err := os.ReadFile(filepath.Join(f.dir, "game.db"))
	require.NoError(f.t, err)
	return content
}

// A client is connected to a server of its own, which must end cleanly with the test.
type client struct {
	t       *testing.T
	session *sdk.ClientSession
	tools   map[string]*sdk.Tool
}

func (f folder) connect(flags string) client {
	f.t.Helper()
	transport := &sdk.CommandTransport{Command: f.command("mcp " + flags)}
	session, err := sdk.NewClient(&sdk.Implementation{Name: "test"}, nil).Connect(f.t.Context(), transport, nil)
	require.NoError(f.t, err)
	f.t.Cleanup(func() { require.NoError(f.t, session.Close()) })

	c := client{t: f.t, session: session, tools: map[string]*sdk.Tool{}}
	for tool, err := range session.Tools(f.t.Context(), nil) {
		require.NoError(f.t, err)
		c.tools[tool.Name] = tool
	}
	return c
}

// try holds every answer, an error too, to the tool's output schema.
func (c client) try(tool string, arguments object) (result object, isError bool) {
	c.t.Helper()
	answer, err := c.session.CallTool(c.t.Context(), &sdk.CallToolParams{Name: tool, Arguments: arguments})
	require.NoError(c.t, err, tool)
	text := answer.Content[0].(*sdk.TextContent).Text
	require.NoError(c.t, json.Unmarshal([]byte(text), &result))
	structured, err := json.Marshal(answer.StructuredContent)
	require.NoError(c.t, err)
	require.JSONEq(c.t, text, string(structured))

	compiler := jsonschema.NewCompiler()
	require.NoError(c.t, compiler.AddResource("output.json", c.tools[tool].OutputSchema))
	schema, err := compiler.Compile("output.json")
	require.NoError(c.t, err)
	value, err := jsonschema.UnmarshalJSON(strings.NewReader(text))
	require.NoError(c.t, err)
	require.NoError(c.t, schema.Validate(value), tool)
	return result, answer.IsError
}

func (c client) call(tool string, arguments object) object {
	c.t.Helper()
	result, isError := c.try(tool, arguments)
	require.False(c.t, isError, "%s: %v", tool, result)
	return result
}

func (c client) fail(tool string, arguments object) (code, message string) {
	c.t.Helper()
	result, isError := c.try(tool, arguments)
	require.True(c.t, isError, "%s %v", tool, arguments)
	failure := result["error"].(object)
	return failure["code"].(string), failure["message"].(string)
}

func (c client) argumentsOf(tool string) object {
	return c.tools[tool].InputSchema.(object)["properties"].(object)
}
