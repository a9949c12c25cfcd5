package view

import (
	"image"

	"github.com/isotick/isotick/internal/world"
	"github.com/isotick/isotick/mapgrid"
	"github.com/isotick/isotick/tui/internal/canvas"
	"github.com/isotick/isotick/tui/internal/demo"
)

// scenery is all that a stage's ground depends on, but for the cursor.
type scenery struct {
	board   *world.Stage
	staging *staging
	area    box
	theme   *theme
	// bare leaves out an idle cursor.
	bare bool
}

// A ground is the floor of a stage, and the camera that shows it. It is painted again
// only when its scenery or the cursor changes.
type ground struct {
	scenery
	mapgrid.Camera
	cursor      mapgrid.Pos
	cursorInUse bool

	cells canvas.Canvas
	uses  []use
	// cars has the pixels of a car on each road, for the crossing in blocks.
	cars [len(world.Roads)][]pixel
}

// update paints the ground, if it must.
func (g *ground) update(to scenery, state *demo.LoopState) {
	fresh := to != g.scenery
	moved := g.cursorHasMoved(state)
	g.scenery = to
	g.cursor = state.Pose.Cursor
	g.cursorInUse = state.CursorInUse
	before := g.Projection
	g.aim(fresh)
	if g.staging.played { // its ground does not show the cursor
		moved = g.Projection != before
	}
	if !fresh && !moved {
		return
	}
	g.cells.Clear(g.area.width, g.area.height)
	g.uses = make([]use, g.area.width*g.area.height)
	switch {
	case g.staging.played:
		g.paintRoads()
	case g.staging.angle == isometric:
		g.paintIsometric()
	default:
		g.paintFlat()
	}
}

func (g *ground) cursorHasMoved(state *demo.LoopState) bool {
	return state.Pose.Cursor != g.cursor || state.CursorInUse != g.cursorInUse
}

func (g *ground) aim(fresh bool) {
	open := g.area
	switch {
	case g.staging.played:
		g.aimAtRoads()
		return
	case g.staging.angle != isometric:
		g.Projection = g.flatProjection()
		return
	case g.inSpace():
		g.aimAtOrbit()
		return
	case g.board.Own:
		g.Camera = mapgrid.WholeCamera(g.board.Map, open.width, open.height)
	case fresh:
		g.Camera = mapgrid.NewCamera(g.board.Map, open.width, open.height)
	}
	g.Follow(g.cursor, image.Rect(open.x, open.y, open.right(), open.bottom()))
}

// aimAtOrbit fills the area with the orbit, and the room that a ball needs to stray from it.
func (g *ground) aimAtOrbit() {
	const tilesAcross = 4.7
	down := min(float64(g.area.height)/tilesAcross, float64(g.area.width)/tilesAcross/2)
	g.Camera = mapgrid.WholeCamera(g.board.Map, g.area.width, g.area.height)
	g.Base = 0
	g.Projection = mapgrid.Projection{Across: min(float64(g.area.width)/tilesAcross, mapgrid.Slope*down), Down: down}
	middle := g.locate(world.Point{})
	g.Column = float64(g.area.x) + float64(g.area.width)/2 - middle.x
	g.Row = float64(g.area.y) + float64(g.area.height)/2 - middle.y
}

// locate returns where a place appears.
func (g *ground) locate(p world.Point) spot {
	x, y, height := g.board.Tiles(p)
	if g.staging.angle != isometric {
		return spot{g.Column + g.Across*x, g.Row + g.Down*y - g.Up*height}
	}
	column, row := g.Project(x, y, height)
	return spot{column, row}
}

// place returns where the body is drawn when it is at p. That is in the area, however far a
// bad loop has flung it.
func (g *ground) place(p world.Point) spot {
	const lift = 0.01 // so that it stands on a solid, and not in it
	area := g.area
	if g.staging.angle != fromTheSide && !g.staging.tied { // on the floor
		p.Z = -float64(g.board.Map.Start().Z)
	}
	at := g.locate(p)
	if !g.board.Own && !g.staging.tied { // the ball keeps to the middle, while a map may scroll under it
		down := min(float64(area.height)/14, float64(area.width)/48)
		at.x = float64(area.x+area.width/2) + mapgrid.Slope*down*(p.X-p.Y)
		at.y = float64(area.y+area.height/2) + down*(p.X+p.Y)
	}
	if g.staging.walled {
		at = g.clearOfWall(at, p, 0.5)
	}
	at.x = max(float64(area.x)+1.5, min(at.x, float64(area.right())-1.5))
	at.y = max(float64(area.y), min(at.y, float64(area.bottom()))-lift)
	return at
}

// clearOfWall keeps a mark of some radius on the side of the wall that p is on. To the physics, the body is a point.
func (g *ground) clearOfWall(at spot, p world.Point, radius float64) spot {
	solid, cells := &g.board.Solids[0], g.solidBox()
	if p.Y >= solid.Max.Y {
		at.x = min(at.x, float64(cells.x)-radius)
	} else if p.Y < solid.Min.Y {
		at.x = max(at.x, float64(cells.right())+radius)
	}
	return at
}

// showsCursor leaves it out of an experiment that it has no part in, until it is moved.
func (g *ground) showsCursor() bool {
	return g.staging.tied || g.cursorInUse || !g.board.Own && !g.bare
}

func (g *ground) cursorSpot() spot { return g.locate(g.board.Point(g.cursor)) }

// closeIn enlarges a view from above, until some places fill it. Round things are then round.
func (g *ground) closeIn(places []world.Point) {
	const cellShape, most = 2.2, 2.6
	g.Across = cellShape * g.Down
	low, high := g.locate(places[0]), g.locate(places[0])
	for _, p := range places {
		at := g.locate(p)
		low = spot{min(low.x, at.x), min(low.y, at.y)}
		high = spot{max(high.x, at.x), max(high.y, at.y)}
	}
	width, height := float64(g.area.width), float64(g.area.height)
	zoom := min(most, 0.5*width/(high.x-low.x), 0.9*height/(high.y-low.y))
	middle := low.toward(high, 0.5)
	g.Across *= zoom
	g.Down *= zoom
	g.Column = float64(g.area.x) + width/2 + zoom*(g.Column-middle.x)
	g.Row = float64(g.area.y) + height/2 + zoom*(g.Row-middle.y)
}
