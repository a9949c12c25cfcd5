package view

import (
	"fmt"
	"slices"

	"github.com/isotick/isotick/internal/sim"
	"github.com/isotick/isotick/tui/internal/demo"
)

// A comparePane draws the frames once, and under them what each loop made of those frames.
type comparePane struct {
	pane
	snap    *demo.Snapshot
	staging *staging
}

// draw ends the heading before a column, where the chips begin.
func (p comparePane) draw(headingEnd int) {
	c, t, compared := p.canvas, p.theme, p.snap.Compared
	area := p.area.inset(1, 0)
	heading := area.cutTop(1)
	// Each loop has a gap, a rail and a row of words, or as many of those as fit.
	each := max(1, min((area.height-1)/len(compared), 6))
	thick := 1 + 2*(each/6)
	area.cutTop(max(0, area.height-thick-each*len(compared)) / 2)
	frames := nameRail(p.at(area.cutTop(thick)), "frames").area
	said := frames // the columns of the words
	if each == 1 {
		said = frames.cutRight(len(" 10 of 10 went through"))
		said = said.inset(1, 0)
		said.width++
	}

	states := []*demo.LoopState{&compared[p.snap.Chosen]}
	for i := range compared {
		states = append(states, &compared[i])
	}
	var charts []*chart
	var a axis
	if !slices.ContainsFunc(states, func(state *demo.LoopState) bool { return !hasFrames(state) }) {
		charts, a = fitCharts(states, frames.width)
	}
	// Updates that take time give each loop frames of its own.
	shared := p.snap.Settings.UpdateCost() == 0
	if !shared {
		write(c, frames.x, frames.y, firstThatFits(frames.width, "Updates take time, so each loop has its own:", "each has its own:"), t.dim)
	} else if charts != nil {
		charts[0].drawRail(p.at(frames), a, charts[0].frameRail(a))
	}
	heading.width = headingEnd - heading.x
	write(c, heading.x, heading.y, firstThatFits(heading.width, compareHeading(charts, shared)...), style{Attr: bold})

	for i := range compared[:max(0, min(len(compared), area.height))] {
		rows := area.cutTop(each)
		rows.cutTop(max(0, each-thick-1))
		p.drawLoopName(i, box{rows.x, rows.y + thick/2, frames.x - rows.x - 1, rows.height - thick/2})
		rail := p.at(box{frames.x, rows.y, frames.width, thick})
		switch {
		case charts == nil:
		case shared:
			charts[1+i].drawRail(rail, a, charts[1+i].updateRail(a))
		default:
			drawOwnFrames(rail, &compared[i], a)
		}
		p.drawLoopWords(&compared[i], box{said.x, rows.bottom() - 1, said.width, 1})
	}
}

// drawLoopName has an engine's rate under its name.
func (p comparePane) drawLoopName(i int, area box) {
	state := &p.snap.Compared[i]
	with := style{Attr: bold}
	if i == p.snap.Chosen {
		with = p.theme.call
		with.Attr = bold
	}
	write(p.canvas, area.x, area.y, clip(state.Loop.Name(), area.width), with)
	if state.Loop.Engine != nil && state.Loop.Engine.Rate > 0 && area.height > 1 {
		write(p.canvas, area.x, area.y+1, fmt.Sprintf("%d/s", state.Rate), p.theme.dim)
	}
}

// drawOwnFrames draws as many of a loop's last frames as fit.
func drawOwnFrames(p pane, state *demo.LoopState, a axis) {
	ch := chartOf(state, len(state.Timeline.Frames))
	for len(ch.frames) > 2 && a.columns(ch.frames[len(ch.frames)-1].Began-ch.frames[0].Began) > float64(p.area.width) {
		ch.frames = ch.frames[1:]
	}
	a.origin = 0
	ch.drawRail(p, a, ch.frameRail(a))
}

func compareHeading(charts []*chart, shared bool) []string {
	if charts == nil {
		return []string{"No frame yet"}
	}
	ch := charts[0]
	long := ch.longest()
	frame := inWhole(ch.frames[long].Dt)
	switch {
	case !shared:
		return []string{"The frames of each loop", "Each loop's frames", "Frames"}
	case ch.Timeline.Kind == demo.Would:
		return []string{"The updates that each loop would run in a frame of " + frame, "What each loop would do with a frame of " + frame, "Each, given " + frame, "Given " + frame}
	case ch.standsOut(long):
		return []string{"The updates that each loop ran in a frame of " + frame, "A frame of " + frame, frame}
	}
	return []string{"The updates that each loop runs in the same frames", "Updates in the same frames", "The same frames", "Updates"}
}

// drawLoopWords gives a loop's verdict and score, and then whatever else fits.
func (p comparePane) drawLoopWords(state *demo.LoopState, row box) {
	x := row.x
	add := func(with style, lead string, texts ...string) {
		for _, text := range texts {
			if x+len(lead+text) <= row.right() {
				x = write(p.canvas, x, row.y, lead+text, with)
				return
			}
		}
	}
	verdict, with := verdictOf(state, p.staging, p.theme)
	keepsPace := state.Reading.Verdict == sim.Steady || state.Reading.Verdict == sim.Shifted
	if state.Timeline.Kind == demo.Would && keepsPace {
		verdict, with = forecast(state, p.theme)
	}
	// Taps and curling have cures of their own, as no trade-off explains their failures.
	givesTradeOff := p.snap.Settings.Meters != demo.On && p.snap.Settings.UpdateCost() == 0 && p.staging.cure == ""
	flawed := !state.Loop.KeepsSpeed || !state.Loop.Repeatable || state.Loop.CanSpiral
	if givesTradeOff && flawed && with == p.theme.good {
		with = style{}
	}
	add(with, "", verdict...)
	switch {
	case p.snap.Settings.Meters == demo.On:
		x++
		for _, f := range lesserFigures(state) {
			add(p.theme.dim, " ", f.label+" "+f.value+" ")
		}
	case p.snap.Settings.UpdateCost() > 0:
		add(p.theme.dim, ": ", "frames of "+inWhole(state.Reading.Last.Dt))
	case givesTradeOff:
		add(style{}, "", tradeOff(state)...)
	}
}

// forecast is the verdict on a frame that a loop has not met.
func forecast(state *demo.LoopState, t *theme) ([]string, style) {
	frames := state.Timeline.Frames
	before, long := &frames[len(frames)-3], &frames[len(frames)-2]
	lost := long.Dropped + long.Skipped - before.Dropped - before.Skipped
	switch {
	case !state.Loop.KeepsSpeed && (before.Covered-before.Dt).Abs() > ms: // nor does it keep time in ordinary frames
		return []string{"would not keep time"}, t.warn
	case lost > sim.VisibleJudder:
		return []string{"would lose " + inWhole(lost)}, t.warn
	}
	return []string{"would keep time"}, t.good
}

// tradeOff says what a loop's traits cost it, in forms from the longest on.
func tradeOff(state *demo.LoopState) []string {
	loop := state.Loop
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
	case loop.Capped && state.Reading.Lead > 0:
		return []string{" - the same cap, on a clock that it smooths", " - cannot freeze"}
	}
	return []string{" - a limit keeps it from freezing", " - cannot freeze"}
}
