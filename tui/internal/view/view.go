// Package view draws a demo.Snapshot on a canvas. It sees nothing else of the demo,
// so a picture can be drawn with no loop, and one snapshot in many windows.
package view

import (
	"fmt"
	"time"

	"github.com/isotick/isotick/internal/words"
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

const (
	// figurePeriod keeps figures still for long enough to read.
	figurePeriod = 250 * time.Millisecond
	// newsPeriod is how soon a score shows something new.
	newsPeriod = 60 * time.Millisecond
	// blurSpeed is how many times too fast a game must run for its body to be a blur.
	blurSpeed = 4
)

// Window is the terminal that a picture is for.
type Window struct {
	Width, Height int
	Link          link.Status
	// Status is a few words that stay on screen, such as whom a visitor follows.
	Status string
	// Bare leaves out the title, the hints, the figures and an idle cursor.
	Bare bool
}

// View draws in two layers: a backdrop of what changes a few times a second,
// and on a copy of that, what moves in every frame.
type View struct {
	look Look

	// What is being drawn.
	snap           *demo.Snapshot
	window         Window
	theme          *theme
	how            *staging
	words, caption paragraph
	layout         layout

	stages   []stage // the scene's, or one for each side; the compare view has none
	backdrop canvas.Canvas
	picture  canvas.Canvas

	// What the backdrop was drawn from.
	figuresAt    time.Duration
	drawnAt      time.Duration
	revision     int
	decided      int
	timeline     *demo.Timeline
	cursor       mapgrid.Pos
	moved        bool
	clockWidth   int // of the figures in the top right corner, or 0
	verdictShown string
	acc          box // where the stats line has the accumulator's figure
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
	if !w.Link.Limited {
		w.Link = link.Status{} // it is not shown, so a change in it is no news
	}
	stale := w != v.window || v.theme == nil || v.isStale()
	news := s.Subject().Timeline != v.timeline || s.Subject().Pose.Cursor != v.cursor
	redraw := stale || news || s.Now-v.figuresAt >= figurePeriod
	v.window = w
	if w.Width < MinWidth || w.Height < MinHeight {
		v.drawTooSmall()
		return &v.picture
	}
	// A racing game is a blur at any rate, and a dear one to send.
	if !redraw && s.Subject().Reading.Speed > blurSpeed && s.Now-v.drawnAt < newsPeriod/2 {
		return &v.picture
	}
	v.drawnAt = s.Now
	if stale || redraw && !v.onlyFiguresChange() {
		v.drawBackdrop()
	}
	if redraw {
		v.drawFigurePanes()
	}
	v.picture.Copy(&v.backdrop)

	for i := range v.stages {
		v.stages[i].drawSprites(&v.picture, v.run(i))
		v.drawKeys(i)
		v.drawFreeze(i)
	}
	v.followAccumulator()
	v.drawPressed()
	v.drawHelp()
	return &v.picture
}

func (v *View) stageCount() int {
	if v.snap.Settings.Compare || v.comparesBlends() {
		return 0
	}
	return max(1, len(v.snap.Lanes))
}

// run returns what stage i shows, and panel where.
func (v *View) run(i int) *demo.Run {
	if len(v.snap.Lanes) == 0 {
		return &v.snap.Scene
	}
	return &v.snap.Lanes[i]
}

func (v *View) panel(i int) panel {
	if len(v.snap.Lanes) == 0 {
		return v.scenePanel()
	}
	return v.lanePanel(i)
}

// isStale reports whether the backdrop must be drawn anew.
func (v *View) isStale() bool {
	s := v.snap
	if s.Revision != v.revision || len(v.stages) != v.stageCount() || v.showsMoved() != v.moved {
		return true
	}
	for i := range v.stages {
		if v.stages[i].isStale(v.run(i)) {
			return true
		}
	}
	age := s.Now - v.figuresAt
	return age < 0 || age >= newsPeriod && v.results() != v.decided
}

// onlyFiguresChange reports whether the rest of the backdrop can outlast them.
func (v *View) onlyFiguresChange() bool {
	s := v.snap
	if len(s.Lanes) > 0 {
		return false
	}
	note, _ := v.note()
	verdict, _ := v.verdict(&s.Scene)
	sameWords := (s.Chapter != "" || note == v.words.text) && verdict[0] == v.verdictShown && v.widthOfClock() == v.clockWidth
	return !v.how.tied && !v.how.replayed && !v.how.tapped && !showsFailure(&s.Scene) && !v.stages[0].failing && sameWords
}

// results counts the trials that have been decided, and the taps of those that are running.
func (v *View) results() (n int) {
	for i := range v.stages {
		n += v.run(i).Score.Trials + len(v.run(i).Course.Taps)
	}
	return n
}

func (v *View) drawBackdrop() {
	s := v.snap
	if len(v.stages) != v.stageCount() {
		v.stages = make([]stage, v.stageCount())
	}
	v.revision = s.Revision
	v.timeline = nil
	v.decided = v.results()
	v.theme = themeFor(v.look, s.Settings.Blocks)
	v.how = stagings[s.Settings.Experiment.Name()]
	v.wrapWords()
	v.moved = v.showsMoved()
	verdict, _ := v.verdict(&s.Scene)
	v.verdictShown = verdict[0]
	v.layOut()
	v.clockWidth = v.widthOfClock()

	v.backdrop.Clear(v.window.Width, v.window.Height)
	for i := range v.stages {
		v.drawPanel(i)
	}
	switch {
	case s.Settings.Compare:
		v.drawCompare()
	case v.comparesBlends():
		v.drawBlends()
	case s.Settings.Split:
		v.drawSplitHeading()
	}
	v.drawCaption()
	v.drawWords()
	if !v.window.Bare {
		v.drawTitle()
		v.drawHints()
	}
}

// drawFigurePanes draws the parts of the backdrop that are figures, each on a cleared place.
func (v *View) drawFigurePanes() {
	v.figuresAt = v.snap.Now
	v.acc = box{}
	v.cursor = v.snap.Subject().Pose.Cursor
	if v.timeline != v.snap.Subject().Timeline || v.layout.plan.figures > 0 {
		v.timeline = v.snap.Subject().Timeline
		for i := range v.stages {
			v.drawTimeline(v.run(i), v.panel(i).timeline, v.layout.plan)
		}
	}
	v.drawCode()
	if !v.window.Bare {
		v.drawGame()
		v.drawStats()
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
		v.picture.Text(max(0, w.Width-words.Width(line))/2, top+i, line, style{})
	}
}
