package mapgrid

import (
	"image"
	"math"
)

// A Camera shows a map in a window, and scrolls to follow a cursor. The origin of its
// Projection is the middle of tile 0,0 at height 0.
type Camera struct {
	Projection
	// Base is how many rows the land reaches below height 0.
	Base   float64
	m      *Map
	placed bool // Follow has been called
}

// NewCamera shows the whole of a map in a window of some columns and rows, if its tiles
// can then be told apart. Otherwise it picks a size at which some of the map's slopes are in view.
func NewCamera(m *Map, columns, rows int) Camera {
	const usual, levelsInView = 2 * Slope, 4
	c := WholeCamera(m, columns, rows)
	if c.Gridded() {
		return c
	}
	across := float64(usual)
	for across > 1 && float64(columns)/(2*across) < levelsInView*m.relief.terrace {
		across /= 2
	}
	c.zoom(across)
	if m.relief.Highest <= 3 || m.relief.terrace > 0 && across < Slope { // levels that are few or far apart hide little
		c.Up = 2
	}
	return c
}

// WholeCamera shows the whole of a map, however small that makes its tiles. Those that are too
// small to outline are flattened, to make the most of the window's width.
func WholeCamera(m *Map, columns, rows int) Camera {
	const largest, flattest = 32, 6
	c := Camera{m: m}
	for across := largest; across >= Slope; across -= 2 { // even, so that lines cross cleanly
		c.zoom(float64(across))
		if c.Fits(columns, rows) {
			return c
		}
	}
	width, height := c.Size()
	c.Down *= min(1, float64(rows)/height)
	c.Up = c.Down
	c.Base = c.Down
	c.Across = min(c.Across*float64(columns)/width, flattest*c.Down)
	return c
}

func (c *Camera) zoom(across float64) {
	c.Across = across
	c.Down = across / Slope
	c.Base = math.Ceil(c.Down / 2)
	c.Up = c.Base
}

// Fits reports whether the whole map can be in a window at once.
func (c *Camera) Fits(columns, rows int) bool {
	width, height := c.Size()
	return width <= float64(columns) && height <= float64(rows)
}

// Size returns the columns and rows that the whole map would take.
func (c *Camera) Size() (width, height float64) {
	left, top, right, bottom := c.edges()
	return right - left, bottom - top
}

// Foot returns the row under the front of the land.
func (c *Camera) Foot() float64 {
	_, _, _, bottom := c.edges()
	return bottom
}

// Follow keeps the cursor in a window. The view stays still until the cursor nears its
// rim, so that most moves change few cells.
func (c *Camera) Follow(cursor Pos, window image.Rectangle) {
	const marginColumns, marginRows = 14, 4
	shift := func(low, high, first, last, at, margin float64) float64 {
		margin = min(margin, (high-low)/3)
		switch {
		case last-first <= high-low+0.01:
			return low + math.Round((high-low-last+first)/2-0.25) - first
		case !c.placed || at < low+margin || at > high-margin:
			// Centre on the cursor, but show no more sky than its marker needs.
			centred := max(high-last, min((low+high)/2-at, low-first))
			return math.Round(max(centred, low+margin-at))
		}
		return 0
	}
	left, top, right, bottom := c.edges()
	column, row := c.locate(cursor)
	c.Column += shift(float64(window.Min.X), float64(window.Max.X), left, right, column, marginColumns)
	c.Row += shift(float64(window.Min.Y), float64(window.Max.Y), top, bottom, row, marginRows)
	c.placed = true
}

// locate returns where the middle of a tile's top appears.
func (c *Camera) locate(tile Pos) (column, row float64) {
	return c.Project(float64(tile.X), float64(tile.Y), float64(tile.Z))
}

// edges returns those of the map's picture. A tile at y 0 stands for its whole diagonal.
func (c *Camera) edges() (left, top, right, bottom float64) {
	r := &c.m.relief
	left, _ = c.locate(Pos{X: r.left})
	right, _ = c.locate(Pos{X: r.right})
	_, bottom = c.locate(Pos{X: r.front})
	top = math.Inf(1)
	for height, back := range r.back {
		_, row := c.locate(Pos{X: back, Z: height})
		top = min(top, row)
	}
	return left - c.Across, top - c.Down, right + c.Across, bottom + c.Down + c.Base
}
