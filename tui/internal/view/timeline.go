package view

import (
	"slices"
	"strings"
	"time"

	"github.com/isotick/isotick/tui/internal/demo"
)

const ms = time.Millisecond

// A timelinePlan gives the rows of each part of a timeline. Its heading has one.
type timelinePlan struct{ padding, rail, legend, moved, figures, margin int }

func (p timelinePlan) rows() int {
	if p.rail == 0 {
		return 0
	}
	return 2*p.padding + 1 + 2*p.rail + p.legend + p.moved + p.figures + p.margin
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
		grow(&plan.legend, 1, least) // left blank, it parts the bars from the blocks
		grow(&plan.moved, 1, max(least, enough-2))
	}
	if figures {
		grow(&plan.figures, 1, least)
	}
	grow(&plan.legend, 1-plan.legend, enough)
	grow(&plan.margin, 1, enough)
	const ample = 20
	if plan.moved > 0 {
		grow(&plan.moved, 2, ample)
	}
	grow(&plan.padding, 1, ample)
	grow(&plan.rail, 2, ample+4)
	return plan
}

// hasFrames reports whether a run's timeline has anything to draw yet.
func hasFrames(run *demo.Run) bool { return len(run.Timeline.Frames) > 1 }

// drawTimeline draws one loop's rails in a pane.
func (v *View) drawTimeline(run *demo.Run, pane box, plan timelinePlan) {
	c, t := &v.backdrop, v.theme
	if pane.height == 0 {
		return
	}
	pane.cutBottom(plan.margin)
	fill(c, pane, t.pane)
	area := pane.inset(1, plan.padding)
	heading := area.cutTop(1)
	frames := v.nameRail(area.cutTop(plan.rail), "frames")
	updates := v.nameRail(area.cutTop(plan.rail), "updates")
	legend := area.cutTop(plan.legend)
	moved := v.nameRail(area.cutTop(plan.moved), "moved")
	if plan.figures > 0 {
		v.drawFigures(area.x, area.y, area.right(), style{}, lesserFigures(run)...)
	}
	if !hasFrames(run) {
		write(c, heading.x, heading.y, "No frame yet", t.dim)
		return
	}

	strips, a := fitStrips([]*demo.Run{run}, frames.width)
	s := strips[0]
	texts, with := s.heading(t)
	v.drawHeading(heading, with, texts...)
	s.drawRail(c, t, frames, a, s.frameRail(a))
	rail := s.updateRail(a)
	s.drawRail(c, t, updates, a, rail)
	if plan.moved > 0 {
		s.drawMoved(c, t, moved, a)
	}
	if plan.legend > 0 && plan.moved == 0 && run.Loop.Accumulates {
		v.drawLegend(legend, updates.x, rail, a)
	}
}

// drawHeading also says which way time runs, if there is room.
func (v *View) drawHeading(row box, with style, texts ...string) {
	const arrow = "time -->"
	end := write(&v.backdrop, row.x, row.y, firstThatFits(row.width, texts...), with)
	if end+2+len(arrow) <= row.right() {
		writeLeftOf(&v.backdrop, row.right(), row.y, arrow, v.theme.dim)
	}
}

// nameRail returns the room that is left for the rail itself.
func (v *View) nameRail(area box, name string) box {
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
		write(&v.backdrop, area.x, y, name, style{})
	}
	return box{area.x + width, area.y, area.width - width, area.height}
}

// drawLegend points at the accumulator's block, or says how little there is to see. The
// rail starts at column x.
func (v *View) drawLegend(row box, x int, rail []block, a axis) {
	for _, b := range slices.Backward(rail) {
		if (b.kind == accBlock || b.kind == pendingBlock) && a.column(b.end()) > a.column(b.start) {
			end := min(x+a.column(b.end()), row.right())
			text := firstThatFits(end-row.x, "not yet run, kept in the accumulator (acc) ^", "accumulator ^", "acc ^")
			writeLeftOf(&v.backdrop, end, row.y, text, v.theme.warn)
			return
		}
	}
	text := firstThatFits(row.width, "the accumulator (acc) is almost empty", "acc is almost empty")
	writeLeftOf(&v.backdrop, row.right(), row.y, text, v.theme.dim)
}
