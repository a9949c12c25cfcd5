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
}

type style = canvas.Style

// theme holds every colour and glyph. Text keeps the terminal's own background
// and uses middle tones, so that it reads on dark and light alike.
type theme struct {
	// solid paints faces in blocks of colour. Otherwise they are ASCII line art.
	solid bool
	// grid draws the lines between level tiles. Otherwise it marks their corners.
	grid bool

	dim, key, chosen, good, warn, bad  style
	ball, astray, ghost, shade, cursor style

	tops        [10][2]canvas.Color // by height; neighbours take turns
	water       [2]canvas.Color
	left, right [2]canvas.Color // walls under land, and under water

	smallBall, largeBall []string
	shadow, floor        rune
	bars                 []rune // of rising height
	box                  []rune // across, down, and corners clockwise from top left
}

var solidTheme = theme{
	solid:  true,
	dim:    style{Fg: 244},
	key:    style{Fg: 32, Attr: canvas.Bold},
	chosen: style{Fg: 231, Bg: 25, Attr: canvas.Bold},
	good:   style{Fg: 35},
	warn:   style{Fg: 172},
	bad:    style{Fg: 197},
	ball:   style{Attr: canvas.Bold},
	astray: style{Fg: 196, Attr: canvas.Bold},
	ghost:  style{Fg: 244},
	shade:  style{Fg: 234},
	cursor: style{Fg: 16, Bg: 220, Attr: canvas.Bold},
	tops: [10][2]canvas.Color{
		{28, 22}, {70, 64}, {149, 107}, {185, 186}, {180, 223},
		{138, 144}, {246, 248}, {249, 251}, {252, 254}, {189, 195},
	},
	water: [2]canvas.Color{25, 31},
	left:  [2]canvas.Color{94, 17},
	right: [2]canvas.Color{137, 24},

	smallBall: []string{"●"},
	largeBall: []string{"▅██▅", "▃  ▃"}, // the lower half is drawn in reverse
	shadow:    '▬',
	floor:     '·',
	bars:      []rune("▁▂▃▄▅▆▇█"),
	box:       []rune("─│┌┐┘└"),
}

var monoTheme = theme{
	dim:    style{Attr: canvas.Faint},
	key:    style{Attr: canvas.Bold},
	chosen: style{Attr: canvas.Reverse},
	warn:   style{Attr: canvas.Bold},
	bad:    style{Attr: canvas.Bold},
	ball:   style{Attr: canvas.Bold},
	astray: style{Attr: canvas.Bold | canvas.Reverse},
	shade:  style{Attr: canvas.Faint},
	cursor: style{Attr: canvas.Bold},

	smallBall: []string{"O"},
	largeBall: []string{"/OO\\", "\\OO/"},
	shadow:    '*',
	floor:     '.',
	bars:      []rune("__..--##"),
	box:       []rune("-|++++"),
}

// lineTheme is the monochrome art in the eight colours that every terminal has.
func lineTheme() theme {
	const red, green, yellow, blue, magenta, cyan = 1, 2, 3, 4, 5, 6
	t := monoTheme
	t.grid = true
	t.key.Fg, t.good.Fg, t.warn.Fg, t.bad.Fg = cyan, green, yellow, red
	t.astray.Fg, t.cursor.Fg = red, magenta
	for height, color := range []canvas.Color{green, cyan, yellow, yellow, red, red, magenta, magenta, 0, 0} {
		t.tops[height] = [2]canvas.Color{color, color}
	}
	t.water, t.left, t.right = [2]canvas.Color{blue, blue}, [2]canvas.Color{yellow, blue}, [2]canvas.Color{yellow, blue}
	return t
}

func themeFor(look Look) theme {
	switch {
	case look.Colors == 0:
		return monoTheme
	case look.Colors < 256 || !look.Unicode:
		return lineTheme()
	}
	return solidTheme
}

// inkOn returns black or white, whichever stands out on a colour.
func inkOn(bg canvas.Color) canvas.Color {
	if r, g, b := tcell.PaletteColor(int(bg)).RGB(); 3*r+6*g+b > 1600 {
		return 16
	}
	return 231
}
