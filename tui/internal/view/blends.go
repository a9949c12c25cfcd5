package view

import "github.com/isotick/isotick/tui/internal/demo"

// comparesBlends reports whether a split screen's sides differ only in a way that their stages
// cannot show, since a body moves by whole cells. A tall window has room for the stages anyway.
func comparesBlends(snap *demo.Snapshot, w Window) bool {
	s := &snap.Settings
	if !s.Split || s.Compare || w.Height >= 36 || s.ShowsCode(RoomIn(w)) || !s.Experiment.PathIsOnFloor() {
		return false
	}
	left, right := snap.Compared[0].Config, snap.Compared[1].Config
	return left.Loop.Accumulates && left.Rate > 30 && left.StepsAlike(right) && left.BlendName() != right.BlendName()
}

// drawBlends draws the frames and updates that the sides share, and then each side's bars.
func drawBlends(p pane, snap *demo.Snapshot) {
	c, t, area := p.canvas, p.theme, p.area
	area.cutTop(1) // for the chips
	states := []*demo.LoopState{&snap.Compared[0], &snap.Compared[1]}
	if !hasFrames(states[0]) || !hasFrames(states[1]) {
		return
	}
	gap := min(1, area.height/17)
	cut := func(rows int) box {
		taken := area.cutTop(rows)
		area.cutTop(gap)
		fill(c, taken, t.pane)
		return taken.inset(1, 0)
	}

	shared := cut(3 + gap)
	heading := shared.cutTop(1)
	frames := nameRail(p.at(shared.cutTop(1)), "frames")
	updates := nameRail(p.at(shared.cutTop(1)), "updates")
	charts, a := fitCharts(states, frames.area.width)
	ch := charts[0]
	drawHeading(p.at(heading), style{Attr: bold}, ch.beatHeading()...)
	ch.drawRail(frames, a, ch.frameRail(a))
	rail := ch.updateRail(a)
	ch.drawRail(updates, a, rail)
	if shared.height > 0 {
		drawLegend(p.at(shared), updates.area.x, rail, a)
	}

	rows := min((area.height-gap)/2, 9)
	for _, ch := range charts {
		side := cut(rows)
		texts, with := ch.motionHeading(t)
		write(c, side.x, side.y, firstThatFits(side.width, texts...), with)
		side.cutTop(1 + gap)
		side.cutBottom(side.height / 5)
		ch.drawMoved(nameRail(p.at(side), "moved"), a)
	}
}
