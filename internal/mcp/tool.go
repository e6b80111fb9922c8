package mcp

import (
	"context"
	"fmt"
	"reflect"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/google/jsonschema-go/jsonschema"
	sdk "github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/fault"
	"github.com/aurorasim/aurorasim/internal/report/doc"
)

// A tool is a command as an assistant sees it.
type tool struct {
	name, title string
	// description says when to use it.
	description string
	// results are the names of the published schemas that its result can follow.
	results []string
	nesting nesting
	writes  bool
	handler handler
}

// A handler answers a call whose arguments fit their schema.
type handler struct {
	arguments reflect.Type
	answer    func(context.Context, *campaign.Campaign, jsontext.Value) (doc.View, error)
}

// handle lets a tool be written with its own type of arguments, from which its input schema is made.
func handle[Arguments any](answer func(context.Context, *campaign.Campaign, Arguments) (doc.View, error)) handler {
	return handler{
		arguments: reflect.TypeFor[Arguments](),
		answer: func(ctx context.Context, c *campaign.Campaign, given jsontext.Value) (doc.View, error) {
			var arguments Arguments
			if err := json.Unmarshal(given, &arguments); err != nil {
				return nil, fault.Wrap(fault.BadRequest, err)
			}
			return answer(ctx, c, arguments)
		},
	}
}

// ask puts a request to the campaign, and words the result.
func ask[Request, Result any, View doc.View](
	ctx context.Context,
	method func(context.Context, Request) (Result, error),
	request Request,
	word func(Result) View,
) (doc.View, error) {
	result, err := method(ctx, request)
	if err != nil {
		return nil, err
	}
	return word(result), nil
}

// prepare does not use the SDK's typed tools, which refuse bad arguments without a code and reorder a result's keys.
func (s *server) prepare(t tool) (*sdk.Tool, sdk.ToolHandler, error) {
	input, err := inputSchema(t)
	if err != nil {
		return nil, nil, err
	}
	output, err := outputSchema(t.results, s.options.Campaign.NoSpoilers)
	if err != nil {
		return nil, nil, err
	}
	definition := &sdk.Tool{
		Name:         t.name,
		Title:        t.title,
		Description:  t.description,
		InputSchema:  input.Schema(),
		OutputSchema: output,
		Annotations: &sdk.ToolAnnotations{
			ReadOnlyHint:    !t.writes,
			IdempotentHint:  !t.writes,
			DestructiveHint: new(t.writes),
			OpenWorldHint:   new(false),
		},
	}
	return definition, func(ctx context.Context, request *sdk.CallToolRequest) (*sdk.CallToolResult, error) {
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		defer context.AfterFunc(s.stopping, cancel)()

		c := &call{server: s, tool: t}
		value, err := c.run(ctx, input, jsontext.Value(request.Params.Arguments))
		return c.result(value, err)
	}, nil
}

// A call is one use of a tool.
type call struct {
	server *server
	tool   tool
	// notices are what the command would print on standard error.
	notices []campaign.Notice
	wrote   bool
}

func (c *call) run(
	ctx context.Context,
	input *jsonschema.Resolved,
	given jsontext.Value,
) (_ jsontext.Value, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("a bug in aurorasim: %v", cause)
		}
	}()
	given, common, err := readArguments(input, given)
	if err != nil {
		return nil, err
	}
	options, err := c.campaignOptions(common)
	if err != nil {
		return nil, err
	}
	if c.tool.writes {
		if err := c.server.writing.Acquire(ctx, 1); err != nil {
			return nil, err
		}
		defer c.server.writing.Release(1)
	}
	view, err := c.tool.handler.answer(ctx, campaign.New(options), given)
	if err != nil {
		return nil, err
	}
	if ctx.Err() != nil && !c.wrote {
		return nil, ctx.Err() // a forecast that is stopped returns what it has so far
	}
	return c.shape(view, common.pageArguments)
}

func (c *call) campaignOptions(common commonArguments) (campaign.Options, error) {
	options := c.server.options.Campaign
	if common.Game != "" {
		options.Game = string(common.Game)
	}
	if common.Fix != nil {
		fixes, err := campaign.ParseFixes(common.Fix.words())
		if err != nil {
			return options, fault.In("fix", err)
		}
		options.Fixes = fixes
	}
	options.Notify = func(notice campaign.Notice) {
		if !slices.Contains(c.notices, notice) {
			c.notices = append(c.notices, notice)
		}
	}
	tellOwner := options.Wrote
	options.Wrote = func() {
		c.wrote = true
		if tellOwner != nil {
			tellOwner()
		}
	}
	return options, nil
}
