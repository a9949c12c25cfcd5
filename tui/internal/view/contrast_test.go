package view

import (
	"cmp"
	"fmt"
	"math"
	"strings"
	"testing"
	"time"

	"github.com/gdamore/tcell/v2"

	"github.com/isotick/isotick/tui/internal/canvas"
)

// A terminal chooses its own ink and paper, and its eight colours. These are xterm's.
type terminal struct{ ink, paper int32 }

var xtermColors = [...]int32{1: 0xcd0000, 0x00cd00, 0xcdcd00, 0x0000ee, 0xcd00cd, 0x00cdcd, 0xe5e5e5, canvas.BasicBlack: 0x000000}

func (term terminal) ratio(cell canvas.Cell) float64 {
	light := func(color canvas.Color, ifDefault int32) float64 {
		hex := tcell.PaletteColor(int(color)).Hex()
		if color == 0 {
			hex = ifDefault
		} else if color <= canvas.BasicBlack {
			hex = xtermColors[color]
		}
		channel := func(shift int) float64 { return math.Pow((float64(hex>>shift&0xff)/255+0.055)/1.055, 2.4) }
		return 0.05 + 0.2126*channel(16) + 0.7152*channel(8) + 0.0722*channel(0)
	}
	fg, bg := light(cell.Fg, term.ink), light(cell.Bg, term.paper)
	return max(fg, bg) / min(fg, bg)
}

func TestEveryMarkHasAContrastOfThreeOnItsGround(t *testing.T) {
	dark, light := terminal{0xd0d0d0, 0x101010}, terminal{0x202020, 0xffffff}
	faults := map[string]string{}
	for _, keys := range []string{"crossing", "crossing g h", "crossing 1 v up", "crossing x space h , , , left", "crossing 4 l l l l", "crossing / u v up",
		"up", "2 h m", "1 l l g", "c h", "0 c m", "0 / i", "?", "k - - - space up", "wall 2 l l", "wall g", "jump l l 2 /", "spring 2 l l", "spring 2 l l g",
		"pinball 2 l", "taps u v", "curling 2 v", "island", "island g k up"} {
		s := after(t, nil, keys, 5*time.Second)
		if rest, onMap := strings.CutPrefix(keys, "island"); onMap {
			s = after(t, island(t), rest, time.Second)
		}
		for _, c := range []struct {
			look Look
			on   terminal
		}{{fullColor, dark}, {fullColor, light}, {Look{Colors: 256, Unicode: true, Light: true}, light}, {Look{Colors: 8}, dark}, {Look{Colors: 8}, light}} {
			for _, w := range []Window{standard, large} {
				picture := New(c.look).Draw(s, w)
				for y := range w.Height {
					for _, cell := range picture.Row(y) {
						isMark := cell.Glyph > ' ' && cell.Glyph < lowestBlock // a block is two grounds
						if isMark && c.on.ratio(cell) < leastContrast {
							fault := fmt.Sprintf("%+v has %.2f on %06x in %+v", cell.Style, c.on.ratio(cell), c.on.paper, c.look)
							faults[fault] = cmp.Or(faults[fault], fmt.Sprintf("%c in row %d after %q", cell.Glyph, y, keys))
						}
					}
				}
			}
		}
	}
	for fault, where := range faults {
		t.Errorf("%s: %s", fault, where)
	}
}

// A pixel in the default colour would be that of the background, which is black on most terminals.
func TestTheSpringsCoilHasAColourInBlocks(t *testing.T) {
	v := New(fullColor)
	picture := v.Draw(after(t, nil, "spring g 2 l l", 2*time.Second), standard)
	area := v.stages[0].area
	for y := area.y; y < area.bottom(); y++ {
		for _, cell := range picture.Row(y)[area.x:area.right()] {
			above, below := halves(cell)
			if min(above, below) == 0 {
				t.Fatalf("%+v in row %d", cell, y)
			}
		}
	}
}
