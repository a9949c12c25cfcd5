package view

import (
	"cmp"
	"fmt"

	"github.com/isotick/isotick/engine/lab"
	"github.com/isotick/isotick/tui/internal/demo"
)

// verdict puts a run's reading in a few words.
func (v *View) verdict(run *demo.Run) (string, style) {
	t, r := v.theme, &run.Reading
	switch r.Verdict {
	case lab.Spiralling:
		return "spiral of death", t.bad
	case lab.Crawling:
		return fmt.Sprintf("too slow, %.2fx", r.Speed), t.warn
	case lab.Racing:
		return fmt.Sprintf("racing, %.1fx", r.Speed), t.bad
	case lab.Astray:
		return "off the path", t.bad
	case lab.Approximate:
		return "near, not repeatable", t.warn
	default:
	}
	// The ideal run has the same step, so it fails in the same way.
	if run.Score.Failures > 0 {
		return cmp.Or(v.how.fault, "steps too long"), t.bad
	}
	if run.Presses.Lost+run.Presses.Repeated > 0 {
		return "keys miscounted", t.bad
	}
	switch r.Verdict {
	case lab.Juddering:
		return "juddering, " + tenthsOfMs(r.Judder), t.warn
	case lab.Beating:
		return "on time, but beating", t.warn
	case lab.Shifted:
		if r.Drift > 0 {
			return "on the path, early", t.warn
		}
		return "on the path, late", t.warn
	default:
		return "on time, on the path", t.good
	}
}
