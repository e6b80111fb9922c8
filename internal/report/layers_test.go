package report

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// ruleFolders hold the rules. A view needs their types to read their records, so depguard cannot forbid the imports.
var ruleFolders = []string{
	"ai", "ai/rating", "analysis", "analysis/increments", "analysis/logistics", "assume", "forecast",
	"gaps", "nav", "org", "org/navy", "org/totals", "org/tree", "version",
}

// readingFunctions decide nothing: they look up a name, or say what a record means.
var readingFunctions = []string{"nav.ActionName", "increments.IsShort"}

func TestViewsAndFrontEndsRunNoRule(t *testing.T) {
	isRule := ruleFunctions(t)
	require.True(t, isRule["ai.NewPlanner"])
	for _, folder := range []string{"report", "report/web", "cli", "server", "mcp"} {
		for name, file := range parseFolder(t, folder) {
			for _, used := range qualifiedNames(file) {
				assert.False(t, isRule[used], "%s uses %s: have campaign put that in its result", name, used)
			}
		}
	}
}

func ruleFunctions(t *testing.T) map[string]bool {
	t.Helper()
	functions := map[string]bool{}
	for _, folder := range ruleFolders {
		for _, file := range parseFolder(t, folder) {
			for _, declaration := range file.Decls {
				if function, ok := declaration.(*ast.FuncDecl); ok && function.Recv == nil {
					name := path.Base(folder) + "." + function.Name.Name
					functions[name] = !slices.Contains(readingFunctions, name)
				}
			}
		}
	}
	return functions
}

// parseFolder reads a package under internal, without its tests.
func parseFolder(t *testing.T, folder string) map[string]*ast.File {
	t.Helper()
	names, err := filepath.Glob(filepath.Join("..", folder, "*.go"))
	require.NoError(t, err)
	require.NotEmpty(t, names, folder)
	files := map[string]*ast.File{}
	for _, name := range names {
		if !strings.HasSuffix(name, "_test.go") {
			files[name], err = parser.ParseFile(token.NewFileSet(), name, nil, 0)
			require.NoError(t, err)
		}
	}
	return files
}

// qualifiedNames lists what a file takes from other packages, such as ai.Run.
func qualifiedNames(file *ast.File) []string {
	var names []string
	for node := range ast.Preorder(file) {
		if selector, ok := node.(*ast.SelectorExpr); ok {
			// A variable that is named like a package has an object.
			if owner, ok := selector.X.(*ast.Ident); ok && owner.Obj == nil {
				names = append(names, owner.Name+"."+selector.Sel.Name)
			}
		}
	}
	return names
}
