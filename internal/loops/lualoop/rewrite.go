package lualoop

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/ast"
)

// maxNesting bounds the compiler's work, which grows with the square of the depth.
const maxNesting = 500

// stringMaker matches the ways to a long string. A file with none is spared a call at each "<".
var stringMaker = regexp.MustCompile(`\.\.|\b(rep|concat|gsub|format)\b`)

// A rewriter walks a file's syntax tree once. It replaces what gopher-lua would compile
// wrongly, or run at a cost that the budget cannot see, with calls into library.lua.
// On the way it makes the file's outline.
type rewriter struct {
	outline
	makesStrings bool

	locals []string // of the current function, in the order of their registers
	outer  []string // of the functions around it
	paths  *[]path  // of the current function

	line       int // of the current statement
	depth      int
	err        error
	functions  int // so far
	inFunction bool
	gotos      map[int]bool // by line
}

// compileRewritten returns a file's code, and its outline.
func compileRewritten(source string, statements []ast.Stmt) (*lua.FunctionProto, outline, error) {
	const longLiteral = 4 << 10
	w := rewriter{paths: new([]path), gotos: map[int]bool{}}
	w.makesStrings = len(source) > longLiteral || stringMaker.MatchString(source)
	w.outline = outline{scopes: map[int]scope{}, globals: map[int][][]string{}}
	statements, _ = w.body(statements, nil)
	if w.err != nil {
		return nil, w.outline, w.err
	}
	code, err := lua.Compile(statements, chunkName)
	if err == nil {
		w.mendGotos(code)
	}
	return code, w.outline, err
}

func (w *rewriter) block(statements []ast.Stmt) {
	before := slices.Clip(w.locals) // or a later block would write over these scopes
	w.statements(statements)
	w.locals = before
}

func (w *rewriter) statements(statements []ast.Stmt) {
	for i, statement := range statements {
		w.line = statement.Line()
		statements[i] = w.statement(statement)
	}
}

func (w *rewriter) statement(statement ast.Stmt) ast.Stmt {
	switch s := statement.(type) {
	case *ast.AssignStmt:
		w.expressions(s.Lhs)
		w.expressions(s.Rhs)
		return throughTemporaries(s)
	case *ast.LocalAssignStmt:
		w.declare(s)
	case *ast.FuncCallStmt:
		w.expression(s.Expr)
	case *ast.ReturnStmt:
		w.expressions(s.Exprs)
	case *ast.FuncDefStmt:
		w.function(s.Func, s.Name.Method != "")
	case *ast.DoBlockStmt:
		w.block(s.Stmts)
	case *ast.IfStmt:
		s.Condition = w.expression(s.Condition)
		w.block(s.Then)
		w.block(s.Else)
	case *ast.WhileStmt:
		s.Condition = w.expression(s.Condition)
		s.Stmts, _ = w.body(s.Stmts, nil)
	case *ast.RepeatStmt:
		s.Stmts, s.Condition = w.body(s.Stmts, s.Condition)
	case *ast.NumberForStmt:
		s.Init = w.expression(s.Init)
		s.Limit = w.expression(s.Limit)
		s.Step = w.expression(s.Step)
		s.Stmts, _ = w.body(s.Stmts, nil, "", "", "", s.Name) // a for keeps three registers to itself
		return exactFor(s)
	case *ast.GenericForStmt:
		w.expressions(s.Exprs)
		s.Stmts, _ = w.body(s.Stmts, nil, append([]string{"", "", ""}, s.Names...)...)
	case *ast.GotoStmt:
		w.gotos[s.Line()] = true
	}
	return statement
}

// body is for that of a loop or a function, and begins it with a spare local. gopher-lua loses
// its way if a loop begins with a jump, and mendGotos needs register 0 to be taken. A break
// lets go of closures only if one has a local of the loop's own block, so a body with
// any closure also gets "if false then return function() return spare end end".
func (w *rewriter) body(body []ast.Stmt, until ast.Expr, declared ...string) ([]ast.Stmt, ast.Expr) {
	const spare = "(spare)"
	locals, functions := w.locals, w.functions
	w.locals = slices.Concat(locals, declared, []string{spare})
	w.statements(body)
	until = w.expression(until)
	w.locals = locals
	if len(body) == 0 {
		return nil, until
	}

	start := []ast.Stmt{&ast.LocalAssignStmt{Names: []string{spare}}}
	if w.functions > functions {
		returning := func(value ast.Expr) []ast.Stmt { return []ast.Stmt{&ast.ReturnStmt{Exprs: []ast.Expr{value}}} }
		closure := &ast.FunctionExpr{ParList: &ast.ParList{}, Stmts: returning(&ast.IdentExpr{Value: spare})}
		start = append(start, &ast.IfStmt{Condition: &ast.FalseExpr{}, Then: returning(closure)})
	}
	for _, statement := range start {
		statement.SetLine(body[0].Line())
	}
	return append(start, body...), until
}

// mendGotos undoes the start of each goto, which cuts all of a function's closures off from
// its locals unless gopher-lua has found fewer to let go of.
func (w *rewriter) mendGotos(function *lua.FunctionProto) {
	const opcodeShift = 26
	for i, instruction := range function.Code {
		closesAll := instruction == uint32(lua.OP_CLOSE)<<opcodeShift
		if closesAll && w.gotos[function.DbgSourcePositions[i]] {
			function.Code[i] = uint32(lua.OP_NOP) << opcodeShift
		}
	}
	for _, inner := range function.FunctionPrototypes {
		w.mendGotos(inner)
	}
}

// exactFor is for fractions. gopher-lua begins at Init - Step + Step, which may not be Init.
func exactFor(s *ast.NumberForStmt) ast.Stmt {
	if s.Step == nil {
		s.Step = at(s, &ast.NumberExpr{Value: "1.0"})
	}
	if isWhole(s.Init) && isWhole(s.Step) {
		return s
	}
	iterator := helper("for", s.Init, s.Init, s.Limit, s.Step)
	return at(s, &ast.GenericForStmt{Names: []string{s.Name}, Exprs: []ast.Expr{iterator}, Stmts: s.Stmts})
}

// isWhole reports whether a rewritten expression is surely a whole number.
func isWhole(expression ast.Expr) bool {
	switch e := expression.(type) {
	case *ast.NumberExpr:
		return strings.HasSuffix(e.Value, ".0")
	case *ast.UnaryMinusOpExpr:
		return isWhole(e.Expr)
	case *ast.FuncCallExpr:
		return slices.Equal(namesOf(e.Func), []string{"#"})
	}
	return false
}

func (w *rewriter) declare(s *ast.LocalAssignStmt) {
	isLocalFunction := s.LastLine() > 0 // the parser sets it for no other
	if isLocalFunction {
		w.locals = append(w.locals, s.Names...)
		w.expressions(s.Exprs)
		return
	}
	w.expressions(s.Exprs)
	w.locals = append(w.locals, s.Names...)
	// gopher-lua takes "local f = function" for "local function f", which can see itself.
	if len(s.Exprs) == 1 && is[*ast.FunctionExpr](s.Exprs[0]) {
		s.Exprs = append(s.Exprs, at(s, &ast.NilExpr{}))
	}
}

func is[Kind ast.Expr](expression ast.Expr) bool {
	_, matches := expression.(Kind)
	return matches
}

// throughTemporaries turns "a, t[k] = x, y" into "do local T, K, X, Y = t, k, x, y; T[K] = Y;
// a = X end". gopher-lua would change a before it had read y. It also works a call, an
// "and" or an "or" out in the very local that it is for.
func throughTemporaries(s *ast.AssignStmt) ast.Stmt {
	if len(s.Lhs) == 1 && len(s.Rhs) == 1 && !is[*ast.FuncCallExpr](s.Rhs[0]) && !is[*ast.LogicalOpExpr](s.Rhs[0]) {
		return s
	}
	read := at(s, &ast.LocalAssignStmt{})
	temporary := func() ast.Expr {
		name := fmt.Sprintf("(%d)", len(read.Names))
		read.Names = append(read.Names, name)
		return at(s, &ast.IdentExpr{Value: name})
	}
	for _, target := range s.Lhs {
		field, isField := target.(*ast.AttrGetExpr)
		if isField {
			read.Exprs = append(read.Exprs, field.Object, field.Key)
			field.Object = temporary()
			field.Key = temporary()
		}
	}
	read.Exprs = append(read.Exprs, s.Rhs...)
	block := []ast.Stmt{read}
	for _, target := range s.Lhs {
		write := at(s, &ast.AssignStmt{Lhs: []ast.Expr{target}, Rhs: []ast.Expr{temporary()}})
		block = slices.Insert(block, 1, ast.Stmt(write))
	}
	return at(s, &ast.DoBlockStmt{Stmts: block})
}

func (w *rewriter) function(f *ast.FunctionExpr, isMethod bool) {
	locals, outer, paths, inFunction := w.locals, w.outer, w.paths, w.inFunction
	w.inFunction = true
	w.functions++
	w.outer = append(w.outer, locals...)
	w.locals = nil
	w.paths = new([]path)
	if isMethod {
		w.locals = []string{"self"}
	}
	f.Stmts, _ = w.body(f.Stmts, nil, f.ParList.Names...)
	w.locals, w.outer, w.paths, w.inFunction = locals, outer, paths, inFunction
}

func (w *rewriter) expressions(expressions []ast.Expr) {
	for i, expression := range expressions {
		expressions[i] = w.expression(expression)
	}
}

func (w *rewriter) expression(expression ast.Expr) ast.Expr {
	if w.depth == maxNesting {
		w.err = &lua.CompileError{Line: w.line, Message: fmt.Sprintf("this is nested over %d deep", maxNesting)}
		return expression
	}
	w.depth++
	defer func() { w.depth-- }()

	switch e := expression.(type) {
	case *ast.NumberExpr:
		w.number(e)
	case *ast.IdentExpr:
		w.noteName(e)
	case *ast.AttrGetExpr:
		w.notePath(e)
		e.Object = w.expression(e.Object)
		e.Key = w.expression(e.Key)
	case *ast.FuncCallExpr:
		w.noteScope(e.Line())
		w.noteGlobal(e.Line(), namesOf(e.Func))
		paths := *w.paths
		e.Func = w.expression(e.Func)
		*w.paths = paths // a function is no number
		e.Receiver = w.expression(e.Receiver)
		w.expressions(e.Args)
		w.markSteps(e)
	case *ast.Comma3Expr:
		if !w.inFunction {
			w.noteGlobal(e.Line(), []string{"..."})
		}
	case *ast.FunctionExpr:
		w.function(e, false)
	case *ast.TableExpr:
		for _, field := range e.Fields {
			field.Key = w.expression(field.Key)
			field.Value = w.expression(field.Value)
			call, isCall := field.Value.(*ast.FuncCallExpr)
			if isCall && field.Key != nil {
				call.AdjustRet = true // or {1, x = f()} has two in its list
			}
		}
		return helper("(keep)", e, e)
	case *ast.StringConcatOpExpr:
		return helper("..", e, w.expression(e.Lhs), w.expression(e.Rhs))
	case *ast.UnaryLenOpExpr:
		return helper("#", e, w.expression(e.Expr))
	case *ast.ArithmeticOpExpr:
		e.Lhs = w.expression(e.Lhs)
		e.Rhs = w.expression(e.Rhs)
		if e.Operator == "%" {
			return helper("%", e, e.Lhs, e.Rhs)
		}
	case *ast.LogicalOpExpr:
		e.Lhs = w.expression(e.Lhs)
		e.Rhs = w.expression(e.Rhs)
	case *ast.RelationalOpExpr:
		e.Lhs = w.expression(e.Lhs)
		e.Rhs = w.expression(e.Rhs)
		if w.makesStrings && strings.ContainsAny(e.Operator, "<>") {
			e.Lhs = helper("(keep)", e, e.Lhs) // two long strings are slow to put in order
		}
	case *ast.UnaryMinusOpExpr:
		e.Expr = w.expression(e.Expr)
	case *ast.UnaryNotOpExpr:
		e.Expr = w.expression(e.Expr)
	}
	return expression
}

// number is needed because gopher-lua reads 010 as octal, and 1e999 or a malformed 6e as NaN.
func (w *rewriter) number(e *ast.NumberExpr) {
	_, err := strconv.ParseFloat(e.Value, 64)
	switch {
	case errors.Is(err, strconv.ErrRange):
		e.Value = "inf"
	case !strings.ContainsAny(e.Value, ".eExX"):
		e.Value += ".0"
	case err != nil && !strings.ContainsAny(e.Value, "xX"):
		w.err = &lua.CompileError{Line: e.Line(), Message: "malformed number " + e.Value}
	}
}

// helper returns a call of the global whose name is an operator, or another that no file can spell.
func helper(operator string, place ast.Expr, operands ...ast.Expr) ast.Expr {
	function := at(place, &ast.IdentExpr{Value: operator})
	return at(place, &ast.FuncCallExpr{Func: function, Args: operands, AdjustRet: true})
}

// at gives a new node the line of an old one.
func at[Node ast.PositionHolder](old ast.PositionHolder, node Node) Node {
	node.SetLine(old.Line())
	node.SetLastLine(old.Line())
	return node
}
