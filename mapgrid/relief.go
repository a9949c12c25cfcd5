package mapgrid

// Relief describes a map's land as a whole.
type Relief struct {
	Width, Length   int // in tiles
	Lowest, Highest int
	Peak            Pos

	// terrace is how many tiles a walk goes on average before the height changes. It
	// is 0 for a map of few heights, whose plains are meant as plains.
	terrace float64
	// The outermost tiles of the map's picture, and the hindmost of each height.
	left, right, front Pos
	back               map[int]Pos
}

func reliefOf(m *Map) Relief {
	start := m.start
	r := Relief{Lowest: start.Z, Highest: start.Z, Peak: start, left: start, right: start, front: start, back: map[int]Pos{}}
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
	if at.Z > r.Highest {
		r.Highest = at.Z
		r.Peak = at
	}
	if at.X-at.Y < r.left.X-r.left.Y {
		r.left = at
	}
	if at.X-at.Y > r.right.X-r.right.Y {
		r.right = at
	}
	if at.X+at.Y > r.front.X+r.front.Y {
		r.front = at
	}
	back, seen := r.back[at.Z]
	if !seen || at.X+at.Y < back.X+back.Y {
		r.back[at.Z] = at
	}
}
