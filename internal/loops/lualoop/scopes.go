package lualoop

import (
	"slices"

	"github.com/yuin/gopher-lua/ast"
)

// scopes has the names of the locals at each line that calls something, in the order
// of their registers. gopher-lua's own record gives a local the name of an earlier one
// whose block has ended.
type scopes map[int][]string

// forState is the registers that a for loop keeps to itself.
var forState = []string{"", "", ""}

func findScopes(statements []ast.Stmt) scopes {
	s := scopes{}
	s.block(statements, nil)
	return s
}

func (s scopes) block(statements []ast.Stmt, locals []string) {
	for _, statement := range statements {
		switch st := statement.(type) {
		case *ast.FuncCallStmt:
			s.note(st.Line(), locals)
		case *ast.ReturnStmt:
			s.note(st.Line(), locals)
			s.functions(st.Exprs)
		case *ast.LocalAssignStmt:
			s.functions(st.Exprs)
			locals = slices.Concat(locals, st.Names)
		case *ast.AssignStmt:
			s.functions(st.Rhs)
		case *ast.FuncDefStmt:
			s.function(st.Func, st.Name.Method != "")
		case *ast.DoBlockStmt:
			s.block(st.Stmts, locals)
		case *ast.WhileStmt:
			s.block(st.Stmts, locals)
		case *ast.RepeatStmt:
			s.block(st.Stmts, locals)
		case *ast.IfStmt:
			s.block(st.Then, locals)
			s.block(st.Else, locals)
		case *ast.NumberForStmt:
			s.block(st.Stmts, slices.Concat(locals, forState, []string{st.Name}))
		case *ast.GenericForStmt:
			s.block(st.Stmts, slices.Concat(locals, forState, st.Names))
		}
	}
}

func (s scopes) functions(expressions []ast.Expr) {
	for _, expression := range expressions {
		function, ok := expression.(*ast.FunctionExpr)
		if ok {
			s.function(function, false)
		}
	}
}

func (s scopes) function(function *ast.FunctionExpr, method bool) {
	locals := function.ParList.Names
	if method {
		locals = slices.Concat([]string{"self"}, locals)
	}
	if function.ParList.HasVargs {
		locals = slices.Concat(locals, []string{"arg"})
	}
	s.block(function.Stmts, locals)
}

// note keeps the locals that all of a line's calls share.
func (s scopes) note(line int, locals []string) {
	others, seen := s[line]
	if seen {
		shared := 0
		for shared < min(len(locals), len(others)) && locals[shared] == others[shared] {
			shared++
		}
		locals = locals[:shared]
	}
	s[line] = locals
}
