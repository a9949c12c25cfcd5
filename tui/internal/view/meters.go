package view

import (
	"fmt"
	"math"
	"time"

	"github.com/isotick/isotick/internal/words"
	"github.com/isotick/isotick/tui/internal/demo"
)

const (
	labelWidth = 8
	// sweepGap is the blank between the newest column and the oldest.
	sweepGap = 2
)

// sweep visits each column of a strip that has a slot. Like an oscilloscope it
// overwrites in place: columns that scrolled would all have to be sent again.
func sweep(timeline *demo.Timeline, width int, visit func(column int, slot demo.Slot)) {
	for age := range int64(width - sweepGap) {
		n := timeline.Newest() - age
		if slot, ok := timeline.Slot(n); ok {
			visit(int(n%int64(width)), slot)
		}
	}
}

// strips returns the place of the scene's three strips, of which the first may be tall.
func (v *View) strips() box {
	area := inside(v.layout.meters, meterRows)
	area.cutBottom(v.figureRows())
	area.x += labelWidth
	area.width = min(area.width-labelWidth, demo.Slots)
	return area
}

// figureRows is two where the pane has the height, since it is then narrow.
func (v *View) figureRows() int { return 1 + min(1, v.layout.meters.height/(2*meterRows)) }

// inside returns a pane less its padding, given the rows that it needs.
func inside(pane box, rows int) box { return pane.inset(1, min(1, (pane.height-rows)/2)) }

func (v *View) drawStrips() {
	if v.layout.meters.height > 0 {
		area := v.strips()
		fill(&v.backdrop, area, v.theme.pane)
		sweep(v.snap.Scene.Timeline, area.width, func(column int, slot demo.Slot) {
			x := area.x + column
			v.drawBar(box{x, area.y, 1, area.height - 2}, slot.Dt, frameTimeScale)
			v.drawUpdates(x, area.bottom()-2, slot)
			if slot.Ended {
				v.drawBar(box{x, area.bottom() - 1, 1, 1}, slot.Judder, judderScale)
			}
		})
	}
	for i := range v.snap.Lanes {
		if meters := v.lanePanel(i).meters; meters.height > 0 {
			strip := meters.cutBottom(1)
			fill(&v.backdrop, strip, style{})
			sweep(v.snap.Lanes[i].Timeline, min(strip.width, demo.Slots), func(column int, slot demo.Slot) {
				v.drawLaneUpdates(strip.x+column, strip.y, slot)
			})
		}
	}
}

// drawUpdates draws a count of updates. One that dropped steps is a chip, which
// needs no colour.
func (v *View) drawUpdates(x, y int, slot demo.Slot) {
	if !slot.Ended {
		return
	}
	unseenBeat := slot.Updates <= 2 && slot.Judder <= judderScale.warn
	with := v.theme.warn
	switch {
	case slot.Dropped > 0:
		with = v.theme.failed
	case slot.Updates == 1 || unseenBeat:
		with = v.theme.dim
	}
	v.backdrop.Set(x, y, rune("0123456789+"[min(slot.Updates, 10)]), over(v.backdrop.At(x, y), with))
}

// drawLaneUpdates leaves ordinary frames as dots, so that the others stand out.
func (v *View) drawLaneUpdates(x, y int, slot demo.Slot) {
	if slot.Ended && slot.Updates == 1 && slot.Dropped == 0 {
		v.backdrop.Set(x, y, '.', v.theme.dim)
		return
	}
	v.drawUpdates(x, y, slot)
}

// barScale is logarithmic, from an empty bar to a full one.
type barScale struct{ empty, warn, bad, full time.Duration }

const ms = time.Millisecond

var (
	frameTimeScale = barScale{empty: 15 * ms, warn: 25 * ms, bad: 100 * ms, full: 250 * ms}
	judderScale    = barScale{empty: 2 * ms, warn: 5 * ms, bad: 40 * ms, full: 40 * ms}
)

func (v *View) drawBar(place box, value time.Duration, scale barScale) {
	t := v.theme
	share := math.Log(float64(max(value, scale.empty))/float64(scale.empty)) / math.Log(float64(scale.full)/float64(scale.empty))
	level := max(1, int(math.Round(min(share, 1)*float64(place.height*len(t.bars)))))

	with := t.dim
	switch {
	case value > scale.bad:
		with = t.bad
	case value > scale.warn:
		with = t.warn
	}
	for row := 0; level > row*len(t.bars); row++ {
		part := min(level-row*len(t.bars), len(t.bars))
		v.backdrop.Set(place.x, place.bottom()-1-row, t.bars[part-1], over(v.backdrop.At(place.x, place.bottom()-1-row), with))
	}
}

// drawMeters names the strips, and gives the lesser figures under them.
func (v *View) drawMeters() {
	if v.layout.meters.height == 0 {
		return
	}
	c, t, strips, run := &v.backdrop, v.theme, v.strips(), &v.snap.Scene
	fill(c, v.layout.meters, t.pane)
	x := strips.x - labelWidth
	for i, name := range [...]string{"time", "updates", "judder"} {
		write(c, x, strips.bottom()-3+i, name, t.dim)
	}

	var longest time.Duration
	sweep(run.Timeline, strips.width, func(_ int, slot demo.Slot) { longest = max(longest, slot.Dt) })
	steps := fmt.Sprint(run.Reading.Last.Planned)
	if run.Loop.Capped {
		steps += fmt.Sprint("/", run.Cap)
	}
	end := v.layout.meters.right()
	figures := []figure{{"longest", words.ShortTime(longest), len("250ms ")}, {"steps", steps, len("15/6")}}
	if !run.Loop.Scripted { // whose lag depends on what it owes
		figures = append(figures, figure{"lag", words.ShortTime(max(0, run.Reading.Lag)), len("16ms ")})
	}
	after := v.drawFigures(x, strips.bottom(), end, style{}, figures...)
	if v.figureRows() > 1 {
		after = x
	}
	v.drawFigures(after, strips.bottom()+v.figureRows()-1, end, style{}, lesserFigures(run)...)
}

func lesserFigures(run *demo.Run) []figure {
	r := &run.Reading
	drift := words.ShortTime(r.Drift.Round(ms))
	if r.Drift.Round(ms) > 0 {
		drift = "+" + drift
	}
	return []figure{
		{"drift", drift, len("0ms ")},
		{"judder", tenthsOfMs(r.Judder, len("16.6")), len("0.0ms ")},
		{"error", tiles(r.Deviation), 0},
	}
}
