package lab

import (
	"cmp"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/engine/world"
)

// game keeps the engine's callbacks out of the Rig's own methods.
type game struct{ *Rig }

func (g game) Update(step engine.Step, moves []world.Move) {
	if g.loop.Scripted {
		st := g.Loop.Stats()
		g.drawIfScriptDid(st.Last.Updates-1, st.Game-step.Dt)
		g.latestStep = step.Dt
	}
	if !g.noPhysics {
		g.world.Update(step.Dt, step.Seconds, g.movesOfUpdate(moves))
		g.judge.uneven = g.judge.uneven || step.Seconds != cmp.Or(g.loop.Step, 1/float64(g.rate))
	}
	g.updates++
	longFrame := g.updates%updateBudget == 0 && !g.offline
	if longFrame {
		g.keepJudgeUp()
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

func (g game) Render(alpha float64) {
	st := g.Loop.Stats()
	// A paused loop also renders between frames, and in the middle of one.
	if !g.Loop.InFrame() {
		g.draw(&st, alpha)
	}
	g.releaseHitch()
	if g.observer != nil {
		g.observer.Rendered()
	}
}

func (g game) draw(st *engine.Stats, alpha float64) {
	if g.loop.Scripted {
		g.drawIfScriptDid(st.Last.Updates, st.Game)
	} else {
		g.takePicture(st, alpha)
	}
	if !g.offline {
		g.present = st.Game + st.Owed + st.Lead
		g.epoch = g.lag.Now() - st.Real - st.Last.Busy
	}
	ended := st.Frames != g.rendered.Frames
	g.rendered = *st
	if ended {
		g.recordFrame()
		g.scoreFrame()
		g.endInput()
	}
}

func (g game) takePicture(st *engine.Stats, alpha float64) {
	g.picture = newPicture(st, g.settings.blend(st), g.step)
	if !g.offline {
		g.pose = g.world.Pose(g.picture.blend.position(alpha))
	}
}

func (g game) recordFrame() {
	st := &g.rendered
	g.updates = 0
	g.frames[st.Frames%history] = frameRecord{FrameStats: st.Last}
	g.judgeFrame()
}

// scoreFrame sends the frame that has ended to the display, and notes its judder.
func (g game) scoreFrame() {
	st := &g.rendered
	g.tally().addFrame(&st.Last)

	stay, displayed := g.display.show(st.Last.Dt, &g.lag.logged)
	if !displayed {
		return
	}
	replaced := g.meter.newest.frame
	dropped := st.Dropped
	if g.loop.Scripted { // what it has left uncovered is all that shows of that
		dropped += st.Skew
	}
	final, scored := g.meter.add(st.Frames, dropped, g.picture, stay)
	if scored {
		g.addScore(final)
	} else if g.remembers(replaced) {
		g.frames[replaced%history].judder = 0
	}
	provisional, _ := g.meter.newestScore()
	g.frames[st.Frames%history].judder = provisional.judder
}

// tally returns where the last frame is counted. The screen goes by the last two
// seconds, and a report by the whole run.
func (r *Rig) tally() *tally {
	if r.offline {
		return &r.total
	}
	return r.recent.at(r.rendered.Real)
}

func (r *Rig) addScore(s score) {
	r.tally().addScore(s)
	if r.judders != nil {
		r.judders.Add(s.judder)
	}
}
