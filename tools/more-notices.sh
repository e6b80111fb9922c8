#!/bin/sh
# Adds to a folder of notices what go-licenses leaves out: Go's own licence, FreeType's, and the
# further ones of a module that has several, such as for embedded fonts or translated C code.
set -eu
notices=$1

chmod -R u+w "$notices"
mkdir "$notices/go"
cat "$(go env GOROOT)/LICENSE" >"$notices/go/LICENSE"

modules=$(go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}' ./cmd/aurorasim)
echo "$modules" | sort -u | while read -r module folder; do
	find "$folder" -name testdata -prune -o -type f \
		\( -name 'LICENSE*' -o -name PATENTS -o -name OFL.txt -o -name ftl.txt \) -print | while read -r file; do
		copy=$notices/$module${file#"$folder"}
		mkdir -p "$(dirname "$copy")"
		cat "$file" >"$copy"
	done
done
