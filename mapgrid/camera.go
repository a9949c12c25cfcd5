package mapgrid

import "math"

const maxZoom = 4

// Camera picks the part of a map's picture that a window shows.
type Camera struct {
	m    *Map
	view rect
	// scale is how many columns the picture moves for one tile along an axis.
	scale float64
}

// NewCamera returns a camera on m with an empty view. Call Follow or Fit next.
func NewCamera(m *Map) *Camera { return &Camera{m: m, scale: halfWidth} }

// Follow keeps p in a view of the given size, and reports whether the view
// changed. A map that fits is centred and enlarged. On a larger one, the view
// stays still until p nears its rim, so that most moves change few cells.
func (c *Camera) Follow(p Pos, size Point) bool {
	before := *c
	bounds := c.m.bounds
	whole := bounds.size()
	zoom := max(1, min(size.X/whole.X, size.Y/whole.Y, maxZoom))
	c.scale = float64(halfWidth * zoom)
	resized := size != before.view.size()

	follow := func(view, size, low, high, at, margin int) int {
		low *= zoom
		high *= zoom
		at *= zoom
		if high-low <= size {
			return low - (size-(high-low)+1)/2
		}
		margin = min(margin, size/3)
		if resized || at < view+margin || at >= view+size-margin {
			// Centre on it, but show no more sky than its marker needs.
			return min(max(low, min(at-size/2, high-size)), at-margin)
		}
		return view
	}
	at := project(p)
	x := follow(c.view.Min.X, size.X, bounds.Min.X, bounds.Max.X, at.X, 2*halfWidth)
	y := follow(c.view.Min.Y, size.Y, bounds.Min.Y, bounds.Max.Y, at.Y, 4)
	c.view = rect{Point{x, y}, Point{x + size.X, y + size.Y}}
	return *c != before
}

// Fit shows the whole map and the blocks on it, centred in a view of the given
// size. Unlike Follow, it shrinks a map that is too large.
func (c *Camera) Fit(size Point, blocks []Block) {
	bounds := c.m.bounds
	top := float64(bounds.Min.Y)
	for _, b := range blocks {
		top = min(top, b.X0+b.Y0-levelHeight*b.Height+1)
	}
	width, height := float64(bounds.size().X), float64(bounds.Max.Y)-top
	const tips = 2 // columns of the map's corners that are not worth shrinking for
	c.scale = halfWidth * min(float64(size.X+tips)/width, float64(size.Y)/height, maxZoom)
	// From full size on, an even number of columns makes all tiles look alike.
	if c.scale >= halfWidth {
		c.scale = 2 * math.Floor(c.scale/2)
	}
	zoom := c.scale / halfWidth
	x := round(zoom*float64(bounds.Min.X) - (float64(size.X)-zoom*width)/2)
	y := round(zoom*top - (float64(size.Y)-zoom*height)/2)
	c.view = rect{Point{x, y}, Point{x + size.X, y + size.Y}}
}

// Zoom returns how many times larger than 8 by 2 cells a tile is drawn, as a whole
// number of at least 1.
func (c *Camera) Zoom() int { return max(1, int(c.scale/halfWidth)) }

// Locate returns the cell of the view just right of and below the middle of
// the top of the tile at p.
func (c *Camera) Locate(p Pos) Point {
	column, row := c.Project(float64(p.X), float64(p.Y), float64(p.Z))
	return Point{round(column), round(row)}
}

// Project returns where in the view a place is, given in tiles and levels. Whole
// numbers are the middles of tiles, and the top left corners of cells.
func (c *Camera) Project(x, y, z float64) (column, row float64) {
	columns, rows := c.Offset(x, y, z)
	return columns - float64(c.view.Min.X), rows + c.scale/halfWidth - float64(c.view.Min.Y)
}

// Offset returns how many columns and rows of the view a distance in tiles and
// levels spans.
func (c *Camera) Offset(x, y, z float64) (columns, rows float64) {
	return c.scale * (x - y), c.scale / halfWidth * (x + y - levelHeight*z)
}

func round(x float64) int { return int(math.Floor(x + 0.5)) }
