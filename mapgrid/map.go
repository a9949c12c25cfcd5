// Package mapgrid holds a map of tiles, the rules for moving over it, its file
// formats, and the isometric projection and camera that show it.
package mapgrid

// MaxSide is the most tiles that a map has in either direction.
const MaxSide = 1024

// Tile is a height from 0 to 9, Water or Hole.
type Tile int8

// The tiles that nothing can stand on.
const (
	Water Tile = -1
	Hole  Tile = -2
)

const maxHeight = 9

// Height returns the level of the tile's top. Water lies at level 0.
func (t Tile) Height() int { return max(0, int(t)) }

// Pos is a tile's column and row, and its height.
type Pos struct{ X, Y, Z int }

// Direction is one move to a neighbouring tile.
type Direction uint8

// The moves, named for the keys that make them.
const (
	Up    Direction = iota // y-1
	Down                   // y+1
	Left                   // x-1
	Right                  // x+1
)

// Map is a grid of tiles. It never changes, so any number of games can share it.
type Map struct {
	name   string
	rows   [][]Tile
	start  Pos
	relief Relief
}

// newMap returns false if the rows hold no tile to stand on.
func newMap(name string, rows [][]Tile) (*Map, bool) {
	m := &Map{name: name, rows: rows}
	m.relief = reliefOf(m)
	centre := Pos{X: m.relief.Width / 2, Y: len(rows) / 2}

	nearest := -1
	for y, row := range rows {
		for x, tile := range row {
			dx, dy := x-centre.X, y-centre.Y
			d := dx*dx + dy*dy
			if tile >= 0 && (nearest < 0 || d < nearest) {
				m.start = Pos{x, y, tile.Height()}
				nearest = d
			}
		}
	}
	return m, nearest >= 0
}

// Name returns the title in the map's file, or else the file's name.
func (m *Map) Name() string { return m.name }

// Start returns the land nearest to the middle of the map.
func (m *Map) Start() Pos { return m.start }

// Relief describes the map as a whole.
func (m *Map) Relief() *Relief { return &m.relief }

// At returns the tile at x, y. Everything outside the map is a Hole.
func (m *Map) At(x, y int) Tile {
	if y < 0 || y >= len(m.rows) || x < 0 || x >= len(m.rows[y]) {
		return Hole
	}
	return m.rows[y][x]
}

// Move returns the position one tile from p, or p itself if that is not land.
func (m *Map) Move(p Pos, d Direction) Pos {
	x, y := p.X, p.Y
	switch d {
	case Up:
		y--
	case Down:
		y++
	case Left:
		x--
	case Right:
		x++
	}
	if tile := m.At(x, y); tile >= 0 {
		return Pos{x, y, tile.Height()}
	}
	return p
}
