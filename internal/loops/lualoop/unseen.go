package lualoop

import (
	"regexp"
	"slices"
	"strings"
)

// otherUpdate matches a call that may be where a game takes its fixed steps.
var otherUpdate = regexp.MustCompile(`(?i)\b(love\.(\w+update|update\w+|tick|step)|\w*fixed_?(update|step|tick))\s*\(`)

// findUnseen returns why the checks cannot judge a love.run, or nil. They see only its calls
// of love.update and love.draw, and any verdict on a game that steps elsewhere would be false.
func (l *Loop) findUnseen() error {
	r := &Run{sandbox: &sandbox{loop: l}}
	r.start()
	if r.run == nil {
		return nil
	}
	var code []string
	for _, line := range l.lines {
		line, _, _ = strings.Cut(line, "--")
		code = append(code, strings.ReplaceAll(line, "function love.", ""))
	}
	for _, needed := range []string{`love\.update|[^.:\w]update\s*\(`, `love\.draw|[^.:\w]render\s*\(`} {
		if !slices.ContainsFunc(code, regexp.MustCompile(needed).MatchString) {
			return l.errorAt(r.run.Proto.LineDefined, "isotick sees only love.update(step) and love.draw(alpha): call them where the game steps and draws")
		}
	}
	if l.describe.Repeatable {
		return nil
	}
	isEmpty := r.ownUpdate == nil || len(r.ownUpdate.Code) == 1
	if !isEmpty {
		return l.errorAt(r.ownUpdate.LineDefined, stepsInside)
	}
	line := slices.IndexFunc(code, otherUpdate.MatchString)
	if line >= 0 {
		return l.errorAt(line+1, "isotick cannot see these steps: call love.update(step) here, and nowhere else")
	}
	return nil
}
