package view

import (
	"fmt"

	"github.com/isotick/isotick/internal/words"
	"github.com/isotick/isotick/tui/internal/demo"
)

// A panel is the place of the scene or of one lane. The score and its results lie in
// the stage's top corner, which an isometric floor leaves free, or else above it.
type panel struct {
	head, score, stage, plot box
	// Only a lane has these.
	lane, pace, verdict, meters box
}

// scenePanel has the experiment's title for a head.
func (v *View) scenePanel() panel {
	p := panel{stage: v.layout.stage}
	corner := p.stage.inset(1, 0)
	corner.width = min(corner.width, 30)
	if corner.height > fullStageRows {
		corner.cutTop(1)
	}
	p.head = corner.cutTop(1)
	p.score = corner.cutTop(2)
	v.cutPlot(&p)
	return p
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
		v.drawSceneHead(s, p.head)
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

func (v *View) drawSceneHead(s *stage, head box) {
	stage := v.snap.Scene.Stage
	title := v.how.title
	switch {
	case !stage.Own:
		title = words.Cut(stage.Map.Name(), head.width)
	case v.snap.HasMap:
		title += ", on its own stage"
	}
	v.writeOver(s, head.x, head.y, title, style{Attr: bold})

	for i, chip := range v.chips() {
		if y := head.y + i; y < s.area.bottom() {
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
	t, score, how := v.theme, run.Score, v.how
	if score.Trials == 0 || area.height == 0 {
		return
	}
	text, with := firstThatFits(area.width, how.passed, "all passed"), t.good
	if score.Failures > 0 {
		count := fmt.Sprintf("%d of %d ", score.Failures, score.Trials)
		text = firstThatFits(area.width, count+how.trials+" "+how.failed, count+how.failed, count+"failed")
		with = t.bad
	}
	v.writeOver(s, area.x, area.y, text, with)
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
