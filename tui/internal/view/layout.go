package view

import (
	"slices"

	"github.com/isotick/isotick/internal/loops"
	"github.com/isotick/isotick/tui/internal/demo"
)

const (
	// The stages are drawn at full size in these.
	fullStageWidth, fullStageRows = 76, 16
	// footerRows has the words, the game's figures, the stats and the hints.
	footerRows = 5
	// The code pane's width beside something else, and the most rows that it takes.
	codeWidth      = 74
	codeRows       = loops.MaxLines
	leastStageRows = 5
	// meterRows has three strips and the lesser figures.
	meterRows, leastMeterWidth = 4, 44
)

// layout gives each part of the screen its place. A part that is not shown has
// no height.
type layout struct {
	title, stage, caption, code, meters, words, game, stats, hints box
	// listing is as much of the code as there is room for.
	listing []loops.Line
	// codeRows is how many rows that takes, or the user's own code in its place.
	codeRows int
}

// RoomIn says which panes fit a window at little cost to the stage.
func RoomIn(w Window) demo.Room {
	spare := w.Height - 1 - footerRows - fullStageRows
	below := spare >= codeRows+meterRows && w.Width >= fullStageWidth
	beside := w.Width-codeWidth-2 >= fullStageWidth && spare >= 2
	return demo.Room{Code: !w.Bare && (below || beside), Meters: !w.Bare && spare >= 2*meterRows}
}

// layOut takes the number of lines in the note and in the caption.
func layOut(s *demo.Snapshot, w Window, noteRows, captionRows int) layout {
	l := layout{stage: box{0, 0, w.Width, w.Height}}
	room := RoomIn(w)
	showsCode := s.Settings.ShowsCode(room) && len(s.Code.Lines)+len(s.Source.Lines) > 0
	if !w.Bare {
		l.title = l.stage.cutTop(1)
		if len(s.Hints) > 0 {
			l.hints = l.stage.cutBottom(1)
		}
		l.stats = l.stage.cutBottom(1)
		l.game = l.stage.cutBottom(1)
	}
	// A row to spare keeps the stage still when the words grow, and parts them from
	// the figures. The code and the small lanes need it more.
	crowded := w.Height < 30 && (showsCode || s.Settings.Compare) && w.Width >= 80
	switch {
	case s.Chapter != "":
		noteRows = 0
		captionRows = max(captionRows, 2)
	case w.Bare:
		noteRows = 0
	case !crowded && s.Caption == "":
		noteRows = max(noteRows, 2)
	}
	l.words = l.stage.cutBottom(noteRows)
	if s.Chapter != "" || s.Caption != "" {
		l.caption = l.stage.cutBottom(captionRows)
	}
	switch {
	case !showsCode:
	case len(s.Source.Lines) > 0:
		l.codeRows = fitSource(l.stage.height)
	default:
		l.listing = fitListing(s.Code.Lines, l.stage.height)
		l.codeRows = len(l.listing)
	}

	meters := 0
	if s.Settings.ShowsMeters(room) && len(s.Lanes) == 0 {
		meters = meterRows
	}
	l.placePanes(l.codeRows, meters)
	if l.stage.width == w.Width { // the caption goes between the stage and any panes under it
		l.caption.y = l.stage.bottom()
		l.code.y += l.caption.height
		l.meters.y += l.caption.height
	}
	return l
}

// fitListing leaves the closing braces out, if the stage has more need of their rows.
func fitListing(lines []loops.Line, rows int) []loops.Line {
	if rows-len(lines) < leastStageRows {
		lines = slices.DeleteFunc(slices.Clone(lines), func(line loops.Line) bool { return line.Role == loops.Close })
	}
	if rows <= len(lines) {
		return nil
	}
	return lines
}

// placePanes takes the rows of the code and the meters where that leaves the largest stage.
func (l *layout) placePanes(code, meters int) {
	const paddingRows = 2
	spare := l.stage.height - fullStageRows - code - paddingRows
	if l.stage.width-2 < codeWidth+leastMeterWidth {
		spare -= meterRows + paddingRows // they cannot go beside the code
	}
	padding := 0
	if spare > meterRows {
		padding = 1
	}
	rows := l.stage.height
	stageWidth := func(width, rows int) int { return min(width, slope*rows) }
	switch {
	case code == 0:
	case stageWidth(l.stage.width-codeWidth-2, rows-meters) > max(stageWidth(l.stage.width, rows-code-3), MinWidth):
		column := l.stage.cutRight(codeWidth + 1)
		column.width--
		column.cutTop((column.height - code - 2) / 2)
		l.code = column.cutTop(code + 2)
		if column.height > meters {
			column.cutTop(1)
			l.meters = column.cutTop(meters)
			return
		}
	default:
		l.code = l.stage.cutBottom(code+2*padding).inset(padding, 0)
		if meters > 0 && l.code.width >= codeWidth+leastMeterWidth {
			l.meters = l.code.cutRight(l.code.width - max(codeWidth, l.code.width*2/5))
			l.code.width--
			return
		}
	}
	if meters > 0 && l.stage.height-meters >= leastStageRows {
		l.stage.cutBottom(padding)
		l.meters = l.stage.cutBottom(meters+2*padding).inset(padding, 0)
	}
}
