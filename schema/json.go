package schema

import "embed"

//go:embed json/*.json
var jsonSchemas embed.FS

// JSON returns the JSON Schema of a result, by its file's name without the extension.
func JSON(name string) ([]byte, error) { return jsonSchemas.ReadFile("json/" + name + ".json") }
