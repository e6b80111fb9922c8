//go:build unix

package main

import (
	"fmt"
	"go/ast"
	"go/token"
	"slices"
	"strconv"
	"strings"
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

var operators = map[string]swap{
	"==": {comparison, []string{"!="}}, "!=": {comparison, []string{"=="}},
	"<": {comparison, []string{"<=", ">="}}, "<=": {comparison, []string{"<", ">"}},
	">": {comparison, []string{">=", "<="}}, ">=": {comparison, []string{">", "<"}},
	"&&": {logic, []string{"||"}}, "||": {logic, []string{"&&"}},
	"break": {logic, []string{"continue"}}, "continue": {logic, []string{"break"}},
	"+": {arithmetic, []string{"-"}}, "-": {arithmetic, []string{"+"}},
	"*": {arithmetic, []string{"/"}}, "/": {arithmetic, []string{"*"}}, "%": {arithmetic, []string{"*"}},
	"++": {arithmetic, []string{"--"}}, "--": {arithmetic, []string{"++"}},
	"+=": {arithmetic, []string{"-="}}, "-=": {arithmetic, []string{"+="}}, "*=": {arithmetic, []string{"/="}},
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

// changes lists every mutation under a node. Those that do not compile are dropped later.
func (s *source) changes(root ast.Node, constants map[string]bool) (found []change) {
	replace := func(k kind, n ast.Node, text string) { found = append(found, change{k, n.Pos(), n.End(), text}) }
	operator := func(at token.Pos, op token.Token) {
		swap := operators[op.String()]
		for _, to := range swap.to {
			found = append(found, change{swap.kind, at, at + token.Pos(len(op.String())), to})
		}
	}
	nudge := func(n ast.Node) {
		replace(threshold, n, "("+s.of(n)+"-1)")
		replace(threshold, n, "("+s.of(n)+"+1)")
	}
	ast.Inspect(root, func(node ast.Node) bool {
		switch n := node.(type) {
		case *ast.BinaryExpr:
			operator(n.OpPos, n.Op)
			if operators[n.Op.String()].kind == comparison && s.of(n.Y) == "1" {
				nudge(n.Y)
			}
		case *ast.BranchStmt:
			operator(n.TokPos, n.Tok)
		case *ast.IncDecStmt:
			operator(n.TokPos, n.Tok)
		case *ast.UnaryExpr:
			if n.Op == token.NOT {
				replace(logic, n, s.of(n.X))
			} else if n.Op == token.SUB {
				replace(arithmetic, n, s.of(n.X))
			}
		case *ast.AssignStmt:
			operator(n.TokPos, n.Tok)
			if n.Tok == token.ASSIGN {
				replace(statement, n, "func() {}()")
			}
		case *ast.ExprStmt:
			replace(statement, n, "func() {}()")
		case *ast.BasicLit:
			if value, err := strconv.ParseFloat(n.Value, 64); err == nil && value != 0 && value != 1 {
				nudge(n)
			}
		case *ast.Ident:
			if constants[n.Name] {
				nudge(n)
			}
			for _, to := range builtins[n.Name].to {
				replace(builtins[n.Name].kind, n, to)
			}
		case *ast.SelectorExpr:
			if constants[n.Sel.Name] {
				nudge(n)
			}
		case *ast.CompositeLit:
			// A named list of bare numbers holds the game's IDs, not thresholds.
			_, named := n.Type.(*ast.Ident)
			return !named || slices.ContainsFunc(n.Elts, func(e ast.Expr) bool { _, bare := e.(*ast.BasicLit); return !bare })
		case *ast.CallExpr:
			if call, ok := n.Fun.(*ast.SelectorExpr); ok {
				swap := methods[call.Sel.Name]
				for _, to := range swap.to {
					replace(swap.kind, n, fmt.Sprintf(strings.ReplaceAll(to, "METHOD", call.Sel.Name), s.of(call.X), s.between(n.Lparen+1, n.Rparen)))
				}
			}
		}
		return true
	})
	return found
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
