package demo

import (
	"time"

	"github.com/isotick/isotick/internal/sim"
	"github.com/isotick/isotick/internal/world"
)

const (
	// failureTime is how long a failure stays on the stage after its trial.
	failureTime = 6 * time.Second
	// aftermath is how far a lapping body's trajectory is kept after a long update.
	aftermath = 1500 * time.Millisecond
	// longestTrajectory holds any trial at the highest rate.
	longestTrajectory = 4096
)

// A Trajectory is the updates of one trial, and the path that they should have taken.
// A body that laps has no launches, so its trajectory starts at its longest update.
// Steps and Taps are only ever appended to, so snapshots can share them.
type Trajectory struct {
	Steps []world.Step
	Path  []world.Point
	Taps  []sim.Press
}

// trials remembers enough of the last failure to explain it.
type trials struct {
	trajectory Trajectory
	length     time.Duration // of the trajectory, but for its first step
	lastStep   time.Duration
	home       world.Point // the cursor's tile, as the trajectory began
	taps       []sim.Press // of the last trial that had any

	failure  Trajectory
	failedAt time.Duration
}

func (t *trials) follow(w *world.World, steps []world.Step, now time.Duration) {
	pose := w.Pose(1)
	home := w.Stage().Point(pose.Cursor)
	laps := w.Experiment().PathIsOnFloor()
	for _, step := range steps {
		if t.startsTrajectory(step, laps) || w.Experiment().FollowsCursor() && home != t.home {
			t.trajectory = Trajectory{Path: w.Path(nil, world.Pose{Trial: step.Trial})}
			t.length = -step.Dt
			t.home = home
		}
		if len(t.trajectory.Steps) < longestTrajectory && (!laps || t.length < aftermath) {
			t.trajectory.Steps = append(t.trajectory.Steps, step)
			t.length += step.Dt
		}
		t.lastStep = step.Dt
		t.attachTaps()
		if step.Failed || pose.Astray && step.Trial == pose.Trial {
			t.failure = t.trajectory
			t.failedAt = now
		}
	}
	t.attachTaps() // one may have been lost in a frame with no step
	if now-t.failedAt > failureTime {
		t.failure = Trajectory{}
	}
}

func (t *trials) startsTrajectory(step world.Step, laps bool) bool {
	switch {
	case len(t.trajectory.Steps) == 0:
		return true
	case laps:
		// No two hitches are exactly as long.
		return step.Dt > t.trajectory.Steps[0].Dt*9/10 && step.Dt > t.lastStep*3/2
	}
	return step.Trial != t.trajectory.Steps[0].Trial
}

func (t *trials) noteTaps(presses []sim.Press) {
	for _, press := range presses {
		if press.Move != world.Tap {
			continue
		}
		if len(t.taps) > 0 && t.taps[0].Trial != press.Trial {
			t.taps = nil
		}
		t.taps = append(t.taps, press)
	}
}

func (t *trials) attachTaps() {
	if len(t.taps) > 0 && len(t.trajectory.Steps) > 0 && t.taps[0].Trial == t.trajectory.Steps[0].Trial {
		t.trajectory.Taps = t.taps
	}
}
