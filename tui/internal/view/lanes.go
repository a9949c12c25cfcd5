package view

import (
	"fmt"
	"strings"

	"github.com/isotick/isotick/tui/internal/canvas"
	"github.com/isotick/isotick/tui/internal/demo"
)

// lanePlace is one lane's panel: its name, score and verdict, its stage and, where
// there is room, its figures and a strip of updates.
type lanePlace struct {
	head, stage, foot box
}

// lane returns the place of lane i, in the grid that gives the largest stages.
func (v *View) lane(i int) lanePlace {
	const gutter, narrowest = 2, 14
	all, count := v.layout.stage, len(v.snap.Lanes)
	all.y++ // under the heading
	all.height--

	columns, best := 1, -1
	for across := 1; across <= min(count, all.width/narrowest); across++ {
		down := (count + across - 1) / across
		// A stage is about four times as wide as it is high.
		if width := min(all.width/across, 4*(all.height/down-2)); width >= best {
			columns = across
			best = width
		}
	}
	rows := (count + columns - 1) / columns
	width, height := (all.width+gutter)/columns, all.height/rows
	panel := box{all.x + i%columns*width, all.y + i/columns*height, width - gutter, height}

	var place lanePlace
	if panel.height >= 16 {
		panel.cutBottom(1)
		place.foot = panel.cutBottom(2)
	}
	headRows := 2
	if panel.height < 5 {
		headRows = 1
	}
	place.stage = panel.cutBottom(max(1, panel.height-headRows))
	place.head = panel
	return place
}

func (v *View) drawLaneLabels() {
	c, t, area := &v.backdrop, v.theme, v.layout.stage
	experiment := v.snap.Experiment
	x := c.Text(area.x, area.y, experiment.Name()+": ", t.dim)
	c.Set(x, area.y, failureGlyph, t.failure)
	c.Text(x+1, area.y, " is "+experiment.Failure(), t.dim)
	if v.snap.Scene.Loop.Engine == nil {
		right(c, area.right(), area.y, fmt.Sprintf("rate %d/s", v.snap.Settings.Rate), t.dim)
	}

	for i := range v.snap.Lanes {
		run, place := &v.snap.Lanes[i], v.lane(i)
		v.drawLaneHead(run, i, place.head)
		v.drawLaneVerdict(run, place.head)
		v.drawLaneFigures(run, place.foot)
	}
}

func (v *View) drawLaneHead(run *demo.Run, i int, head box) {
	c := &v.backdrop
	text := score(run)
	if head.width < 22 {
		text = fmt.Sprintf("%d/%d", run.Score.Failures, run.Score.Trials)
	}
	name := run.Loop.Name()
	if run.Loop.Engine != nil && run.Loop.Engine.Rate > 0 && head.width >= 22 {
		name += fmt.Sprintf(" %d/s", run.Rate)
	}
	key := tabKey(run.Loop, i)
	name = clip(name, head.width-len(key)-len(text)-2)
	x := v.drawTab(head.x, head.y, key, " ", name, run == v.snap.Subject())
	c.Text(x+min(2, head.right()-x-len(text)), head.y, text, v.scoreStyle(run))
}

func (v *View) drawLaneVerdict(run *demo.Run, head box) {
	if head.height < 2 {
		return
	}
	text, color := v.verdict(run)
	if _, news, found := strings.Cut(text, ", "); found && len(text) > head.width {
		text = news
	}
	x := v.backdrop.Text(head.x, head.y+1, canvas.Cut(text, head.width), color)
	drift := signed(run.Reading.Drift)
	if run.Reading.Drift.Abs() >= 10*ms && x+1+len(drift) <= head.right() {
		v.backdrop.Text(x+1, head.y+1, drift, v.theme.dim)
	}
}

func (v *View) drawLaneFigures(run *demo.Run, foot box) {
	if foot.height == 0 || v.window.Bare {
		return
	}
	c, t, r := &v.backdrop, v.theme, &run.Reading
	x := foot.x
	for _, figure := range []string{
		fmt.Sprintf("%.0f fps", r.FPS),
		"judder " + tenthsOfMs(r.Judder),
		"error " + tiles(r.Deviation),
		fmt.Sprintf("%d lost", r.DroppedSteps),
	} {
		if x+len(figure) <= foot.right() {
			x = c.Text(x, foot.y, figure, t.dim) + 2
		}
	}
}

// clip shortens an ASCII name, with no room spent on saying so.
func clip(name string, width int) string { return name[:max(0, min(len(name), width))] }
