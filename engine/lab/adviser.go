package lab

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/isotick/isotick/internal/catalog"
)

// An adviser tunes one loop. It keeps each remedy that helps in a trial, and
// notes what that did.
type adviser struct {
	frames *survey
	base   Settings
	brief  bool // leave out the alternatives

	first, now setup
	changes    int
	points     []string

	motions map[setup]motion
	losses  map[setup]loss
	err     error // of the first trial that failed
}

// setup is what remedies change.
type setup struct {
	loop        *catalog.Loop
	rate, cap   int
	factor      int // an engine's limit on one frame, as a multiple of its default
	interpolate bool
}

func (s *Simulation) newAdviser(frames *survey, loop *catalog.Loop) *adviser {
	base := s.SettingsOf(loop.Strategy)
	first := setup{loop: loop, rate: base.Rate, cap: base.Cap, factor: 1, interpolate: base.Interpolate}
	return &adviser{
		frames:  frames,
		base:    base,
		first:   first,
		now:     first,
		motions: map[setup]motion{},
		losses:  map[setup]loss{},
	}
}

func (a *adviser) settings(u setup) Settings {
	s := a.base
	s.Rate = u.rate
	s.Cap = u.cap
	s.Interpolate = u.interpolate
	s.Strategy = u.loop.With(u.interpolate)
	if u.factor > 1 {
		s.Strategy, _ = u.loop.Engine.Raised(u.factor, u.interpolate)
	}
	return s
}

func (a *adviser) motion(u setup) motion {
	m, known := a.motions[u]
	if !known {
		var err error
		m, err = a.frames.tryMotion(a.settings(u))
		a.err = cmp.Or(a.err, err)
		a.motions[u] = m
	}
	return m
}

func (a *adviser) loss(u setup) loss {
	u.interpolate = a.first.interpolate // how a loop draws costs it no time
	l, known := a.losses[u]
	if !known {
		var err error
		l, err = a.frames.tryLoss(a.settings(u))
		a.err = cmp.Or(a.err, err)
		a.losses[u] = l
	}
	return l
}

func (a *adviser) trial(u setup) trial { return trial{a.motion(u), a.loss(u)} }

// simplestOfSteadiest returns the first option that no other is steadier than.
func (a *adviser) simplestOfSteadiest(options []setup) setup {
	steadiest := slices.MinFunc(options, func(u, v setup) int {
		return cmp.Compare(a.motion(u).judder, a.motion(v).judder)
	})
	i := slices.IndexFunc(options, func(u setup) bool {
		return !a.motion(steadiest).steadierThan(a.motion(u))
	})
	return options[i]
}

func (a *adviser) note(format string, args ...any) {
	a.points = append(a.points, fmt.Sprintf(format, args...))
}

func (a *adviser) adopt(u setup) {
	a.now = u
	a.changes++
}
