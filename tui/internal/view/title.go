package view

import (
	"strconv"
	"strings"

	"github.com/isotick/isotick/internal/loops"
	"github.com/isotick/isotick/internal/words"
	"github.com/isotick/isotick/tui/internal/demo"
)

const (
	productName = "isotick"
	// longestName cuts a loop's name short, since a Lua loop is named after its file.
	longestName = 16
)

// drawTitle draws the top row: a tab for each loop, or the chapter while a script plays.
func drawTitle(p pane, s *demo.Snapshot) {
	c, t, width := p.canvas, p.theme, p.area.width
	fill(c, p.area, t.bar)
	if chapter := s.Chapter; chapter != "" {
		x := write(c, 0, 0, padded(productName), style{Attr: bold}) + 1
		write(c, x, 0, words.Cut(chapter, width-x), t.call)
		return
	}
	peers := s.Settings.Peers()
	spacing := fitTabs(peers, width)
	x := 0
	if spacing.withProduct {
		x = write(c, 0, 0, padded(productName), style{Attr: bold})
	}
	x += spacing.gap / 2
	for i, loop := range peers {
		key := tabKey(loop, i)
		if key != "" {
			key += spacing.afterKey
		}
		name := shortName(loop)
		if spacing.keysOnly && key != "" && loop != s.Scene.Loop {
			name = ""
		}
		if loop == s.Scene.Loop {
			margin := strings.Repeat(" ", spacing.gap/2)
			c.Text(x-len(margin), 0, margin+key+name+margin, t.chosen)
		} else {
			write(c, x, 0, key, t.key)
			write(c, x+len(key), 0, name, t.dim)
		}
		x += len(key) + words.Width(name) + spacing.gap
	}
	const next = " next engine "
	areEngines := peers[0].Engine != nil
	if areEngines && x+len(next) < width {
		start := writeLeftOf(c, width, 0, next, t.dim)
		writeLeftOf(c, start, 0, "0", t.key)
	}
}

type tabSpacing struct {
	withProduct bool   // "isotick" comes before the tabs
	gap         int    // columns between tabs
	afterKey    string // between a tab's key and its name
	keysOnly    bool   // only the chosen tab has its name
}

// fitTabs returns the most generous spacing in which all the tabs fit.
func fitTabs(peers []*loops.Loop, room int) tabSpacing {
	fits := func(s tabSpacing) bool {
		width := s.gap/2 - s.gap
		if s.withProduct {
			width += len(padded(productName))
		}
		for i, loop := range peers {
			if key := tabKey(loop, i); key != "" {
				width += len(key) + len(s.afterKey)
			}
			width += words.Width(shortName(loop)) + s.gap
		}
		return width <= room
	}
	for _, s := range []tabSpacing{
		{gap: 2, afterKey: " ", withProduct: true},
		{gap: 2, afterKey: " "},
		{gap: 1, afterKey: " "},
		{gap: 1},
	} {
		if fits(s) {
			return s
		}
	}
	return tabSpacing{gap: 2, afterKey: " ", withProduct: true, keysOnly: true}
}

func shortName(loop *loops.Loop) string { return words.Cut(loop.Name(), longestName) }

// tabKey returns the digit that chooses tab i. An engine has none: 0 goes through them all.
func tabKey(loop *loops.Loop, i int) string {
	if loop.Engine != nil {
		return ""
	}
	return strconv.Itoa(i + 1)
}
