//go:build unix

package main

import (
	"cmp"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"slices"
	"strings"
)

const livePackage = "github.com/aurorasim/aurorasim/tools/mutate/live"

type source struct {
	*token.File
	text  string
	tree  *ast.File
	sites []*site
}

// site is a function's body or a package variable's value. Each mutant is a whole copy of it.
type site struct {
	ast.Node
	number  int
	mutants []*mutant
}

type mutant struct {
	change
	number int
	source *source
	site   *site
	broken bool

	fromGremlins bool
}

func parse(path string) *source {
	files, text := token.NewFileSet(), must(os.ReadFile(path))
	tree := must(parser.ParseFile(files, path, text, 0))
	s := &source{File: files.File(tree.Pos()), text: string(text), tree: tree}
	for _, decl := range tree.Decls {
		if f, ok := decl.(*ast.FuncDecl); ok {
			s.sites = append(s.sites, &site{Node: f.Body})
		}
	}
	for _, spec := range s.values(token.VAR) {
		for _, value := range spec.Values {
			s.sites = append(s.sites, &site{Node: value})
		}
	}
	slices.SortFunc(s.sites, func(a, b *site) int { return cmp.Compare(a.Pos(), b.Pos()) })
	return s
}

func (s *source) values(keyword token.Token) (specs []*ast.ValueSpec) {
	for _, decl := range s.tree.Decls {
		if group, ok := decl.(*ast.GenDecl); ok && group.Tok == keyword {
			for _, spec := range group.Specs {
				specs = append(specs, spec.(*ast.ValueSpec))
			}
		}
	}
	return specs
}

func (s *source) between(start, end token.Pos) string { return s.text[s.Offset(start):s.Offset(end)] }

func (s *source) of(n ast.Node) string { return s.between(n.Pos(), n.End()) }

// woven is the file with all its mutants. Line directives make the compiler name a broken one.
func (s *source) woven() string {
	var out strings.Builder
	done := s.tree.Name.End()
	fmt.Fprintf(&out, "package %s; import _live %q", s.tree.Name, livePackage)
	for _, at := range s.sites {
		out.WriteString(s.between(done, at.Pos()))
		done = at.End()
		opening, copied, closing := "", "_live.Pick(%[1]d, %[2]d, %[3]s, ", s.of(at)
		_, isBody := at.Node.(*ast.BlockStmt)
		if isBody {
			opening, copied, closing = fmt.Sprintf("{ switch _live.Mutant(%d) {", at.number), "case %[2]d: %[3]s;", "default: "+closing+"}}"
		}
		out.WriteString(opening)
		for _, m := range at.mutants {
			if m.broken {
				continue
			}
			text := fmt.Sprintf("/*line mutant%d:1*/%s%s%s/*line original:1*/", m.number, s.between(at.Pos(), m.start), m.text, s.between(m.end, at.End()))
			fmt.Fprintf(&out, copied, at.number, m.number, text)
			if !isBody {
				closing += ")"
			}
		}
		out.WriteString(closing)
	}
	return out.String() + s.text[s.Offset(done):] + "\nvar _ = _live.Mutant\n"
}

// String shows the change inside its line, and so names the mutant even after the line moves.
func (m *mutant) String() string {
	s := m.source
	before := s.between(s.LineStart(s.Line(m.start)), m.start)
	after, _, _ := strings.Cut(s.text[s.Offset(m.end):], "\n")
	text := m.text
	if m.kind == statement {
		text = "removed"
	}
	return strings.Join(strings.Fields(fmt.Sprintf("%s«%s → %s»%s", before, s.between(m.start, m.end), text, after)), " ")
}
