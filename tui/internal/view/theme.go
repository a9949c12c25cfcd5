package view

import (
	"github.com/isotick/isotick/tui/internal/canvas"
)

// Look is what a terminal can show.
type Look struct {
	// Colors is 0, 8 or 256.
	Colors  int
	Unicode bool
	// KeptPlainBy names the flag or variable that rules blocks out, if the user gave one.
	KeptPlainBy string
	// Wide is set where block characters are likely to take two columns.
	Wide bool
	// Light is set if the background is known to be light, as a film's can be.
	Light bool
}

// CanDrawBlocks reports whether asking for blocks changes the picture.
func (l Look) CanDrawBlocks() bool { return l.Colors >= 256 && l.Unicode }

type style = canvas.Style

type solidKind int

const (
	brick solidKind = iota
	rock
	peg
	solidKinds
)

// theme holds every colour. What lies on the terminal's own background is in middle
// tones, so that it reads on dark and light alike.
type theme struct {
	blocks bool

	dim, key, good, warn, bad, keyword, call style
	// These bring a background.
	bar, pane, litLine, caption, keyChip, chosen, badge, passed, failed style

	// The timeline's blocks. Neighbours take a pair's styles by turns, and have brackets
	// too where colours cannot set them apart.
	hues                              [2]hue
	idleFrame, longUpdate             [2]style
	longFrame, dropped, skipped, owed style
	brackets                          bool

	body, astray, ghost, ghostMark, coil, course, lost, ideal, cause, label, cursor, idleCursor style
	cursorTile, idleTile, boardCursor                                                           style
	// A trail's marks fade from the first style to the second.
	trail, boardTrail [2]style

	grid, quietGrid, rim, pegRim             style
	floor, quietBoard, water, ring, bullseye canvas.Cell
	heights                                  [10]canvas.Cell
	cliffs                                   [3]canvas.Cell // by side
	board                                    [3]canvas.Cell // by side
	solids                                   [solidKinds][3]canvas.Cell

	box []rune // across, down, and corners clockwise from top left
}

// A hue ties a frame to the updates that it ran.
type hue struct {
	frame   style
	updates [2]style
}

const (
	bold    = canvas.Bold
	faint   = canvas.Faint
	reverse = canvas.Reverse
)

func glyph(r rune, with style) canvas.Cell { return canvas.Cell{Glyph: r, Style: with} }

func paint(bg canvas.Color) canvas.Cell { return glyph(' ', style{Bg: bg}) }

// monoTheme shades with glyphs where the others have colour.
var monoTheme = func() theme {
	strong, weak, chip := style{Attr: bold}, style{Attr: faint}, style{Attr: reverse}
	t := theme{
		dim: weak, key: strong, warn: strong, bad: strong, keyword: strong,
		litLine: strong, caption: chip, keyChip: chip, chosen: chip, badge: chip, failed: chip,
		idleFrame: [2]style{weak, weak}, longUpdate: [2]style{strong, strong}, longFrame: chip, dropped: chip, skipped: chip, owed: strong, brackets: true,
		body: chip, astray: chip, lost: strong, cause: chip, label: strong, cursor: strong, idleCursor: weak,
		trail: [2]style{strong, {}},

		quietGrid: weak,
		grid:      weak,
		floor:     canvas.Blank,
		water:     glyph('~', weak),
		board:     [3]canvas.Cell{glyph(' ', weak), glyph('|', weak), glyph(':', weak)},
		ring:      glyph(':', weak),
		bullseye:  glyph(' ', chip),
		cliffs:    [3]canvas.Cell{leftSide: glyph('|', weak), rightSide: glyph(':', weak)},
		box:       []rune("-|++++"),
	}
	for kind := range t.solids {
		t.solids[kind] = [3]canvas.Cell{glyph(' ', chip), glyph('|', chip), glyph(':', chip)}
	}
	for height := range t.heights {
		t.heights[height] = glyph(rune('0'+height), style{})
	}
	return t
}()

// basicTheme has the eight colours that every terminal has.
var basicTheme = func() theme {
	const red, green, yellow, blue, magenta, cyan = 1, 2, 3, 4, 5, 6
	t := monoTheme
	t.key.Fg = yellow
	t.good.Fg = green
	t.warn.Fg = yellow
	t.bad.Fg = red
	t.keyword.Fg = magenta
	t.call.Fg = cyan
	t.keyChip.Fg = yellow
	t.chosen.Fg = cyan
	t.passed = style{Fg: green, Attr: reverse}
	t.failed.Fg = red
	t.hues = [2]hue{{style{Fg: cyan}, [2]style{{Fg: cyan}, {Fg: cyan}}}, {style{Fg: magenta}, [2]style{{Fg: magenta}, {Fg: magenta}}}}
	t.dropped = t.failed
	t.skipped = t.failed
	t.owed = t.keyChip
	t.body.Fg = cyan
	t.astray.Fg = red
	t.ghost.Fg = magenta
	t.ghostMark.Fg = magenta
	t.course.Fg = cyan
	t.ideal.Fg = green
	t.cursor.Fg = yellow
	t.idleCursor.Fg = yellow
	t.trail = [2]style{{Fg: cyan, Attr: bold}, {Fg: cyan}}
	t.lost.Fg = red
	t.water = glyph('~', style{Fg: cyan, Bg: blue})
	t.board[top].Fg = green
	t.ring = paint(blue)
	t.bullseye.Fg = green
	t.pegRim.Fg = yellow
	for kind := range t.solids {
		for side := range t.solids[kind] {
			t.solids[kind][side].Fg = yellow
		}
	}
	for height, color := range [...]canvas.Color{1: green, green, cyan, cyan, yellow, yellow, magenta, magenta, 0} {
		if height > 0 {
			t.heights[height].Style = style{Fg: color, Attr: reverse}
		}
	}
	return t
}()

var lineTheme = func() theme {
	t := monoTheme
	t.dim = style{Fg: 245}
	t.key = style{Fg: 172, Attr: bold}
	t.good = style{Fg: 35}
	t.warn = style{Fg: 172}
	t.bad = style{Fg: 203, Attr: bold}
	t.keyword = style{Fg: 176}
	t.call = style{Fg: 75}

	t.bar = style{Fg: 252, Bg: 236}
	t.pane = style{Fg: 252, Bg: 235}
	t.litLine = style{Fg: white, Bg: 238}
	t.caption = style{Fg: white, Bg: 24, Attr: bold}
	t.keyChip = style{Fg: black, Bg: 215, Attr: bold}
	t.chosen = style{Fg: black, Bg: 75, Attr: bold}
	t.badge = style{Fg: black, Bg: 250}
	t.passed = style{Fg: black, Bg: 71}
	t.failed = style{Fg: white, Bg: 160, Attr: bold}

	t.brackets = false
	t.hues = [2]hue{
		{style{Fg: white, Bg: 242}, [2]style{{Fg: black, Bg: 117}, {Fg: black, Bg: 75}}},
		{style{Fg: white, Bg: 239}, [2]style{{Fg: white, Bg: 32}, {Fg: white, Bg: 25}}},
	}
	t.idleFrame = [2]style{{Fg: 210, Bg: 236}, {Fg: 210, Bg: 237}}
	t.longUpdate = [2]style{{Fg: white, Bg: 162, Attr: bold}, {Fg: white, Bg: 126, Attr: bold}}
	t.dropped = style{Fg: white, Bg: 124}
	t.skipped = style{Fg: white, Bg: 88}
	t.longFrame = style{Fg: black, Bg: 222, Attr: bold}
	t.owed = style{Fg: black, Bg: 214}

	t.body = style{Fg: black, Bg: 51, Attr: bold}
	t.astray = style{Fg: white, Bg: 196, Attr: bold}
	t.ghost = style{Fg: 213, Bg: 235}
	t.ghostMark = style{Fg: black, Bg: 213, Attr: bold}
	t.cause = style{Fg: black, Bg: 229, Attr: bold}
	t.course = style{Fg: 39, Attr: bold}
	t.ideal = style{Fg: 35, Attr: bold}
	t.cursor = style{Fg: 178, Attr: bold}
	t.idleCursor = style{Fg: 143}
	t.quietBoard = glyph(' ', style{Fg: 241, Bg: 236})
	t.boardTrail = [2]style{{Fg: 159, Attr: bold}, {Fg: 81}}
	t.boardCursor = style{Fg: 226, Attr: bold}
	t.cursorTile = style{Bg: 233}
	t.idleTile = style{Bg: 238}
	t.trail = [2]style{{Fg: 39, Attr: bold}, {Fg: 32}}
	t.lost.Fg = 203

	t.grid = style{Fg: 243}
	t.rim = style{Fg: 246}
	t.water = glyph('~', style{Fg: 32, Bg: 24})
	t.board = [3]canvas.Cell{glyph(' ', style{Fg: 73, Bg: 23}), paint(241), paint(238)}
	t.ring = paint(22)
	t.bullseye = paint(71)
	t.cliffs = [3]canvas.Cell{leftSide: paint(94), rightSide: paint(58)}
	t.quietGrid = style{Fg: 239}
	t.pegRim = style{Fg: 103, Attr: bold}
	t.solids = [...][3]canvas.Cell{
		brick: {glyph(' ', style{Fg: 94, Bg: 137}), glyph(' ', style{Fg: 137, Bg: 94}), glyph(' ', style{Fg: 137, Bg: 94})},
		rock:  {paint(108), paint(241), paint(238)},
		peg:   {paint(60), paint(60), paint(60)},
	}
	tops := [...]struct{ color, line canvas.Color }{
		{236, 244}, {22, 71}, {28, 114}, {64, 22}, {70, 22}, {107, 22}, {114, 28}, {150, 64}, {193, 70}, {231, 246},
	}
	for height, top := range tops {
		t.heights[height] = glyph(' ', style{Fg: top.line, Bg: top.color})
	}
	return t
}()

// paperTheme makes the most of a background that is known to be light.
var paperTheme = func() theme {
	t := lineTheme
	t.dim.Fg = 242
	t.key.Fg = 166
	t.good.Fg = 28
	t.warn.Fg = 130
	t.bad.Fg = 160
	t.keyword.Fg = 127
	t.call.Fg = 26
	t.bar = style{Fg: black, Bg: 254}
	t.pane = style{Fg: black, Bg: 255}
	t.litLine = style{Fg: black, Bg: 252}
	t.caption = style{Fg: black, Bg: 153, Attr: bold}
	t.body = style{Fg: white, Bg: 26, Attr: bold}
	t.ideal.Fg = 28
	t.course.Fg = 26
	t.cursor.Fg = 136
	t.idleCursor.Fg = 144
	t.trail = [2]style{{Fg: 26, Attr: bold}, {Fg: 32}}
	t.lost.Fg = 160
	t.grid.Fg = 250
	t.quietGrid.Fg = 251
	t.water = glyph('~', style{Fg: 32, Bg: 153})
	return t
}()

// inBlocks gives a theme a dark floor, which leaves what moves the brightest thing.
func inBlocks(t theme) *theme {
	t.blocks = true
	t.floor = glyph(' ', style{Fg: 237, Bg: 235})
	t.board[top] = glyph(' ', style{Fg: 238, Bg: 236})
	t.heights[0] = t.floor
	t.body.Bg = 51
	t.trail = [2]style{{Fg: 33}, {Fg: 25}}
	t.lost.Fg = 167
	t.course.Fg = 33
	t.ideal.Fg = 35
	t.coil.Fg = 248
	t.ghost = style{Fg: 170}
	t.cursorTile.Bg = 172
	t.box = []rune("─│┌┐┘└")
	return &t
}

var blockTheme, paperBlockTheme = inBlocks(lineTheme), inBlocks(paperTheme)

func themeFor(look Look, blocks bool) *theme {
	blocks = blocks && look.CanDrawBlocks()
	switch {
	case look.Colors == 0:
		return &monoTheme
	case look.Colors < 256:
		return &basicTheme
	case blocks && look.Light:
		return paperBlockTheme
	case blocks:
		return blockTheme
	case look.Light:
		return &paperTheme
	}
	return &lineTheme
}

const black, white = 16, 231
