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
			return "on the path, early", t.warn
		}
		return "on the path, late", t.warn
	default:
		return "on time, on the path", t.good
	}
}
