package view

import "github.com/isotick/isotick/tui/internal/demo"

const (
	guideWidth = 44
	// guideMargin is the rows of the list's heading, and of the gaps around that.
	guideMargin = 3
)

// drawGuide lists the things to try, and ticks those that have been seen.
func drawGuide(p pane, guide *demo.Guide) {
	c, t := p.canvas, p.theme
	drawPaneTitle(p, "Things to try")
	area := p.area.inset(1, 0)
	area.cutTop(guideMargin)
	for _, step := range guide.Steps {
		mark, markStyle, with := "[ ]", t.dim, style{}
		switch {
		case step.Done:
			mark, with = "[x]", t.dim
		case step.IsNext && !guide.Away: // its keys would do something else here
			mark, markStyle, with = "[>]", t.key, style{Attr: bold}
		}
		y := area.cutTop(1).y
		x := write(c, area.x, y, mark+" ", markStyle)
		write(c, x, y, step.Keys, t.key)
		write(c, x+len("1 v  "), y, step.Title, with)
	}
}

// drawPaneTitle clears a pane, and names it in its second row.
func drawPaneTitle(p pane, title string) {
	fill(p.canvas, p.area, p.theme.pane)
	write(p.canvas, p.area.x+1, p.area.y+1, title, style{Attr: bold})
}
