package mapgrid

const maxZoom = 4

// Camera picks the part of a map's picture that a window shows.
type Camera struct {
	m    *Map
	view rect
	zoom int
}

// NewCamera returns a camera on m with an empty view. Call Follow next.
func NewCamera(m *Map) *Camera { return &Camera{m: m, zoom: 1} }

// Follow keeps p in a view of the given size, and reports whether the view
// changed. A map that fits is centred and enlarged. On a larger one, the view
// stays still until p nears its rim, so that most moves change few cells.
func (c *Camera) Follow(p Pos, size Point) bool {
	before, bounds := *c, c.m.bounds
	whole := bounds.size()
	c.zoom = max(1, min(size.X/whole.X, size.Y/whole.Y, maxZoom))
	resized, at := size != before.view.size(), project(p)

	follow := func(view, size, low, high, at, margin int) int {
		low, high, at = low*c.zoom, high*c.zoom, at*c.zoom
		if high-low <= size {
			return low - (size-(high-low)+1)/2
		}
		if margin = min(margin, size/3); resized || at < view+margin || at >= view+size-margin {
			// Centre on it, but show no more sky than its marker needs.
			return min(max(low, min(at-size/2, high-size)), at-margin)
		}
		return view
	}
	x := follow(c.view.Min.X, size.X, bounds.Min.X, bounds.Max.X, at.X, 2*halfWidth)
	y := follow(c.view.Min.Y, size.Y, bounds.Min.Y, bounds.Max.Y, at.Y, 4)
	c.view = rect{Point{x, y}, Point{x + size.X, y + size.Y}}
	return *c != before
}

// Zoom returns how many times larger than 8 by 2 cells a tile is drawn.
func (c *Camera) Zoom() int { return c.zoom }

// Locate returns the cell of the view just right of and below the middle of
// the top of the tile at p.
func (c *Camera) Locate(p Pos) Point {
	at := project(p)
	return Point{at.X*c.zoom - c.view.Min.X, at.Y*c.zoom - c.view.Min.Y}
}

// Offset returns how many columns and rows of the view a distance in tiles and
// levels spans.
func (c *Camera) Offset(x, y, z float64) (columns, rows float64) {
	zoom := float64(c.zoom)
	return zoom * halfWidth * (x - y), zoom * (x + y - levelHeight*z)
}
