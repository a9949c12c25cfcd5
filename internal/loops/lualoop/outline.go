package lualoop

import (
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/gopher-lua/ast"
)

// An outline has the names that each line of a file uses, for the code pane and for errors.
type outline struct {
	scopes map[int]scope // of the lines that call something
	// globals are those that each line names, and the paths from them to what it calls.
	globals map[int][][]string
}

// A scope is what a call can see.
type scope struct {
	// locals are in the order of their registers. gopher-lua's own record gives a local
	// the name of an earlier one whose block has ended.
	locals []string
	// paths are the globals and the fields that the function around the call names.
	paths *[]path
}

// A path leads to a value, as tick.accum does.
type path struct {
	text  string
	names []string
}

// noteScope keeps the locals that all of a line's calls share.
func (w *rewriter) noteScope(line int) {
	locals := w.locals
	other, seen := w.scopes[line]
	if seen {
		shared := 0
		for shared < min(len(locals), len(other.locals)) && locals[shared] == other.locals[shared] {
			shared++
		}
		locals = locals[:shared]
	}
	w.scopes[line] = scope{locals, w.paths}
}

func (w *rewriter) noteName(name *ast.IdentExpr) {
	if w.noteGlobal(name.Line(), []string{name.Value}) {
		w.notePath(name)
	}
}

// noteGlobal reports whether some names are a path from a global.
func (w *rewriter) noteGlobal(line int, names []string) bool {
	isGlobal := names != nil && !slices.Contains(w.locals, names[0]) && !slices.Contains(w.outer, names[0])
	if isGlobal {
		w.globals[line] = append(w.globals[line], names)
	}
	return isGlobal
}

// markSteps has a call report itself as it runs, if its name is that of a game's fixed step.
func (w *rewriter) markSteps(call *ast.FuncCallExpr) {
	names := namesOf(call.Func)
	name := call.Method
	if names != nil {
		name = names[len(names)-1]
	}
	addedToLove := len(names) == 2 && names[0] == "love" && name != "update" && stepCallback.MatchString(name)
	if !addedToLove && !stepFunction.MatchString(name) {
		return
	}
	if call.Func != nil {
		call.Func = helper("(stepped)", call, call.Func)
	} else {
		call.Receiver = helper("(stepped)", call, call.Receiver)
	}
}

// loveNames are in most loops and hold no number, so looking at them would only take time.
var loveNames = regexp.MustCompile(`^love(\.(load|update|draw|quit|timer|graphics|event))?$`)

func (w *rewriter) notePath(expression ast.Expr) {
	const most = 64
	names := namesOf(expression)
	text := strings.Join(names, ".")
	known := slices.ContainsFunc(*w.paths, func(p path) bool { return p.text == text })
	if names != nil && !loveNames.MatchString(text) && !known && len(*w.paths) < most {
		*w.paths = append(*w.paths, path{text, names})
	}
}

// namesOf returns nil for an expression that is no path.
func namesOf(expression ast.Expr) []string {
	switch e := expression.(type) {
	case *ast.IdentExpr:
		return []string{e.Value}
	case *ast.AttrGetExpr:
		table := namesOf(e.Object)
		key, isName := e.Key.(*ast.StringExpr)
		if table != nil && isName {
			return append(table, key.Value)
		}
	}
	return nil
}
