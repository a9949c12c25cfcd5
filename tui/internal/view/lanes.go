package view

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"github.com/isotick/isotick/internal/words"
	"github.com/isotick/isotick/tui/internal/demo"
)

// lanePanel returns the place of lane i, in the grid that gives the largest stages.
func (v *View) lanePanel(i int) panel {
	const narrowest = 14
	all, count := v.layout.stage, len(v.snap.Lanes)
	all.cutTop(1) // for the heading

	columns, best := count, -1
	for across := 1; across <= min(count, all.width/narrowest) && count > 2; across++ {
		down := (count + across - 1) / across
		if width := min(all.width/across, slope*(all.height/down-3)); width > best {
			columns = across
			best = width
		}
	}
	rows := (count + columns - 1) / columns
	width, height := (all.width+1)/columns, all.height/rows
	area := box{all.x + i%columns*width, all.y + i/columns*height, width - 1, height}

	p := panel{lane: area}
	p.head = area.cutTop(min(1, area.height))
	if v.snap.Settings.ShowsMeters(RoomIn(v.window)) && area.height >= 7 {
		p.meters = area.cutBottom(2).inset(1, 0)
	}
	if area.height >= 4 {
		p.verdict = area.cutBottom(1).inset(1, 0)
	}
	if area.height >= 9 {
		p.pace = area.cutBottom(1).inset(1, 0)
	}
	p.score = area.cutTop(min(1, area.height)).inset(1, 0)
	if area.height >= 8 {
		p.score.height++
		area.cutTop(1)
	}
	p.stage = area
	v.cutPlot(&p)
	return p
}

// drawLanesHeading names the experiment, and the settings that the lanes share.
func (v *View) drawLanesHeading() {
	c, area := &v.backdrop, v.layout.stage
	end := area.right() - 1
	for _, chip := range v.chips() {
		if len(padded(chip)) < end {
			end = writeLeftOf(c, end, area.y, padded(chip), v.theme.badge) - 1
		}
	}
	if len(v.how.title) < end {
		c.Text(area.x+1, area.y, v.how.title, style{Attr: bold})
	}
}

func (v *View) drawLane(i int, p panel) {
	c, t, run := &v.backdrop, v.theme, v.run(i)
	if p.head.height == 0 {
		return
	}
	v.drawLaneHead(i, p.head)
	if p.head.x > v.layout.stage.x {
		for y := p.head.bottom(); y < p.lane.bottom(); y++ {
			c.Set(p.head.x-1, y, t.box[1], t.grid)
		}
	}

	if p.pace.height > 0 {
		write(c, p.pace.x, p.pace.y, pace(run, p.pace.width), style{})
	}
	if p.verdict.height > 0 {
		text, with := v.verdict(run)
		_, news, _ := strings.Cut(text, ", ")
		news = strings.TrimPrefix(cmp.Or(news, text), "but ")
		write(c, p.verdict.x, p.verdict.y, firstThatFits(p.verdict.width, text, news), with)
	}
	if p.meters.height > 0 {
		v.drawFigures(p.meters.x, p.meters.y, p.meters.right(), style{}, lesserFigures(run)...)
	}
}

func (v *View) drawLaneHead(i int, head box) {
	c, t, lanes := &v.backdrop, v.theme, v.snap.Lanes
	run := &lanes[i]
	fill(c, head, t.bar)
	with := style{Attr: bold}
	if i == v.snap.Chosen {
		with = t.chosen
	}
	name := clip(run.Loop.Name(), longestName)
	var chips []string
	if v.snap.Settings.Compare {
		name = strings.TrimSpace(tabKey(run.Loop, i) + " " + name)
		if run.Loop.Engine != nil && run.Loop.Engine.Rate > 0 {
			chips = []string{fmt.Sprintf("%d/s", run.Rate)}
		}
	} else {
		chips = laneChips(run.Lane, lanes[1-i].Lane)
	}
	x := write(c, head.x, head.y, clip(padded(name), head.width), with)
	for _, chip := range chips {
		if x+1+len(chip) <= head.right() {
			x = write(c, x+1, head.y, chip, t.warn) + 1
		}
	}
}

// pace says how often a lane updates, and by how much.
func pace(run *demo.Run, width int) string {
	r := &run.Reading
	if r.UPS <= 0 {
		return ""
	}
	updates := perSecond(r.UPS, "update")
	each := " of " + tenthsOfMs(r.MeanUpdate, len("16.7"))
	return firstThatFits(width, perSecond(r.FPS, "frame")+", "+updates+each, updates+each, updates)
}

func perSecond(rate float64, noun string) string {
	return words.Count(int(math.Round(rate)), noun) + "/s"
}
