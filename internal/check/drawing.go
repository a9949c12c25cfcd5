package check

import (
	"fmt"
	"math"
	"time"

	"github.com/isotick/isotick/internal/sim"
)

func smooth(s *subject) Result {
	var worst sim.Result
	var worstAlphas alphas
	worstHz := 0
	for _, hz := range []int{75, 144} {
		seen := alphas{least: math.Inf(1)}
		result := s.simulate(sim.Machine{FPS: hz}, 10*time.Second, nil, seen.note)
		if worstHz == 0 || result.Judder > worst.Judder {
			worst = result
			worstAlphas = seen
			worstHz = hz
		}
	}
	judder := worst.Judder.Seconds()
	result := Result{
		Passed:  judder < 0.0005,
		Figure:  fmt.Sprintf("%.2f ms of mean judder at worst, at %d Hz", 1000*judder, worstHz),
		Symptom: fmt.Sprintf("On a %d Hz display, things move in uneven jerks.", worstHz),
		Cause:   worstAlphas.cause(),
	}
	result.showAt(worstHz, "--meters on")
	// A game at the wrong speed is off by this much in each frame, however evenly it moves.
	fps := float64(worst.Frames) / worst.Real.Seconds()
	fromSpeed := math.Abs(worst.MeanSpeed-1) / fps
	switch {
	case judder < 1.1*fromSpeed:
		result.Symptom = "Each picture moves on by the wrong amount, because the speed is wrong."
		result.Cause = ""
	case fps < 0.99*float64(worstHz):
		result.Cause = fmt.Sprintf("the loop presents %.0f pictures a second, out of step with the display", fps)
	}
	return result
}

// alphas sums up what a run's pictures were drawn with.
type alphas struct {
	least, most, last float64
	// These count the frames with no update in which alpha rose, and fell.
	rises, falls int
	unreceived   bool
}

// noise is more than rounding does to an alpha.
const noise = 1e-6

func (a *alphas) note(f *sim.Frame) {
	if f.Drawing.Times == 0 {
		return
	}
	alpha := f.Drawing.Alpha
	if f.Updates == 0 && alpha > a.last+noise {
		a.rises++
	} else if f.Updates == 0 && alpha < a.last-noise {
		a.falls++
	}
	a.least = min(a.least, alpha)
	a.most = max(a.most, alpha)
	a.last = alpha
	a.unreceived = f.Drawing.Unreceived
}

func (a *alphas) cause() string {
	switch {
	case a.unreceived:
		return "an alpha is passed, but the file's own function for drawing takes none"
	case a.least == 1 && a.most == 1:
		return "each picture shows the latest update, with no alpha"
	case math.Abs(a.most-a.least) < noise:
		return fmt.Sprintf("alpha is always %.3f", a.most)
	case a.least < 1 && a.most > 1+noise:
		return "alpha passes 1"
	case a.falls > a.rises:
		return "alpha runs backwards"
	case a.least <= a.most && a.most < 0.5:
		return fmt.Sprintf("alpha never passes %.3f", math.Ceil(1000*a.most)/1000)
	}
	return ""
}

func oneRender(s *subject) Result {
	result := s.badDrawing
	result.Passed = s.drawnWell == s.frames
	result.Figure = fmt.Sprintf("%d of %d frames draw once, after their updates", s.drawnWell, s.frames)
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
