package mapgrid

// The picture is a grid of character cells. At zoom 1 a tile's top is a diamond
// 8 cells wide and 2 high, and each level of height lifts it by 2 rows.
const (
	halfWidth   = 4
	levelHeight = 2
	baseHeight  = 1 // of the wall under a tile of height 0
)

// Point is a cell of the picture. X grows to the right and Y downwards.
type Point struct{ X, Y int }

// rect is the cells from Min up to but not including Max.
type rect struct{ Min, Max Point }

func (r rect) size() Point { return Point{r.Max.X - r.Min.X, r.Max.Y - r.Min.Y} }

func (r rect) union(s rect) rect {
	if r == (rect{}) {
		return s
	}
	return rect{
		Point{min(r.Min.X, s.Min.X), min(r.Min.Y, s.Min.Y)},
		Point{max(r.Max.X, s.Max.X), max(r.Max.Y, s.Max.Y)},
	}
}

// project returns the cell just right of and below the middle of a tile's top,
// at zoom 1.
func project(p Pos) Point {
	return Point{halfWidth * (p.X - p.Y), p.X + p.Y - levelHeight*p.Z + 1}
}

// column returns the cells that a tile and its walls touch, at zoom 1.
func column(p Pos) rect {
	top := project(p)
	return rect{
		Point{top.X - halfWidth, top.Y - 1},
		Point{top.X + halfWidth, top.Y + 1 + levelHeight*p.Z + baseHeight},
	}
}
