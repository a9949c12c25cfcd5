package view

import (
	"fmt"
	"slices"

	"github.com/isotick/isotick/internal/sim"
	"github.com/isotick/isotick/tui/internal/demo"
)

// drawCompare draws the frames once, and under them what each loop made of those frames.
func (v *View) drawCompare() {
	c, t, lanes := &v.backdrop, v.theme, v.snap.Lanes
	fill(c, v.layout.stage, t.pane)
	area := v.layout.stage.inset(1, 0)
	heading := area.cutTop(1)
	// Each loop has a gap, a rail and a row of words, or as many of those as fit.
	each := max(1, min((area.height-1)/len(lanes), 6))
	thick := 1 + 2*(each/6)
	area.cutTop(max(0, area.height-thick-each*len(lanes)) / 2)
	frames := v.nameRail(area.cutTop(thick), "frames")
	said := frames // the columns of the words
	if each == 1 {
		said = frames.cutRight(len(" 10 of 10 went through"))
		said = said.inset(1, 0)
		said.width++
	}

	runs := []*demo.Run{&lanes[v.snap.Chosen]}
	for i := range lanes {
		runs = append(runs, &lanes[i])
	}
	var strips []*strip
	var a axis
	if !slices.ContainsFunc(runs, func(run *demo.Run) bool { return !hasFrames(run) }) {
		strips, a = fitStrips(runs, frames.width)
	}
	// Updates that take time give each loop frames of its own.
	shared := v.snap.Settings.UpdateCost() == 0
	if !shared {
		write(c, frames.x, frames.y, firstThatFits(frames.width, "Updates take time, so each loop has its own:", "each has its own:"), t.dim)
	} else if strips != nil {
		strips[0].drawRail(c, t, frames, a, strips[0].frameRail(a))
	}
	heading.width = v.drawChips(heading) - heading.x
	write(c, heading.x, heading.y, firstThatFits(heading.width, compareHeading(strips, shared)...), style{Attr: bold})

	for i := range lanes[:max(0, min(len(lanes), area.height))] {
		lane := area.cutTop(each)
		lane.cutTop(max(0, each-thick-1))
		v.drawLaneName(i, box{lane.x, lane.y + thick/2, frames.x - lane.x - 1, lane.height - thick/2})
		rail := box{frames.x, lane.y, frames.width, thick}
		switch {
		case strips == nil:
		case shared:
			strips[1+i].drawRail(c, t, rail, a, strips[1+i].updateRail(a))
		default:
			v.drawOwnFrames(&lanes[i], rail, a)
		}
		v.drawLaneWords(&lanes[i], box{said.x, lane.bottom() - 1, said.width, 1})
	}
}

// drawLaneName has an engine's rate under its name.
func (v *View) drawLaneName(i int, area box) {
	run := &v.snap.Lanes[i]
	with := style{Attr: bold}
	if i == v.snap.Chosen {
		with = v.theme.call
		with.Attr = bold
	}
	write(&v.backdrop, area.x, area.y, clip(run.Loop.Name(), area.width), with)
	if run.Loop.Engine != nil && run.Loop.Engine.Rate > 0 && area.height > 1 {
		write(&v.backdrop, area.x, area.y+1, fmt.Sprintf("%d/s", run.Rate), v.theme.dim)
	}
}

// drawOwnFrames draws as many of a loop's last frames as fit.
func (v *View) drawOwnFrames(run *demo.Run, area box, a axis) {
	s := stripOf(run, len(run.Timeline.Frames))
	for len(s.frames) > 2 && a.columns(s.frames[len(s.frames)-1].Began-s.frames[0].Began) > float64(area.width) {
		s.frames = s.frames[1:]
	}
	a.origin = 0
	s.drawRail(&v.backdrop, v.theme, area, a, s.frameRail(a))
}

func compareHeading(strips []*strip, shared bool) []string {
	if strips == nil {
		return []string{"No frame yet"}
	}
	s := strips[0]
	long := s.longest()
	frame := inWhole(s.frames[long].Dt)
	switch {
	case !shared:
		return []string{"The frames of each loop", "Each loop's frames"}
	case s.Timeline.Kind == demo.Would:
		return []string{"The updates that each loop would run in a frame of " + frame, "What each loop would do with a frame of " + frame, "Each would, given " + frame}
	case s.standsOut(long):
		return []string{"The updates that each loop ran in a frame of " + frame, "A frame of " + frame}
	}
	return []string{"The updates that each loop runs in the same frames", "Updates in the same frames", "The same frames"}
}

// drawLaneWords gives a loop's verdict and score, and then whatever else fits.
func (v *View) drawLaneWords(run *demo.Run, row box) {
	x := row.x
	add := func(with style, lead string, texts ...string) {
		for _, text := range texts {
			if x+len(lead+text) <= row.right() {
				x = write(&v.backdrop, x, row.y, lead+text, with)
				return
			}
		}
	}
	verdict, with := v.verdict(run)
	keepsPace := run.Reading.Verdict == sim.Steady || run.Reading.Verdict == sim.Shifted
	if run.Timeline.Kind == demo.Would && keepsPace {
		verdict, with = v.forecast(run)
	}
	add(with, "", verdict...)
	switch {
	case v.snap.Settings.Meters == demo.On:
		x++
		for _, f := range lesserFigures(run) {
			add(v.theme.dim, " ", f.label+" "+f.value+" ")
		}
	case v.snap.Settings.UpdateCost() > 0:
		add(v.theme.dim, ": ", "frames of "+inWhole(run.Reading.Last.Dt))
	case v.how.cure == "": // taps and curling have cures of their own, as no trade-off explains their failures
		add(style{}, "", tradeOff(run)...)
	}
}

// forecast is the verdict on a frame that a loop has not met.
func (v *View) forecast(run *demo.Run) ([]string, style) {
	frames := run.Timeline.Frames
	before, after := &frames[0], &frames[len(frames)-1]
	lost := after.Dropped + after.Skipped - before.Dropped - before.Skipped
	if lost > sim.VisibleJudder {
		return []string{"would lose " + inWhole(lost)}, v.theme.warn
	}
	return []string{"would keep time"}, v.theme.good
}

// tradeOff says what a loop's traits cost it, in forms from the longest on.
func tradeOff(run *demo.Run) []string {
	loop := run.Loop
	switch {
	case loop.Scripted: // its reasons cannot be seen
		return nil
	case !loop.KeepsSpeed:
		return []string{" - its speed follows the frame rate", " - speed varies"}
	case !loop.Repeatable && !loop.CanSpiral:
		return []string{" - a long update can break the physics", " - can break"}
	case !loop.Repeatable:
		return []string{" - its results differ from run to run", " - results vary"}
	case loop.CanSpiral:
		return []string{" - but with no cap, a slow machine can freeze", " - can freeze"}
	case loop.Capped && run.Reading.Lead > 0:
		return []string{" - the same cap, on a clock that it smooths", " - cannot freeze"}
	}
	return []string{" - a limit keeps it from freezing", " - cannot freeze"}
}
