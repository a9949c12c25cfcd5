package view

import (
	"strings"

	"github.com/isotick/isotick/internal/words"
	"github.com/isotick/isotick/mapgrid"
)

// A panel is the place of the scene or of one lane. The scene's head and verdict lie in
// the stage's top corner, which the floor leaves free.
type panel struct {
	head, verdict, stage, plot, timeline box
}

// narrowVerdict is the width that holds the shortest form of any verdict.
const narrowVerdict = len("on time, but beating")

// scenePanel has the experiment's title for a head.
func (v *View) scenePanel() panel {
	p := panel{stage: v.layout.stage, timeline: v.layout.timeline}
	corner := p.stage.inset(1, 0)
	corner.width = min(corner.width, 30)
	corner.cutTop(v.topRow() - corner.y)
	p.head = corner.cutTop(1)
	p.verdict = corner.cutTop(min(1, corner.height))
	if p.stage.height < 10 { // the board's middle comes up to that row
		p.verdict.width = narrowVerdict
	}
	v.cutPlot(&p)
	if v.how.angle == fromAbove && p.plot.height == 0 && p.stage.height > leastStageRows+2 { // a table has no free corner
		p.stage.cutTop(p.verdict.bottom() - p.stage.y)
	}
	return p
}

// topRow returns the first that is written on. A scene with room to spare leaves a gap.
func (v *View) topRow() int {
	if len(v.snap.Lanes) == 0 && v.layout.stage.height > boardRows {
		return v.layout.stage.y + 1
	}
	return v.layout.stage.y
}

// cutPlot takes a plot, a map's overview or the table of taps off a panel's stage, if it can
// spare them.
func (v *View) cutPlot(p *panel) {
	const leastStage, tallestPlot = 5, 21
	run := v.snap.Subject()
	wanted := v.how.plot != nil && run.Stage.Own && (!v.how.roams || showsFailure(run)) || v.mapScrolls(p.stage)
	if wanted && p.stage.width >= 76 && p.stage.height >= 10 {
		p.plot = p.stage.cutRight(plotWidth + 1)
		p.plot.cutRight(1)
		p.plot.cutTop(v.topRow() - p.plot.y + max(2, 1+len(v.chips())))
		p.plot.cutBottom(1)
		p.plot.height = min(p.plot.height, tallestPlot)
		p.verdict.width = narrowVerdict
		p.stage.cutTop(v.topRow() - p.stage.y + 1)
		if v.how.angle != isometric || !run.Stage.Own { // it has no corner to leave free
			p.verdict.width = p.head.width
			p.stage = p.stage.inset(1, 1)
		}
	}
	if v.how.tapped && p.stage.height-tapRows >= leastStage {
		p.stage.cutBottom(min(1, p.stage.height/14))
		p.plot = p.stage.cutBottom(tapRows).inset(1, 0)
	}
}

func (v *View) mapScrolls(area box) bool {
	stage := v.snap.Subject().Stage
	camera := mapgrid.NewCamera(stage.Map, area.width, area.height)
	return !stage.Own && !camera.Fits(area.width, area.height)
}

func (v *View) drawPanel(i int) {
	c, s, p, run := &v.backdrop, &v.stages[i], v.panel(i), v.run(i)
	s.drawGround(c, run, setting{of: run.Stage, how: v.how, area: p.stage, theme: v.theme, bare: v.window.Bare})
	if len(v.snap.Lanes) == 0 {
		v.drawSceneHead(s, p)
	} else {
		v.drawLane(i, p)
	}
	s.drawCursor(c)
	if v.how.explain != nil {
		v.how.explain(s, c, run)
	}
	switch {
	case p.plot.height <= 0:
	case v.how.tapped:
		drawTaps(c, p.plot, run, v.theme)
	case !run.Stage.Own:
		drawOverview(c, p.plot, run.Stage.Map, run.Pose.Cursor, v.theme)
	default:
		drawPlot(c, p.plot, run, v.how, v.theme)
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
		texts, with := v.verdict(&v.snap.Scene)
		v.writeOver(s, p.verdict.x, p.verdict.y, firstThatFits(p.verdict.width, texts...), with)
	}

	top, right := head.y, v.layout.stage.right()-1
	if v.clockWidth > 0 {
		v.writeOver(s, right-v.clockWidth, top, strings.Repeat(" ", v.clockWidth), style{})
		top++
	}
	for i, chip := range v.chips() {
		y := top + i
		if y < s.area.bottom() {
			v.writeOver(s, right-len(padded(chip)), y, padded(chip), v.theme.badge)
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
