package view

import (
	"strings"

	"github.com/isotick/isotick/internal/words"
	"github.com/isotick/isotick/tui/internal/demo"
)

// drawSceneHead writes over the top corners of a stage: the title and the verdict on the left,
// and on the right what is unusual, under the clock.
func drawSceneHead(s *stage, snap *demo.Snapshot, l *layout) {
	head, verdict := l.panels[0].head, l.panels[0].verdict
	title := s.staging.title
	switch {
	case !s.board.Own:
		title = words.Cut(s.board.Map.Name(), head.width)
	case snap.HasMap:
		title += ", on its own stage"
	}
	s.pen.writeOver(head.x, head.y, title, style{Attr: bold})
	if verdict.height > 0 && !s.bare {
		texts, with := verdictOf(&snap.Scene, s.staging, s.theme)
		s.pen.writeOver(verdict.x, verdict.y, firstThatFits(verdict.width, texts...), with)
	}

	y := head.y
	if l.clock.y == y && l.clock.height > 0 {
		s.pen.writeOver(l.clock.x, y, strings.Repeat(" ", l.clock.width-1), style{})
		y++
	}
	for i, chip := range chipsOf(snap) {
		if y+i < s.area.bottom() {
			s.pen.writeOver(l.stage.right()-1-len(padded(chip)), y+i, padded(chip), s.theme.badge)
		}
	}
}

// drawSideHead names the loop of one side of a split screen, and what sets it apart from the other.
func drawSideHead(p pane, snap *demo.Snapshot, side int) {
	c, t, head, state := p.canvas, p.theme, p.area, &snap.Compared[side]
	fill(c, head, t.bar)
	with := style{Attr: bold}
	if side == snap.Chosen {
		with = t.chosen
	}
	x := write(c, head.x, head.y, padded(clip(state.Loop.Name(), longestName)), with)
	for _, chip := range configChips(state.Config, snap.Compared[1-side].Config) {
		if x+1+len(chip) <= head.right() {
			x = write(c, x+1, head.y, chip, t.warn) + 1
		}
	}
}

// drawSide draws the head and the verdict of one side, and the rule between the two.
func drawSide(p pane, snap *demo.Snapshot, side int, at panel) {
	if at.head.height == 0 {
		return
	}
	drawSideHead(p.at(at.head), snap, side)
	for y := at.head.bottom(); y < p.area.bottom() && side > 0; y++ {
		p.canvas.Set(at.head.x-1, y, p.theme.box[1], p.theme.dim)
	}
	if at.verdict.height > 0 {
		texts, with := verdictOf(&snap.Compared[side], stagingOf(snap), p.theme)
		write(p.canvas, at.verdict.x, at.verdict.y, firstThatFits(at.verdict.width, texts...), with)
	}
}
