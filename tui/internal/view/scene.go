package view

import (
	"fmt"
	"math"
	"unicode/utf8"

	"github.com/isotick/isotick/engine/lab"
	"github.com/isotick/isotick/engine/world"
	"github.com/isotick/isotick/mapgrid"
	"github.com/isotick/isotick/tui/internal/canvas"
)

// drawScene draws the map, with its labels in the corners that it leaves free.
func (v *View) drawScene(m *Model, r *lab.Reading) {
	c, l, t := &v.backdrop, &v.layout, &v.theme
	v.terrain.draw(c, l.stage)
	v.drawTimelineLabels(m)
	v.verdicts = append(v.verdicts, r.Verdict)

	c.Text(0, l.stage, canvas.Cut(v.mapName, l.width/3), t.dim)
	s := &m.Settings
	right(c, l.width, l.stage, fmt.Sprintf("rate %d/s", s.Rate), t.dim)
	right(c, l.width, l.stage+1, "backlog "+s.Backlog.String(), t.dim)

	bottom := l.timeline - 1
	c.Text(c.Text(0, bottom-1, t.smallBall[0], v.ballStyle(0)), bottom-1, " ball", t.dim)
	c.Text(c.Text(0, bottom, "( )", t.ghost), bottom, " ghost", t.dim)
	right(c, l.width, bottom-1, "drift "+signed(r.Drift), t.dim)
	text, color := v.verdict(r)
	right(c, l.width, bottom, text, color)
}

func (v *View) ballStyle(i int) style {
	if v.verdicts[i] == lab.Astray {
		return v.theme.astray
	}
	return v.theme.ball
}

// drawSprites draws what moves, over the terrain, so that none of it is hidden.
func (v *View) drawSprites(m *Model) {
	t, camera, pose := &v.theme, v.terrain.camera, m.Scene.Pose
	zoom := camera.Zoom()

	ball := t.smallBall
	if zoom > 1 {
		ball = t.largeBall
	}
	width := utf8.RuneCountInString(ball[0])
	shadow := v.place(world.Point{X: pose.Ball.X, Y: pose.Ball.Y})
	for i := range (width + 1) / 2 {
		v.sprite(shadow.X-width/4+i, shadow.Y, t.shadow, t.shade)
	}

	marker := camera.Locate(pose.Cursor)
	marker.Y -= 1 + zoom + int((1+pose.Bob())*0.99*float64(zoom))
	for x := marker.X - 1; x <= marker.X; x++ {
		v.sprite(x, marker.Y, '@', t.cursor)
	}

	ghost, at := v.place(m.Scene.Ghost), v.place(pose.Ball)
	for y := range ball {
		v.sprite(ghost.X-width/2-1, ghost.Y-y, '(', t.ghost)
		v.sprite(ghost.X+(width+1)/2, ghost.Y-y, ')', t.ghost)
	}
	for y, row := range ball {
		x, s := at.X-width/2, v.ballStyle(0)
		if t.solid && y > 0 {
			s.Attr |= canvas.Reverse
		}
		for _, glyph := range row {
			v.sprite(x, at.Y+y+1-len(ball), glyph, s)
			x++
		}
	}
}

// place returns the cell of the stage at a point of the ball's world. That world
// is centred in the view, so the ball stays in sight on a map of any size.
func (v *View) place(p world.Point) mapgrid.Point {
	camera, l := v.terrain.camera, &v.layout
	columns, rows := camera.Offset(p.X, p.Y, p.Z)
	middle := float64(l.timeline-l.stage)/2 + 1.5*float64(camera.Zoom()) // leaves room to hop
	return mapgrid.Point{X: int(math.Floor(float64(l.width)/2 + columns)), Y: int(math.Floor(middle + rows))}
}

// sprite draws a glyph on the stage, keeping the terrain's colour behind it.
func (v *View) sprite(x, y int, glyph rune, s style) {
	l := &v.layout
	x, y = max(0, min(x, l.width-1)), max(0, min(y, l.timeline-l.stage-1))
	if s.Bg == 0 {
		s.Bg = v.terrain.behind(x, y)
	}
	if s.Bg != 0 && (s.Fg == v.theme.ball.Fg || s.Fg == v.theme.ghost.Fg) {
		s.Fg = inkOn(s.Bg) // text colours would get lost on the land
	}
	v.picture.Set(x, l.stage+y, glyph, s)
}
