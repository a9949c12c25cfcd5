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

// View draws in two layers: a backdrop of what changes a few times a second, and on a
// copy of that, what moves in every frame. It decides when each pane is drawn, and where.
type View struct {
	look              Look
	stages            []stage // one for each panel of the layout
	backdrop, picture canvas.Canvas
	drawnAt           time.Duration

	// What the backdrop was drawn from.
	window                Window
	theme                 *theme
	staging               *staging
	layout                layout
	words                 rowsOfWords
	news, advice, caption paragraph
	revision              int
	decided, compared     int
	moved                 bool
	verdict               string

	// What its figures were drawn from.
	figuresAt time.Duration
	timeline  *demo.Timeline
	cursor    mapgrid.Pos
	acc       box // where the stats line has the accumulator's figure
}

// New returns a view for a terminal with the given look.
func New(look Look) *View {
	v := &View{look: look}
	v.backdrop.ASCII = !look.Unicode
	return v
}

// Draw returns the picture of s, which is valid until the next call.
func (v *View) Draw(s *demo.Snapshot, w Window) *canvas.Canvas {
	if !w.Link.Limited {
		w.Link = link.Status{} // it is not shown, so a change in it is no news
	}
	stale := w != v.window || v.theme == nil || v.isStale(s)
	news := s.Subject().Timeline != v.timeline || s.Subject().Pose.Cursor != v.cursor
	redraw := stale || news || s.Now-v.figuresAt >= figurePeriod
	v.window = w
	if w.Width < MinWidth || w.Height < MinHeight {
		drawTooSmall(&v.picture, w)
		return &v.picture
	}
	// A racing game is a blur at any rate, and a dear one to send.
	if !redraw && s.Subject().Reading.Speed > blurSpeed && s.Now-v.drawnAt < newsPeriod/2 {
		return &v.picture
	}
	v.drawnAt = s.Now
	if stale || redraw && !v.onlyFiguresChange(s) {
		v.drawBackdrop(s)
	}
	if redraw {
		v.drawFigures(s)
	}
	v.picture.Copy(&v.backdrop)
	v.drawMoving(s)
	v.markUrgent()
	return &v.picture
}

// markUrgent names the cells that answer a key: the figures, and in the crossing the player and the verdict.
func (v *View) markUrgent() {
	l := &v.layout
	v.picture.Urgent = v.picture.Urgent[:0]
	mark := func(b box) {
		for y := b.y; y < b.bottom(); y++ {
			v.picture.Urgent = append(v.picture.Urgent, canvas.Span{Y: y, From: b.x, To: b.right()})
		}
	}
	for i := 0; i < len(v.stages) && v.staging.played; i++ {
		x, y := v.stages[i].ground.cursorSpot().cell()
		verdict := l.panels[i].verdict
		mark(box{x - 3, y - 1, 6, 2})
		mark(box{verdict.x - 1, verdict.y, narrowVerdict, verdict.height})
	}
	if isNarrow(v.window) { // the cursor's figure is beside the clock
		mark(l.clock)
	}
	mark(l.stats)
}

// stateOf returns what stage i shows.
func stateOf(s *demo.Snapshot, i int) *demo.LoopState {
	if len(s.Compared) == 0 {
		return &s.Scene
	}
	return &s.Compared[i]
}

// isStale reports whether the backdrop must be drawn anew.
func (v *View) isStale(s *demo.Snapshot) bool {
	if s.Revision != v.revision || len(s.Compared) != v.compared || showsMoved(s) != v.moved {
		return true
	}
	for i := range v.stages {
		if v.stages[i].isStale(stateOf(s, i)) {
			return true
		}
	}
	age := s.Now - v.figuresAt
	return age < 0 || age >= newsPeriod && v.results(s) != v.decided
}

// onlyFiguresChange reports whether the rest of the backdrop can outlast them.
func (v *View) onlyFiguresChange(s *demo.Snapshot) bool {
	if len(s.Compared) > 0 || v.staging.tied || v.staging.replayed || v.staging.tapped || showsFailure(&s.Scene) || len(v.stages) > 0 && v.stages[0].failing {
		return false
	}
	sameWords := wordsOf(s, v.look, v.staging, v.theme) == v.words
	verdict, _ := verdictOf(&s.Scene, v.staging, v.theme)
	clockFits := v.window.Bare || isNarrow(v.window) || len(padded(clockText(&s.Scene))) == v.layout.clock.width
	return (s.Chapter != "" || sameWords) && verdict[0] == v.verdict && clockFits
}

// results counts the trials that have been decided, and the taps of those that are running.
func (v *View) results(s *demo.Snapshot) (n int) {
	for i := range v.stages {
		n += stateOf(s, i).Score.Trials + len(stateOf(s, i).Trajectory.Taps)
	}
	return n
}

func (v *View) drawBackdrop(s *demo.Snapshot) {
	w, l := v.window, &v.layout
	v.theme = themeFor(v.look, s.Settings.Blocks)
	v.staging = stagingOf(s)
	v.words = wordsOf(s, v.look, v.staging, v.theme)
	v.news.wrap(v.words.news, w.Width-2, wrapNote)
	v.advice.wrap(v.words.advice, w.Width-2, wrapNote)
	v.caption.wrap(s.Caption, w.Width, balance)
	v.layout = layOut(s, w, &v.news, &v.advice, &v.caption)
	if l.codeAlone && s.Guide != nil && len(v.advice.lines) > 0 && !s.Paused && !s.Settings.SlowMotion { // the guide's steps need the stage
		v.advice.wrap("Press z to slow it, or press x for the game.", w.Width-2, wrapNote)
	}
	if len(v.stages) != len(l.panels) {
		v.stages = make([]stage, len(l.panels))
	}
	v.revision = s.Revision
	v.timeline = nil
	v.decided = v.results(s)
	v.compared = len(s.Compared)
	v.moved = showsMoved(s)
	verdict, _ := verdictOf(&s.Scene, v.staging, v.theme)
	v.verdict = verdict[0]

	v.backdrop.Clear(w.Width, w.Height)
	p := pane{&v.backdrop, v.theme, l.stage}
	if len(v.stages) > 0 {
		fill(p.canvas, p.area, p.theme.sky.Style)
	}
	for i := range v.stages {
		v.drawPanel(p, s, i)
	}
	switch {
	case l.codeAlone:
		drawCodeHead(p, s, l.chipRow())
	case s.Settings.SideBySide():
		v.drawShared(p, s)
	}
	drawCaption(p.at(l.caption), &v.caption)
	rows := l.note
	drawNote(p.at(rows.cutTop(min(rows.height, len(v.news.lines)))), &v.news, v.words.with, v.theme.badge)
	drawNote(p.at(rows), &v.advice, style{Attr: bold}, v.theme.keyChip)
	if l.score.height > 0 {
		p.canvas.Text(l.score.x, l.score.y, scoreOf(&s.Scene), style{})
	}
	if l.guide.height > 0 {
		drawGuide(p.at(l.guide), s.Guide)
	}
	if l.codeTitle.height > 0 {
		drawPaneTitle(p.at(l.codeTitle), "The game loop, as it runs")
	}
	if !w.Bare {
		drawTitle(p.at(l.title), s)
		drawHints(p.at(l.hints), s, w)
	}
}

func (v *View) drawPanel(p pane, s *demo.Snapshot, i int) {
	stage, at, state := &v.stages[i], v.layout.panels[i], stateOf(s, i)
	stage.drawGround(p.canvas, state, scenery{state.Stage, v.staging, at.stage, v.theme, v.window.Bare})
	if len(s.Compared) == 0 {
		drawSceneHead(stage, s, &v.layout)
	} else {
		drawSide(p, s, i, at)
	}
	stage.drawMarks(state)
	switch {
	case at.plot.height <= 0:
	case v.staging.tapped:
		drawTaps(p.at(at.plot), state)
	case !state.Stage.Own:
		drawOverview(p.at(at.plot), state.Stage.Map, state.Pose.Cursor)
	default:
		drawSwings(p.at(at.plot), state)
	}
}

// drawShared draws what several loops have in common, and the views that have no stage.
func (v *View) drawShared(p pane, s *demo.Snapshot) {
	if s.Settings.Compare {
		fill(p.canvas, p.area, p.theme.pane)
	}
	row := v.layout.chipRow()
	chips := row
	if s.Settings.Compare { // its heading matters more than the last of them
		chips = chips.cutRight(row.width - len("Given 160 ms "))
	}
	end := drawChips(p.at(chips), chipsOf(s))
	switch {
	case s.Settings.Compare:
		comparePane{p, s, v.staging}.draw(end)
	case comparesBlends(s, v.window):
		drawBlends(p, s)
	case row.x+len(v.staging.title) < end && !v.window.Bare:
		write(p.canvas, row.x, row.y, v.staging.title, style{Attr: bold})
	}
}

// drawFigures draws the panes that change a few times a second, each on a cleared place.
func (v *View) drawFigures(s *demo.Snapshot) {
	l, subject := &v.layout, s.Subject()
	p := pane{&v.backdrop, v.theme, l.code}
	v.figuresAt = s.Now
	v.acc = box{}
	v.cursor = subject.Pose.Cursor
	if v.timeline != subject.Timeline || l.plan.figures > 0 {
		v.timeline = subject.Timeline
		for i, at := range l.panels {
			drawTimeline(p.at(at.timeline), stateOf(s, i), l.plan)
		}
		if l.codeAlone {
			drawTimeline(p.at(l.timeline), subject, l.plan)
		}
	}
	switch {
	case len(l.listing) > 0:
		codePane{p, l.listing, &s.Code, subject}.draw()
	case l.code.height > 0:
		drawSource(p, &s.Source, subject.Loop.Name(), l.codeRows)
	}
	if !v.window.Bare {
		drawClock(p.at(l.clock), s, isNarrow(v.window), l.codeAlone)
		v.acc = drawStats(p.at(l.stats), s, !isNarrow(v.window))
	}
}

// drawMoving draws what can change in every frame.
func (v *View) drawMoving(s *demo.Snapshot) {
	l, subject := &v.layout, s.Subject()
	p := pane{&v.picture, v.theme, l.stage}
	for i := range v.stages {
		stage, state := &v.stages[i], stateOf(s, i)
		stage.drawSprites(p.canvas, state)
		drawKeys(p.at(stage.area), state, s.Paused || s.Settings.SlowMotion)
		drawFreeze(p.at(stage.area), &state.Reading)
	}
	// An accumulator that fills over several frames is drawn in each. Left to its turn, it
	// would meet a slow step at the same point every time.
	if !subject.Loop.Scripted && subject.Rate*6 <= s.Settings.FPS {
		drawAccumulator(p.at(v.acc), subject)
		codePane{p.at(l.code), l.listing, &s.Code, subject}.drawValues()
	}
	keys := l.stage
	switch {
	case l.codeAlone:
		keys = l.code
		drawKeys(p.at(l.code), subject, s.Paused || s.Settings.SlowMotion)
	case len(l.panels) == 1: // clear of any plot
		keys = l.panels[0].stage
	}
	drawPressed(p.at(keys), s.Pressed)
	if s.Help {
		drawHelp(p.at(box{0, 0, v.window.Width, v.window.Height}))
	}
}

func drawTooSmall(c *canvas.Canvas, w Window) {
	c.Clear(w.Width, w.Height)
	c.Urgent = nil
	lines := []string{
		"Window too small",
		fmt.Sprintf("%dx%d, needs %dx%d", w.Width, w.Height, MinWidth, MinHeight),
		"q quits",
	}
	top := max(0, w.Height-len(lines)) / 2
	for i, line := range lines {
		c.Text(max(0, w.Width-words.Width(line))/2, top+i, line, style{})
	}
}
