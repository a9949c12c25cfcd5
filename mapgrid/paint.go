package mapgrid

import "math"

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

// A Block stands on level 0, anywhere on the map: an upright box or, if it is
// Round, the cylinder that fits in that box.
type Block struct {
	X0, Y0, X1, Y1, Height float64
	Round                  bool
}

// Paint returns the camera's view, row by row, reusing dst. It visits only the
// tiles that can reach into the view, so a larger map costs no more.
func (c *Camera) Paint(dst []Cell) []Cell {
	size := c.view.size()
	dst = append(dst[:0], make([]Cell, size.X*size.Y)...)

	// Tiles of one depth (x+y) never overlap, and each depth hides those before.
	zoom := c.scale / halfWidth
	left := int(float64(c.view.Min.X)/c.scale) - 2
	right := int(float64(c.view.Max.X)/c.scale) + 2
	far := int(float64(c.view.Min.Y)/zoom) - 3 - baseHeight
	near := int(float64(c.view.Max.Y)/zoom) + 1 + levelHeight*maxHeight
	for depth := far; depth <= near; depth++ {
		for across := left + (left+depth)&1; across <= right; across += 2 {
			x, y := (depth+across)/2, (depth-across)/2
			tile := c.m.At(x, y)
			if tile == Hole {
				continue
			}
			column := Block{float64(x) - 0.5, float64(y) - 0.5, float64(x) + 0.5, float64(y) + 0.5, float64(tile.Height()), false}
			c.paintBlock(dst, &column, baseHeight, Face{Tile: tile, X: int16(x), Y: int16(y)})
		}
	}
	return dst
}

// PaintBlock paints a block over what Paint returned, with faces that are like
// the given one but for their Side. Paint those at the back first.
func (c *Camera) PaintBlock(dst []Cell, b Block, like Face) { c.paintBlock(dst, &b, 0, like) }

// paintBlock takes the block down to base rows, at zoom 1, under level 0. It works
// in eighths of a row, where an edge climbs by two from one column to the next.
func (c *Camera) paintBlock(dst []Cell, b *Block, base float64, face Face) {
	// Distances along the axes, in columns.
	x0, x1 := round((b.X0+0.5)*c.scale), round((b.X1+0.5)*c.scale)
	y0, y1 := round((b.Y0+0.5)*c.scale), round((b.Y1+0.5)*c.scale)
	x1 = max(x1, x0+1)
	y1 = max(y1, y0+1)
	up := 2 * round(levelHeight*b.Height*c.scale)
	down := 2 * round(base*c.scale)

	first, last, corner := x0-y1, x1-y0-1, x1-y1
	middle, radius := float64(first+last+1)/2, (b.X1-b.X0)*c.scale/math.Sqrt2
	size := c.view.size()
	if 2*(x0+y0)-up >= 8*c.view.Max.Y {
		return // too low to reach up into the view
	}
	for column := max(first, c.view.Min.X); column <= min(last, c.view.Max.X-1); column++ {
		across := 2*column + 1
		back := max(4*x0-across, 4*y0+across)
		front := min(4*x1-across, 4*y1+across)
		if b.Round {
			out := float64(column) + 0.5 - middle
			if math.Abs(out) > radius {
				continue
			}
			reach := 2*int(math.Sqrt(radius*radius-out*out)) + 1
			centre := (x0 + x1 + y0 + y1) &^ 1
			back = centre - reach
			front = centre + reach
		}
		back -= 8 * c.view.Min.Y
		front -= 8 * c.view.Min.Y

		face.Side = LeftWall
		if column >= corner {
			face.Side = RightWall
		}
		paintSpan(dst, size, column-c.view.Min.X, front-up, front+down, face)
		face.Side = Top
		paintSpan(dst, size, column-c.view.Min.X, back-up, front-up, face)
	}
}

// paintSpan covers column x with a face, between two heights in eighths.
func paintSpan(dst []Cell, size Point, x, from, to int, face Face) {
	first, last := from>>3, to>>3
	for y := max(first, 0); y <= min(last, size.Y-1); y++ {
		cell := &dst[y*size.X+x]
		switch y {
		case first:
			cell.Below = face
			cell.Edge = uint8(3 - from&7/2)
		case last:
			cell.Above = face
			cell.Edge = uint8(3 - to&7/2)
		default:
			*cell = Cell{Above: face, Below: face}
		}
	}
}
