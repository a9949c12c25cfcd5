package canvas

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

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

// Width returns how many columns text takes.
func Width(text string) int { return uniseg.StringWidth(text) }

// Cut shortens text to at most width columns, ending it in dots if it must.
func Cut(text string, width int) string {
	const dots = "..."
	if Width(text) <= width {
		return text
	}
	if width <= len(dots) {
		return dots[:max(0, width)]
	}
	head, _ := split(text, width-len(dots))
	return head + dots
}

// split parts text after as many whole characters as fit in width.
func split(text string, width int) (head, tail string) {
	tail = text
	for tail != "" {
		_, rest, w, _ := uniseg.FirstGraphemeClusterInString(tail, -1)
		width -= w
		if width < 0 {
			break
		}
		tail = rest
	}
	return text[:len(text)-len(tail)], tail
}

// Wrap breaks text into lines of at most width columns, which must be 2 or more.
func Wrap(text string, width int) (lines []string) {
	line, state := "", -1
	for text != "" {
		var word string
		word, text, _, state = uniseg.FirstLineSegmentInString(text, state)
		if line != "" && Width(strings.TrimRight(line+word, " ")) > width {
			lines = append(lines, strings.TrimRight(line, " "))
			line = ""
		}
		line += word
		for Width(strings.TrimRight(line, " ")) > width {
			head, tail := split(line, width)
			if head == "" {
				break
			}
			lines = append(lines, head)
			line = tail
		}
	}
	return append(lines, strings.TrimRight(line, " "))
}
