package advice

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/isotick/isotick/internal/catalog"
)

// An adviser tunes one lane. It keeps each remedy that is measured to help, and
// notes what that did.
type adviser struct {
	frames *Survey
	brief  bool // leave out the alternatives

	first, now catalog.Lane
	changes    int
	points     []point

	motions map[catalog.Lane]motion
	losses  map[catalog.Lane]loss
	err     error // of the first run that failed
}

func (v *Survey) newAdviser(loop *catalog.Loop) *adviser {
	first := v.LaneOf(loop)
	return &adviser{
		frames:  v,
		first:   first,
		now:     first,
		motions: map[catalog.Lane]motion{},
		losses:  map[catalog.Lane]loss{},
	}
}

// simplestOfSteadiest returns the first option that no other is steadier than.
func (a *adviser) simplestOfSteadiest(options []catalog.Lane) catalog.Lane {
	for _, lane := range options {
		beats := func(other catalog.Lane) bool { return a.steadier(other, lane) }
		if !slices.ContainsFunc(options, beats) {
			return lane
		}
	}
	return options[0]
}

func (a *adviser) steadier(lane, than catalog.Lane) bool {
	return a.motion(lane).steadierThan(a.motion(than))
}

// A point is a piece of advice.
type point struct {
	kind kind
	gain time.Duration // the judder and lost time that it saves, over all the frames
	text string
}

// The kinds of point, in the order in which they are given.
type kind int

const (
	replacement kind = iota // of the whole loop
	remedy
	fault // of the frames themselves
	caveat
	offer // a remedy that is a matter of taste, or holds on some displays only
	remark
)

// inOrder puts the biggest remedy first.
func inOrder(points []point) []string {
	slices.SortStableFunc(points, func(a, b point) int {
		return cmp.Or(cmp.Compare(a.kind, b.kind), cmp.Compare(b.gain, a.gain))
	})
	var texts []string
	for _, p := range points {
		texts = append(texts, p.text)
	}
	return texts
}

func (a *adviser) note(k kind, format string, args ...any) {
	a.points = append(a.points, point{kind: k, text: fmt.Sprintf(format, args...)})
}

// advise notes a change, given what it saves, and goes on from there.
func (a *adviser) advise(lane catalog.Lane, gain time.Duration, format string, args ...any) {
	a.points = append(a.points, point{remedy, gain, fmt.Sprintf(format, args...)})
	a.now = lane
	a.changes++
}

func (a *adviser) judderSaved(lane catalog.Lane) time.Duration {
	return (a.motion(a.now).judder - a.motion(lane).judder) * time.Duration(a.frames.frames)
}

func (a *adviser) timeSaved(lane catalog.Lane) time.Duration {
	return a.loss(a.now).lost - a.loss(lane).lost
}
