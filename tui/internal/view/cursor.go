package view

import (
	"math"

	"github.com/isotick/isotick/tui/internal/demo"
)

// drawCursor outlines its tile, even through a hill in front. The tile's colour is part of the ground.
func (s *stage) drawCursor() {
	if !s.ground.showsCursor() {
		return
	}
	middle := s.ground.cursorSpot()
	outlined := s.staging.angle == isometric && s.ground.Gridded() && !s.theme.blocks
	for dx := 0.5 - s.ground.Across; dx < s.ground.Across && outlined; dx++ {
		reach := s.ground.Down * (1 - math.Abs(dx)/s.ground.Across)
		for _, at := range []spot{{middle.x + dx, middle.y - reach}, {middle.x + dx, middle.y + reach}} {
			s.pen.dot(at, at.edgeGlyph(), s.theme.cursor)
		}
	}
	name := s.nameCursor()
	s.pen.reserve(box{name.x, name.y - 1, name.width, 2}, marked) // with its marker
}

func (s *stage) nameCursor() box {
	at := s.ground.cursorSpot()
	return s.pen.putText(spot{at.x, at.y + 0.25}, "you", s.theme.cursor)
}

// drawMarker bobs the cursor's marker inside its tile: by a row if there is one to spare,
// and otherwise by the height of its letter.
func (s *stage) drawMarker(state *demo.LoopState) {
	if !s.ground.showsCursor() {
		return
	}
	at, marker := s.ground.cursorSpot(), "V"
	at.y -= 0.75
	switch {
	case state.Pose.Bob() <= 0 && s.ground.Down < 3:
		marker = "v"
	case state.Pose.Bob() > 0 && s.ground.Down >= 3:
		at.y--
	}
	s.pen.putText(at, marker, s.theme.cursor)
	s.nameCursor() // a trail or a coil may have covered the name in the backdrop
}
