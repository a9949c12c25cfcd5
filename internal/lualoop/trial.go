package lualoop

import (
	"slices"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/catalog"
)

// trial runs the loop through slow, fast and stalled frames. That finds out what kind
// of loop it is, and meets most mistakes before anyone is watching.
func (l *Loop) trial() (*catalog.Loop, error) {
	const ms = time.Millisecond
	run := &Run{loop: l}
	slow := run.try(100, 47*ms)
	fast := run.try(500, 4*ms)
	long := run.try(1, 2*time.Second)
	longer := run.try(1, 4*time.Second)
	if run.err != nil {
		return nil, run.err
	}

	loop := &catalog.Loop{
		Strategy:   l,
		Note:       "Your own loop, reloaded whenever you save it. Press x to show or hide it.",
		Own:        true,
		Scripted:   true,
		KeepsSpeed: slow.keptTime() && fast.keptTime(),
		CanSpiral:  len(longer.lengths) > len(long.lengths)*3/2,
	}
	distinct := slices.Compact(slices.Concat(slow.lengths, fast.lengths, long.lengths))
	if len(distinct) == 1 {
		loop.Repeatable = true
		loop.Step = distinct[0]
	}
	return loop, nil
}

// tried is what some frames of a trial did.
type tried struct {
	lengths       []float64
	game, elapsed float64
}

func (r *Run) try(frames int, dt time.Duration) tried {
	var t tried
	for range frames {
		r.Plan(engine.Frame{Dt: dt})
		t.elapsed += dt.Seconds()
		t.lengths = append(t.lengths, r.lengths...)
	}
	for _, length := range t.lengths {
		t.game += length
	}
	return t
}

func (t tried) keptTime() bool {
	speed := t.game / t.elapsed
	return speed > 0.9 && speed < 1.1
}
