package view

import (
	"slices"
	"strings"
	"time"

	"github.com/isotick/isotick/tui/internal/demo"
)

const ms = time.Millisecond

// A timelinePlan gives the rows of each part of a timeline. Its heading has one.
type timelinePlan struct{ padding, rail, legend, moved, figures int }

func (p timelinePlan) rows() int {
	if p.rail == 0 {
		return 0
	}
	return 2*p.padding + 1 + 2*p.rail + p.legend + p.moved + p.figures
}

// planTimeline shares some rows with a stage, which must keep the least and would like to
// keep enough. The plan is empty if there is no room.
func planTimeline(rows, least, enough int, moved, figures bool) timelinePlan {
	var plan timelinePlan
	grow := func(part *int, by, keep int) {
		*part += by
		if rows-plan.rows() < keep {
			*part -= by
		}
	}
	grow(&plan.rail, 1, least)
	if plan.rail == 0 {
		return plan
	}
	if moved {
		grow(&plan.moved, 2, least)
	}
	if figures {
		grow(&plan.figures, 1, least)
	}
	if moved {
		grow(&plan.legend, 1, least) // left blank, it parts the bars from the blocks
		grow(&plan.moved, 1, max(least, enough-2))
	}
	grow(&plan.legend, 1-plan.legend, enough)
	const ample = 20
	if plan.moved > 0 {
		grow(&plan.moved, 2, ample)
	}
	grow(&plan.padding, 1, ample)
	return plan
}

// hasFrames reports whether a loop's timeline has anything to draw yet.
func hasFrames(state *demo.LoopState) bool { return len(state.Timeline.Frames) > 1 }

// drawTimeline draws one loop's rails in a pane.
func drawTimeline(p pane, state *demo.LoopState, plan timelinePlan) {
	c, t := p.canvas, p.theme
	if p.area.height == 0 {
		return
	}
	fill(c, p.area, t.pane)
	area := p.area.inset(1, plan.padding)
	heading := area.cutTop(1)
	frames := nameRail(p.at(area.cutTop(plan.rail)), "frames")
	updates := nameRail(p.at(area.cutTop(plan.rail)), "updates")
	legend := area.cutTop(plan.legend)
	moved := nameRail(p.at(area.cutTop(plan.moved)), "moved")
	if plan.figures > 0 {
		drawFigures(p.at(area), style{}, lesserFigures(state)...)
	}
	if !hasFrames(state) {
		write(c, heading.x, heading.y, "No frame yet", t.dim)
		return
	}

	charts, a := fitCharts([]*demo.LoopState{state}, frames.area.width)
	ch := charts[0]
	texts, with := ch.heading(t)
	drawHeading(p.at(heading), with, texts...)
	ch.drawRail(frames, a, ch.frameRail(a))
	ch.nameRacingFrames(frames, a)
	rail := ch.updateRail(a)
	ch.drawRail(updates, a, rail)
	if plan.moved > 0 {
		ch.drawMoved(moved, a)
	}
	if plan.legend > 0 && plan.moved == 0 && state.Loop.Accumulates {
		drawLegend(p.at(legend), updates.area.x, rail, a)
	}
}

// drawHeading also says which way time runs, if there is room.
func drawHeading(p pane, with style, texts ...string) {
	const arrow = "time -->"
	row := p.area
	end := write(p.canvas, row.x, row.y, firstThatFits(row.width, texts...), with)
	if end+2+len(arrow) <= row.right() {
		writeLeftOf(p.canvas, row.right(), row.y, arrow, p.theme.dim)
	}
}

// nameRail returns the room that is left for the rail itself.
func nameRail(p pane, name string) pane {
	area := p.area
	width := len("updates ")
	if area.width >= 56 {
		width = len("updates, ms ")
		name += ", ms"
	}
	if area.height > 0 {
		y := area.y + area.height/2
		if strings.HasPrefix(name, "moved") { // beside the bars' labels
			y = area.bottom() - 1
		}
		write(p.canvas, area.x, y, name, p.theme.dim)
	}
	return p.at(box{area.x + width, area.y, area.width - width, area.height})
}

// drawLegend points at the accumulator's block, if there is one. The rail starts at column x.
func drawLegend(p pane, x int, rail []block, a axis) {
	row := p.area
	for _, b := range slices.Backward(rail) {
		if (b.kind == accBlock || b.kind == pendingBlock) && a.column(b.end()) > a.column(b.start) {
			end := min(x+a.column(b.end()), row.right())
			text := firstThatFits(end-row.x, "not yet run, kept in the accumulator (acc) ^", "accumulator ^", "acc ^")
			writeLeftOf(p.canvas, end, row.y, text, p.theme.warn)
			return
		}
	}
}
