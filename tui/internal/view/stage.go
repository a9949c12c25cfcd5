package view

import (
	"github.com/isotick/isotick/tui/internal/canvas"
	"github.com/isotick/isotick/tui/internal/demo"
)

// A stage draws one loop's experiment: first what stands still, and then in each frame what moves.
type stage struct {
	scenery
	ground ground
	pen    pen

	// These are as they were when the still parts were drawn.
	astray, failing bool
	tries           int
}

func showsFailure(state *demo.LoopState) bool { return len(state.Failure.Steps) > 0 }

// isStale reports whether the still parts no longer show the loop as it is.
func (s *stage) isStale(state *demo.LoopState) bool {
	return state.Stage != s.board || s.ground.cursorHasMoved(state) ||
		state.Pose.Astray != s.astray || state.Pose.Player.Tries() != s.tries
}

// drawGround begins the still parts anew.
func (s *stage) drawGround(c *canvas.Canvas, state *demo.LoopState, in scenery) {
	s.scenery = in
	s.astray = state.Pose.Astray
	s.failing = showsFailure(state)
	s.tries = state.Pose.Player.Tries()
	s.ground.update(in, state)
	s.pen = pen{c, in.theme, in.area, append(s.pen.uses[:0], s.ground.uses...)}
	for y := range s.area.height {
		copy(c.Row(s.area.y + y)[s.area.x:], s.ground.cells.Row(y))
	}
}

// drawMarks draws the last failure, which keeps off the cursor and any words written before.
func (s *stage) drawMarks(state *demo.LoopState) {
	if s.staging.played {
		return
	}
	s.reserveCursor()
	if s.staging.explain != nil {
		s.staging.explain(s, state)
	}
}
