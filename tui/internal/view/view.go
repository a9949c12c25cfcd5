// Package view draws a demo.Snapshot on a canvas. It sees nothing else of the demo,
// so a picture can be drawn with no loop, and one snapshot in many windows.
package view

import (
	"fmt"
	"time"

	"github.com/isotick/isotick/tui/internal/canvas"
	"github.com/isotick/isotick/tui/internal/demo"
	"github.com/isotick/isotick/tui/internal/link"
)

// The smallest window that the demo can be drawn in.
const (
	MinWidth  = 60
	MinHeight = 18
)

const (
	// figurePeriod keeps figures still for long enough to read.
	figurePeriod = 250 * time.Millisecond
	// newsPeriod is how soon a score or a strip shows something new.
	newsPeriod = 60 * time.Millisecond
)

// Window is the terminal that a picture is for.
type Window struct {
	Width, Height int
	Link          link.Status
	// Status is a few words that stay on screen, such as whom a visitor follows.
	Status string
	// Bare leaves out the title, the hints and the figures.
	Bare bool
}

// View draws in two layers: a backdrop of what changes a few times a second,
// and on a copy of that, what moves in every frame.
type View struct {
	look  Look
	theme *theme

	// What is being drawn.
	snap   *demo.Snapshot
	window Window
	layout layout

	stages   []stage // the scene's, or one for each lane
	backdrop canvas.Canvas
	picture  canvas.Canvas

	// What the backdrop was drawn from.
	figuresAt time.Duration
	stripsAt  time.Duration
	revision  int
	status    string
	decided   int
	acc       accumulatorPlace
}

// New returns a view for a terminal with the given look.
func New(look Look) *View {
	v := &View{look: look}
	v.backdrop.ASCII = !look.Unicode
	return v
}

// Draw returns the picture of s, which is valid until the next call.
func (v *View) Draw(s *demo.Snapshot, w Window) *canvas.Canvas {
	v.snap = s
	v.window = w
	if w.Width < MinWidth || w.Height < MinHeight {
		v.layout = layout{}
		v.drawTooSmall()
		return &v.picture
	}
	redraw := v.refresh()
	if redraw {
		v.drawBackdrop()
	}
	if redraw || s.Now-v.stripsAt >= newsPeriod {
		v.stripsAt = s.Now
		v.drawStrips()
	}
	v.picture.Copy(&v.backdrop)

	for i := range v.stages {
		v.stages[i].drawSprites(&v.picture, v.run(i), s)
	}
	v.followAccumulator()
	v.drawPressed()
	v.drawHelp()
	return &v.picture
}

// run returns what stage i shows.
func (v *View) run(i int) *demo.Run {
	if len(v.snap.Lanes) == 0 {
		return &v.snap.Scene
	}
	return &v.snap.Lanes[i]
}

// refresh brings the theme, the layout and the stages up to date, and reports
// whether the backdrop must be drawn anew.
func (v *View) refresh() bool {
	s := v.snap
	theme, layout := themeFor(v.look, s.Settings.Blocks), layOut(s, v.window)
	changed := theme != v.theme || layout != v.layout
	v.theme = theme
	v.layout = layout

	if count := max(1, len(s.Lanes)); len(v.stages) != count {
		v.stages = make([]stage, count)
	}
	decided := 0
	for i := range v.stages {
		decided += v.run(i).Score.Trials
		if v.stages[i].update(v.run(i), s, v.stageArea(i), theme) {
			changed = true
		}
	}

	age := s.Now - v.figuresAt
	changed = changed || age < 0 || age >= figurePeriod || age >= newsPeriod && decided != v.decided
	changed = changed || s.Revision != v.revision || v.window.Status != v.status
	if changed {
		v.figuresAt = s.Now
		v.revision = s.Revision
		v.decided = decided
		v.status = v.window.Status
	}
	return changed
}

func (v *View) stageArea(i int) box {
	if len(v.snap.Lanes) == 0 {
		return v.layout.stage
	}
	return v.lane(i).stage
}

func (v *View) drawBackdrop() {
	v.backdrop.Clear(v.window.Width, v.window.Height)
	v.acc = accumulatorPlace{}
	for i := range v.stages {
		v.stages[i].drawScenery(&v.backdrop)
	}
	if len(v.snap.Lanes) == 0 {
		v.drawSceneLabels()
	} else {
		v.drawLaneLabels()
	}
	v.drawTimelineLabels()
	v.drawCode()
	v.drawCaption()
	if !v.window.Bare {
		v.drawTitle()
		v.drawStats()
		v.drawNote()
	}
}

func (v *View) drawTooSmall() {
	w := v.window
	v.picture.Clear(w.Width, w.Height)
	lines := []string{
		"Window too small",
		fmt.Sprintf("%dx%d, needs %dx%d", w.Width, w.Height, MinWidth, MinHeight),
		"q quits",
	}
	top := max(0, w.Height-len(lines)) / 2
	for i, line := range lines {
		v.picture.Text(max(0, w.Width-canvas.Width(line))/2, top+i, line, style{})
	}
}

// right draws text so that it ends just before column end, and returns its start.
func right(c *canvas.Canvas, end, y int, text string, s style) int {
	x := end - canvas.Width(text)
	c.Text(x, y, text, s)
	return x
}
