package view

import "github.com/isotick/isotick/tui/internal/demo"

// comparesBlends reports whether a split screen's sides differ only in a way that their stages
// cannot show, since a body moves by whole cells. A tall window has room for the stages anyway.
func (v *View) comparesBlends() bool {
	s := &v.snap.Settings
	if !s.Split || s.Compare || v.window.Height >= 36 || s.ShowsCode(RoomIn(v.window)) || !s.Experiment.PathIsOnFloor() {
		return false
	}
	left, right := v.snap.Lanes[0].Lane, v.snap.Lanes[1].Lane
	return left.Loop.Accumulates && left.Rate > 30 && left.StepsAlike(right) && left.BlendName() != right.BlendName()
}

// drawBlends draws the frames and updates that the sides share, and then each side's bars.
func (v *View) drawBlends() {
	c, t, area := &v.backdrop, v.theme, v.layout.stage
	v.drawChips(area.cutTop(1).inset(1, 0))
	runs := []*demo.Run{&v.snap.Lanes[0], &v.snap.Lanes[1]}
	if !hasFrames(runs[0]) || !hasFrames(runs[1]) {
		return
	}
	gap := min(1, area.height/17)
	pane := func(rows int) box {
		taken := area.cutTop(rows)
		area.cutTop(gap)
		fill(c, taken, t.pane)
		return taken.inset(1, 0)
	}

	shared := pane(3 + gap)
	heading := shared.cutTop(1)
	frames := v.nameRail(shared.cutTop(1), "frames")
	updates := v.nameRail(shared.cutTop(1), "updates")
	strips, a := fitStrips(runs, frames.width)
	s := strips[0]
	v.drawHeading(heading, style{Attr: bold}, s.beatHeading()...)
	s.drawRail(c, t, frames, a, s.frameRail(a))
	rail := s.updateRail(a)
	s.drawRail(c, t, updates, a, rail)
	if shared.height > 0 {
		v.drawLegend(shared, updates.x, rail, a)
	}

	rows := min((area.height-gap)/2, 9)
	for _, s := range strips {
		side := pane(rows)
		texts, with := s.motionHeading(t)
		write(c, side.x, side.y, firstThatFits(side.width, texts...), with)
		side.cutTop(1 + gap)
		side.cutBottom(side.height / 5)
		s.drawMoved(c, t, v.nameRail(side, "moved"), a)
	}
}
