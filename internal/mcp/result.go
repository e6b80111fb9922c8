package mcp

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/aurorasim/aurorasim/internal/fault"
	"github.com/aurorasim/aurorasim/internal/report"
	"github.com/aurorasim/aurorasim/internal/report/doc"
)

// hiddenKey is where the first release's commands count what they keep from a caller who wants no spoilers.
const hiddenKey = "hidden"

// spoilingCounts are the numbers of NPRs and of their fleets, which are spoilers themselves.
var spoilingCounts = []string{"races", "fleets"}

func isSpoilingCount(name string) bool { return slices.Contains(spoilingCounts, name) }

// shape gives the command's JSON, less the spoiling counts and what is not on the page.
func (c *call) shape(view doc.View, wanted pageArguments) (jsontext.Value, error) {
	value, err := jsonOf(view)
	if err != nil {
		return nil, err
	}
	whole, err := parseObject(value)
	if err != nil {
		return nil, err
	}
	if hidden := whole.find(hiddenKey); hidden != nil && c.server.options.Campaign.NoSpoilers {
		counts, err := parseObject(hidden.value)
		if err != nil {
			return nil, err
		}
		hidden.value = counts.without(isSpoilingCount).encode()
	}
	shown, err := cutToPage(whole, wanted, c.tool)
	return shown.encode(), err
}

func jsonOf(view doc.View) (jsontext.Value, error) {
	var printed bytes.Buffer
	if err := doc.Print(&printed, doc.JSON, false, view); err != nil {
		return nil, err
	}
	value := jsontext.Value(printed.Bytes())
	err := value.Compact()
	return value, err
}

// result gives the JSON twice, as the protocol advises for older clients, and then each notice.
func (c *call) result(value jsontext.Value, failure error) (*sdk.CallToolResult, error) {
	if failure != nil {
		var err error
		if value, err = jsonOf(c.describe(failure)); err != nil {
			return nil, err
		}
	}
	result := &sdk.CallToolResult{
		IsError:           failure != nil,
		StructuredContent: json.RawMessage(value),
		Content:           []sdk.Content{&sdk.TextContent{Text: string(value)}},
	}
	for _, notice := range c.notices {
		line := fmt.Sprintf("%s: %s", notice.Level, notice.Text)
		result.Content = append(result.Content, &sdk.TextContent{Text: line})
	}
	return result, nil
}

// describe words an error with the names of arguments, where the command line names flags.
func (c *call) describe(err error) *report.Failure {
	typed := fault.Of(err)
	message := typed.Error() + hintWords[typed.Hint]
	if typed.Code == fault.Cancelled && !c.wrote {
		message = "stopped; no save was changed"
	}
	if typed.Field != "" {
		message = strings.ReplaceAll(typed.Field, "-", "_") + ": " + message
	}
	if c.wrote {
		message = "the save was written, but then: " + message
	}
	return report.NewFailure(typed.Code, message)
}

var hintWords = map[fault.Hint]string{
	fault.ShowSpoilers:      " (what belongs to NPRs is hidden unless the player starts the server with --spoilers)",
	fault.NameTheSave:       ": the player must start the server with --save",
	fault.IgnoreRunningGame: " (ask the player to do so)",
	fault.UndoAnyway:        "; if the player agrees to lose that too, set yes (the save is backed up first)",
	fault.WriteACopy:        ": only the command line does that, and only to a copy",
	fault.ListBackups:       " (undo with list set shows them)",
}
