package view

import (
	"strings"

	"github.com/isotick/isotick/tui/internal/demo"
)

var glossary = []string{
	"A frame updates the game 0 or more times (UPS), then draws it (FPS).",
	"The accumulator (acc) is real time that no update has covered yet.",
	"On the timeline, a block is as wide as its time. Red time is lost.",
	"Judder is how unevenly the picture moves, and lag is how old it is.",
}

const helpColumns = 3

// helpLayout deals the groups out to the columns, keeping each group whole.
// A line with no keys is a group's title.
func helpLayout() (columns [helpColumns][]demo.Hint, rows int) {
	const longest = 13
	column := 0
	for _, group := range demo.KeyGroups() {
		lines := append([]demo.Hint{{Does: group.Title}}, group.Rows()...)
		if len(columns[column])+1+len(lines) > longest+1 && column < helpColumns-1 {
			column++
		}
		if len(columns[column]) > 0 {
			columns[column] = append(columns[column], demo.Hint{})
		}
		columns[column] = append(columns[column], lines...)
		rows = max(rows, len(columns[column]))
	}
	return columns, rows
}

// drawHelp draws the keys by purpose in the middle of a window, and the glossary if there is room.
func drawHelp(p pane) {
	c, t := p.canvas, p.theme
	columns, rows := helpLayout()
	room := max(p.area.height-3, rows+2) // the stats stay in sight
	frame := box{width: min(p.area.width, 80), height: rows + 2}
	var notes []string
	if frame.height+len(glossary)+1 <= room && frame.width >= 76 {
		notes = glossary
		frame.height += len(notes) + 1
	}
	frame.x = (p.area.width - frame.width) / 2
	frame.y = (room - frame.height + 1) / 2
	drawBox(p, frame)
	write(c, frame.x+2, frame.y, " Keys ", style{Attr: bold})
	writeLeftOf(c, frame.right()-2, frame.bottom()-1, " Esc closes ", t.dim)

	width := (frame.width - 2) / helpColumns
	x := frame.x + 2
	for _, column := range columns {
		end := x + width
		keysWidth := 0
		for _, line := range column {
			keysWidth = max(keysWidth, len(line.Keys)+1)
		}
		for row, line := range column {
			y := frame.y + 1 + row
			if line.Keys == "" {
				write(c, x, y, line.Does, t.warn)
				continue
			}
			write(c, x, y, line.Keys, t.key)
			does := line.Does
			if keysWidth+len(does) >= width {
				does, _, _ = strings.Cut(does, ":")
			}
			end = max(end, write(c, x+keysWidth, y, does, style{})+1)
		}
		x = end
	}
	for i, line := range notes {
		write(c, frame.x+2, frame.y+rows+2+i, line, t.dim)
	}
}

// drawBox clears the rows of a box and draws its frame.
func drawBox(p pane, b box) {
	c, glyphs, with := p.canvas, p.theme.box, onPane(p.theme, p.theme.dim)
	last, bottom := b.right()-1, b.bottom()-1
	for y := b.y; y <= bottom; y++ {
		c.Fill(0, y, p.area.width, ' ', p.theme.pane)
		c.Set(b.x, y, glyphs[1], with)
		c.Set(last, y, glyphs[1], with)
	}
	c.Fill(b.x, b.y, b.width, glyphs[0], with)
	c.Fill(b.x, bottom, b.width, glyphs[0], with)
	c.Set(b.x, b.y, glyphs[2], with)
	c.Set(last, b.y, glyphs[3], with)
	c.Set(last, bottom, glyphs[4], with)
	c.Set(b.x, bottom, glyphs[5], with)
}
