package view

import (
	"fmt"
	"math"
	"time"

	"github.com/isotick/isotick/tui/internal/canvas"
	"github.com/isotick/isotick/tui/internal/demo"
)

const (
	labelWidth   = 8
	summaryWidth = 18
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

func (v *View) stripWidth() int {
	return min(v.layout.timeline.width-labelWidth-summaryWidth, demo.Slots)
}

func (v *View) drawStrips() {
	if area := v.layout.timeline; area.height > 0 {
		for y := area.y; y < area.bottom(); y++ {
			v.backdrop.Fill(labelWidth, y, v.stripWidth(), ' ', style{})
		}
		sweep(&v.snap.Scene.Timeline, v.stripWidth(), func(column int, slot demo.Slot) {
			x := labelWidth + column
			v.drawBar(box{x, area.y, 1, area.height - 2}, slot.Dt, frameTimeScale)
			v.drawUpdates(x, area.bottom()-2, slot)
			if slot.Ended {
				v.drawBar(box{x, area.bottom() - 1, 1, 1}, slot.Judder, judderScale)
			}
		})
	}
	for i := range v.snap.Lanes {
		if foot := v.lane(i).foot; foot.height > 0 && !v.window.Bare {
			v.backdrop.Fill(foot.x, foot.bottom()-1, foot.width, ' ', style{})
			sweep(&v.snap.Lanes[i].Timeline, min(foot.width, demo.Slots), func(column int, slot demo.Slot) {
				v.drawLaneUpdates(foot.x+column, foot.bottom()-1, slot)
			})
		}
	}
}

// drawUpdates draws a count of updates. One that dropped steps is in reverse video,
// which needs no colour.
func (v *View) drawUpdates(x, y int, slot demo.Slot) {
	if !slot.Ended {
		return
	}
	unseenBeat := slot.Updates <= 2 && slot.Judder <= judderScale.warn
	with := v.theme.warn
	switch {
	case slot.Dropped > 0:
		with = v.theme.bad
		with.Attr |= reverse
	case slot.Updates == 1 || unseenBeat:
		with = v.theme.dim
	}
	v.backdrop.Set(x, y, rune("0123456789+"[min(slot.Updates, 10)]), with)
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
	frameTimeScale = barScale{empty: 10 * ms, warn: 25 * ms, bad: 100 * ms, full: 250 * ms}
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
		v.backdrop.Set(place.x, place.bottom()-1-row, t.bars[part-1], with)
	}
}

// drawTimelineLabels names the strips and sums up what they show.
func (v *View) drawTimelineLabels() {
	c, t, area := &v.backdrop, v.theme, v.layout.timeline
	if area.height == 0 {
		return
	}
	var longest time.Duration
	var most, lost int32
	sweep(&v.snap.Scene.Timeline, v.stripWidth(), func(_ int, slot demo.Slot) {
		longest = max(longest, slot.Dt)
		most = max(most, slot.Updates)
		lost += slot.Dropped
	})
	x, y := labelWidth+v.stripWidth()+1, area.bottom()-3
	c.Text(0, y, "time", t.dim)
	c.Text(x, y, "longest "+span(longest), t.dim)

	c.Text(0, y+1, "updates", t.dim)
	after := c.Text(x, y+1, fmt.Sprint("most ", most), t.dim)
	if lost > 0 {
		c.Text(after, y+1, canvas.Cut(fmt.Sprint(" lost ", lost), area.width-after), t.bad)
	}

	r := &v.snap.Scene.Reading
	c.Text(0, y+2, "judder", t.dim)
	c.Text(x, y+2, tenthsOfMs(r.Judder)+" lag "+span(max(0, r.Lag)), t.dim)
}
