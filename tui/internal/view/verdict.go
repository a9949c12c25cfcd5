package view

import (
	"fmt"

	"github.com/isotick/isotick/internal/sim"
	"github.com/isotick/isotick/tui/internal/demo"
)

// The verdicts that have no figure in them.
const (
	spiralVerdict     = "spiral of death"
	stoppedVerdict    = "stopped"
	inexactVerdict    = "not repeatable"
	miscountedVerdict = "keys miscounted"
	beatingVerdict    = "on time, but beating"
	steadyVerdict     = "on time"
)

// verdictOf puts the worst about a loop in the scene's words, in forms from the longest on.
func verdictOf(state *demo.LoopState, staging *staging, t *theme) ([]string, style) {
	r := &state.Reading
	switch {
	case r.Verdict == sim.Spiralling:
		return []string{spiralVerdict}, t.bad
	case r.Stopped():
		return []string{stoppedVerdict}, t.bad
	case r.Verdict == sim.Crawling:
		return []string{fmt.Sprintf("too slow, %.2fx", r.MeanSpeed)}, t.warn
	case r.Verdict == sim.Racing && staging.played && r.MeanSpeed >= 2:
		return []string{fmt.Sprintf("%.0f times too fast", r.MeanSpeed)}, t.bad
	case r.Verdict == sim.Racing:
		return []string{fmt.Sprintf("racing, %.1fx", r.MeanSpeed)}, t.bad
	case sim.Leaps(r.Leap, state.Step()):
		leapt := "leapt " + inWhole(r.Leap)
		return []string{leapt + " in one frame", leapt}, t.bad
	case state.Score.Failures > 0:
		count := fmt.Sprintf("%d of %d ", state.Score.Failures, state.Score.Trials)
		if staging.roams { // a ball has no tries, and its laps are beside the point
			return []string{staging.failed}, t.bad
		}
		return []string{count + staging.trials + " " + staging.failed, count + staging.failed, count + "failed"}, t.bad
	case r.Verdict == sim.Astray || r.Verdict == sim.Approximate:
		return []string{inexactVerdict}, t.warn
	case r.Verdict == sim.Miscounting && staging.played && r.Presses.Repeated == 0:
		return []string{"hops are lost"}, t.bad
	case r.Verdict == sim.Failing || r.Verdict == sim.Miscounting:
		return []string{miscountedVerdict}, t.bad
	case r.Verdict == sim.Juddering:
		return []string{"juddering, " + tenthsOfMs(r.Judder, len("16.6"))}, t.warn
	case r.Verdict == sim.Beating:
		return []string{beatingVerdict}, t.warn
	case r.Last.Planned > 1 && r.Last.Updates < r.Last.Planned: // the timeline says how much it will run, and drop
		return []string{"catching up"}, style{}
	case r.Verdict == sim.Shifted && r.Drift > 0:
		return []string{inWhole(r.Drift) + " early"}, t.warn
	case droppedOnPurpose(state):
		dropped := "dropped " + inWhole(-r.Drift)
		return []string{dropped + ", and ran on", dropped}, style{}
	case r.Verdict == sim.Shifted:
		return []string{inWhole(-r.Drift) + " late"}, t.warn
	case state.Score.Trials > 0 && staging.passed != "":
		return []string{staging.passed, steadyVerdict}, t.good
	}
	return []string{steadyVerdict}, t.good
}

// droppedOnPurpose reports whether a loop is late only because its limit has done its job.
func droppedOnPurpose(state *demo.LoopState) bool {
	r := &state.Reading
	return r.Pace == sim.Shifted && r.Hitched && state.Loop.KeepsSpeed
}

// drawFreeze runs a band across the stage of a spiral, whose rare pictures would look calm
// in a still.
func drawFreeze(p pane, r *sim.Reading) {
	area := p.area
	if r.Verdict != sim.Spiralling || area.height < 3 {
		return
	}
	wait := inWhole(r.Last.Dt)
	text := firstThatFits(area.width, "THE GAME IS FREEZING: "+wait+" between pictures, and growing", "FREEZING: "+wait+" a frame", "FREEZING")
	band := area.cutBottom(1)
	fill(p.canvas, band, p.theme.failed)
	p.canvas.Text(band.x+(band.width-len(text))/2, band.y, text, p.theme.failed)
}
