package sim

import (
	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/world"
)

// game is a Runner as the engine sees it. It turns the engine's calls into a Frame.
type game struct{ *Runner }

func (g game) Update(step engine.Step, moves []world.Move) {
	if g.script != nil {
		g.takeScriptsPicture(g.open.Updates, g.last.Game+g.open.Covered)
		g.latestStep = step.Dt
	}
	g.open.addUpdate(step)
	longFrame := g.open.Updates%updateBudget == 0
	if g.physics != nil {
		g.physics.update(step, g.movesOfUpdate(moves))
		if longFrame {
			g.physics.keepUp()
		}
	}
	if g.Loop.Paused() {
		return // a stepped update costs no time
	}
	cost := g.settings.UpdateCost()
	if cost > 0 {
		g.lag.trackPause()
		g.lag.Sleep(cost, nil)
	}
	if g.observer != nil && (cost > 0 || longFrame) {
		g.observer.Delayed()
	}
}

// clear readies a record for another frame. Runner.record replaces the rest of it.
func (f *Frame) clear() {
	f.Updates = 0
	f.Covered = 0
	f.Lengths = f.Lengths[:0]
	f.Scored = false
	f.Judder = 0
}

func (f *Frame) addUpdate(step engine.Step) {
	f.Updates++
	f.Covered += step.Dt
	newest := len(f.Lengths) - 1
	if newest >= 0 && f.Lengths[newest].Seconds == step.Seconds {
		f.Lengths[newest].Count++
	} else {
		f.Lengths = append(f.Lengths, Batch{Count: 1, Seconds: step.Seconds})
	}
}

// Render is also called on each tick of a paused loop, even in the middle of a frame.
func (g game) Render(float64) {
	if !g.Loop.InFrame() {
		g.rendered = g.Loop.Stats()
		st := &g.rendered
		g.open.Drawing = g.takePicture(st)
		g.epoch = g.lag.Now() - st.Real - st.Last.Busy
		if st.Frames != g.last.Number {
			g.endFrame(st)
		}
	}
	g.releaseHitch()
	if g.observer != nil {
		g.observer.Rendered()
	}
}

func (g game) endFrame(st *engine.Stats) {
	frame := g.open
	g.record(frame, st)
	g.lag.timer.held = frame.held
	g.open, g.before, g.last = g.before, g.last, frame
	g.open.clear()

	g.meter.add(frame)
	if g.physics != nil {
		g.endInput()
		g.physics.endFrame()
	}
	switch {
	case g.changed:
		g.startJudging()
	case frame.Number == 1 && frame.held > 0: // a script's first updates may cover time that it slept while setting up
		g.meter.startAfter(frame)
	case !g.unwatched && g.meter.isOldNews(frame): // the screen is about the present
		g.meter.startAfter(frame)
		g.physics.startGhosts()
	}
	if g.OnFrame != nil {
		g.OnFrame(frame)
	}
}

// record fills in all of a frame but its updates, which are noted as they run.
func (r *Runner) record(frame *Frame, st *engine.Stats) {
	frame.Number = st.Frames
	frame.Began = st.Real
	frame.Dt = st.Last.Dt
	frame.Busy = st.Last.Busy
	frame.Planned = st.Last.Planned
	frame.Game = st.Game
	frame.Dropped = st.Dropped
	frame.Skipped = st.Skew
	frame.Acc = st.Owed
	frame.Lead = st.Lead
	frame.Accumulates = st.Accumulating
	frame.Shown = r.picture.shown
	frame.lag = r.picture.lag
	frame.blend = r.picture.blend
	frame.logged = r.lag.logged
	frame.held, frame.early = 0, 0
	if r.script != nil {
		frame.held, frame.early = r.script.Held()
	}
}
