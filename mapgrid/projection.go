package mapgrid

// Slope is how many columns a tile's edge runs for each row, as `_.-"` does.
const Slope = 4

// A Projection is an isometric view on a grid of characters. Whole columns and rows
// are the top left corners of cells.
type Projection struct {
	// Column and Row are where the origin appears.
	Column, Row float64
	// One tile along x is Across columns to the right and Down rows down. Along y it
	// is as far to the left. One level of height is Up rows up.
	Across, Down, Up float64
}

// Project returns where a place appears, given in tiles and levels from the origin.
func (p *Projection) Project(x, y, height float64) (column, row float64) {
	column = p.Column + p.Across*(x-y)
	row = p.Row + p.Down*(x+y) - p.Up*height
	return column, row
}

// Unproject undoes Project, for a place at height 0.
func (p *Projection) Unproject(column, row float64) (x, y float64) {
	across := (column - p.Column) / p.Across
	down := (row - p.Row) / p.Down
	return (down + across) / 2, (down - across) / 2
}

// Gridded reports whether tiles are of a shape and size to be outlined one by one.
func (p *Projection) Gridded() bool { return p.Across == Slope*p.Down && p.Across >= Slope }
