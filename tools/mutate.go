//go:build ignore

// Mutate tries the mutants that gremlins cannot. Go's coverage has no block for
// a case condition or a constant, so gremlins skips those as not covered. It
// also knows nothing of game.Amount's comparisons, thresholds or sort orders.
//
//	go run tools/mutate.go PACKAGE GREMLINS-REPORT
package main

import (
	"encoding/json"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// mutant replaces the source from start to end.
type mutant struct {
	start, end token.Pos
	text       string
}

type skipped struct {
	Type, Status string
	Line, Column int
}

// swaps are gremlins' own, by its name for them.
var swaps = map[string]map[string]string{
	"ARITHMETIC_BASE":       {"+": "-", "-": "+", "*": "/", "/": "*", "%": "*"},
	"CONDITIONALS_BOUNDARY": {"<": "<=", "<=": "<", ">": ">=", ">=": ">"},
	"CONDITIONALS_NEGATION": {"==": "!=", "!=": "==", "<": ">=", "<=": ">", ">": "<=", ">=": "<"},
	"INCREMENT_DECREMENT":   {"++": "--", "--": "++"},
	"INVERT_LOGICAL":        {"&&": "||", "||": "&&"},
	"INVERT_LOOPCTRL":       {"break": "continue", "continue": "break"},
	"INVERT_NEGATIVES":      {"-": "+"},
}

// methods move a boundary or reverse an order. The verbs are the receiver and the argument.
var methods = map[string]string{
	"Above": "%s.AtLeast(%s)", "AtLeast": "%s.Above(%s)", "Below": "(!%s.Above(%s))", "Cmp": "(-%s.Cmp(%s))",
	"Positive": "(!%s.Negative(%s))", "Negative": "(!%s.Positive(%s))", "Compare": "(-%s.Compare(%s))",
}

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: go run tools/mutate.go PACKAGE GREMLINS-REPORT")
	}
	var report struct {
		Files []struct {
			Name      string `json:"file_name"`
			Mutations []skipped
		}
	}
	check(json.Unmarshal(must(os.ReadFile(os.Args[2])), &report))
	replays := map[string][]skipped{}
	for _, file := range report.Files {
		replays[filepath.Join(os.Args[1], file.Name)] = slices.DeleteFunc(file.Mutations, func(m skipped) bool { return m.Status != "NOT COVERED" })
	}

	scratch := must(os.MkdirTemp("", "mutate"))
	defer os.RemoveAll(scratch)
	replayed, added := map[string]int{}, map[string]int{}
	check(filepath.WalkDir(os.Args[1], func(path string, _ os.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		s := parse(path)
		for _, m := range replays[path] {
			replayed[s.try(s.replay(m), scratch)]++
		}
		for _, m := range s.ruleMutants() {
			added[s.try(m, scratch)]++
		}
		return nil
	}))
	fmt.Println("Skipped by gremlins:", replayed)
	fmt.Println("Comparisons, thresholds and orders:", added)
}

type source struct {
	*token.File
	text string
	tree *ast.File
}

func parse(path string) source {
	files, text := token.NewFileSet(), must(os.ReadFile(path))
	tree := must(parser.ParseFile(files, path, text, 0))
	return source{files.File(tree.Pos()), string(text), tree}
}

func (s source) between(start, end token.Pos) string { return s.text[s.Offset(start):s.Offset(end)] }

func (s source) replay(m skipped) mutant {
	start := s.LineStart(m.Line) + token.Pos(m.Column-1)
	var longest string
	for from := range swaps[m.Type] {
		if strings.HasPrefix(s.text[s.Offset(start):], from) && len(from) > len(longest) {
			longest = from
		}
	}
	return mutant{start, start + token.Pos(len(longest)), swaps[m.Type][longest]}
}

// ruleMutants leaves typed constants and named lists of numbers alone: those are the game's IDs.
func (s source) ruleMutants() (mutants []mutant) {
	ast.Inspect(s.tree, func(node ast.Node) bool {
		switch n := node.(type) {
		case *ast.ValueSpec:
			return n.Type == nil
		case *ast.CompositeLit:
			_, named := n.Type.(*ast.Ident)
			return !named || slices.ContainsFunc(n.Elts, func(e ast.Expr) bool { _, plain := e.(*ast.BasicLit); return !plain })
		case *ast.BasicLit:
			if value, err := strconv.ParseInt(n.Value, 0, 64); err == nil && value > 1 {
				mutants = append(mutants, mutant{n.Pos(), n.End(), fmt.Sprint(value - 1)}, mutant{n.Pos(), n.End(), fmt.Sprint(value + 1)})
			}
		case *ast.CallExpr:
			if call, ok := n.Fun.(*ast.SelectorExpr); ok && methods[call.Sel.Name] != "" {
				text := fmt.Sprintf(methods[call.Sel.Name], s.between(call.X.Pos(), call.X.End()), s.between(n.Lparen+1, n.Rparen))
				mutants = append(mutants, mutant{n.Pos(), n.End(), text})
			}
		}
		return true
	})
	return mutants
}

// try runs the package's tests over the mutant, through an overlay.
func (s source) try(m mutant, scratch string) string {
	changed, overlay := filepath.Join(scratch, "mutant.go"), filepath.Join(scratch, "overlay.json")
	check(os.WriteFile(changed, []byte(s.text[:s.Offset(m.start)]+m.text+s.text[s.Offset(m.end):]), 0o600))
	check(os.WriteFile(overlay, must(json.Marshal(map[string]any{"Replace": map[string]string{s.Name(): changed}})), 0o600))
	output, err := exec.Command("go", "test", "-overlay", overlay, "-failfast", "-timeout=30s", "./"+filepath.Dir(s.Name())).CombinedOutput()

	status := "lived"
	switch {
	case strings.Contains(string(output), "[build failed]"):
		return "not viable"
	case strings.Contains(string(output), "test timed out"):
		status = "timed out"
	case err != nil:
		return "killed"
	}
	fmt.Printf("%s at %s: %s -> %s\n", status, s.Position(m.start), s.between(m.start, m.end), m.text)
	return status
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
