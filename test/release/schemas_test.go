package release_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// schema is the part of JSON Schema that our schemas use.
type schema struct {
	Ref         string             `json:"$ref"`
	Definitions map[string]*schema `json:"$defs"`
	Type        string
	Properties  map[string]*schema
	Required    []string
	Items       *schema
	OneOf       []*schema
	AnyOf       []*schema
}

func TestKeysOfTheSchemas(t *testing.T) {
	t.Parallel()
	files, err := filepath.Glob("../../schema/json/*.json")
	require.NoError(t, err)
	now := facts{}
	for _, file := range files {
		text, err := os.ReadFile(file)
		require.NoError(t, err)
		var root schema
		require.NoError(t, json.Unmarshal(text, &root), file)
		walker := schemaWalker{definitions: root.Definitions, facts: now}
		walker.describe(&root, filepath.Base(file)+": $", nil)
	}
	assertKept(t, "schemas.txt", now)
}

type schemaWalker struct {
	definitions map[string]*schema
	facts       facts
}

// describe states the type of every key below path. It does not enter again a definition that it is inside.
func (w schemaWalker) describe(s *schema, path string, inside []string) {
	if s.Ref != "" && !slices.Contains(inside, s.Ref) {
		w.describe(w.definitions[strings.TrimPrefix(s.Ref, "#/$defs/")], path, append(inside, s.Ref))
	}
	if s.Type != "" {
		w.facts.add(path, s.Type)
	}
	for _, key := range s.Required {
		w.facts.add(path+"."+key, "always")
	}
	for key, value := range s.Properties {
		w.describe(value, path+"."+key, inside)
	}
	if s.Items != nil {
		w.describe(s.Items, path+"[]", inside)
	}
	for _, choice := range slices.Concat(s.OneOf, s.AnyOf) {
		w.describe(choice, path, inside)
	}
}
