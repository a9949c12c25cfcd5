package view

import (
	"slices"

	"github.com/isotick/isotick/internal/loops"
	"github.com/isotick/isotick/internal/words"
	"github.com/isotick/isotick/tui/internal/demo"
)

const (
	// The stages are drawn at full size in these.
	fullStageWidth, fullStageRows = 76, 16
	// boardRows show the board with tiles of 16 columns by 4, and a gap under it.
	boardRows = 15
	// The code pane's width beside something else, and the most rows that it takes.
	codeWidth      = 74
	leastCodeWidth = 62
	// wideStage is the width that a stage takes before the code beside it grows.
	wideStage      = 97
	codeRows       = loops.MaxLines
	leastStageRows = 5
	// playableRows is the lowest stage that is worth having above the code.
	playableRows = 9
	// A tallWindow has rows for the code under a whole stage.
	tallWindow = 37
	// A spaciousWindow can spare blank rows between its parts.
	spaciousWindow = 42
)

// layout gives each part of the screen its place. A part that is not shown has
// no height.
type layout struct {
	snap   *demo.Snapshot
	window Window

	title, stage, caption, codeTitle, code, timeline, note, score, guide, stats, hints box
	// clock has the frame and the time. It is a row of its own in a narrow window, with the
	// cursor's figure too, and otherwise the stage's top right corner.
	clock  box
	panels []panel // the scene's, or one for each side; the compare view has none
	plan   timelinePlan
	// listing is as much of the code as there is room for.
	listing []loops.Line
	// codeRows is how many rows that takes, or the user's own code in its place.
	codeRows int
	// codeAlone is set if the code has taken the stage's place, and left it only a row for a head.
	codeAlone bool
}

// RoomIn says which panes fit a window at little cost to the stage.
func RoomIn(w Window) demo.Room {
	below := w.Height >= tallWindow && w.Width >= fullStageWidth
	beside := w.Height >= 24 && w.Width >= fullStageWidth+codeWidth+2
	return demo.Room{Code: !w.Bare && (below || beside)}
}

func isNarrow(w Window) bool { return w.Width < 80 }

// isStacked reports whether one side of a split screen is above the other. A cell is twice as tall as it is wide.
func (l *layout) isStacked() bool {
	upright := 2*l.window.Height > l.window.Width && l.window.Height >= tallWindow
	return upright && l.stageCount() == 2
}

func (l *layout) stageCount() int {
	if l.snap.Settings.Compare || comparesBlends(l.snap, l.window) || l.codeAlone {
		return 0
	}
	return max(1, len(l.snap.Compared))
}

// layOut takes the words at the top, wrapped to the window.
func layOut(s *demo.Snapshot, w Window, news, advice, caption *paragraph) layout {
	l := layout{snap: s, window: w, stage: box{0, 0, w.Width, w.Height}}
	l.placeWords(len(news.lines)+len(advice.lines), len(caption.lines))
	l.placeScore(len(news.lines), advice)

	lines := len(s.Code.Lines) + len(s.Source.Lines)
	showsCode := s.Settings.ShowsCode(RoomIn(w)) && lines > 0
	// Long lines go under the stage, if the window is tall enough for that.
	spare, wanted := w.Width-2-MinWidth, paneWidth(&s.Source)
	if len(s.Source.Lines) == 0 {
		wanted = max(leastCodeWidth, min(w.Width-wideStage, codeWidth))
	}
	beside := spare >= max(wanted, codeWidth) || spare >= codeWidth && w.Height < tallWindow
	switch {
	case !showsCode:
		l.placeTimeline(leastStageRows, boardRows)
	case beside:
		l.placeTimeline(leastStageRows, boardRows)
		l.placeCodeBeside(min(spare, wanted))
	default:
		l.placeCodeBelow()
	}
	if showsCode && (l.stage.height < 1 || l.codeRows > l.code.height) { // a long caption has taken its rows
		without := *s
		without.Settings.Code = demo.Off
		return layOut(&without, w, news, advice, caption)
	}
	l.placeGuide()
	if !w.Bare && !isNarrow(w) {
		width := len(padded(clockText(s.Subject())))
		l.clock = box{l.stage.right() - width, l.stage.y, width, 1}
	}
	l.placePanels()
	return l
}

// placeWords takes the rows at the top and at the bottom.
func (l *layout) placeWords(noteRows, captionRows int) {
	s, w := l.snap, l.window
	switch {
	case s.Chapter != "":
		noteRows = 0
		captionRows = max(captionRows, 2)
	case w.Bare:
		noteRows = 0
	case isNarrow(w) && s.Caption == "":
		noteRows = max(noteRows, 3) // so that the stage keeps still when the words grow
	default:
		noteRows = max(noteRows, 2)
	}
	if !w.Bare {
		l.title = l.stage.cutTop(1)
		l.hints = l.stage.cutBottom(min(1, len(s.Hints)))
		l.stats = l.stage.cutBottom(1)
	}
	if !w.Bare && isNarrow(w) {
		l.clock = l.stage.cutBottom(1)
	}
	gap := 0
	if w.Height >= spaciousWindow && captionRows+noteRows > 0 {
		gap = 1
	}
	l.stage.cutTop(gap)
	l.caption = l.stage.cutTop(captionRows)
	l.note = l.stage.cutTop(noteRows)
	l.stage.cutTop(gap)
}

// placeScore puts the crossing's score at the end of the note's last row, if the words leave room.
func (l *layout) placeScore(newsRows int, advice *paragraph) {
	s, rows := l.snap, l.note
	if !stagingOf(s).played || s.Settings.SideBySide() || rows.height <= 0 {
		return
	}
	width := len(scoreOf(&s.Scene)) + 1
	isFree := newsRows+len(advice.lines) < rows.height
	fits := len(advice.lines) == 1 && words.Width(advice.lines[0])+width+2 < rows.width
	if isFree || fits {
		l.score = box{rows.right() - width, rows.bottom() - 1, width, 1}
	}
}

// placeTimeline shows it unasked from 80x24 up.
func (l *layout) placeTimeline(least, enough int) {
	s, w := l.snap, l.window
	asked := s.Settings.Meters == demo.On
	unasked := !isNarrow(w) && w.Height >= 24 && !w.Bare
	roomy := w.Height >= 30 && !w.Bare
	if l.codeAlone || l.stageCount() > 0 && (asked || unasked || roomy) {
		rows := l.stage.height
		if l.stageCount() == 2 {
			rows -= 2 // for the heads
		}
		if l.isStacked() { // each side has a timeline of its own
			rows = rows/2 - 1
		}
		moved := asked || showsMoved(s)
		figures := asked || moved && roomy && s.Settings.Meters == demo.Auto
		l.plan = planTimeline(rows, least, enough, moved, figures)
	}
	if l.isStacked() {
		return
	}
	l.timeline = l.stage.cutBottom(l.plan.rows())
	if w.Height >= spaciousWindow && l.timeline.height > 0 && len(s.Compared) == 0 {
		l.stage.cutBottom(1)
	}
}

// placeGuide puts the guide's list under code that stands beside the stage, or else in a
// column of its own, if the window has room for either.
func (l *layout) placeGuide() {
	s := l.snap
	if s.Guide == nil || s.Settings.Split || l.window.Bare || l.codeAlone {
		return
	}
	rows := len(s.Guide.Steps) + guideMargin
	switch {
	case l.code.x > 0 && l.stage.height >= l.code.height+guideMargin+rows:
		l.guide = box{l.code.x, l.stage.y, l.code.width, l.stage.height}
		l.stage.cutRight(1)
		l.codeTitle = l.guide.cutTop(guideMargin - 1)
		l.code = l.guide.cutTop(l.code.height)
	case l.code.x == 0 && l.stage.height >= fullStageRows && l.stage.width >= fullStageWidth+guideWidth:
		l.guide = l.stage.cutRight(guideWidth)
		l.guide.x++
		l.guide.width--
	}
}

func showsMoved(s *demo.Snapshot) bool {
	if len(s.Compared) == 0 {
		return s.Scene.ShowsMoved
	}
	return s.Compared[0].ShowsMoved || s.Compared[1].ShowsMoved
}

func (l *layout) placeCodeBeside(width int) {
	l.fitCode(l.stage.height)
	column := l.stage.cutRight(width + 1)
	column.x++
	column.width--
	l.code = column.inset(0, max(0, column.height-l.codeRows-2)/2)
}

// placeCodeBelow leaves the stage out, if there is no room for both it and the code.
func (l *layout) placeCodeBelow() {
	const leastTimeline = 3
	s := l.snap
	least, needed := len(s.Code.Lines), len(s.Code.Lines)+leastTimeline
	if len(s.Source.Lines) > 0 { // whoever edits a loop wants to see the game, more than the timeline
		least = max(leastSourceRows, min(1+len(s.Source.Lines), usualSourceRows))
		needed = leastSourceRows
	}
	stageRows := playableRows
	if s.Settings.Split {
		stageRows += 2
	}
	if !s.Settings.Compare && l.stage.height < stageRows+needed {
		l.placeCodeAlone(least)
		return
	}
	l.placeTimeline(playableRows+least, playableRows+1+max(least, min(len(s.Source.Lines), codeRows)))
	if s.Settings.Compare {
		stageRows = leastStageRows
	}
	l.fitCode(max(leastSourceRows, l.stage.height-stageRows))
	padding := min(1, max(0, l.stage.height-l.codeRows-2-fullStageRows))
	l.code = l.stage.cutBottom(l.codeRows + 2*padding)
}

// placeCodeAlone gives the stage's place to the code, and the timeline any rows beyond those wanted.
func (l *layout) placeCodeAlone(rows int) {
	const head, padding = 1, 2
	l.codeAlone = true
	l.score = box{}
	l.fitCode(0) // which gives a listing's fewest rows
	fewest := max(l.codeRows, min(rows, len(l.snap.Source.Lines)))
	l.placeTimeline(head+fewest, head+rows+padding)
	if l.stage.height > head+rows+padding+1 { // a gap parts the code from the timeline
		l.stage.cutBottom(1)
	}
	l.code = l.stage.cutBottom(l.stage.height - head)
	l.fitCode(l.code.height)
}

// fitCode takes as much of the code as fits some rows. A listing first does without its closing braces.
func (l *layout) fitCode(rows int) {
	l.listing = l.snap.Code.Lines
	if len(l.listing) > rows {
		l.listing = slices.DeleteFunc(slices.Clone(l.listing), func(line loops.Line) bool { return line.Role == loops.Close })
	}
	l.codeRows = len(l.listing)
	if len(l.snap.Source.Lines) > 0 {
		l.codeRows = min(rows, codeRows)
	}
}

// inside returns a pane less its padding, given the rows that it needs.
func inside(pane box, rows int) box { return pane.inset(1, min(1, (pane.height-rows)/2)) }

// chipRow returns the top row of the stage, up to the clock.
func (l *layout) chipRow() box {
	row := l.stage.inset(1, 0)
	if l.clock.y == row.y {
		row.cutRight(l.clock.width - 1)
	}
	return row
}
