package view

import (
	"github.com/isotick/isotick/internal/catalog"
	"github.com/isotick/isotick/tui/internal/demo"
)

const (
	footerRows  = 4
	captionRows = 2
	// The stages are drawn at full size in these.
	fullStageWidth, fullStageRows = 76, 16
	// The code pane's width beside the stage, and the most rows that it takes.
	codeWidth = 72
	codeRows  = catalog.MaxLines + 1
)

// box is a rectangle of cells.
type box struct{ x, y, width, height int }

func (b box) right() int  { return b.x + b.width }
func (b box) bottom() int { return b.y + b.height }

func (b box) holds(x, y int) bool { return x >= b.x && x < b.right() && y >= b.y && y < b.bottom() }

// cutBottom takes rows off b, and returns them.
func (b *box) cutBottom(rows int) box {
	b.height -= rows
	return box{b.x, b.bottom(), b.width, rows}
}

// layout gives each part of the screen its place. A part that is not shown has
// no height.
type layout struct {
	stage, code, timeline box
	stats, words          int // the first row of the figures, and of the text
}

func layOut(s *demo.Snapshot, w Window) layout {
	var l layout
	l.stage = box{0, 1, w.Width, w.Height - 1 - footerRows}
	// A note goes above the figures; a caption, like a subtitle, below them.
	l.words = l.stage.bottom()
	l.stats = l.words + 1
	if s.Chapter != "" {
		l.stats = l.stage.bottom()
		l.words = w.Height - captionRows
	}
	if w.Bare {
		l.stage = box{0, 0, w.Width, w.Height}
		if s.Chapter != "" {
			l.stage.cutBottom(captionRows)
		}
	}

	paneRows := 0
	if s.Settings.ShowsCode(RoomForCode(w)) {
		paneRows = len(s.Code.Lines) + 1
	}
	beside := paneRows > 0 && codeGoesBeside(w)
	spare := l.stage.height
	if !beside {
		spare -= paneRows
	}
	// The stage needs its rows more than the timeline does.
	if len(s.Lanes) == 0 && !w.Bare && (paneRows == 0 || spare >= fullStageRows+3) {
		l.timeline = l.stage.cutBottom(timelineRows(w.Height))
	}

	switch {
	case beside:
		l.stage.width -= codeWidth + 2
		l.code = box{w.Width - codeWidth, l.stage.y + (l.stage.height-paneRows)/2, codeWidth, paneRows}
	case paneRows > 0 && spare > fullStageRows+timelineRows(w.Height):
		l.code = l.stage.cutBottom(paneRows + 1) // with a gap above
		l.code.y++
		l.code.height--
	case paneRows > 0:
		l.code = l.stage.cutBottom(paneRows)
	}
	return l
}

// timelineRows has a row each for updates and judder, and the rest for frame times.
func timelineRows(height int) int { return 3 + min(2, max(0, height-40)/5) }

// RoomForCode reports whether the code pane fits a window at no cost to the stage.
func RoomForCode(w Window) bool {
	rows := w.Height - 1 - footerRows - timelineRows(w.Height)
	below := rows-codeRows-2 >= fullStageRows && w.Width >= fullStageWidth
	beside := w.Width-codeWidth-2 >= fullStageWidth && rows >= fullStageRows
	return !w.Bare && (below || beside)
}

// codeGoesBeside picks the place that leaves the larger stage.
func codeGoesBeside(w Window) bool {
	rows := w.Height - 1 - footerRows - timelineRows(w.Height)
	size := func(width, height int) int { return min(width*fullStageRows, height*fullStageWidth) }
	return size(w.Width-codeWidth-2, rows) > size(w.Width, max(rows-codeRows-2, fullStageRows/2))
}
