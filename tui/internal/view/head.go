package view

import (
	"fmt"

	"github.com/isotick/isotick/internal/words"
	"github.com/isotick/isotick/tui/internal/demo"
)

// drawSceneHead writes over the top corners of a stage: the title and the verdict on the left,
// and on the right what is unusual, under the clock.
func drawSceneHead(s *stage, snap *demo.Snapshot, l *layout) {
	switch {
	case s.bare:
	case s.staging.played:
		drawGameHead(s, &snap.Scene, l.score.height == 0)
	default:
		drawExperimentHead(s, snap, l.panels[0])
	}
	y := l.panels[0].head.y
	if l.clock.y == y && l.clock.height > 0 {
		s.pen.reserve(l.clock.inset(-2, 0), marked)
		s.pen.reserve(l.clock, written)
		y++
	}
	for i, chip := range chipsOf(snap) {
		if y+i < s.area.bottom() {
			s.pen.writeChip(l.stage.right()-1-len(padded(chip)), y+i, padded(chip), s.theme.badge)
		}
	}
}

func drawExperimentHead(s *stage, snap *demo.Snapshot, at panel) {
	title := s.staging.title
	switch {
	case !s.board.Own:
		title = words.Cut(s.board.Map.Name(), at.head.width)
	case snap.HasMap:
		title += ", on its own stage"
	}
	s.pen.writeOver(at.head.x, at.head.y, title, style{Attr: bold})
	if !s.board.Own && at.plot.height == 0 && s.area.height >= 10 {
		corner := box{at.head.x, s.area.bottom() - 1, at.head.width, 1}
		s.pen.writeOver(corner.x, corner.y, "height", s.theme.dim)
		s.pen.reserve(drawHeights(pane{s.pen.canvas, s.theme, corner}, s.board.Map), written)
	}
	if at.verdict.height > 0 {
		texts, with := verdictOf(&snap.Scene, s.staging, s.theme)
		s.pen.writeOver(at.verdict.x, at.verdict.y, firstThatFits(at.verdict.width, texts...), with)
	}
}

// drawGameHead is for the crossing. Its stage has no free corner, so the words are on chips.
func drawGameHead(s *stage, state *demo.LoopState, withScore bool) {
	t := s.theme
	texts, with := verdictOf(state, s.staging, t)
	chip := t.badge
	switch with {
	case t.good:
		chip = t.passed
	case t.bad:
		chip = t.failed
	case t.warn:
		chip = t.warned
	}
	s.pen.write(s.area.x, s.area.y, marked, padded(texts[0]), chip)
	if withScore {
		s.pen.write(s.area.x, s.area.y+1, marked, padded(scoreOf(state)), t.bar)
	}
}

func scoreOf(state *demo.LoopState) string {
	return fmt.Sprintf("crossed %d  hit %d", state.Pose.Player.Crossed, state.Pose.Player.Hit)
}

// drawCodeHead writes a title and the verdict above code that has taken the stage's place.
func drawCodeHead(p pane, snap *demo.Snapshot, row box) {
	fill(p.canvas, p.area, p.theme.pane)
	end := drawChips(p.at(row), chipsOf(snap))
	texts, with := verdictOf(snap.Subject(), stagingOf(snap), p.theme)
	verdict := firstThatFits(end-row.x, texts...)
	x := row.x
	title := firstThatFits(end-x-len(verdict), "The game loop, as it runs:  ", "The loop:  ")
	x = write(p.canvas, x, row.y, title, style{Attr: bold})
	write(p.canvas, x, row.y, verdict, with)
}

// drawSideHead names the loop of one side of a split screen, and what sets it apart from the other.
func drawSideHead(p pane, snap *demo.Snapshot, side int) {
	c, t, head, state := p.canvas, p.theme, p.area, &snap.Compared[side]
	fill(c, head, t.bar)
	with := style{Attr: bold}
	if side == snap.Chosen {
		with = t.chosen
	}
	x := write(c, head.x, head.y, padded(shortName(state.Loop)), with)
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
	for y := at.head.bottom(); y < p.area.bottom() && at.head.x > 0; y++ {
		write(p.canvas, at.head.x-1, y, string(p.theme.box[1]), p.theme.dim)
	}
	if at.verdict.height > 0 {
		texts, with := verdictOf(&snap.Compared[side], stagingOf(snap), p.theme)
		end := write(p.canvas, at.verdict.x, at.verdict.y, firstThatFits(at.verdict.width, texts...), with)
		score := scoreOf(&snap.Compared[side])
		if stagingOf(snap).played && end+1+len(score) <= at.verdict.right() {
			writeLeftOf(p.canvas, at.verdict.right(), at.verdict.y, score, style{})
		}
	}
}
