package view

import (
	"github.com/isotick/isotick/tui/internal/canvas"
	"github.com/isotick/isotick/tui/internal/demo"
)

var legend = []string{
	"The ghost ( ) is where a perfect clock would have the ball.",
	"Each second, the loop draws (FPS) and updates the game (UPS).",
	"The accumulator (acc) is real time that no update has covered yet.",
	"The strip counts each frame's updates; inverse means some were lost.",
}

// drawHelp draws the keys in two columns, and the legend if there is room.
func (v *View) drawHelp(m *Model) {
	if !m.Help {
		return
	}
	help := demo.KeyGroups()[0].Rows()
	c, l, t := &v.picture, &v.layout, &v.theme
	rows, room := (len(help)+1)/2, l.footer-l.stage
	width, height, notes := min(l.width, 78), rows+2, legend
	if height+len(notes)+1 <= room && width >= 74 {
		height += len(notes) + 1
	} else {
		notes = nil
	}
	left, top := (l.width-width)/2, l.stage+(room-height)/2
	v.drawBox(left, top, width, height)
	c.Text(left+2, top, " Keys ", style{Attr: canvas.Bold})
	right(c, left+width-2, top+height-1, " Esc closes ", t.dim)

	const keysWidth = 12
	column := (width - 3) / 2
	for i, hint := range help {
		x, y := left+2+i/rows*column, top+1+i%rows
		c.Text(x, y, hint.Keys, t.key)
		c.Text(x+keysWidth, y, canvas.Cut(hint.Does, column-keysWidth-1), style{})
	}
	for i, line := range notes {
		c.Text(left+2, top+rows+2+i, line, t.dim)
	}
}

func (v *View) drawBox(left, top, width, height int) {
	c, box, s := &v.picture, v.theme.box, v.theme.dim
	last, bottom := left+width-1, top+height-1
	for y := top; y <= bottom; y++ {
		c.Fill(0, y, v.layout.width, ' ', style{})
		c.Set(left, y, box[1], s)
		c.Set(last, y, box[1], s)
	}
	c.Fill(left, top, width, box[0], s)
	c.Fill(left, bottom, width, box[0], s)
	c.Set(left, top, box[2], s)
	c.Set(last, top, box[3], s)
	c.Set(last, bottom, box[4], s)
	c.Set(left, bottom, box[5], s)
}
