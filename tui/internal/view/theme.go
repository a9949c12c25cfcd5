package view

import (
	"github.com/gdamore/tcell/v2"

	"github.com/isotick/isotick/tui/internal/canvas"
)

// Look is what a terminal can show.
type Look struct {
	// Colors is 0, 8 or 256.
	Colors  int
	Unicode bool
	// Wide is set where block characters are likely to take two columns.
	Wide bool
	// Light is set if the background is known to be light, as a film's can be.
	Light bool
}

func (l Look) canDrawBlocks() bool { return l.Colors >= 256 && l.Unicode }

type style = canvas.Style

// theme holds every colour and glyph. Text keeps the terminal's own background
// and uses middle tones, so that it reads on dark and light alike.
type theme struct {
	dim, key, chosen, good, warn, bad style

	body, astray, ghost, present, path style
	// A trail's marks fade from the first style to the second.
	trail, astrayTrail                        [2]style
	success, failure, overshoot, peak, cursor style

	// bodies are by size. Each is drawn round its middle.
	bodies [3][]string
	bars   []rune // of rising height
	box    []rune // across, down, and corners clockwise from top left

	// Either is nil.
	lines  *lineArt
	blocks *blockArt
}

const (
	bold    = canvas.Bold
	faint   = canvas.Faint
	reverse = canvas.Reverse
)

var monoTheme = theme{
	dim:    style{Attr: faint},
	key:    style{Attr: bold},
	chosen: style{Attr: reverse},
	warn:   style{Attr: bold},
	bad:    style{Attr: bold},

	body:        style{Attr: bold},
	astray:      style{Attr: bold},
	present:     style{Attr: bold},
	path:        style{Attr: faint},
	trail:       [2]style{{}, {Attr: faint}},
	astrayTrail: [2]style{{Attr: bold}, {}},
	failure:     style{Attr: bold | reverse},
	overshoot:   style{Attr: reverse},
	cursor:      style{Attr: bold},

	bodies: [3][]string{{"@"}, {"@@"}, {"d@@b", "Y@@P"}},
	bars:   []rune("__..-=##"),
	box:    []rune("-|++++"),
	lines: &lineArt{
		rim:   style{Attr: faint},
		water: style{Attr: faint},
		left:  style{Attr: faint},
		right: style{Attr: faint},
		bank:  style{Attr: faint},
		dots:  true,
		grid:  style{Attr: faint},

		solidLeft:  style{Attr: faint},
		solidRight: style{Attr: faint},
	},
}

// basicTheme is the line art in the eight colours that every terminal has.
var basicTheme = func() theme {
	const red, green, yellow, blue, magenta, cyan = 1, 2, 3, 4, 5, 6
	t := monoTheme
	t.key.Fg = cyan
	t.good.Fg = green
	t.warn.Fg = yellow
	t.bad.Fg = red
	t.astray.Fg = red
	t.present.Fg = magenta
	t.path = style{Fg: cyan, Attr: faint}
	t.trail = [2]style{{Fg: cyan, Attr: bold}, {Fg: cyan}}
	t.astrayTrail = [2]style{{Fg: red, Attr: bold}, {Fg: red}}
	t.success.Fg = green
	t.failure.Fg = red
	t.overshoot.Fg = magenta
	t.cursor.Fg = magenta
	t.lines = &lineArt{
		grid:       style{Fg: green, Attr: faint},
		rim:        style{Fg: green},
		water:      style{Fg: blue},
		bank:       style{Fg: blue, Attr: faint},
		left:       style{Fg: yellow, Attr: faint},
		right:      style{Fg: yellow, Attr: faint},
		solid:      style{Fg: yellow},
		solidLeft:  style{Fg: yellow},
		solidRight: style{Fg: yellow, Attr: faint},
	}
	return t
}()

var lineTheme = func() theme {
	t := monoTheme
	t.dim = style{Fg: 244}
	t.key = style{Fg: 32, Attr: bold}
	t.chosen = style{Fg: 231, Bg: 25, Attr: bold}
	t.good = style{Fg: 35}
	t.warn = style{Fg: 172}
	t.bad = style{Fg: 197}

	t.astray = style{Fg: 197, Attr: bold}
	t.ghost = style{Fg: 38, Attr: bold}
	t.present = style{Fg: 170, Attr: bold}
	t.path = style{Fg: 30}
	t.trail = [2]style{{Fg: 39, Attr: bold}, {Fg: 32}}
	t.astrayTrail = [2]style{{Fg: 197}, {Fg: 161}}
	t.success = style{Fg: 35, Attr: bold}
	t.failure = style{Fg: 231, Bg: 160, Attr: bold}
	t.overshoot = style{Fg: 231, Bg: 127, Attr: bold}
	t.peak = style{Fg: 170}
	t.cursor = style{Fg: 178, Attr: bold}
	t.lines = &lineArt{
		grid:       style{Fg: 241},
		rim:        style{Fg: 65},
		water:      style{Fg: 26},
		bank:       style{Fg: 24},
		left:       style{Fg: 94},
		right:      style{Fg: 101},
		solid:      style{Fg: 173},
		solidLeft:  style{Fg: 173},
		solidRight: style{Fg: 137},
		heights:    [10]canvas.Color{65, 71, 107, 143, 137, 138, 102, 103, 109, 110},
	}
	return t
}()

// paperTheme makes the most of a background that is known to be light.
var paperTheme = func() theme {
	t := lineTheme
	art := *t.lines
	art.grid.Fg = 250
	art.water.Fg = 75
	art.bank.Fg = 110
	art.left.Fg = 137
	art.right.Fg = 144
	art.solid.Fg = 94
	art.solidLeft.Fg = 130
	art.solidRight.Fg = 94
	t.lines = &art
	t.ghost.Fg = 26
	t.trail = [2]style{{Fg: 26, Attr: bold}, {Fg: 32}}
	t.success.Fg = 28
	t.cursor.Fg = 136
	return t
}()

var blockTheme = func() theme {
	t := lineTheme
	t.ghost = style{}
	t.path = style{Fg: 80}
	t.trail = [2]style{{Fg: 123, Attr: bold}, {Fg: 80}}
	t.astrayTrail = [2]style{{Fg: 231, Bg: 160, Attr: bold}, {Fg: 224, Bg: 124}}
	t.success = style{Fg: 16, Attr: bold}
	t.peak = style{Fg: 213, Attr: bold}
	t.present = style{Fg: 213, Attr: bold}
	t.cursor = style{Fg: 16, Bg: 220, Attr: bold}
	t.bodies = [3][]string{{"●"}, {"██"}, {"▄██▄", "▀██▀"}}
	t.bars = []rune("▁▂▃▄▅▆▇█")
	t.box = []rune("─│┌┐┘└")
	t.lines = nil
	t.blocks = &blockArt{
		tops: [10][2]canvas.Color{
			{28, 22}, {70, 64}, {149, 107}, {185, 186}, {180, 223},
			{138, 144}, {246, 248}, {249, 251}, {252, 254}, {189, 195},
		},
		water: [2]canvas.Color{25, 24},
		left:  [2]canvas.Color{94, 17},
		right: [2]canvas.Color{137, 18},
		solid: [4]canvas.Color{0, 250, 245, 240},
	}
	return t
}()

func themeFor(look Look, blocks bool) *theme {
	switch {
	case look.Colors == 0:
		return &monoTheme
	case look.Colors < 256:
		return &basicTheme
	case blocks && look.canDrawBlocks():
		return &blockTheme
	case look.Light:
		return &paperTheme
	}
	return &lineTheme
}

const black, white = 16, 231

// inkOn returns black or white, whichever stands out on a colour.
func inkOn(bg canvas.Color) canvas.Color {
	r, g, b := tcell.PaletteColor(int(bg)).RGB()
	if 3*r+6*g+b > 1600 {
		return black
	}
	return white
}
