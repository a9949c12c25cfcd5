package advice

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/isotick/isotick/internal/loops"
	"github.com/isotick/isotick/internal/world"
)

// An adviser tunes one config. It keeps each remedy that is measured to help, and
// notes what that did.
type adviser struct {
	frames *frames
	brief  bool // leave out the alternatives

	first, now loops.Config
	changes    int
	points     []point

	motions map[loops.Config]motion
	losses  map[loops.Config]loss
	trials  world.Score // of now, once they have been run
	err     error       // of the first run that failed
}

func (v *frames) newAdviser(first loops.Config) *adviser {
	a := &adviser{
		frames:  v,
		first:   first,
		now:     first,
		motions: map[loops.Config]motion{},
		losses:  map[loops.Config]loss{},
	}
	if first.FrameInput { // For gives the reason once, whatever the loop
		a.now.FrameInput = false
		a.changes++
	}
	return a
}

// simplestOfSteadiest returns the first option that no other is steadier than.
func (a *adviser) simplestOfSteadiest(options []loops.Config) loops.Config {
	for _, config := range options {
		beats := func(other loops.Config) bool { return a.steadier(other, config) }
		if !slices.ContainsFunc(options, beats) {
			return config
		}
	}
	return options[0]
}

func (a *adviser) steadier(config, than loops.Config) bool {
	return a.motion(config).steadierThan(a.motion(than))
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
func (a *adviser) advise(config loops.Config, gain time.Duration, format string, args ...any) {
	a.points = append(a.points, point{remedy, gain, fmt.Sprintf(format, args...)})
	a.now = config
	a.changes++
}

func (a *adviser) judderSaved(config loops.Config) time.Duration {
	return (a.motion(a.now).judder - a.motion(config).judder) * time.Duration(a.frames.Frames)
}

func (a *adviser) timeSaved(config loops.Config) time.Duration {
	return a.loss(a.now).lost - a.loss(config).lost
}
