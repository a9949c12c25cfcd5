// Package view draws the demo on a canvas. It reads the game and changes
// nothing in it.
package view

import (
	"fmt"
	"time"

	"github.com/isotick/isotick/engine/lab"
	"github.com/isotick/isotick/mapgrid"
	"github.com/isotick/isotick/tui/internal/canvas"
	"github.com/isotick/isotick/tui/internal/demo"
	"github.com/isotick/isotick/tui/internal/link"
)

// The smallest window that the demo can be drawn in.
const (
	MinWidth  = 60
	MinHeight = 18
)

// Figures change slowly enough to read. Strips gain a few frames at a time,
// which looks the same and costs fewer bytes.
const (
	figurePeriod = 250 * time.Millisecond
	stripPeriod  = 60 * time.Millisecond
)

// Window is the terminal that a picture is for.
type Window struct {
	Width, Height int
	Link          link.Status
}

// Model is a snapshot in a window.
type Model struct {
	*demo.Snapshot
	Window
}

// subject returns the run that the figures describe.
func (m *Model) subject() *demo.Run {
	for i := range m.Lanes {
		if m.Lanes[i].Name == m.Settings.Strategy.Name() {
			return &m.Lanes[i]
		}
	}
	return &m.Scene
}

// View draws in two layers: a backdrop of what changes a few times a second,
// and on a copy of that, what moves in every frame.
type View struct {
	theme    theme
	terrain  terrain
	mapName  string
	revision int
	layout   layout
	backdrop canvas.Canvas
	picture  canvas.Canvas

	figuresAt, stripsAt time.Duration
	verdicts            []lab.Verdict // of the scene, or of each lane
	accX, accWidth      int           // where the accumulator's figure is
	barX                int           // and its bar, if that is shown
}

// layout gives the first row of each part of the screen.
type layout struct {
	width                   int
	stage, timeline, footer int
	stats, words            int // in the footer: two rows of figures, and the text
}

func layOut(m *Model) layout {
	l := layout{width: m.Width, stage: 1, footer: m.Height - 4}
	if l.timeline = l.footer; len(m.Lanes) == 0 {
		l.timeline -= 2 + min(2, max(0, m.Height-36)/5)
	}
	// A note goes above the figures; a caption, like a subtitle, below them.
	if l.words, l.stats = l.footer, l.footer+1; m.Chapter != "" {
		l.stats, l.words = l.footer, l.footer+2
	}
	return l
}

// New returns a view of a game on m.
func New(look Look) *View {
	v := &View{theme: themeFor(look)}
	v.backdrop.ASCII = !look.Unicode
	return v
}

// Draw returns the picture of m, which is valid until the next call.
func (v *View) Draw(s *demo.Snapshot, w Window) *canvas.Canvas {
	m := &Model{s, w}
	if v.terrain.camera == nil {
		v.mapName = s.Map.Name()
		v.terrain = terrain{theme: &v.theme, camera: mapgrid.NewCamera(s.Map)}
	}
	if m.Width < MinWidth || m.Height < MinHeight {
		v.layout = layout{}
		v.drawTooSmall(m)
		return &v.picture
	}
	l, cursor := layOut(m), m.Scene.Pose.Cursor
	moved := v.terrain.follow(cursor, l.width, l.timeline-l.stage)
	redraw := m.Revision != v.revision || moved || l != v.layout || m.Now-v.figuresAt >= figurePeriod
	if redraw {
		v.layout, v.figuresAt, v.revision = l, m.Now, m.Revision
		v.drawBackdrop(m)
	}
	if redraw || m.Now-v.stripsAt >= stripPeriod {
		v.stripsAt = m.Now
		v.drawStrips(m)
	}

	v.picture.Copy(&v.backdrop)
	if len(m.Lanes) == 0 {
		v.drawSprites(m)
	} else {
		v.drawLaneBalls(m)
	}
	// The accumulator is worth following only where it fills over several frames.
	if m.Settings.Rate*6 <= m.Settings.FPS {
		stats := m.subject().Stats
		v.followAccumulator(&stats)
	}
	v.drawPressed(m)
	v.drawHelp(m)
	return &v.picture
}

func (v *View) drawBackdrop(m *Model) {
	v.backdrop.Clear(m.Width, m.Height)
	v.verdicts = v.verdicts[:0]
	reading := m.subject().Reading
	if len(m.Lanes) == 0 {
		v.drawScene(m, &reading)
	} else {
		v.drawLanes(m)
	}
	v.drawTitle(m)
	v.drawStats(m, &reading)
	v.drawWords(m, &reading)
}

func (v *View) drawTooSmall(m *Model) {
	v.picture.Clear(m.Width, m.Height)
	lines := []string{
		"Window too small",
		fmt.Sprintf("%dx%d, needs %dx%d", m.Width, m.Height, MinWidth, MinHeight),
		"q quits",
	}
	for i, line := range lines {
		v.picture.Text(max(0, m.Width-canvas.Width(line))/2, max(0, m.Height-len(lines))/2+i, line, style{})
	}
}

// right draws text so that it ends just before column end, and returns its start.
func right(c *canvas.Canvas, end, y int, text string, s style) int {
	x := end - canvas.Width(text)
	c.Text(x, y, text, s)
	return x
}
