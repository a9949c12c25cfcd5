package mapgrid

import (
	"image"
	"math"
)

// A Camera shows a map in a window, and scrolls to follow a cursor. The origin of its
// Projection is the map's Start.
type Camera struct {
	Projection
	m      *Map
	placed bool // Follow has been called
}

// NewCamera shows the whole of a map in a window of some columns and rows, if its tiles
// can then be large. Otherwise it picks a size at which some of the map's slopes are in view.
func NewCamera(m *Map, columns, rows int) Camera {
	const usual, largest = 6, 20 // columns across
	c := Camera{m: m}
	across := float64(largest)
	for ; across > usual; across -= 2 {
		c.zoom(across)
		width, height := c.Size()
		if width <= float64(columns) && height <= float64(rows) {
			break
		}
	}
	const levelsInView = 4
	for across > 1 && float64(columns)/(2*across) < levelsInView*m.relief.terrace {
		across = max(1, across-2)
	}
	c.zoom(across)
	return c
}

// zoom makes levels taller where they are few or far between, and so hide little.
func (c *Camera) zoom(across float64) {
	c.Across = across
	c.Down = across / Slope
	c.Up = max(1, math.Floor(c.Down))
	if c.m.relief.Highest <= 3 || c.m.relief.terrace > 0 && across < Slope {
		c.Up = max(2, math.Ceil(c.Down))
	}
}

// Size returns the columns and rows that the whole map would take.
func (c *Camera) Size() (width, height float64) {
	left, top, right, bottom := c.edges()
	return right - left, bottom - top
}

// Follow keeps the cursor in a window. The view stays still until the cursor nears its
// rim, so that most moves change few cells.
func (c *Camera) Follow(cursor Pos, window image.Rectangle) {
	const marginColumns, marginRows = 14, 4
	shift := func(low, high, first, last, at, margin float64) float64 {
		margin = min(margin, (high-low)/3)
		switch {
		case last-first <= high-low:
			return math.Round((low+high)/2 - (first+last)/2)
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
	start := c.m.start
	return c.Project(float64(tile.X-start.X), float64(tile.Y-start.Y), float64(tile.Z-start.Z))
}

// edges returns those of the map's picture.
func (c *Camera) edges() (left, top, right, bottom float64) {
	r := &c.m.relief
	left, _ = c.locate(r.left)
	right, _ = c.locate(r.right)
	_, bottom = c.locate(Pos{X: r.front.X, Y: r.front.Y})
	top = math.Inf(1)
	for _, tile := range r.back {
		_, row := c.locate(tile)
		top = min(top, row)
	}
	return left - c.Across, top - c.Down, right + c.Across, bottom + c.Down
}
