package lualoop

import (
	"maps"
	"regexp"
	"slices"
	"strings"
)

var (
	// notUsed matches comments, and the places where a file defines a callback of LÖVE's.
	notUsed = regexp.MustCompile(`--.*|function +love\.|love\.\w+ *=[^=\n]`)
	// otherUpdate matches a call that may be where a game takes its fixed steps.
	otherUpdate = regexp.MustCompile(`(?i)\b(love\.(\w+update|update\w+|tick|step)|\w*fixed_?(update|step|tick))\s*\(`)
)

// findUnseen returns why the checks cannot judge a love.run, or nil. They see only its calls
// of love.update and love.draw, and any verdict on a game that steps elsewhere would be false.
func (l *Loop) findUnseen() error {
	r := &Instance{sandbox: &sandbox{loop: l}}
	r.start()
	if r.run == nil {
		return nil
	}
	code := notUsed.ReplaceAllString(strings.Join(l.lines, "\n"), "")
	globals := slices.Concat(slices.Collect(maps.Values(l.globals))...)
	updates := strings.Contains(code, "love.update") || slices.Contains(globals, "update")
	draws := strings.Contains(code, "love.draw") || slices.Contains(globals, "render")
	other := otherUpdate.FindStringIndex(code)
	switch {
	case !updates || !draws:
		return l.errorAt(r.run.Proto.LineDefined, "isotick sees only love.update(step) and love.draw(alpha): call them where the game steps and draws")
	case !l.describe.Varies:
		return nil
	case r.ownUpdate != nil && len(r.ownUpdate.Code) > 1: // an empty function only returns
		return l.errorAt(r.ownUpdate.LineDefined, stepsInside)
	case other != nil:
		line := 1 + strings.Count(code[:other[0]], "\n")
		return l.errorAt(line, "isotick cannot see these steps: call love.update(step) here, and nowhere else")
	}
	return nil
}
