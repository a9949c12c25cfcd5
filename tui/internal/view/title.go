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
	// longestName is as much as is shown of a loop's, which may be that of a file.
	longestName = 16
)

// drawTitle draws the loops as tabs, or else where a script has got to.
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
	if spacing.named {
		x = write(c, 0, 0, padded(productName), style{Attr: bold})
	}
	x += spacing.between / 2
	for i, loop := range peers {
		key := tabKey(loop, i)
		if key != "" {
			key += spacing.inside
		}
		name := clip(loop.Name(), spacing.longest)
		if loop == s.Scene.Loop {
			margin := strings.Repeat(" ", spacing.between/2)
			c.Text(x-len(margin), 0, margin+key+name+margin, t.chosen)
		} else {
			write(c, write(c, x, 0, key, t.key), 0, name, t.dim)
		}
		x += len(key) + words.Width(name) + spacing.between
	}
	const next = " next engine "
	if peers[0].Engine != nil && x+len(next) < width {
		writeLeftOf(c, writeLeftOf(c, width, 0, next, t.dim), 0, "0", t.key)
	}
}

type tabSpacing struct {
	named   bool // the product's name comes first
	between int
	inside  string // between a key and its name
	longest int    // of a name
}

// fitTabs returns the most generous spacing in which all the tabs fit.
func fitTabs(peers []*loops.Loop, room int) tabSpacing {
	fits := func(s tabSpacing) bool {
		width := s.between/2 - s.between
		if s.named {
			width += len(padded(productName))
		}
		for i, loop := range peers {
			if key := tabKey(loop, i); key != "" {
				width += len(key) + len(s.inside)
			}
			width += min(words.Width(loop.Name()), s.longest) + s.between
		}
		return width <= room
	}
	for _, s := range []tabSpacing{
		{true, 2, " ", longestName},
		{false, 2, " ", longestName},
		{false, 1, " ", longestName},
	} {
		if fits(s) {
			return s
		}
	}
	tight := tabSpacing{false, 1, "", longestName}
	for !fits(tight) && tight.longest > 1 {
		tight.longest--
	}
	return tight
}

// tabKey returns the key of the loop in place i. The engines share one.
func tabKey(loop *loops.Loop, i int) string {
	if loop.Engine != nil {
		return ""
	}
	return strconv.Itoa(i + 1)
}
