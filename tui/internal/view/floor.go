package view

import (
	"math"
	"slices"

	"github.com/isotick/isotick/mapgrid"
)

// paintFloor stands in for the camera's Paint where tiles are so small that several
// meet in one cell. It paints a level stage as flat land and water, with no grid.
func (s *stage) paintFloor() {
	cells := s.area.width * s.area.height
	s.faces = slices.Grow(s.faces[:0], cells)[:cells]
	for i := range s.faces {
		x, y := float64(i%s.area.width)+0.5, float64(i/s.area.width)
		cell := mapgrid.Cell{Above: s.floorAt(x, y), Below: s.floorAt(x, y+1)}
		// An edge is as high as the quarters of the cell that are under it.
		for cell.Above != cell.Below && cell.Edge < 3 && s.floorAt(x, y+0.75-float64(cell.Edge)/4) == cell.Below {
			cell.Edge++
		}
		s.faces[i] = cell
	}
}

// unproject returns the place on level 0 of the map that a place of the view shows.
func (s *stage) unproject(column, row float64) (x, y float64) {
	zeroColumn, zeroRow := s.camera.Project(0, 0, 0)
	columnsPerTile, rowsPerTile := s.camera.Offset(1, 0, 0)
	across, down := (column-zeroColumn)/columnsPerTile, (row-zeroRow)/rowsPerTile
	return (down + across) / 2, (down - across) / 2
}

func (s *stage) floorAt(column, row float64) mapgrid.Face {
	x, y := s.unproject(column, row)
	tile := s.of.Map.At(int(math.Round(x)), int(math.Round(y)))
	if tile == mapgrid.Hole {
		return mapgrid.Face{}
	}
	return mapgrid.Face{Side: mapgrid.Top, Tile: tile, X: math.MaxInt16, Y: math.MaxInt16}
}
