package view

import (
	"math"

	"github.com/isotick/isotick/engine/world"
	"github.com/isotick/isotick/mapgrid"
)

// A survey is what the view needs to know of a user's map as a whole.
type survey struct {
	of              *world.Stage
	width, length   int // in tiles
	lowest, highest int
	peak            mapgrid.Pos
	// terrace is how many tiles a walk goes on average before the height changes. It
	// is 0 for a map of few heights, whose plains are meant as plains.
	terrace float64
	// The outermost tiles of the picture, and the hindmost of each height.
	left, right, front mapgrid.Pos
	back               [10]mapgrid.Pos
	heights            int // how many it has
	has                [10]bool
}

func newSurvey(stage *world.Stage) *survey {
	start := stage.Origin
	m := &survey{of: stage, lowest: start.Z, highest: start.Z, peak: start, left: start, right: start, front: start}
	tiles, changes := 0, 0
	for y := range mapgrid.MaxSide {
		for x := range mapgrid.MaxSide {
			tile := stage.Map.At(x, y)
			if tile == mapgrid.Hole {
				continue
			}
			m.add(mapgrid.Pos{X: x, Y: y, Z: tile.Height()})
			tiles++
			if tile != stage.Map.At(x-1, y) {
				changes++
			}
			if tile != stage.Map.At(x, y-1) {
				changes++
			}
		}
	}
	if m.heights > 5 {
		m.terrace = float64(tiles) / float64(changes)
	}
	return m
}

func (m *survey) add(at mapgrid.Pos) {
	m.width = max(m.width, at.X+1)
	m.length = max(m.length, at.Y+1)
	m.lowest = min(m.lowest, at.Z)
	if at.Z > m.highest {
		m.highest = at.Z
		m.peak = at
	}
	if at.X-at.Y < m.left.X-m.left.Y {
		m.left = at
	}
	if at.X-at.Y > m.right.X-m.right.Y {
		m.right = at
	}
	if at.X+at.Y > m.front.X+m.front.Y {
		m.front = at
	}
	if !m.has[at.Z] {
		m.has[at.Z] = true
		m.heights++
		m.back[at.Z] = at
	}
	if back := m.back[at.Z]; at.X+at.Y < back.X+back.Y {
		m.back[at.Z] = at
	}
}

// corners returns the top left and the bottom right of the map's picture.
func (m *survey) corners(p *projection) (first, last spot) {
	of := func(tile mapgrid.Pos) spot { return p.ofPoint(m.of.Point(tile)) }
	first = spot{of(m.left).x - p.across, math.Inf(1)}
	for height, tile := range m.back {
		if m.has[height] {
			first.y = min(first.y, of(tile).y-p.down)
		}
	}
	foot := mapgrid.Pos{X: m.front.X, Y: m.front.Y}
	return first, spot{of(m.right).x + p.across, of(foot).y + p.down}
}
