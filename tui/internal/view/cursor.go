package view

import (
	"math"

	"github.com/isotick/isotick/tui/internal/canvas"
	"github.com/isotick/isotick/tui/internal/demo"
)

// cursorStyle is bright while the cursor matters, and dim while it is beside the point.
func (s *stage) cursorStyle() (with style, shown bool) {
	if s.cursorInUse || s.how.tied || !s.bare && (!s.of.Own || s.how.flat && !s.inLane && !s.hasFailure) {
		if s.onColour() {
			return s.theme.boardCursor, true
		}
		return s.theme.cursor, true
	}
	return s.theme.idleCursor, !s.inLane && !s.bare && !s.hasFailure && !s.how.tapped
}

func (s *stage) cursorSpot() spot { return s.ofPoint(s.of.Point(s.cursor)) }

// drawCursor draws its tile over any hill in front, so that it is never hidden.
func (s *stage) drawCursor(c *canvas.Canvas) {
	with, shown := s.cursorStyle()
	if !shown {
		return
	}
	middle := s.cursorSpot()
	for dx := 0.5 - math.Round(s.Across); dx < math.Round(s.Across); dx++ {
		reach := s.Down * (1 - math.Abs(dx)/s.Across)
		if s.theme.blocks || !s.of.Own {
			s.fillCursorColumn(c, middle.x+dx, middle.y-reach, middle.y+reach, with)
		}
		if !s.theme.blocks && s.Across >= 2 {
			s.drawEdge(c, spot{middle.x + dx, middle.y - reach}, with)
			s.drawEdge(c, spot{middle.x + dx, middle.y + reach}, with)
		}
	}
	middle.y += 0.25
	switch {
	case s.how.tied:
	case !s.of.Own:
		x, y := middle.cell()
		c.Text(x-2, y, " you ", s.theme.keyChip) // even over what is written
		s.reserve(box{x - 2, y, len(" you "), 1}, written)
	case s.Across >= 6:
		s.reserve(s.putText(c, middle, "you", with), marked)
	}
}

func (s *stage) drawEdge(c *canvas.Canvas, at spot, with style) {
	x, y := at.cell()
	s.put(c, x, y, rune(edgeGlyphs[int((at.y-float64(y))*quarters)]), with)
}

// fillCursorColumn colours the tile, where a line would be lost among colours.
func (s *stage) fillCursorColumn(c *canvas.Canvas, x, from, to float64, with style) {
	tile := s.theme.cursorTile
	if with == s.theme.idleCursor {
		tile = s.theme.idleTile
	}
	if s.theme.blocks {
		for y := math.Round(2*from)/2 + 0.25; y < max(to, from+0.5); y += 0.5 {
			s.pixel(c, spot{x, y}, tile.Bg)
		}
		return
	}
	for y := math.Round(from) + 0.5; y < to; y++ {
		if s.isOpen(int(x), int(y)) {
			c.Set(int(x), int(y), ' ', tile)
		}
	}
}

// drawMarker bobs the cursor's marker by a row, over the middle of its tile.
func (s *stage) drawMarker(c *canvas.Canvas, run *demo.Run) {
	with, shown := s.cursorStyle()
	if !shown || s.how.tied {
		return
	}
	at := s.cursorSpot()
	at.y -= 0.75
	if run.Pose.Bob() > 0 {
		at.y--
	}
	s.putText(c, at, `\/`, with)
}
