package mapgrid

// Relief describes a map's land as a whole.
type Relief struct {
	Width, Length   int // in tiles
	Lowest, Highest int

	// terrace is how many tiles a walk goes on average before the height changes. It
	// is 0 for a map of few heights, whose plains are meant as plains.
	terrace float64
	// In the map's picture, x-y runs from left to right, and x+y from back to front.
	// These are their extremes, with a back for each height.
	left, right, front int
	back               map[int]int
}

func reliefOf(m *Map) Relief {
	r := Relief{Lowest: maxHeight, left: MaxSide, right: -MaxSide, back: map[int]int{}}
	var tiles, changes int
	for y, row := range m.rows {
		for x, tile := range row {
			if tile == Hole {
				continue
			}
			r.add(Pos{X: x, Y: y, Z: tile.Height()})
			tiles++
			if tile != m.At(x-1, y) {
				changes++
			}
			if tile != m.At(x, y-1) {
				changes++
			}
		}
	}
	if len(r.back) > 5 {
		r.terrace = float64(tiles) / float64(changes)
	}
	return r
}

func (r *Relief) add(at Pos) {
	r.Width = max(r.Width, at.X+1)
	r.Length = max(r.Length, at.Y+1)
	r.Lowest = min(r.Lowest, at.Z)
	r.Highest = max(r.Highest, at.Z)
	r.left = min(r.left, at.X-at.Y)
	r.right = max(r.right, at.X-at.Y)
	r.front = max(r.front, at.X+at.Y)
	back, seen := r.back[at.Z]
	if !seen || at.X+at.Y < back {
		r.back[at.Z] = at.X + at.Y
	}
}
