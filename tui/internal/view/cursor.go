package view

import "github.com/isotick/isotick/tui/internal/demo"

// drawCursor names its tile, even through a hill in front. The tile's outline is part of the ground.
func (s *stage) drawCursor() {
	if s.ground.showsCursor() {
		name := s.nameCursor()
		s.pen.reserve(box{name.x, name.y - 1, name.width, 2}, marked) // with its marker
	}
}

func (s *stage) nameCursor() box {
	at := s.ground.cursorSpot()
	return s.pen.putText(spot{at.x, at.y + 0.25}, " you ", s.theme.cursor)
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
	s.pen.putText(at, marker, s.theme.crossing.way)
	s.nameCursor() // a trail or a coil may have covered the name in the backdrop
}
