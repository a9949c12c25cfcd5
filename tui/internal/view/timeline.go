package view

import (
	"fmt"
	"math"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/tui/internal/canvas"
	"github.com/isotick/isotick/tui/internal/demo"
)

const (
	labelWidth   = 8
	summaryWidth = 16
	// sweepGap is the blank between the newest frame and the oldest.
	sweepGap = 3
	// memory is how long the summary holds on to a bad frame.
	memory = 4 * time.Second
)

// sweep visits each column of a strip with the frame that belongs there. Like an
// oscilloscope it overwrites in place: digits that scrolled 60 columns a second
// could not be read, and would all have to be sent again.
func sweep(run *demo.Run, width int, visit func(column int, frame engine.FrameStats, ok bool)) {
	for age := -sweepGap; age < width-sweepGap; age++ {
		n := run.Rendered - int64(age)
		var frame engine.FrameStats
		ok := age >= 0 && age < len(run.Frames)
		if ok {
			frame = run.Frames[age]
		}
		visit(int(((n-1)%int64(width)+int64(width))%int64(width)), frame, ok)
	}
}

func (v *View) drawStrips(m *Model) {
	l := &v.layout
	if len(m.Lanes) == 0 {
		width := l.width - labelWidth - summaryWidth
		sweep(&m.Scene, width, func(column int, frame engine.FrameStats, ok bool) {
			v.drawFrameTime(labelWidth+column, frame.Dt, ok)
			v.drawUpdates(labelWidth+column, l.footer-1, frame, ok)
		})
	}
	for i, lane := range m.Lanes {
		top, _ := v.laneRows(m, i)
		sweep(&lane, driftEnd-2, func(column int, frame engine.FrameStats, ok bool) {
			v.drawUpdates(2+column, top+1, frame, ok)
		})
	}
}

// drawUpdates draws a frame's count of updates. One that dropped steps is in
// reverse video, which needs no colour.
func (v *View) drawUpdates(x, y int, frame engine.FrameStats, ok bool) {
	glyph, s := rune("0123456789+"[min(frame.Updates, 10)]), v.theme.warn
	switch {
	case !ok:
		glyph, s = ' ', style{}
	case frame.Dropped > 0:
		s = v.theme.bad
		s.Attr |= canvas.Reverse
	case frame.Updates == 1:
		s = v.theme.dim
	}
	v.backdrop.Set(x, y, glyph, s)
}

// drawFrameTime draws one bar on a log scale, full at 250 ms.
func (v *View) drawFrameTime(x int, dt time.Duration, ok bool) {
	const shortest, longest = 8.0, 250.0
	t, rows := &v.theme, v.layout.footer-1-v.layout.timeline
	ms := dt.Seconds() * 1000
	share := math.Log(max(ms, shortest)/shortest) / math.Log(longest/shortest)
	level := max(1, int(math.Round(min(share, 1)*float64(rows*len(t.bars)))))

	s := t.dim
	if ms > 100 {
		s = t.bad
	} else if ms > 25 {
		s = t.warn
	}
	for row := range rows {
		cell := canvas.Blank
		if part := min(level-row*len(t.bars), len(t.bars)); ok && part > 0 {
			cell = canvas.Cell{Glyph: t.bars[part-1], Style: s}
		}
		v.backdrop.Set(x, v.layout.footer-2-row, cell.Glyph, cell.Style)
	}
}

// drawTimelineLabels names the strips and sums up their last few seconds.
func (v *View) drawTimelineLabels(m *Model) {
	var longest, covered time.Duration
	var most, lost int
	for _, frame := range m.Scene.Frames {
		if covered >= memory {
			break
		}
		longest, covered = max(longest, frame.Dt), covered+frame.Dt
		most, lost = max(most, frame.Updates), lost+frame.Dropped
	}
	c, l, t := &v.backdrop, &v.layout, &v.theme
	c.Text(0, l.footer-2, "time", t.dim)
	c.Text(0, l.footer-1, "updates", t.dim)
	c.Text(l.width-summaryWidth+1, l.footer-2, "longest "+span(longest), t.dim)
	x := c.Text(l.width-summaryWidth+1, l.footer-1, fmt.Sprint("most ", most), t.dim)
	if lost > 0 {
		c.Text(x, l.footer-1, canvas.Cut(fmt.Sprint(" lost ", lost), l.width-x), t.bad)
	}
}

// span gives a time in at most five characters, for all but very long ones.
func span(d time.Duration) string {
	switch ms := d.Round(time.Millisecond).Milliseconds(); {
	case ms < 1000:
		return fmt.Sprint(ms, "ms")
	case ms < 99_950:
		return fmt.Sprintf("%.1fs", d.Seconds())
	}
	return fmt.Sprintf("%.0fs", d.Seconds())
}

func signed(d time.Duration) string {
	switch d = d.Round(time.Millisecond); {
	case d < 0:
		return "-" + span(-d)
	case d > 0:
		return "+" + span(d)
	}
	return span(0)
}
