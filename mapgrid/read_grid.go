package mapgrid

import (
	"fmt"
	"math"
)

// level is a cell as its file has it: a height on any scale, or one of the two
// values below. No height is infinite.
type level float64

var (
	holeLevel  = level(math.Inf(-1))
	waterLevel = level(math.Inf(1))
)

func (l level) isHeight() bool { return l != holeLevel && l != waterLevel }

// isTile reports whether l can be a Tile as it is.
func (l level) isTile() bool {
	return !l.isHeight() || l >= 0 && l <= maxHeight && l == level(math.Trunc(float64(l)))
}

// grid is a map as its file has it.
type grid struct {
	title string
	rows  [][]level
	// scaled is set if the heights are not on the scale of tiles.
	scaled bool
}

// tiles returns the map's rows, and a note if their heights were scaled.
func (g *grid) tiles() (rows [][]Tile, note string) {
	low := level(0)
	high := level(maxHeight)
	if g.scaled {
		low, high = g.heightRange()
		note = fmt.Sprintf("heights from %.7g to %.7g were scaled to 0-%d", low, high, maxHeight)
		if low == high {
			note = fmt.Sprintf("every height is %.7g, and was scaled to 0", low)
		}
	}
	for _, levels := range g.rows {
		row := make([]Tile, len(levels))
		for x, l := range levels {
			row[x] = l.tile(low, high)
		}
		rows = append(rows, row)
	}
	return rows, note
}

func (g *grid) heightRange() (low, high level) {
	low = math.MaxFloat64
	high = -math.MaxFloat64
	for _, row := range g.rows {
		for _, l := range row {
			if l.isHeight() {
				low = min(low, l)
				high = max(high, l)
			}
		}
	}
	return low, high
}

// tile gives the height low 0, and high the most that a tile can have.
func (l level) tile(low, high level) Tile {
	switch l {
	case holeLevel:
		return Hole
	case waterLevel:
		return Water
	case low:
		return 0
	}
	return Tile(math.Round(float64((l - low) / (high - low) * maxHeight)))
}
