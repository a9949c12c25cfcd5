package view

import (
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/isotick/isotick/internal/sim"
	"github.com/isotick/isotick/internal/words"
	"github.com/isotick/isotick/tui/internal/demo"
)

// labels returns what a block says, from the longest on. A bare number is always
// milliseconds, and lost time has a minus: "-33". A count always has its noun.
func (ch *chart) labels(b *block) []string {
	short := inWhole(b.length)
	bare := words.ShortTime(b.length)
	if b.length < time.Second {
		bare = words.Millis(b.length, 0)
	}
	negative := "-" + bare
	f := &ch.frames[b.frame]
	switch {
	case b.kind == frameBlock && b.count > 1:
		return []string{words.Count(b.count, "frame")}
	case b.kind == frameBlock && ch.standsOut(b.frame):
		return []string{"one long frame: " + short, short, bare}
	case b.kind == frameBlock && ch.Reading.Pace == sim.Racing: // a bare "1" would pass for a count
		return []string{short}
	case b.kind == updateBlock && b.count > 1 && b.frame == ch.ended():
		return []string{fmt.Sprint(b.count, " done")}
	case b.kind == updateBlock && b.count > 1:
		return []string{words.Count(b.count, "update"), fmt.Sprint(b.count, "x", words.Millis(b.length/time.Duration(b.count), 0))}
	case b.kind == updateBlock && ch.isTooLong(b):
		return []string{"one long update: " + short, "1 update: " + short, short, bare}
	case b.kind == droppedBlock && b.frame == ch.ended() && ch.Loop.Capped:
		return []string{short + " over the cap: to be dropped", short + " over the cap", "over", negative}
	case b.kind == droppedBlock && b.frame == ch.ended(): // most loops drop it as the frame ends
		return []string{short + " over the limit", "over", negative}
	case b.kind == droppedBlock && ch.Loop.Capped && f.Planned == ch.Cap:
		return []string{short + " dropped: over the cap", short + " dropped", "dropped", "drop", negative}
	case b.kind == droppedBlock:
		return []string{short + " dropped", "dropped", "drop", negative}
	case b.kind == skippedBlock && ch.Loop.Scripted:
		return []string{short + " not run", "not run", negative}
	case b.kind == skippedBlock:
		return []string{short + " never run: it does not catch up", short + " never run", "never run", "lost", negative}
	case b.kind == pendingBlock:
		return []string{words.Count(b.count, "update") + " to go", fmt.Sprint(b.count, " to go"), bare}
	case b.kind == accBlock && ch.Timeline.Kind == demo.Stepped:
		return []string{"acc " + bare, bare}
	case b.kind == accBlock: // a figure of that moment would quarrel with the stats line's
		return []string{"accumulator", "acc"}
	}
	return []string{short, bare}
}

// standsOut reports whether a frame is far longer than the shortest on the chart.
func (ch *chart) standsOut(frame int) bool {
	dt := ch.frames[frame].Dt
	isFarShorter := func(other sim.Frame) bool { return dt > max(2*other.Dt, 45*ms) && other.Number > 0 }
	return ch.Reading.Verdict != sim.Spiralling && slices.ContainsFunc(ch.frames, isFarShorter)
}

func (ch *chart) isTooLong(update *block) bool { return update.length > 5*ch.step()/2 }

// styleOf takes a block's hue, and which of two shades sets it apart from the one before.
func (ch *chart) styleOf(t *theme, b *block, hue hue, shade int) style {
	switch {
	case b.kind == frameBlock && ch.Reading.Verdict == sim.Spiralling && b.frame == len(ch.frames)-1:
		return t.dropped
	case b.kind == frameBlock && ch.standsOut(b.frame):
		return t.longFrame
	case b.kind == frameBlock && ch.frames[b.frame].Planned == 0:
		return t.idleFrame[b.frame%2]
	case b.kind == frameBlock:
		return hue.frame
	case b.kind == updateBlock && b.count == 1 && ch.isTooLong(b):
		return t.longUpdate[b.frame%2]
	case b.kind == updateBlock:
		return hue.updates[shade]
	case b.kind == droppedBlock:
		return t.dropped
	case b.kind == skippedBlock:
		return t.skipped
	}
	return t.owed
}

// drawRail gives the frames that ran updates two hues by turns, and each update the hue of
// the frame that ran it. Of equal blocks in a row, only the first is labelled.
func (ch *chart) drawRail(p pane, a axis, rail []block) {
	t, area := p.theme, p.area
	frames := ch.frameRail(a)
	usual := ch.usualFrame()
	var turn, shade int
	var labelled *block // the last block that got a label
	for i := range rail {
		b := &rail[i]
		for frames[0].frame < b.frame {
			turn += min(1, ch.frames[frames[0].frame].Planned)
			frames = frames[1:]
			shade = 0
		}
		from := a.column(b.start)
		width := min(a.column(b.end()), area.width) - from
		if width > 0 {
			with := ch.styleOf(t, b, t.hues[turn%2], shade%2)
			b = ch.rounded(b, usual)
			var labels []string
			if !b.isLike(labelled) {
				labels = ch.labels(b)
				labelled = nil
			}
			if drawBlock(p.at(box{area.x + from, area.y, width, area.height}), with, labels) {
				labelled = b
			}
			shade++
		}
	}
}

// nameRacingFrames labels frames that are far shorter than their updates, in the room that they leave.
func (ch *chart) nameRacingFrames(p pane, a axis) {
	count := len(ch.frames) - 1
	end := a.column(ch.frames[count].Began - ch.frames[0].Began)
	text := fmt.Sprintf(" <- %s of %s ran these updates", words.Count(count, "frame"), inWhole(ch.usualFrame()))
	if ch.Reading.Pace == sim.Racing && 3*end < a.column(ch.end()) && end+len(text) <= p.area.width {
		write(p.canvas, p.area.x+end, p.area.y, text, style{})
	}
}

// drawBlock centres the first label that fits, and reports whether any did.
func drawBlock(p pane, with style, labels []string) bool {
	c, t, area := p.canvas, p.theme, p.area
	fill(c, area, with)
	margin := 1
	if t.brackets {
		margin = 2
		for y := area.y; y < area.bottom(); y++ {
			c.Set(area.x, y, '[', with)
			c.Set(area.right()-1, y, ']', with)
		}
	}
	for _, label := range labels {
		if len(label)+margin <= area.width || label == "acc" && area.width == len(label) && !t.brackets {
			c.Text(area.x+(area.width-len(label))/2, area.y+area.height/2, label, with)
			return true
		}
	}
	return false
}

// moved returns how far the picture moved on in a frame.
func (ch *chart) moved(frame int) time.Duration {
	return ch.frames[frame].Shown - ch.frames[frame-1].Shown
}

// jumps reports whether a frame's picture moved visibly more or less than real time did.
func (ch *chart) jumps(frame int) bool {
	return ch.frames[frame].Scored && (ch.moved(frame)-ch.frames[frame].Dt).Abs() > sim.VisibleJudder
}

// ended returns the index after the last frame that has been rendered.
func (ch *chart) ended() int {
	if ch.Timeline.Open {
		return len(ch.frames) - 1
	}
	return len(ch.frames)
}

// drawMoved draws a bar under each frame, as tall as its picture moved on.
func (ch *chart) drawMoved(p pane, a axis) {
	c, t, area := p.canvas, p.theme, p.area
	tallest := ch.usualFrame()
	even := t.passed
	for i := 1; i < ch.ended(); i++ {
		if ch.frames[i].Scored {
			tallest = max(tallest, ch.moved(i))
		}
		if ch.jumps(i) || ch.Reading.Verdict != sim.Steady || ch.Score.Failures > 0 {
			even = t.hues[1].updates[0] // nothing is green while something is wrong
		}
	}
	var labelled string
	for i := 1; i < ch.ended(); i++ {
		if !ch.frames[i].Scored { // the picture before it, if any, was drawn by other settings
			continue
		}
		end := ch.frames[i].Began - ch.frames[0].Began
		from := a.column(end - ch.frames[i].Dt)
		rows := int(math.Round(float64(area.height) * float64(ch.moved(i)) / float64(tallest)))
		bar := box{area.x + from, area.bottom() - max(1, rows), max(1, min(a.column(end), area.width)-from), max(1, rows)}
		if a.columns(ch.frames[i].Dt) >= 2.5 {
			bar.width-- // a gap
		}
		with := even
		switch {
		case ch.moved(i) <= 0 && (area.height < 3 || t.brackets || bar.width < 2): // a stub would pass for a bar
			with = over(c.At(bar.x, bar.y), t.bad)
		case ch.moved(i) <= 0 || ch.jumps(i) || ch.Reading.Verdict == sim.Spiralling:
			with = t.failed
		case t.brackets && with.Bg == 0:
			with.Attr |= reverse
		}
		fill(c, bar, with)
		label := words.Millis(ch.moved(i), 0)
		if label != labelled && len(label) <= bar.width && a.columns(ch.frames[i].Dt) >= 2.5 {
			labelled = label
			c.Text(bar.x+(bar.width-len(label))/2, area.bottom()-1, label, with)
		}
	}
}
