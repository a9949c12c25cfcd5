package view

import (
	"fmt"

	"github.com/isotick/isotick/internal/sim"
	"github.com/isotick/isotick/tui/internal/demo"
)

// verdict puts the worst about a run in the scene's words, in forms from the longest on.
func (v *View) verdict(run *demo.Run) ([]string, style) {
	t, how, r := v.theme, v.how, &run.Reading
	switch {
	case r.Verdict == sim.Spiralling:
		return []string{"spiral of death"}, t.bad
	case r.Verdict == sim.Crawling && r.MeanSpeed < 0.005:
		return []string{"stopped"}, t.bad
	case r.Verdict == sim.Crawling:
		return []string{fmt.Sprintf("too slow, %.2fx", r.MeanSpeed)}, t.warn
	case r.Verdict == sim.Racing:
		return []string{fmt.Sprintf("racing, %.1fx", r.MeanSpeed)}, t.bad
	case run.Score.Failures > 0:
		count := fmt.Sprintf("%d of %d ", run.Score.Failures, run.Score.Trials)
		if how.roams { // a ball has no tries, and its laps are beside the point
			return []string{how.failed}, t.bad
		}
		return []string{count + how.trials + " " + how.failed, count + how.failed, count + "failed"}, t.bad
	case r.Verdict == sim.Astray || r.Verdict == sim.Approximate:
		return []string{"not repeatable"}, t.warn
	case r.Verdict == sim.Failing || r.Verdict == sim.Miscounting:
		return []string{"keys miscounted"}, t.bad
	case r.Verdict == sim.Juddering:
		return []string{"juddering, " + tenthsOfMs(r.Judder, len("16.6"))}, t.warn
	case r.Verdict == sim.Beating:
		return []string{"on time, but beating"}, t.warn
	case r.Verdict == sim.Shifted && r.Drift > 0:
		return []string{inWhole(r.Drift) + " early"}, t.warn
	case r.Verdict == sim.Shifted:
		late := inWhole(-r.Drift) + " late"
		if r.DroppedSteps > 0 && !run.Timeline.Open {
			return []string{late + ": it dropped time", late}, t.warn
		}
		return []string{late}, t.warn
	case run.Score.Trials > 0 && how.passed != "":
		return []string{how.passed, "on time"}, t.good
	}
	return []string{"on time"}, t.good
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
