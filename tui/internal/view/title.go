package view

import (
	"strconv"

	"github.com/isotick/isotick/internal/catalog"
	"github.com/isotick/isotick/tui/internal/canvas"
)

const productName = "isotick"

// drawTitle draws the loops as tabs, or else where a script has got to.
func (v *View) drawTitle() {
	c := &v.backdrop
	if chapter := v.snap.Chapter; chapter != "" {
		const chapterRoom = 30
		x := c.Text(0, 0, productName+"  ", style{Attr: bold})
		end := v.drawHints(0, v.window.Width-min(chapterRoom, x+canvas.Width(chapter))-2, true)
		c.Text(x, 0, canvas.Cut(chapter, end-x-2), v.theme.key)
		return
	}
	loops := v.snap.Settings.Peers()
	spacing := fitTabs(loops, v.window.Width)
	x := 0
	if spacing.named {
		x = c.Text(0, 0, productName, style{Attr: bold}) + 3
	}
	for i, loop := range loops {
		name := clip(loop.Name(), spacing.longest)
		x = v.drawTab(x, 0, tabKey(loop, i), spacing.inside, name, loop == v.snap.Scene.Loop) + spacing.between
	}
	if loops[0].Engine != nil {
		right(c, v.window.Width, 0, clipOrDrop("0 next", v.window.Width-x), v.theme.dim)
	}
}

func clipOrDrop(text string, room int) string {
	if len(text) > room {
		return ""
	}
	return text
}

type tabSpacing struct {
	named   bool // the product's name comes first
	between int
	inside  string // between a key and its name
	longest int    // of a name
}

// fitTabs returns the most generous spacing in which all the tabs fit.
func fitTabs(loops []*catalog.Loop, room int) tabSpacing {
	const anyLength = 16
	fits := func(s tabSpacing) bool {
		width := -s.between
		if s.named {
			width += len(productName) + 3
		}
		for i, loop := range loops {
			if key := tabKey(loop, i); key != "" {
				width += len(key) + len(s.inside)
			}
			width += min(len(loop.Name()), s.longest) + s.between
		}
		return width <= room
	}
	for _, s := range []tabSpacing{
		{true, 2, " ", anyLength},
		{false, 2, " ", anyLength},
		{false, 1, " ", anyLength},
	} {
		if fits(s) {
			return s
		}
	}
	tight := tabSpacing{false, 1, "", anyLength}
	for !fits(tight) && tight.longest > 1 {
		tight.longest--
	}
	return tight
}

// tabKey returns the key of the loop in place i. The engines share one, and a
// program's own loop is reached with Tab.
func tabKey(loop *catalog.Loop, i int) string {
	if loop.Engine != nil || loop.Own {
		return ""
	}
	return strconv.Itoa(i + 1)
}

// drawTab draws a loop's name after its key, and returns the next column.
func (v *View) drawTab(x, y int, key, gap, name string, chosen bool) int {
	keyStyle, nameStyle := v.theme.key, style{}
	if chosen {
		keyStyle = v.theme.chosen
		nameStyle = v.theme.chosen
	}
	if key != "" {
		x = v.backdrop.Text(x, y, key+gap, keyStyle)
	}
	return v.backdrop.Text(x, y, name, nameStyle)
}
