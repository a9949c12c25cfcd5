package lualoop

import (
	"cmp"
	"regexp"

	lua "github.com/yuin/gopher-lua"
)

// A sighting is what a file was seen to do in its trial.
type sighting struct {
	// run is nil unless the loop is a love.run. ownUpdate is the file's love.update, if it set one.
	run, ownUpdate *lua.FunctionProto
	updated, drew  bool
	// timedByWork is set if it read os.clock, which stands still until it updates.
	timedByWork bool
	// steppedAt is the first line that ran fixed steps of the game's own, or looked for them in love.
	steppedAt int
}

var (
	// stepFunction matches what games call the function that takes a fixed step.
	stepFunction = regexp.MustCompile(`(?i)fixed_?(update|step|tick)`)
	// stepCallback matches the names that they add to love for it.
	stepCallback = regexp.MustCompile(`(?i)update|^(fixed_?)?(tick|step)$`)
)

// stepped notes a call that the rewriter has marked, and returns the argument that it wraps.
func (s *sandbox) stepped(l *lua.LState) int {
	if s.seen.steppedAt == 0 {
		s.seen.steppedAt = s.line()
	}
	return l.GetTop()
}

// missed notes a name that love does not have.
func (s *sandbox) missed(l *lua.LState) int {
	if s.yield != nil && stepCallback.MatchString(l.Get(2).String()) {
		s.stepped(l)
	}
	return 0
}

// findUnseen returns why the checks cannot judge a love.run, or nil. They see only its calls
// of love.update and love.draw, and any verdict on a game that steps elsewhere would be false.
func (l *Loop) findUnseen(seen *sighting) error {
	const noCall = "isotick saw no call of "
	switch {
	case seen.run == nil, seen.timedByWork && !seen.updated:
		return nil
	case !seen.updated:
		return l.errorAt(cmp.Or(seen.steppedAt, seen.run.LineDefined), noCall+"love.update(step): call it where the game steps, with a step in seconds")
	case !seen.drew:
		return l.errorAt(seen.run.LineDefined, noCall+"love.draw(alpha): call it where the game draws")
	case !l.describe.Varies:
		return nil
	case seen.ownUpdate != nil && len(seen.ownUpdate.Code) > 1: // an empty function only returns
		return l.errorAt(seen.ownUpdate.LineDefined, stepsInside)
	case seen.steppedAt > 0:
		return l.errorAt(seen.steppedAt, "isotick cannot see these steps: call love.update(step) here, and nowhere else")
	}
	return nil
}
