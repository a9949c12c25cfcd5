package check

import (
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/isotick/isotick/internal/loops"
	"github.com/isotick/isotick/internal/sim"
	"github.com/isotick/isotick/internal/words"
)

func smooth(s *subject) Result {
	// A game that a stall has left at the wrong speed fails the stall check, and need not fail this too.
	recovered := slices.DeleteFunc(slices.Clone(s.stalls), func(r *run) bool { return !r.KeepsTime() })
	worst := mostUneven(s.displays)
	if worst.Motion == sim.Steady {
		worst = mostUneven(append(recovered, worst))
	}
	hz := worst.machine.FPS
	judder := words.Millis(worst.Judder.Truncate(10*time.Microsecond), 2) + " ms of mean judder"
	if worst.Motion == sim.Steady {
		figure := judder + " at worst"
		if worst.drawings.last.Assumed {
			figure += ", assuming that the game's own love.draw uses the alpha"
		}
		return Result{Passed: true, Figure: figure}
	}

	result := Result{
		Figure:  fmt.Sprintf("%s %s; the limit is %s ms", judder, worst.when(), words.Millis(sim.JudderLimit, 1)),
		Symptom: fmt.Sprintf("On a %d Hz display, things move in uneven jerks.", hz),
		Cause:   worst.drawings.cause(),
	}
	if worst.Judder < sim.JudderLimit {
		gap := worst.Elapsed / time.Duration(worst.Jumps)
		result.Figure = fmt.Sprintf("a jump of %s every %s %s; the limit is %s",
			words.Time(worst.Jump), words.Time(gap), worst.when(), words.Time(sim.VisibleJudder))
	}
	// A game at the wrong speed is off by this much in each frame, however evenly it moves.
	fps := float64(worst.Frames) / (worst.Real - worst.stall).Seconds()
	fromSpeed := math.Abs(worst.MeanSpeed-1) / fps
	switch {
	case worst.Judder.Seconds() < 1.1*fromSpeed:
		result.Symptom = "Each picture moves on by the wrong amount, because the speed is wrong."
		result.Cause = ""
	case fps < 0.99*float64(hz):
		result.Cause = fmt.Sprintf("the loop presents %.0f pictures a second, out of step with the display", fps)
	}
	result = result.shownBy(worst, "--meters on")
	if worst.Jumps == 0 && worst.KeepsTime() && worst.stall == 0 { // the demo would put it down to its timer
		result.Flags = fmt.Sprintf("simulate --fps %d", hz)
	}
	return result
}

// mostUneven prefers a run that fails, and then one whose jumps are easy to see.
func mostUneven(runs []*run) *run {
	worst := runs[0]
	for _, r := range runs {
		worse := r.Judder > worst.Judder
		if (r.Motion == sim.Steady) != (worst.Motion == sim.Steady) {
			worse = worst.Motion == sim.Steady
		} else if r.Motion != sim.Steady && (r.Jumps == 0) != (worst.Jumps == 0) {
			worse = worst.Jumps == 0
		}
		if worse {
			worst = r
		}
	}
	return worst
}

// drawings sums up how a run's frames were drawn.
type drawings struct {
	frames, drawnWell int
	// symptom and fault are those of the first frame that was not drawn well.
	symptom, fault string

	// The rest is of the frames that drew.
	last        loops.Drawing
	least, most float64 // of their alphas
	// These count the frames with no update in which alpha rose, and fell.
	rises, falls int
}

// noise is more than rounding does to an alpha.
const noise = 1e-6

func (d *drawings) note(f *sim.Frame) {
	d.frames++
	symptom, fault := drawingFault(f)
	if symptom == "" {
		d.drawnWell++
	} else if d.symptom == "" {
		d.symptom = symptom
		d.fault = fault
	}
	if f.Drawing.Times == 0 {
		return
	}

	alpha := f.Drawing.Alpha
	switch {
	case d.last.Times == 0:
		d.least = alpha
	case f.Updates == 0 && alpha > d.last.Alpha+noise:
		d.rises++
	case f.Updates == 0 && alpha < d.last.Alpha-noise:
		d.falls++
	}
	d.least = min(d.least, alpha)
	d.most = max(d.most, alpha)
	d.last = f.Drawing
}

// cause says what the alphas show of judder, or nothing.
func (d *drawings) cause() string {
	switch {
	case d.last.Times == 0:
		return ""
	case d.last.Unreceived:
		return "an alpha is passed, but the file's own function for drawing takes none"
	case d.least == 1 && d.most == 1:
		return "each picture shows the latest update, with no alpha"
	case d.most-d.least < noise:
		return fmt.Sprintf("alpha is always %.3f", d.most)
	case d.least < 1 && d.most > 1+noise:
		return "alpha passes 1"
	case d.falls > d.rises:
		return "alpha runs backwards"
	case d.most < 0.85 && d.rises > 0:
		return fmt.Sprintf("alpha never passes %.3f", math.Ceil(1000*d.most)/1000)
	}
	return ""
}

func oneRender(s *subject) Result {
	result := Result{Passed: true}
	var frames, drawnWell int
	for _, r := range s.all {
		d := &r.drawings
		frames += d.frames
		drawnWell += d.drawnWell
		if result.Passed && d.symptom != "" {
			result = Result{Symptom: d.symptom, Cause: d.fault}.shownBy(r, "--code on --slow-motion")
		}
	}
	result.Figure = fmt.Sprintf("%d of %d frames draw once, after their updates", drawnWell, frames)
	return result
}

func drawingFault(f *sim.Frame) (symptom, cause string) {
	switch {
	case f.Drawing.Times == 0:
		return "Some frames draw nothing, so the last picture stays on the screen.", "a frame ends without drawing"
	case f.Drawing.Times > 1:
		return "The frame rate falls, as the game draws pictures that nobody sees.", fmt.Sprintf("one frame draws %d times", f.Drawing.Times)
	case f.Drawing.Updates < f.Updates:
		return "The picture is drawn before the game moves, so keys show a frame late.", "an update comes after the drawing"
	}
	return "", ""
}
