package view

import "github.com/isotick/isotick/tui/internal/canvas"

// Look is what a terminal can show.
type Look struct {
	// Colors is 0, 8 or 256.
	Colors  int
	Unicode bool
	// KeptPlainBy is "--ascii" or "NO_COLOR" if the user ruled the blocks look out with it.
	KeptPlainBy string
	// Wide is set where block characters are likely to take two columns.
	Wide bool
	// Light is set if the background is known to be light, as with render --theme light.
	Light bool
}

// CanDrawBlocks reports whether the terminal can show the blocks look.
func (l Look) CanDrawBlocks() bool { return l.Colors >= 256 && l.Unicode }

type style = canvas.Style

// theme holds every colour. The terminal's own background may be dark or light, so a bright
// colour needs a ground of its own. Function over gives it one.
type theme struct {
	blocks bool

	dim, key, good, warn, bad, keyword, call style
	// Each of these has a background colour of its own.
	bar, pane, litLine, caption, keyChip, chosen, badge, passed, warned, failed style

	// The timeline's blocks. Where there are two styles, neighbouring blocks alternate.
	hues                              [2]hue
	idleFrame, longUpdate             [2]style
	longFrame, dropped, skipped, owed style
	brackets                          bool // sets blocks apart where colours cannot

	body, ghost, coil, cursor, brick, peg, planet style
	// The lines and labels that explain a failure on the stage.
	lost, ideal, leap, cause, label style
	// A trail's marks fade from the first style to the second.
	trail [2]style
	// These are solid paths: one that is wrong, one that should have been, and one that two share.
	lostTail, idealTail, sharedTail style

	heights       [10]canvas.Cell            // a tile's top, by its height; Fg colours the grid's lines
	cliffs        [rightSide + 1]canvas.Cell // a raised tile's left and right sides
	sky           canvas.Cell                // all of a stage that is not ground
	water         canvas.Cell
	floor, stripe canvas.Cell // of a table or a track, and every second tile of a track
	turf          canvas.Cell // the ground in a view from the side
	checker       canvas.Cell // every second tile, in a look with no grid lines

	crossing crossingTheme

	box []rune // across, down, and corners clockwise from top left
}

// A crossingTheme has the colours of the crossing. Its pairs are for the two roads.
type crossingTheme struct {
	// lines has the style of each surface's edge, in ASCII.
	lines                                 [surfaces]style
	surfaces                              [surfaces]canvas.Cell
	cars, streaks                         [2]style
	carShades                             [2]shades
	player, way, youSign, goalSign, clock style
	sparks                                []style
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
		litLine: strong, caption: chip, keyChip: chip, chosen: chip, badge: chip, failed: chip, passed: chip, warned: chip,
		idleFrame: [2]style{weak, weak}, longUpdate: [2]style{strong, strong}, longFrame: chip, dropped: chip, skipped: chip, owed: strong, brackets: true,
		body: chip, brick: chip, peg: chip, cause: chip, lost: strong, leap: strong, label: strong, cursor: strong,
		trail:    [2]style{strong, {}},
		lostTail: chip,
		sky:      canvas.Blank,
		water:    glyph('~', weak),
		floor:    glyph('_', weak),
		stripe:   glyph('.', weak),
		turf:     glyph('_', weak),
		cliffs:   [rightSide + 1]canvas.Cell{leftSide: glyph('|', weak), rightSide: glyph(':', weak)},
		box:      []rune("-|++++"),
	}
	t.crossing = crossingTheme{
		surfaces: [surfaces]canvas.Cell{lawn: canvas.Blank, hedge: glyph('#', weak), asphalt: glyph(':', weak), goal: canvas.Blank},
		lines:    [surfaces]style{lawn: weak, hedge: weak, asphalt: strong, goal: strong},
		cars:     [2]style{chip, chip},
		player:   chip, way: strong, youSign: strong, goalSign: chip, clock: weak,
		sparks: []style{strong},
	}
	for height := range t.heights {
		t.heights[height] = glyph(rune('0'+height), weak)
	}
	return t
}()

// basicTheme has the eight colours that every terminal has. Only red and magenta can be read on
// both dark and light, so the others are grounds for black.
var basicTheme = func() theme {
	const red, green, yellow, blue, magenta, cyan, silver = 1, 2, 3, 4, 5, 6, 7
	on := func(ground canvas.Color) style { return style{Fg: canvas.BasicBlack, Bg: ground} }
	t := monoTheme
	t.good = on(green)
	t.warn = on(yellow)
	t.bad.Fg = red
	t.keyword.Fg = magenta
	t.keyChip = on(yellow)
	t.chosen = on(cyan)
	t.passed = on(green)
	t.warned = on(yellow)
	t.failed.Fg = red
	t.hues = [2]hue{{updates: [2]style{on(cyan), on(cyan)}}, {style{Fg: magenta}, [2]style{{Fg: magenta}, {Fg: magenta}}}}
	t.dropped = t.failed
	t.skipped = t.failed
	t.owed = on(yellow)
	t.body = on(cyan)
	t.ghost = style{Fg: magenta, Attr: reverse}
	t.ideal.Fg = magenta
	t.lost.Fg = red
	t.lostTail.Fg = red
	t.idealTail.Fg = magenta
	t.cursor = on(yellow)
	t.water = glyph('~', style{Fg: silver, Bg: blue})
	t.crossing.surfaces[lawn] = glyph(' ', on(green))
	t.crossing.surfaces[goal] = glyph(' ', on(green))
	t.crossing.lines = [surfaces]style{lawn: on(green), hedge: on(green), asphalt: on(green), goal: on(green)}
	t.crossing.cars = [2]style{on(cyan), {Fg: magenta, Attr: reverse}}
	t.crossing.streaks[1].Fg = magenta
	t.crossing.player = on(yellow)
	for i, color := range [...]canvas.Color{green, green, cyan, cyan, yellow, yellow, silver, silver, silver} {
		t.heights[1+i].Style = on(color)
	}
	return t
}()

// lineTheme is the default: ASCII in 256 colours.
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
	t.warned = style{Fg: black, Bg: 214, Attr: bold}
	t.failed = style{Fg: white, Bg: 160, Attr: bold}

	t.brackets = false
	t.hues = [2]hue{
		{style{Fg: white, Bg: 242}, [2]style{{Fg: black, Bg: 117}, {Fg: black, Bg: 75}}},
		{style{Fg: white, Bg: 239}, [2]style{{Fg: white, Bg: 32}, {Fg: white, Bg: 25}}},
	}
	t.idleFrame = [2]style{{Fg: 210, Bg: 236}, {Fg: 210, Bg: 237}}
	t.longUpdate = [2]style{{Fg: white, Bg: 130, Attr: bold}, {Fg: white, Bg: 166, Attr: bold}}
	t.dropped = style{Fg: white, Bg: 124}
	t.skipped = style{Fg: white, Bg: 88}
	t.longFrame = style{Fg: black, Bg: 222, Attr: bold}
	t.owed = style{Fg: black, Bg: 214}

	t.body = style{Fg: black, Bg: 51, Attr: bold}
	t.ghost = style{Fg: black, Bg: 177, Attr: bold}
	t.coil = style{Fg: white, Attr: bold}
	t.cursor = style{Fg: black, Bg: 226, Attr: bold}
	t.brick = style{Fg: 223, Bg: 94}
	t.peg = style{Fg: black, Bg: 144}
	t.planet = style{Fg: 75, Attr: bold}
	t.lost.Fg = 203
	t.ideal = style{Fg: 177, Attr: bold}
	t.leap = style{Fg: 220, Attr: bold}
	t.cause = style{Fg: black, Bg: 220, Attr: bold}
	t.trail = [2]style{{Fg: 51, Attr: bold}, {Fg: 45}}
	t.lostTail = style{Fg: white, Bg: 88}
	t.idealTail = style{Fg: white, Bg: 91}
	t.sharedTail = style{Fg: white, Bg: 242}

	t.crossing = crossingTheme{
		surfaces:  [surfaces]canvas.Cell{lawn: paint(22), hedge: paint(233), asphalt: paint(236), goal: paint(22)},
		lines:     [surfaces]style{lawn: {Fg: 72, Bg: 22}, hedge: {Fg: 72, Bg: 22}, asphalt: {Fg: 108, Bg: 22}, goal: {Fg: white, Bg: 22, Attr: bold}},
		clock:     style{Fg: 151, Bg: 22},
		cars:      [2]style{{Fg: black, Bg: 75}, {Fg: black, Bg: 213}},
		streaks:   [2]style{{Fg: 75}, {Fg: 213}},
		carShades: [2]shades{{75, 26}, {213, 91}},
		player:    style{Fg: black, Bg: 226, Attr: bold},
		way:       style{Fg: 226, Attr: bold},
		youSign:   style{Fg: 226, Bg: black, Attr: bold},
		goalSign:  style{Fg: black, Bg: white, Attr: bold},
		sparks:    []style{{Fg: 226, Attr: bold}, {Fg: white, Attr: bold}, {Fg: 51, Attr: bold}},
	}

	t.sky = paint(night)
	t.water = glyph('~', style{Fg: 117, Bg: 25})
	t.floor = paint(236)
	t.stripe = paint(238)
	t.cliffs = [rightSide + 1]canvas.Cell{leftSide: paint(137), rightSide: paint(94)}
	t.turf = paint(22)
	t.checker = paint(28)
	tops := [...]struct{ color, line canvas.Color }{
		{22, 72}, {70, 234}, {149, 22}, {192, 22}, {186, 58}, {180, 58}, {181, 58}, {188, 58}, {252, 240}, {231, 240},
	}
	for height, top := range tops {
		t.heights[height] = glyph(' ', style{Fg: top.line, Bg: top.color})
	}
	return t
}()

// paperTheme is lineTheme with darker text, for a background known to be light.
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
	t.sky = paint(white)
	t.floor = paint(255)
	t.stripe = paint(253)
	t.coil.Fg = 244
	t.planet.Fg = 26
	t.lost.Fg = 160
	t.ideal.Fg = 127
	t.leap.Fg = 130
	t.trail = [2]style{{Fg: 31, Attr: bold}, {Fg: 31}}
	return t
}()

func inBlocks(t theme) *theme {
	t.blocks = true
	t.lostTail.Bg = t.failed.Bg // a line of pixels is thinner, and has no arrows
	t.crossing.surfaces = [surfaces]canvas.Cell{lawn: paint(71), darkLawn: paint(107), hedge: paint(22), kerb: paint(250), asphalt: paint(59), goal: paint(255)}
	t.crossing.clock = style{Fg: black, Bg: 71}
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

const black, night, white = 16, 234, 231
