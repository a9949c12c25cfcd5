// Package canvas is a grid of styled cells, and the bytes that take a terminal
// from one such grid to the next.
package canvas

import (
	"slices"
	"sync/atomic"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

// Color is an index into the xterm palette. Zero is the terminal's default, so
// black is 16.
type Color uint8

// BasicBlack is the black of a terminal with eight colours. It takes the place of colour 8.
const BasicBlack Color = 8

// Attr is a set of text attributes.
type Attr uint16

// The attributes.
const (
	Bold Attr = 1 << iota
	Faint
	Reverse
)

// Style is how a cell looks.
type Style struct {
	Fg, Bg Color
	Attr   Attr
}

// Cell is eight bytes with no padding, so comparing two is one instruction.
type Cell struct {
	// Glyph is a rune, or one of the values below.
	Glyph rune
	Style
}

const (
	// Tail is the second cell of a wide glyph.
	Tail rune = 0
	// Glyphs from firstCluster on are indexes into Canvas.clusters.
	firstCluster = unicode.MaxRune + 1
)

var lastStamp atomic.Uint64

// Blank is an empty cell.
var Blank = Cell{Glyph: ' '}

// Canvas is a picture. Drawing outside it does nothing.
type Canvas struct {
	// ASCII makes Text draw "?" for anything else.
	ASCII bool
	// Urgent lists what a Painter sends before the rest.
	Urgent []Span

	width, height int
	cells         []Cell
	// Two rows that have the same stamp have the same cells, so most rows of a frame are
	// neither copied nor compared. Drawing in a row clears its stamp.
	stamps   []uint64
	clusters []string // only ever appended to, so copies can share it
}

// A Span is the cells of row Y from one column up to another. It must not cut a wide glyph.
type Span struct{ Y, From, To int }

// Size returns the width and height in cells.
func (c *Canvas) Size() (width, height int) { return c.width, c.height }

// Clear makes the canvas blank and of the given size.
func (c *Canvas) Clear(width, height int) {
	c.width, c.height = width, height
	c.cells = slices.Grow(c.cells[:0], width*height)[:width*height]
	for i := range c.cells {
		c.cells[i] = Blank
	}
	c.stamps = append(c.stamps[:0], make([]uint64, height)...)
}

// Copy makes c the same picture as from, and stamps the rows of both.
func (c *Canvas) Copy(from *Canvas) {
	if c.width != from.width || c.height != from.height {
		c.Clear(from.width, from.height)
	}
	c.ASCII = from.ASCII
	c.Urgent = append(c.Urgent[:0], from.Urgent...)
	c.clusters = from.clusters
	for y, stamp := range from.stamps {
		if stamp == 0 {
			from.stamps[y] = lastStamp.Add(1)
		}
		if c.stamps[y] != from.stamps[y] {
			c.copyRow(from, y)
		}
	}
}

func (c *Canvas) copyRow(from *Canvas, y int) {
	copy(c.row(y), from.row(y))
	c.stamps[y] = from.stamps[y]
}

// Equal reports whether two copies of one canvas still show the same picture.
func (c *Canvas) Equal(other *Canvas) bool {
	if c.width != other.width || c.height != other.height {
		return false
	}
	for y := range c.height {
		if !c.sameRow(other, y) {
			return false
		}
	}
	return true
}

func (c *Canvas) sameRow(other *Canvas, y int) bool {
	return c.stamps[y] != 0 && c.stamps[y] == other.stamps[y] || slices.Equal(c.row(y), other.row(y))
}

// Row returns the cells of row y, to read or to change at once.
func (c *Canvas) Row(y int) []Cell {
	c.stamps[y] = 0
	return c.row(y)
}

func (c *Canvas) row(y int) []Cell { return c.cells[y*c.width : (y+1)*c.width] }

func (c *Canvas) holds(x, y int) bool { return x >= 0 && y >= 0 && x < c.width && y < c.height }

// At returns the cell at x, y.
func (c *Canvas) At(x, y int) Cell {
	if !c.holds(x, y) {
		return Blank
	}
	return c.cells[y*c.width+x]
}

// Set draws a glyph that is one cell wide. A wide glyph that it cuts in half
// goes altogether, as it would on a terminal.
func (c *Canvas) Set(x, y int, glyph rune, style Style) {
	if !c.holds(x, y) {
		return
	}
	row := c.Row(y)
	if row[x].Glyph == Tail {
		row[x-1].Glyph = ' '
	}
	if x+1 < len(row) && row[x+1].Glyph == Tail {
		row[x+1].Glyph = ' '
	}
	row[x] = Cell{glyph, style}
}

// Fill draws glyph in n cells, rightwards from x, y.
func (c *Canvas) Fill(x, y, n int, glyph rune, style Style) {
	for i := range n {
		c.Set(x+i, y, glyph, style)
	}
}

// AppendGlyph appends the text of a cell's glyph to dst.
func (c *Canvas) AppendGlyph(dst []byte, glyph rune) []byte {
	switch {
	case glyph == Tail:
		return dst
	case glyph >= firstCluster:
		return append(dst, c.clusters[glyph-firstCluster]...)
	}
	return utf8.AppendRune(dst, glyph)
}

// Text draws text from x, y, as far as the canvas goes, and returns the column
// after it.
func (c *Canvas) Text(x, y int, text string, style Style) int {
	for text != "" && x < c.width {
		// Nothing can join an ASCII character to the ASCII that follows it.
		if b := text[0]; b >= ' ' && b <= '~' && (len(text) == 1 || text[1] < utf8.RuneSelf) {
			c.Set(x, y, rune(b), style)
			x++
			text = text[1:]
			continue
		}
		cluster, rest, width, _ := uniseg.FirstGraphemeClusterInString(text, -1)
		c.cluster(x, y, cluster, width, style)
		x += width
		text = rest
	}
	return x
}

func (c *Canvas) cluster(x, y int, cluster string, width int, style Style) {
	if width == 0 {
		return
	}
	glyph, size := utf8.DecodeRuneInString(cluster)
	if c.ASCII && len(cluster) > 1 || glyph == utf8.RuneError || width > 2 || unicode.IsControl(glyph) || !c.holds(x, y) || !c.holds(x+width-1, y) {
		c.Fill(x, y, width, '?', style)
		return
	}
	if size < len(cluster) {
		i := slices.Index(c.clusters, cluster)
		if i < 0 {
			i = len(c.clusters)
			c.clusters = append(c.clusters, cluster)
		}
		glyph = firstCluster + rune(i)
	}
	c.Fill(x, y, width, glyph, style)
	if width == 2 {
		c.Row(y)[x+1].Glyph = Tail
	}
}
