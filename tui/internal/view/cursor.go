package view

// reserveCursor keeps labels off the cursor. The outline of its tile is part of the ground.
func (s *stage) reserveCursor() {
	if s.ground.showsCursor() {
		x, y := s.ground.cursorSpot().cell()
		s.pen.reserve(box{x - 3, y - 2, 6, 3}, marked)
	}
}

// drawCursor draws the player on the cursor's tile, even through a hill in front.
func (s *stage) drawCursor() {
	if s.ground.showsCursor() {
		s.drawPlayer(s.ground.cursorSpot(), "o", s.theme.crossing.player)
		s.namePlayer()
	}
}
