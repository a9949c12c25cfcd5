package canvas

import (
	"math"
	"slices"
	"strconv"
)

// Unlimited is a budget that any picture fits.
const Unlimited = math.MaxInt

// A Painter knows what a terminal shows, and encodes the difference to the next
// picture. It uses only sequences that every ANSI terminal has, and needs
// wrapping at the margin to be off.
type Painter struct {
	shown Canvas
	known bool // whether shown is what the terminal has
	x, y  int  // the cursor; x is -1 if it is not known
	pen   Style
	next  int // the row to go on from after running out of budget
	out   []byte
}

// Forget makes the next picture start from a cleared screen.
func (p *Painter) Forget() { p.known = false }

// PaintUrgent is Paint for the canvas's Urgent cells.
func (p *Painter) PaintUrgent(dst []byte, c *Canvas) []byte {
	p.out = dst
	if !p.known || p.shown.width != c.width || p.shown.height != c.height {
		p.out = append(p.out, "\x1b[m\x1b[H\x1b[2J"...)
		p.shown.Clear(c.width, c.height)
		p.known = true
		p.x, p.y = 0, 0
		p.pen = Style{}
		p.next = 0
	}
	for _, span := range c.Urgent {
		if c.holds(max(0, span.From), span.Y) && span.To > 0 {
			p.paintSpan(c, span.Y, max(0, span.From), min(span.To, c.width))
		}
	}
	return p.out
}

// Paint appends to dst the bytes that bring the terminal to c. Once dst is
// budget bytes long it stops at the end of a row and returns false; the rows
// that it left out are part of the next difference.
func (p *Painter) Paint(dst []byte, c *Canvas, budget int) (out []byte, done bool) {
	p.PaintUrgent(dst, c)
	// At least one of the other rows goes each time, so none can starve.
	start := len(p.out)
	for i := range c.height {
		y := (p.next + i) % c.height
		if len(p.out) > start && len(p.out) >= budget && !c.sameRow(&p.shown, y) {
			p.next = y
			return p.out, false
		}
		p.paintSpan(c, y, 0, c.width)
	}
	p.next = 0
	return p.out, true
}

func (p *Painter) paintSpan(c *Canvas, y, from, to int) {
	if c.sameRow(&p.shown, y) {
		p.shown.stamps[y] = c.stamps[y]
		return
	}
	row := c.row(y)
	shown := p.shown.row(y)
	blankFrom := len(row)
	for blankFrom > 0 && row[blankFrom-1] == Blank {
		blankFrom--
	}
	for x := from; x < to; x++ {
		cell := row[x]
		if cell == shown[x] || cell.Glyph == Tail {
			continue
		}
		p.moveTo(c, x, y)
		cell = p.nearerToPen(cell)
		p.setPen(cell)
		if x >= blankFrom && to == len(row) && x+1 < to && !slices.Equal(row[x+1:], shown[x+1:]) {
			p.out = append(p.out, "\x1b[K"...)
			break
		}
		p.out = c.AppendGlyph(p.out, cell.Glyph)
		p.x++
		// Terminals disagree on how wide some glyphs are, and at the last column.
		if p.x == len(row) || row[p.x].Glyph == Tail || cell.Glyph >= firstCluster {
			p.x = -1
		}
	}
	copy(p.shown.Row(y)[from:to], row[from:to])
	if to-from == len(row) {
		p.shown.stamps[y] = c.stamps[y]
	}
}

func (p *Painter) moveTo(c *Canvas, x, y int) {
	dx, dy := x-p.x, y-p.y
	switch {
	case p.x < 0 || dy != 0 && (dx < -3 || dx > 0):
		p.out = append(p.out, "\x1b["...)
		p.number(y + 1)
		if x > 0 {
			p.out = append(p.out, ';')
			p.number(x + 1)
		}
		p.out = append(p.out, 'H')
	case dx > 0 && dx <= 3 && p.canRetype(c.row(y)[p.x:x]):
		for _, cell := range c.row(y)[p.x:x] {
			p.out = append(p.out, byte(cell.Glyph))
		}
	case dx >= -3 && dx <= 0:
		p.step(dy, 'A', 'B')
		p.out = append(p.out, "\b\b\b"[:-dx]...)
	default:
		p.step(dx, 'D', 'C')
	}
	p.x, p.y = x, y
}

// step moves the cursor by n, with one of two commands according to its sign.
func (p *Painter) step(n int, back, forward byte) {
	if n == 0 {
		return
	}
	command := forward
	if n < 0 {
		n = -n
		command = back
	}
	p.out = append(p.out, "\x1b["...)
	if n > 1 {
		p.number(n)
	}
	p.out = append(p.out, command)
}

func (p *Painter) number(n int) { p.out = strconv.AppendInt(p.out, int64(n), 10) }

// canRetype reports whether typing over cells is a cheaper way past them.
func (p *Painter) canRetype(cells []Cell) bool {
	for _, cell := range cells {
		if cell.Glyph < ' ' || cell.Glyph > '~' || p.penFor(cell) != p.pen {
			return false
		}
	}
	return true
}

// nearerToPen turns a half block over, if the pen then has to change fewer colours.
func (p *Painter) nearerToPen(cell Cell) Cell {
	inTwoColors := cell.Glyph == '▄' && cell.Attr == 0 && cell.Fg != 0 && cell.Bg != 0
	if inTwoColors && (cell.Bg == p.pen.Fg || cell.Fg == p.pen.Bg) {
		return Cell{'▀', Style{Fg: cell.Bg, Bg: cell.Fg}}
	}
	return cell
}

// penFor keeps whatever of the current pen would not show in cell.
func (p *Painter) penFor(cell Cell) Style {
	if cell.Glyph == ' ' && cell.Attr&Reverse == 0 {
		return Style{Fg: p.pen.Fg, Bg: cell.Bg, Attr: p.pen.Attr &^ Reverse}
	}
	return cell.Style
}

func (p *Painter) setPen(cell Cell) {
	want := p.penFor(cell)
	if want == p.pen {
		return
	}
	// Where a reset will do, it is shorter than naming the default colours.
	if cell.Style == (Style{}) {
		p.out = append(p.out, "\x1b[m"...)
		p.pen = Style{}
		return
	}
	p.out = append(p.out, "\x1b["...)
	if p.pen.Attr&^want.Attr != 0 {
		p.out = append(p.out, "0;"...)
		p.pen = Style{}
		want = cell.Style
	}
	for bit, code := range [...]string{"1;", "2;", "7;"} {
		if want.Attr&^p.pen.Attr&(1<<bit) != 0 {
			p.out = append(p.out, code...)
		}
	}
	if want.Fg != p.pen.Fg {
		p.color('3', want.Fg)
	}
	if want.Bg != p.pen.Bg {
		p.color('4', want.Bg)
	}
	p.out[len(p.out)-1] = 'm' // in place of the last semicolon
	p.pen = want
}

func (p *Painter) color(layer byte, color Color) {
	switch {
	case color == 0:
		p.out = append(p.out, layer, '9')
	case color <= BasicBlack:
		p.out = append(p.out, layer, '0'+byte(color%BasicBlack))
	default:
		p.out = append(p.out, layer, '8', ';', '5', ';')
		p.number(int(color))
	}
	p.out = append(p.out, ';')
}
