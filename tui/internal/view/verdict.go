package view

import (
	"fmt"

	"github.com/isotick/isotick/internal/sim"
	"github.com/isotick/isotick/tui/internal/demo"
)

// verdict puts a run's reading in a few words.
func (v *View) verdict(run *demo.Run) (string, style) {
	t, r := v.theme, &run.Reading
	switch r.Verdict {
	case sim.Spiralling:
		return "spiral of death", t.bad
	case sim.Crawling:
		return fmt.Sprintf("too slow, %.2fx", r.MeanSpeed), t.warn
	case sim.Racing:
		return fmt.Sprintf("racing, %.1fx", r.MeanSpeed), t.bad
	case sim.Astray:
		return "off the path", t.bad
	case sim.Approximate:
		return "near, not repeatable", t.warn
	case sim.Failing:
		return v.snap.Settings.Experiment.Fault(), t.bad
	case sim.Miscounting:
		return "keys miscounted", t.bad
	case sim.Juddering:
		return "juddering, " + tenthsOfMs(r.Judder, len("16.6")), t.warn
	case sim.Beating:
		return "on time, but beating", t.warn
	case sim.Shifted:
		if r.Drift > 0 {
			return inWhole(r.Drift) + " early", t.warn
		}
		return inWhole(-r.Drift) + " late", t.warn
	default:
		return "on time", t.good
	}
}

// showsScore leaves out a pass that would flatter a spiral, or that says no more than the verdict.
func (v *View) showsScore(run *demo.Run) bool {
	return run.Score.Failures > 0 || run.Score.Trials > 0 && !v.how.flat && run.Reading.Verdict != sim.Spiralling
}

// score puts a run's trials in words, in forms from the longest on.
func (v *View) score(run *demo.Run) ([]string, style) {
	how := v.how
	if run.Score.Failures == 0 {
		return []string{how.passed, "all passed"}, v.theme.good
	}
	count := fmt.Sprintf("%d of %d ", run.Score.Failures, run.Score.Trials)
	return []string{count + how.trials + " " + how.failed, count + how.failed, count + "failed"}, v.theme.bad
}

// drawFreeze runs a band across the stage of a spiral, whose rare pictures would look calm
// in a still.
func (v *View) drawFreeze(i int) {
	r, area := &v.run(i).Reading, v.stages[i].area
	if r.Verdict != sim.Spiralling || area.height < 3 {
		return
	}
	wait := inWhole(r.Last.Dt)
	text := firstThatFits(area.width, "THE GAME IS FREEZING: "+wait+" between pictures, and growing", "FREEZING: "+wait+" a frame", "FREEZING")
	band := area.cutBottom(1)
	fill(&v.picture, band, v.theme.failed)
	v.picture.Text(band.x+(band.width-len(text))/2, band.y, text, v.theme.failed)
}
