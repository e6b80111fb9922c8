package mcp

import (
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/aurorasim/aurorasim/internal/action"
	"github.com/aurorasim/aurorasim/internal/campaign"
	"github.com/aurorasim/aurorasim/internal/report"
	"github.com/aurorasim/aurorasim/schema"
)

// inputSchema describes a tool's arguments from their type.
func inputSchema(t tool) (*jsonschema.Resolved, error) {
	textSchema := &jsonschema.Schema{Types: []string{"string", "number"}}
	if t.writes {
		textSchema.MinLength = new(1) // an empty name must not widen a write to every fleet or race
	}
	ownTypes := map[reflect.Type]*jsonschema.Schema{
		reflect.TypeFor[text]():  textSchema,
		reflect.TypeFor[texts](): {Types: []string{"array", "string"}, Items: &jsonschema.Schema{Type: "string"}},
	}
	input, err := jsonschema.ForType(t.handler.arguments, &jsonschema.ForOptions{TypeSchemas: ownTypes})
	if err != nil {
		return nil, err
	}
	for name, property := range input.Properties {
		switch name {
		case "offset":
			property.Minimum = new(0.0)
		case "limit", "to":
			property.Minimum = new(1.0)
		case "kind":
			property.Description += " One of " + report.Join(campaign.ListKinds()) + "."
		case "where":
			property.Description += " A pattern has * and ?, and a,b means either. The keys are " +
				report.Join(action.Keys()) + ". needs is fuel, missiles, repair or supplies."
		case "assume":
			property.Description += " X is an ID or a name: " + assumableFields() + "."
		}
	}
	return input.Resolve(nil)
}

func assumableFields() string {
	var forms []string
	for _, spec := range campaign.AssumableFields() {
		forms = append(forms, fmt.Sprintf("%s:X.%s=%s", spec.Kind, spec.Field, spec.Takes.Form()))
	}
	return strings.Join(forms, ", ")
}

// outputSchema joins the published schemas of a tool's results and of an error, and adds the page.
func outputSchema(results []string, noSpoilers bool) (*jsonschema.Schema, error) {
	pageSchema, err := jsonschema.For[page](nil)
	if err != nil {
		return nil, err
	}
	output := &jsonschema.Schema{
		Type:       "object",
		Properties: map[string]*jsonschema.Schema{pageKey: pageSchema},
		Defs:       map[string]*jsonschema.Schema{},
	}
	for _, name := range append(slices.Clone(results), "error") {
		published, err := publishedSchema(name)
		if err != nil {
			return nil, err
		}
		maps.Copy(output.Properties, published.Properties)
		maps.Copy(output.Defs, published.Defs)
		output.AnyOf = append(output.AnyOf, &jsonschema.Schema{Required: published.Required})
	}
	if hidden := output.Properties[hiddenKey]; hidden != nil && noSpoilers {
		counts := output.Defs[strings.TrimPrefix(hidden.Ref, "#/$defs/")]
		counts.Required = slices.DeleteFunc(counts.Required, isSpoilingCount)
		for _, name := range spoilingCounts {
			delete(counts.Properties, name)
		}
	}
	return output, nil
}

func publishedSchema(name string) (*jsonschema.Schema, error) {
	file, err := schema.JSON(name)
	if err != nil {
		return nil, err
	}
	var published jsonschema.Schema
	return &published, json.Unmarshal(file, &published)
}
