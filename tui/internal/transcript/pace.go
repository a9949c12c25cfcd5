package transcript

import (
	"time"

	"github.com/isotick/isotick/tui/internal/demo"
)

// stallAllowance covers a hitch and a spike that only the replay has just then.
const stallAllowance = 600 * time.Millisecond

// showAllowance covers slow frames, and lets the last command be seen.
const showAllowance = 500 * time.Millisecond

// pace estimates, generously, how long a replay takes to act on a command.
type pace struct {
	// show is the time for a command to reach the screen.
	show time.Duration
	// move is the time for a move to be taken by an update and drawn, as the demo
	// stands. Settle is the most that it has been since the last move.
	move, settle time.Duration
}

func (p *pace) observe(s *demo.Snapshot) {
	step := s.Scene.Step()
	tick := time.Second / time.Duration(s.Settings.FPS)
	last := &s.Scene.Reading.Last
	frame := max(tick, last.Dt, last.Busy)

	p.show = 2*tick + showAllowance
	p.move = 2*step + 3*frame
	if s.Settings.SlowMotion {
		p.move *= demo.SlowFactor
	}
	p.move += stallAllowance
	p.settle = max(p.settle, p.move)
}
