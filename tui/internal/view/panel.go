package view

import (
	"strings"

	"github.com/isotick/isotick/internal/words"
	"github.com/isotick/isotick/tui/internal/demo"
)

// A panel is the place of the scene or of one lane. The score and its results lie in
// the stage's top corner, which an isometric floor leaves free, or else above it.
type panel struct {
	head, verdict, score, stage, plot, timeline box
	// lane is all of one side of a split screen.
	lane box
}

// scenePanel has the experiment's title for a head.
func (v *View) scenePanel() panel {
	p := panel{stage: v.layout.stage, timeline: v.layout.timeline}
	corner := p.stage.inset(1, 0)
	corner.width = min(corner.width, 30)
	corner.cutTop(v.topRow() - corner.y)
	p.head = corner.cutTop(1)
	p.verdict = corner.cutTop(min(1, corner.height))
	p.score = corner.cutTop(min(2, corner.height))
	v.cutPlot(&p)
	return p
}

// topRow returns the first that is written on. A scene with room to spare leaves a gap.
func (v *View) topRow() int {
	if len(v.snap.Lanes) == 0 && v.layout.stage.height > v.how.rows {
		return v.layout.stage.y + 1
	}
	return v.layout.stage.y
}

// cutPlot takes the rows of a spring's plot or the table of taps off a panel's stage,
// if it can spare them.
func (v *View) cutPlot(p *panel) {
	const leastStage, leastPlot = 5, 5
	rows := max(leastPlot, p.stage.height*2/5) | 1 // so that one is in the middle
	if v.how.tied && p.stage.height-rows >= leastStage && v.snap.Subject().Stage.Own {
		p.stage.cutBottom(min(1, p.stage.height/16))
		p.plot = p.stage.cutBottom(rows).inset(1, 0)
	}
	if v.how.tapped && p.stage.height-tapRows >= leastStage {
		p.stage.cutBottom(min(1, p.stage.height/20))
		p.plot = p.stage.cutBottom(tapRows).inset(1, 0)
	}
}

func (v *View) drawPanel(i int) {
	c, s, p, run := &v.backdrop, &v.stages[i], v.panel(i), v.run(i)
	s.update(run, setting{
		of:     run.Stage,
		how:    v.how,
		area:   p.stage,
		theme:  v.theme,
		inLane: len(v.snap.Lanes) > 0,
		bare:   v.window.Bare,
	})
	s.drawGround(c)
	if len(v.snap.Lanes) == 0 {
		v.drawSceneHead(s, p)
	} else {
		v.drawLane(i, p)
	}
	v.drawScore(s, run, p.score)
	if !run.Stage.Own {
		s.drawHeights(c)
	}
	s.drawCursor(c)
	v.how.explain(s, c, run)
	switch {
	case p.plot.height == 0:
	case v.how.tapped:
		drawTaps(c, p.plot, run, v.theme)
	default:
		drawPlot(c, p.plot, run, v.theme)
	}
}

func (v *View) drawSceneHead(s *stage, p panel) {
	head := p.head
	stage := v.snap.Scene.Stage
	title := v.how.title
	switch {
	case !stage.Own:
		title = words.Cut(stage.Map.Name(), head.width)
	case v.snap.HasMap:
		title += ", on its own stage"
	}
	v.writeOver(s, head.x, head.y, title, style{Attr: bold})
	if p.verdict.height > 0 && !v.window.Bare {
		text, with := v.verdict(&v.snap.Scene)
		v.writeOver(s, p.verdict.x, p.verdict.y, text, with)
	}

	top := head.y
	if v.clockWidth > 0 {
		v.writeOver(s, s.area.right()-1-v.clockWidth, top, strings.Repeat(" ", v.clockWidth), style{})
		top++
	}
	for i, chip := range v.chips() {
		y := top + i
		if y < s.area.bottom() {
			v.writeOver(s, s.area.right()-1-len(padded(chip)), y, padded(chip), v.theme.badge)
		}
	}
}

// writeOver writes on a cleared part of the stage, which then keeps off it.
func (v *View) writeOver(s *stage, x, y int, text string, with style) {
	b := box{x, y, words.Width(text), 1}
	fill(&v.backdrop, box{x, y, b.width + 1, 1}, style{})
	v.backdrop.Text(x, y, text, with)
	s.reserve(b.inset(-2, 0), marked)
	s.reserve(b, written)
}

// drawScore draws a sentence over a row of results, the latest on the right.
func (v *View) drawScore(s *stage, run *demo.Run, area box) {
	t, score := v.theme, run.Score
	if !v.showsScore(run) || area.height == 0 {
		return
	}
	texts, with := v.score(run)
	v.writeOver(s, area.x, area.y, firstThatFits(area.width, texts...), with)
	if area.height < 2 {
		return
	}

	const each = len(" X  ")
	x, shown := area.x, score.Trials
	if most := min(area.width/each, 7); shown > most {
		v.writeOver(s, x, area.y+1, "...", t.dim)
		x += each
		shown = most - 1
	}
	for ago := shown - 1; ago >= 0; ago-- {
		if run.Results.Failed(ago) {
			v.writeOver(s, x, area.y+1, " X ", t.failed)
		} else {
			v.writeOver(s, x, area.y+1, " + ", t.passed)
		}
		x += each
	}
}
