package demo

import (
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/loops"
	"github.com/isotick/isotick/internal/sim"
	"github.com/isotick/isotick/internal/world"
	"github.com/isotick/isotick/mapgrid"
)

// cursorRest is how long the cursor counts as in use after a move.
const cursorRest = 3 * time.Second

// A monitor watches one loop, and remembers what the screen shows of its past.
type monitor struct {
	runner *sim.Runner
	config loops.Config
	ghost  func() world.Point

	timeline    timelinePicker
	trail       trail
	trials      trials
	commentator commentator

	longFrame      engine.Stats // as the latest long frame ended
	lastStaleFrame int64        // the last frame that began under other settings
	followed       int64        // the last frame that the trail and the trials have taken in
	steps          []world.Step // those just taken from the world
	presses        []sim.Press  // those just taken from the runner

	cursor      *mapgrid.Pos // nil until it has been seen
	cursorUntil time.Duration
}

// forget follows a reset of the runner.
func (m *monitor) forget() { *m = monitor{runner: m.runner, config: m.config, ghost: m.ghost} }

// change follows a change of the runner's settings.
func (m *monitor) change(to loops.Config) {
	if !m.config.StepsAlike(to) {
		m.lastStaleFrame = m.runner.Loop.Stats().Frames
	}
	if !m.config.KeepsScore(to) { // the experiment has started over
		m.trail.clear()
		m.trials = trials{}
	}
	m.config = to
}

// noteFrame takes each frame as it ends. It returns the time of the one before if that
// stood out as long, and otherwise zero.
func (m *monitor) noteFrame(f *sim.Frame) time.Duration {
	if f.Dt >= longFrameTime {
		m.longFrame = m.runner.Loop.Stats()
	}
	return m.timeline.add(f)
}

func (m *monitor) fillFigures(state *LoopState, v viewing) {
	state.Config = m.config
	state.Reading = m.runner.Reading()
	state.Queue, state.Given = m.runner.Moves(state.Queue[:0])
	m.timeline.fill(state, m.runner, v)
}

// fillPicture follows fillFigures.
func (m *monitor) fillPicture(state *LoopState) {
	w, now := m.runner.World(), state.Reading.Real
	state.Stage = w.Stage()
	state.Pose = m.runner.Pose()
	state.Ghost = m.ghost()
	state.Present = m.runner.Present()
	state.Score = w.Score()

	m.noteCursor(state.Pose.Cursor, now)
	state.CursorInUse = now < m.cursorUntil

	frame := m.runner.Last()
	switch {
	case w.Experiment() == world.Crossing():
		m.commentator.follow(state)
	case frame.Number != m.followed:
		m.followed = frame.Number
		m.steps = w.TakeSteps(m.steps[:0])
		m.presses = m.runner.TakePresses(m.presses[:0])
		m.trials.noteTaps(m.presses)
		m.trials.follow(w, m.steps, now)
		m.trail.follow(w.Experiment(), state.Pose, frame, m.steps, now)
	}
	state.Trail = m.trail.marks
	state.Trajectory = m.trials.trajectory
	state.Failure = m.trials.failure
}

func (m *monitor) noteCursor(at mapgrid.Pos, now time.Duration) {
	if m.cursor == nil {
		m.cursor = new(at)
	}
	if at != *m.cursor {
		*m.cursor = at
		m.cursorUntil = now + cursorRest
	}
}
