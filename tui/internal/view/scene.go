package view

import (
	"fmt"

	"github.com/isotick/isotick/tui/internal/canvas"
	"github.com/isotick/isotick/tui/internal/demo"
)

// drawSceneLabels writes in the corners, which an isometric stage leaves free.
func (v *View) drawSceneLabels() {
	c, t, area := &v.backdrop, v.theme, v.layout.stage
	run, experiment := &v.snap.Scene, v.snap.Experiment

	x := c.Text(area.x, area.y, experiment.Failure()+": ", style{})
	c.Text(x, area.y, score(run), v.scoreStyle(run))
	if v.window.Bare {
		return
	}
	c.Text(area.x, area.y+1, canvas.Cut(v.stageName(), area.width/3), t.dim)

	for i, setting := range v.settingsInForce() {
		right(c, area.right(), area.y+i, setting, t.dim)
	}
	v.drawLegend(area)

	right(c, area.right(), area.bottom()-2, "drift "+signed(run.Reading.Drift), t.dim)
	text, color := v.verdict(run)
	right(c, area.right(), area.bottom()-1, text, color)
}

func (v *View) stageName() string {
	name, stage := v.snap.Experiment.Name(), v.snap.Scene.Stage
	switch {
	case !stage.Own:
		return stage.Map.Name()
	case v.snap.HasMap:
		return name + ", on its own stage"
	}
	return name
}

// settingsInForce leaves out those that the loop takes no notice of.
func (v *View) settingsInForce() []string {
	s, loop := &v.snap.Settings, v.snap.Scene.Loop
	var settings []string
	if loop.Repeatable || loop.CanSpiral {
		settings = append(settings, fmt.Sprintf("rate %d/s", s.Rate))
	}
	if loop.Capped {
		settings = append(settings, "backlog "+s.Backlog.String())
	}
	return settings
}

func (v *View) drawLegend(area box) {
	type entry struct {
		sprite string
		with   style
		name   string
	}
	t := v.theme
	entries := []entry{
		{markers[medium][0], t.cursor, "cursor"},
		{"()", t.ghost, "ghost"},
		{string([]rune{pathGlyph, pathGlyph}), t.path, "path"},
	}
	// Right above the code, only what is new is worth a row.
	if code := v.layout.code; code.height > 0 && code.y == area.bottom() {
		entries = nil
	}
	if showsPresent(&v.snap.Scene, v.snap) {
		entries = append(entries, entry{" " + string(presentGlyph), t.present, "now"})
	}
	for i, e := range entries {
		y := area.bottom() - 1 - i
		after := v.backdrop.Text(area.x, y, e.sprite, e.with)
		v.backdrop.Text(after, y, " "+e.name, t.dim)
	}
}

func score(run *demo.Run) string {
	return fmt.Sprintf("%d of %d", run.Score.Failures, run.Score.Trials)
}

func (v *View) scoreStyle(run *demo.Run) style {
	if run.Score.Failures == 0 {
		return v.theme.good
	}
	return v.theme.failure
}
