package canvas

import (
	"slices"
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
