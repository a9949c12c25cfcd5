package view

import (
	"math"

	"github.com/isotick/isotick/tui/internal/canvas"
	"github.com/isotick/isotick/tui/internal/demo"
)

// showsCursor leaves it out of an experiment that it has no part in, until it is moved.
func (s *stage) showsCursor() bool {
	return s.how.tied || s.cursorInUse || s.how.roams && !s.bare
}

func (s *stage) cursorSpot() spot { return s.locate(s.of.Point(s.cursor)) }

// drawCursor outlines its tile, even through a hill in front. The tile's colour is part of the ground.
func (s *stage) drawCursor(c *canvas.Canvas) {
	if !s.showsCursor() {
		return
	}
	middle := s.cursorSpot()
	outlined := s.how.angle == isometric && s.Gridded() && !s.theme.blocks
	for dx := 0.5 - s.Across; dx < s.Across && outlined; dx++ {
		reach := s.Down * (1 - math.Abs(dx)/s.Across)
		for _, at := range []spot{{middle.x + dx, middle.y - reach}, {middle.x + dx, middle.y + reach}} {
			s.dot(c, at, at.edgeGlyph(), s.theme.cursor)
		}
	}
	name := s.nameCursor(c)
	s.reserve(box{name.x, name.y - 1, name.width, 2}, marked) // with its marker
}

func (s *stage) nameCursor(c *canvas.Canvas) box {
	at := s.cursorSpot()
	return s.putText(c, spot{at.x, at.y + 0.25}, "you", s.theme.cursor)
}

// drawMarker bobs the cursor's marker inside its tile: by a row if there is one to spare,
// and otherwise by the height of its letter.
func (s *stage) drawMarker(c *canvas.Canvas, run *demo.Run) {
	if !s.showsCursor() {
		return
	}
	at, marker := s.cursorSpot(), "V"
	at.y -= 0.75
	switch {
	case run.Pose.Bob() <= 0 && s.Down < 3:
		marker = "v"
	case run.Pose.Bob() > 0 && s.Down >= 3:
		at.y--
	}
	s.putText(c, at, marker, s.theme.cursor)
	s.nameCursor(c) // a trail or a coil may have covered the name in the backdrop
}
