package view

import (
	"github.com/isotick/isotick/internal/world"
	"github.com/isotick/isotick/mapgrid"
)

// A panel is the place of the scene or of one side of a split screen. The scene's head and verdict lie in
// the stage's top corner, which the floor leaves free.
type panel struct {
	head, verdict, stage, plot, timeline box
}

// narrowVerdict is the width that holds the shortest form of any verdict.
const narrowVerdict = len(beatingVerdict)

func (l *layout) placePanels() {
	for i := range l.stageCount() {
		if len(l.snap.Compared) == 0 {
			l.panels = append(l.panels, l.scenePanel())
		} else {
			l.panels = append(l.panels, l.sidePanel(i))
		}
	}
}

// scenePanel has the experiment's title for a head.
func (l *layout) scenePanel() panel {
	p := panel{stage: l.stage, timeline: l.timeline}
	corner := p.stage.inset(1, 0)
	corner.width = min(corner.width, 30)
	p.head = corner.cutTop(1)
	p.verdict = corner.cutTop(min(1, corner.height))
	if stagingOf(l.snap).played { // it has no title
		p.verdict = p.head
	}
	if p.stage.height < 10 { // the board's middle comes up to that row
		p.verdict.width = narrowVerdict
	}
	l.cutPlot(&p)
	if stagingOf(l.snap).angle == fromAbove && p.stage.height > leastStageRows+2 { // a table has no free corner
		p.stage.cutTop(p.verdict.bottom() - p.stage.y)
	}
	return p
}

// sidePanel returns the place of one side of a split screen.
func (l *layout) sidePanel(i int) panel {
	all := l.stage
	all.cutTop(1) // for the heading
	width := (all.width + 1) / 2
	area := box{all.x + i*width, all.y, width - 1, all.height}

	p := panel{timeline: l.timeline}
	p.timeline.width = (p.timeline.width - 1) / 2
	p.timeline.x = i * (p.timeline.width + 1)
	if l.isStacked() {
		height := (all.height + 1) / 2
		area = box{all.x, all.y + i*height, all.width, height - 1}
		p.timeline = area.cutBottom(l.plan.rows())
	}
	p.head = area.cutTop(min(1, area.height))
	p.verdict = area.cutTop(min(1, area.height)).inset(1, 0)
	p.stage = area
	l.cutPlot(&p)
	return p
}

// cutPlot takes a plot, a map's overview or the table of taps off a panel's stage, if it can
// spare them.
func (l *layout) cutPlot(p *panel) {
	const leastStage, tallestPlot = 5, 21
	state, staging := l.snap.Subject(), stagingOf(l.snap)
	wanted := staging.tied && state.Stage.Own || mapScrolls(state.Stage, p.stage) && p.stage.width >= fullStageWidth+plotWidth
	if wanted && p.stage.width >= 76 && p.stage.height >= 10 {
		p.plot = p.stage.cutRight(plotWidth + 1)
		p.plot.cutRight(1)
		p.plot.cutTop(max(2, 1+len(chipsOf(l.snap))))
		p.plot.cutBottom(1)
		p.plot.height = min(p.plot.height, tallestPlot)
		p.verdict.width = narrowVerdict
	}
	if staging.tapped && p.stage.height-tapRows >= leastStage {
		p.stage.cutBottom(min(1, p.stage.height/14))
		p.plot = p.stage.cutBottom(tapRows).inset(1, 0)
	}
}

func mapScrolls(stage *world.Stage, area box) bool {
	camera := mapgrid.NewCamera(stage.Map, area.width, area.height)
	return !stage.Own && !camera.Fits(area.width, area.height)
}
