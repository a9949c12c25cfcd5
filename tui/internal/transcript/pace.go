package transcript

import (
	"time"

	"github.com/isotick/isotick/tui/internal/demo"
)

// stallAllowance covers a hitch and a spike that only the replay has just then.
const stallAllowance = 600 * time.Millisecond

// pace estimates, generously, how long a replay takes to act on a command.
type pace struct {
	step  time.Duration
	tick  time.Duration
	frame time.Duration // the longest since the last moves
}

func (p *pace) observe(s *demo.Snapshot, unsettled bool) {
	p.step = time.Second / time.Duration(s.Settings.Rate)
	p.tick = time.Second / time.Duration(s.Settings.FPS)
	if !unsettled {
		p.frame = 0
	}
	last := &s.Scene.Stats.Last
	p.frame = max(p.frame, last.Dt, last.Busy)
}

// show is the time for a command to reach the screen.
func (p *pace) show() time.Duration { return 2*p.tick + grain }

// settle is the time for a move to be taken by an update, and then drawn.
func (p *pace) settle() time.Duration {
	return 2*p.step + 3*max(p.tick, p.frame) + stallAllowance
}
