package view

import (
	"slices"

	"github.com/isotick/isotick/internal/loops"
	"github.com/isotick/isotick/tui/internal/demo"
)

const (
	// The stages are drawn at full size in these.
	fullStageWidth, fullStageRows = 76, 16
	// boardRows show the board with tiles of 16 columns by 4, and a gap under it.
	boardRows = 15
	// The code pane's width beside something else, and the most rows that it takes.
	codeWidth      = 74
	codeRows       = loops.MaxLines
	leastStageRows = 5
	// A tallWindow has rows for the code under a whole stage.
	tallWindow = 37
)

// layout gives each part of the screen its place. A part that is not shown has
// no height.
type layout struct {
	title, stage, caption, code, timeline, game, words, stats, hints box
	plan                                                             timelinePlan
	// listing is as much of the code as there is room for.
	listing []loops.Line
	// codeRows is how many rows that takes, or the user's own code in its place.
	codeRows int
}

// RoomIn says which panes fit a window at little cost to the stage.
func RoomIn(w Window) demo.Room {
	below := w.Height >= tallWindow && w.Width >= fullStageWidth
	beside := w.Height >= 24 && w.Width >= fullStageWidth+codeWidth+2
	return demo.Room{Code: !w.Bare && (below || beside), Meters: !w.Bare && w.Height >= 30}
}

func (v *View) layOut() {
	s, w := v.snap, v.window
	l := &v.layout
	*l = layout{stage: box{0, 0, w.Width, w.Height}}
	v.placeWords()

	showsCode := s.Settings.ShowsCode(RoomIn(w)) && len(s.Code.Lines)+len(s.Source.Lines) > 0
	// Long lines go under the stage, if the window is tall enough for that.
	spare, wanted := w.Width-2-MinWidth, paneWidth(&s.Source)
	beside := spare >= wanted || spare >= codeWidth && w.Height < tallWindow
	least, enough := leastStageRows, boardRows
	if showsCode && !beside {
		least = 3 + min(len(s.Code.Lines)+len(s.Source.Lines), 8)
		enough = leastStageRows + 1 + min(len(s.Code.Lines)+len(s.Source.Lines), codeRows)
	}
	v.placeTimeline(least, enough)
	if showsCode {
		l.placeCode(s, beside, min(spare, wanted))
	}
	// The caption goes between the stage and the panes under it, but under a split screen.
	l.caption.y = l.timeline.bottom()
	if len(s.Lanes) == 0 && (!showsCode || !beside) {
		l.caption.y = l.stage.bottom()
		l.code.y += l.caption.height
		l.timeline.y += l.caption.height
	}
}

// placeWords takes the title, and the rows at the bottom.
func (v *View) placeWords() {
	s, w, l := v.snap, v.window, &v.layout
	noteRows, captionRows := len(v.words.lines), len(v.caption.lines)
	switch {
	case s.Chapter != "":
		noteRows = 0
		captionRows = max(captionRows, 2)
	case w.Bare:
		noteRows = 0
	case w.Width < 80 && s.Caption == "":
		noteRows = max(noteRows, 2) // so that the stage keeps still when the words grow
	}
	if !w.Bare {
		l.title = l.stage.cutTop(1)
		l.hints = l.stage.cutBottom(min(1, len(s.Hints)))
		l.stats = l.stage.cutBottom(1)
	}
	if !w.Bare && w.Width < 80 { // a wider window has room for these beside other things
		l.game = l.stage.cutBottom(1)
	}
	l.words = l.stage.cutBottom(noteRows)
	if s.Chapter != "" || s.Caption != "" {
		l.caption = l.stage.cutBottom(captionRows)
	}
}

// placeTimeline shows it unasked from 80x24 up, unless a large map needs the rows.
func (v *View) placeTimeline(least, enough int) {
	s, w, l := v.snap, v.window, &v.layout
	meters := s.Settings.ShowsMeters(RoomIn(w))
	unasked := w.Width >= 80 && w.Height >= 24 && !w.Bare
	if w.Height < 30 && len(s.Lanes) == 0 && v.mapScrolls(box{width: w.Width, height: boardRows}) {
		unasked = false
	}
	if v.stageCount() > 0 && (meters || unasked) {
		if s.Settings.Split {
			least += 2 // for the heads
			enough += 2
		}
		l.plan = planTimeline(l.stage.height, least, enough, meters || v.showsMoved(), meters)
	}
	l.timeline = l.stage.cutBottom(l.plan.rows())
}

func (v *View) showsMoved() bool {
	if len(v.snap.Lanes) == 0 {
		return v.snap.Scene.ShowsMoved
	}
	return v.snap.Lanes[0].ShowsMoved || v.snap.Lanes[1].ShowsMoved
}

func (l *layout) placeCode(s *demo.Snapshot, beside bool, width int) {
	rows := l.stage.height
	if beside {
		rows += leastStageRows
	}
	if len(s.Source.Lines) > 0 {
		l.codeRows = min(fitSource(rows), l.stage.height)
	} else {
		l.listing = fitListing(s.Code.Lines, rows, l.stage.height)
		l.codeRows = len(l.listing)
	}
	padding := min(1, max(0, rows-l.codeRows-2-fullStageRows))
	switch {
	case l.codeRows == 0:
	case beside:
		column := l.stage.cutRight(width + 1)
		column.width--
		l.code = column.inset(0, max(0, column.height-l.codeRows-2)/2)
	default:
		l.code = l.stage.cutBottom(l.codeRows + 2*padding)
	}
}

// fitListing leaves the closing braces out, if the stage has more need of their rows.
func fitListing(lines []loops.Line, rows, most int) []loops.Line {
	if rows-len(lines) < leastStageRows {
		lines = slices.DeleteFunc(slices.Clone(lines), func(line loops.Line) bool { return line.Role == loops.Close })
	}
	if most <= len(lines) {
		return nil
	}
	return lines
}

// inside returns a pane less its padding, given the rows that it needs.
func inside(pane box, rows int) box { return pane.inset(1, min(1, (pane.height-rows)/2)) }
