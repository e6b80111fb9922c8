//go:build unix

package main

import (
	"fmt"
	"go/ast"
	"go/token"
	"strconv"
	"strings"

	"github.com/samber/lo"
)

// kind groups the figures.
type kind string

const (
	comparison kind = "comparison"
	threshold  kind = "threshold"
	order      kind = "order"
	logic      kind = "logic"
	arithmetic kind = "arithmetic"
	statement  kind = "statement"
	quirk      kind = "quirk"
)

// change replaces the source from start to end.
type change struct {
	kind       kind
	start, end token.Pos
	text       string
}

type swap struct {
	kind kind
	to   []string
}

// methods stand for operators on game.Amount, and for sort orders. The verbs are the receiver and the arguments.
var methods = map[string]swap{
	"Above":    {comparison, []string{"%s.AtLeast(%s)", "(!%s.Above(%s))"}},
	"AtLeast":  {comparison, []string{"%s.Above(%s)", "%s.Below(%s)"}},
	"Below":    {comparison, []string{"(!%s.Above(%s))", "%s.AtLeast(%s)"}},
	"Positive": {comparison, []string{"(!%s.Negative(%s))", "(!%s.Positive(%s))"}},
	"Negative": {comparison, []string{"(!%s.Positive(%s))", "(!%s.Negative(%s))"}},
	"IsZero":   {comparison, []string{"(!%s.IsZero(%s))"}},
	"Cmp":      {order, []string{"(-%s.Cmp(%s))"}},
	"Compare":  {order, []string{"(-%s.Compare(%s))"}},
	"Min":      {order, []string{"%s.Max(%s)"}},
	"Max":      {order, []string{"%s.Min(%s)"}},
	"MinFunc":  {order, []string{"%s.MaxFunc(%s)"}},
	"Add":      {arithmetic, []string{"%s.Sub(%s)"}},
	"Sub":      {arithmetic, []string{"%s.Add(%s)"}},
	"Mul":      {arithmetic, []string{"%s.Div(%s)"}},
	"Div":      {arithmetic, []string{"%s.Mul(%s)"}},
	"Bites":    stuck, "bites": stuck, "leavesGap": stuck,
}

// stuck jams a quirk's switch at the game's side and at the fixed one.
var stuck = swap{quirk, []string{"(%s.METHOD(%s) || true)", "(%s.METHOD(%s) && false)"}}

var builtins = map[string]swap{
	"min": {order, []string{"max"}}, "max": {order, []string{"min"}},
	"true": {logic, []string{"false"}}, "false": {logic, []string{"true"}},
}

// changes lists the mutations under a node that gremlins does not make. Those that do not compile are dropped later.
func (s *source) changes(root ast.Node, constants map[string]bool) (found []change) {
	ast.Inspect(root, func(node ast.Node) bool {
		if n := s.number(node, constants); n != nil {
			found = append(found, replace(swap{threshold, []string{"(" + s.of(n) + "-1)", "(" + s.of(n) + "+1)"}}, n)...)
		}
		found = append(found, replace(s.rewrites(node), node)...)
		return !listsIDs(node)
	})
	return found
}

func replace(by swap, n ast.Node) (found []change) {
	for _, text := range by.to {
		found = append(found, change{by.kind, n.Pos(), n.End(), text})
	}
	return found
}

// number returns the threshold that a node is or compares with, or nil. A bare 0 or 1 is seldom one.
func (s *source) number(node ast.Node, constants map[string]bool) ast.Node {
	switch n := node.(type) {
	case *ast.BinaryExpr:
		if n.Op.Precedence() == token.EQL.Precedence() && s.of(n.Y) == "1" {
			return n.Y
		}
	case *ast.BasicLit:
		if value, err := strconv.ParseFloat(n.Value, 64); err == nil && value != 0 && value != 1 {
			return n
		}
	case *ast.Ident:
		if constants[n.Name] {
			return n
		}
	case *ast.SelectorExpr:
		if constants[n.Sel.Name] {
			return n
		}
	}
	return nil
}

var removal = swap{statement, []string{"func() {}()"}}

func (s *source) rewrites(node ast.Node) swap {
	switch n := node.(type) {
	case *ast.UnaryExpr:
		if n.Op == token.NOT {
			return swap{logic, []string{s.of(n.X)}}
		}
	case *ast.AssignStmt:
		if n.Tok == token.ASSIGN {
			return removal
		}
	case *ast.ExprStmt:
		return removal
	case *ast.Ident:
		return builtins[n.Name]
	case *ast.CallExpr:
		if call, ok := n.Fun.(*ast.SelectorExpr); ok {
			method := methods[call.Sel.Name]
			return swap{method.kind, lo.Map(method.to, func(to string, _ int) string {
				return fmt.Sprintf(strings.ReplaceAll(to, "METHOD", call.Sel.Name), s.of(call.X), s.between(n.Lparen+1, n.Rparen))
			})}
		}
	}
	return swap{}
}

// listsIDs spots a named list of bare numbers, which holds the game's IDs and no thresholds.
func listsIDs(node ast.Node) bool {
	list, ok := node.(*ast.CompositeLit)
	if !ok {
		return false
	}
	_, named := list.Type.(*ast.Ident)
	return named && lo.EveryBy(list.Elts, func(e ast.Expr) bool { _, bare := e.(*ast.BasicLit); return bare })
}

// constants names those that are mutated at each use: the untyped ones and the
// steps of a scale. Other typed ones are the game's IDs.
func constants(sources []*source) map[string]bool {
	names := map[string]bool{}
	for _, s := range sources {
		for _, spec := range s.values(token.CONST) {
			for _, name := range spec.Names {
				names[name.Name] = names[name.Name] || spec.Type == nil || s.of(spec.Values[0]) == "iota"
			}
		}
	}
	return names
}
