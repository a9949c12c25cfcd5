package demo

import (
	"time"

	"github.com/isotick/isotick/internal/sim"
	"github.com/isotick/isotick/internal/world"
)

const (
	// failureTime is how long a failure stays on the stage after its trial.
	failureTime = 6 * time.Second
	// aftermath is how far a lapping body's course is kept after a long update.
	aftermath = 1500 * time.Millisecond
	// longestCourse holds any trial at the highest rate.
	longestCourse = 4096
)

// A Course is the updates of one trial, and the path that they should have taken.
// A body that laps has no launches, so its course starts at its longest update.
// Steps and Taps are only ever appended to, so snapshots can share them.
type Course struct {
	Steps []world.Step
	Path  []world.Point
	Taps  []sim.Press
}

// Results has a bit for each trial, set if it failed. The lowest is the latest.
type Results uint64

// Failed reports whether a trial failed, given how many have been decided since.
func (r Results) Failed(ago int) bool { return r>>ago&1 == 1 }

// trials remembers how they went, and enough of the last failure to explain it.
type trials struct {
	score   world.Score
	results Results

	course   Course
	length   time.Duration // of the course
	home     world.Point   // the cursor's tile, as the course began
	lastStep time.Duration
	taps     []sim.Press // of the last trial that had any

	failure  Course
	failedAt time.Duration
}

func (t *trials) follow(w *world.World, steps []world.Step, now time.Duration) {
	t.noteScore(w.Score())
	pose := w.Pose(1)
	home := w.Stage().Point(pose.Cursor)
	laps := w.Experiment().PathIsOnFloor()
	for _, step := range steps {
		if t.startsCourse(step, laps) || w.Experiment().FollowsCursor() && home != t.home {
			t.course = Course{Path: w.Path(nil, world.Pose{Trial: step.Trial})}
			t.length = 0
			t.home = home
		}
		if len(t.course.Steps) < longestCourse && (!laps || t.length < t.firstStep()+aftermath) {
			t.course.Steps = append(t.course.Steps, step)
			t.length += step.Dt
		}
		t.lastStep = step.Dt
		t.attachTaps()
		if step.Failed || pose.Astray && step.Trial == pose.Trial {
			t.failure = t.course
			t.failedAt = now
		}
	}
	t.attachTaps() // one may have been lost in a frame with no step
	if now-t.failedAt > failureTime {
		t.failure = Course{}
	}
}

func (t *trials) noteTap(tap sim.Press) {
	if len(t.taps) > 0 && t.taps[0].Trial != tap.Trial {
		t.taps = nil
	}
	t.taps = append(t.taps, tap)
}

func (t *trials) attachTaps() {
	if len(t.taps) > 0 && len(t.course.Steps) > 0 && t.taps[0].Trial == t.course.Steps[0].Trial {
		t.course.Taps = t.taps
	}
}

func (t *trials) firstStep() time.Duration {
	if len(t.course.Steps) == 0 {
		return 0
	}
	return t.course.Steps[0].Dt
}

func (t *trials) startsCourse(step world.Step, laps bool) bool {
	switch {
	case len(t.course.Steps) == 0:
		return true
	case laps:
		// No two hitches are exactly as long.
		return step.Dt > t.firstStep()*9/10 && step.Dt > t.lastStep*3/2
	}
	return step.Trial != t.course.Steps[0].Trial
}

// noteScore puts the failures last, if one frame has decided several trials.
func (t *trials) noteScore(score world.Score) {
	t.results <<= score.Trials - t.score.Trials
	t.results |= 1<<(score.Failures-t.score.Failures) - 1
	t.score = score
}
