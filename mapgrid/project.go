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

// Side says which part of a tile a Face is.
type Side uint8

// The sides. A cell that shows no tile shows Sky.
const (
	Sky Side = iota
	Top
	LeftWall
	RightWall
)

// Face is one visible surface of the tile at X, Y.
type Face struct {
	Side Side
	Tile Tile
	X, Y int16
}

// Cell is what one character cell shows: two faces and the edge between them.
// Inside a face, Above and Below are the same.
type Cell struct {
	Above, Below Face
	// Edge is the height of the edge, from 0 (low) to 3 (high).
	Edge uint8
}

// Paint returns the camera's view, row by row, reusing dst. It visits only the
// tiles that can reach into the view, so a larger map costs no more.
func (c *Camera) Paint(dst []Cell) []Cell {
	size := c.view.size()
	dst = append(dst[:0], make([]Cell, size.X*size.Y)...)

	// Tiles of one depth (x+y) never overlap, and each depth hides those before.
	width := halfWidth * c.zoom
	left, right := c.view.Min.X/width-2, c.view.Max.X/width+2
	far, near := c.view.Min.Y/c.zoom-3-baseHeight, c.view.Max.Y/c.zoom+1+levelHeight*maxHeight
	for depth := far; depth <= near; depth++ {
		for across := left + (left+depth)&1; across <= right; across += 2 {
			x, y := (depth+across)/2, (depth-across)/2
			if tile := c.m.At(x, y); tile != Hole {
				c.paintTile(dst, tile, Pos{x, y, tile.Height()})
			}
		}
	}
	return dst
}

// paintTile works in eighths of a row, where a diamond's outline climbs by two
// from one column to the next.
func (c *Camera) paintTile(dst []Cell, tile Tile, p Pos) {
	size, middle := c.view.size(), c.Locate(p)
	width := halfWidth * c.zoom
	wall := 8 * c.zoom * (levelHeight*p.Z + baseHeight)
	for x := max(middle.X-width, 0); x < min(middle.X+width, size.X); x++ {
		face := Face{LeftWall, tile, int16(p.X), int16(p.Y)}
		fromTip := x - (middle.X - width)
		if x >= middle.X {
			face.Side, fromTip = RightWall, middle.X+width-1-x
		}
		reach := 2*fromTip + 1
		paintSpan(dst, size, x, 8*middle.Y+reach, 8*middle.Y+reach+wall, face)
		face.Side = Top
		paintSpan(dst, size, x, 8*middle.Y-reach, 8*middle.Y+reach, face)
	}
}

// paintSpan covers column x with a face, between two heights in eighths.
func paintSpan(dst []Cell, size Point, x, from, to int, face Face) {
	first, last := from>>3, to>>3
	for y := max(first, 0); y <= min(last, size.Y-1); y++ {
		cell := &dst[y*size.X+x]
		switch y {
		case first:
			cell.Below, cell.Edge = face, uint8(3-from&7/2)
		case last:
			cell.Above, cell.Edge = face, uint8(3-to&7/2)
		default:
			*cell = Cell{Above: face, Below: face}
		}
	}
}
