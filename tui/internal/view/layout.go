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
	snap   *demo.Snapshot
	window Window

	title, stage, caption, code, timeline, note, stats, hints box
	// clock has the frame and the time. It is a row of its own in a narrow window, with the
	// cursor's figure too, and otherwise the stage's top right corner.
	clock  box
	panels []panel // the scene's, or one for each side; the compare view has none
	plan   timelinePlan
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

func isNarrow(w Window) bool { return w.Width < 80 }

func stageCount(s *demo.Snapshot, w Window) int {
	if s.Settings.Compare || comparesBlends(s, w) {
		return 0
	}
	return max(1, len(s.Compared))
}

// layOut takes the rows that the note and the caption need.
func layOut(s *demo.Snapshot, w Window, noteRows, captionRows int) layout {
	l := layout{snap: s, window: w, stage: box{0, 0, w.Width, w.Height}}
	l.placeWords(noteRows, captionRows)

	showsCode := s.Settings.ShowsCode(RoomIn(w)) && len(s.Code.Lines)+len(s.Source.Lines) > 0
	// Long lines go under the stage, if the window is tall enough for that.
	spare, wanted := w.Width-2-MinWidth, paneWidth(&s.Source)
	beside := spare >= wanted || spare >= codeWidth && w.Height < tallWindow
	least, enough := leastStageRows, boardRows
	if showsCode && !beside {
		least = 3 + min(len(s.Code.Lines)+len(s.Source.Lines), 8)
		enough = leastStageRows + 1 + min(len(s.Code.Lines)+len(s.Source.Lines), codeRows)
	}
	l.placeTimeline(least, enough)
	if showsCode {
		l.placeCode(beside, min(spare, wanted))
	}
	// The caption goes between the stage and the panes under it, but under a split screen.
	l.caption.y = l.timeline.bottom()
	if len(s.Compared) == 0 && (!showsCode || !beside) {
		l.caption.y = l.stage.bottom()
		l.code.y += l.caption.height
		l.timeline.y += l.caption.height
	}
	if !w.Bare && !isNarrow(w) {
		width := len(clockText(s.Subject())) + 1
		l.clock = box{l.stage.right() - width, l.topRow(), width, 1}
	}
	l.placePanels()
	return l
}

// placeWords takes the title, and the rows at the bottom.
func (l *layout) placeWords(noteRows, captionRows int) {
	s, w := l.snap, l.window
	switch {
	case s.Chapter != "":
		noteRows = 0
		captionRows = max(captionRows, 2)
	case w.Bare:
		noteRows = 0
	case isNarrow(w) && s.Caption == "":
		noteRows = max(noteRows, 2) // so that the stage keeps still when the words grow
	}
	if !w.Bare {
		l.title = l.stage.cutTop(1)
		l.hints = l.stage.cutBottom(min(1, len(s.Hints)))
		l.stats = l.stage.cutBottom(1)
	}
	if !w.Bare && isNarrow(w) {
		l.clock = l.stage.cutBottom(1)
	}
	l.note = l.stage.cutBottom(noteRows)
	if s.Chapter != "" || s.Caption != "" {
		l.caption = l.stage.cutBottom(captionRows)
	}
}

// placeTimeline shows it unasked from 80x24 up, unless a large map needs the rows.
func (l *layout) placeTimeline(least, enough int) {
	s, w := l.snap, l.window
	meters := s.Settings.ShowsMeters(RoomIn(w))
	unasked := !isNarrow(w) && w.Height >= 24 && !w.Bare
	if w.Height < 30 && len(s.Compared) == 0 && mapScrolls(s.Subject().Stage, box{width: w.Width, height: boardRows}) {
		unasked = false
	}
	if stageCount(s, w) > 0 && (meters || unasked) {
		if s.Settings.Split {
			least += 2 // for the heads
			enough += 2
		}
		l.plan = planTimeline(l.stage.height, least, enough, meters || showsMoved(s), meters)
	}
	l.timeline = l.stage.cutBottom(l.plan.rows())
}

func showsMoved(s *demo.Snapshot) bool {
	if len(s.Compared) == 0 {
		return s.Scene.ShowsMoved
	}
	return s.Compared[0].ShowsMoved || s.Compared[1].ShowsMoved
}

func (l *layout) placeCode(beside bool, width int) {
	s, rows := l.snap, l.stage.height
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

// chipRow returns the top row of the stage, up to the clock.
func (l *layout) chipRow() box {
	row := l.stage.inset(1, 0)
	if l.clock.y == row.y {
		row.cutRight(l.clock.width)
	}
	return row
}
