package check

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/loops"
	"github.com/isotick/isotick/internal/sim"
	"github.com/isotick/isotick/internal/words"
)

const (
	// playableFPS is the lowest frame rate at which a game must keep time.
	playableFPS = 30
	// longestStep keeps the runs short. A longer one is most likely meant as milliseconds.
	longestStep = 5 * time.Second

	// span is how long a run is judged for. Over less, sim would allow more than its SpeedLimit.
	span = 10 * time.Second
	// longRun is past the 65.5 s at which a 16-bit count of milliseconds wraps.
	longRun = 90 * time.Second
	// A stall comes after runUp, and the loop then has recovery to get over it.
	runUp, recovery = 2 * time.Second, 5 * time.Second
	longStall       = 5 * time.Second
	// week is long enough to make a 32-bit float too coarse for a clock.
	week = 7 * 24 * time.Hour
)

// A subject is the loop being checked, and the runs that all the checks share.
type subject struct {
	config loops.Config
	// step is the loop's longest update at playableFPS.
	step time.Duration
	err  error // of the first run that failed

	rates    []*run // with jitter, from the lowest frame rate up
	displays []*run // on a perfect machine
	stalls   []*run
	costly   *run
	// slept is nil for a loop that would try to run the whole week.
	slept *run
	all   []*run
}

// A run is the loop on one machine. Its Result is of the time after any stall has passed,
// and the rest is of every frame.
type run struct {
	machine sim.Machine
	stall   time.Duration
	sim.Result
	// endless is set if the script was stopped in a frame that would not end.
	endless bool

	lengths  sim.Spread
	drawings drawings
	// The longest time with no update was idle, and began at idleFrom.
	idle, idleFrom, lastUpdate time.Duration
	// aftermath has the stalled frame and all that follow it.
	aftermath []advance
}

// An advance is what one frame did.
type advance struct {
	dt, covered time.Duration
	updates     int
}

func newSubject(config loops.Config) *subject {
	s := &subject{config: config}
	// The long run comes first, since the others go by the step that it shows.
	long := s.play(&run{machine: sim.Machine{FPS: playableFPS, Load: sim.Jitter}}, time.Second, longRun)
	s.step = cmp.Or(long.lengths.Step(), time.Second/60)
	warmUp := time.Second + 2*min(s.step, longestStep)
	steps := 4 * min(s.step, longestStep)

	// The last rate is past the millisecond that many clocks count in.
	for _, fps := range []int{8, 10, 15, 20, playableFPS, 60, 75, 144, 240, 2000} {
		r := long
		if fps != playableFPS {
			// An update's moment is known only to within a frame, so it takes many frames to tell the speed.
			frames := 300 * time.Second / time.Duration(fps)
			r = s.play(&run{machine: sim.Machine{FPS: fps, Load: sim.Jitter}}, warmUp, max(span, steps, frames))
		}
		s.rates = append(s.rates, r)
	}
	for _, hz := range []int{60, 75, 144} {
		s.displays = append(s.displays, s.play(&run{machine: sim.Machine{FPS: hz}}, warmUp, max(span, steps)))
	}
	for _, stall := range []time.Duration{sim.HitchTime, longStall} {
		for _, hz := range []int{60, 144} {
			s.stalls = append(s.stalls, s.play(&run{machine: sim.Machine{FPS: hz}, stall: stall}, runUp+recovery, max(span/2, steps)))
		}
	}
	cost := (s.step * 6 / 5).Round(10 * time.Microsecond)
	s.costly = s.play(&run{machine: sim.Machine{FPS: 60, StepCost: cost}}, 0, max(time.Minute, 30*steps))
	if stall(s).Passed {
		s.slept = s.play(&run{machine: sim.Machine{FPS: 60}, stall: week}, runUp+recovery, max(span, steps))
	}
	return s
}

// play runs the loop as the simulate command would. The figures leave out the warm-up.
func (s *subject) play(r *run, warmUp, judged time.Duration) *run {
	if s.err != nil {
		return r
	}
	// Without this, 60 FPS frames would all begin just as a 1/60 s step is due. A real game's
	// do that only by bad luck.
	offTheEdge := sim.Stall{Length: time.Second / time.Duration(2*max(60, s.config.IdealRate()))}
	simulation := sim.Simulation{
		Machine:    r.machine,
		Stalls:     []sim.Stall{offTheEdge, {After: runUp, Length: r.stall}},
		WarmUp:     warmUp,
		Duration:   warmUp + judged,
		TimingOnly: true,
	}
	simulation.Seed = 1 // the demo's
	r.Result, s.err = simulation.Run(s.config, func(f *sim.Frame) error {
		r.note(f)
		return nil
	})
	// An endless frame is no error in two runs. Under costly updates it fails the overload check.
	// After a week's sleep it may be a right loop, dropping the time one step at a time.
	if errors.Is(s.err, loops.ErrEndless) && (r.machine.StepCost > 0 || r.stall == week) {
		r.endless = true
		s.err = nil
	}
	s.all = append(s.all, r)
	return r
}

func (r *run) note(f *sim.Frame) {
	stalled := r.stall > 0 && f.Began > runUp && f.Dt > r.stall
	if stalled || r.aftermath != nil {
		r.aftermath = append(r.aftermath, advance{f.Dt, f.Covered, f.Updates})
	}
	// A loop may pass over a frame that took far too long.
	maySkip := stalled || r.machine.StepCost > 0
	if f.Drawing.Times > 0 || !maySkip {
		r.drawings.note(f)
	}
	r.lengths.Add(f)
	if f.Began-r.lastUpdate > r.idle {
		r.idle = f.Began - r.lastUpdate
		r.idleFrom = r.lastUpdate
	}
	if f.Covered > 0 {
		r.lastUpdate = f.Began
	}
}

// undisturbed returns the run that is like a stalled one, but for the stall.
func (s *subject) undisturbed(stalled *run) *run {
	return s.displays[slices.IndexFunc(s.displays, func(r *run) bool { return r.machine.FPS == stalled.machine.FPS })]
}

// when names a run as the end of a sentence, such as "at 144 Hz".
func (r *run) when() string {
	switch {
	case r.stall == week:
		return "after a sleep of a week"
	case r.stall > 0:
		return fmt.Sprintf("after a stall of %s at %d Hz", words.Time(r.stall), r.machine.FPS)
	case r.machine.StepCost > 0:
		return "when an update costs " + words.Time(r.machine.StepCost)
	case r.machine.Load == sim.None:
		return fmt.Sprintf("at %d Hz", r.machine.FPS)
	}
	return fmt.Sprintf("at %d FPS", r.machine.FPS)
}

func (r *run) fitsDemo() bool { return r.machine.FPS <= engine.MaxRate }

// show returns the Input and the Flags that put the loop on this run's machine. The demo takes
// demoFlags too, but cannot go as fast or wait as long as simulate.
func (r *run) show(demoFlags ...string) (input string, flags []string) {
	fps := r.machine.FPS
	frame := fmt.Sprintf("%.4gms", 1000/float64(fps))
	switch {
	case r.stall == week:
		return fmt.Sprintf("(echo 300000s; yes %s | head -n 20)", frame), []string{"simulate - --per-frame"}
	case !r.fitsDemo():
		return fmt.Sprintf("yes %s | head -n %d", frame, 10*fps), []string{"simulate -"}
	case r.stall > 0: // the demo plays a log again and again
		input = fmt.Sprintf("(yes %s | head -n %d; echo %v)", frame, 2*fps, r.stall)
		flags = []string{"--trace -"}
	case r.machine.StepCost > 0:
		flags = []string{fmt.Sprint("--step-cost ", min(r.machine.StepCost, 250*time.Millisecond))}
	case r.machine.Load == sim.Jitter:
		flags = []string{fmt.Sprintf("--fps %d --load jitter", fps)}
	default:
		flags = []string{fmt.Sprintf("--fps %d", fps)}
	}
	return input, append(flags, demoFlags...)
}
