package engine

import (
	"iter"
	"reflect"
	"time"
)

// Step is the game time that one update covers.
type Step struct {
	// Seconds is for physics. It is the same for every whole step.
	Seconds float64
	// Dt is for timers. Whole steps differ by a nanosecond where needed, so
	// that Rate of them add up to exactly Per.
	Dt time.Duration
}

const (
	// maxOwed keeps the count of parts inside an int64.
	maxOwed = 1000 * time.Hour
	// rounding forgives what a clock loses by reporting whole nanoseconds.
	// Without it, a perfect 60 Hz clock could beat against 60 steps a second.
	rounding = 3 * time.Nanosecond
)

// A Stepper turns frame times into updates and keeps the statistics. It has no
// clock and starts no goroutine. It is not safe for concurrent use.
type Stepper struct {
	cfg     Config
	planner Strategy // cfg.Strategy, or what its Start returned
	step    Step     // a whole one, with its Dt rounded up
	stats   Stats
	rates   rateCounter
	scale   timeScale
	clock   smoothClock // runs only if the strategy asks Smooth for a plan
	left    Plan        // what the current frame has yet to run
	listed  listedUpdates
	log     *frameLog
	settled bool // a frame has run since the last change

	// Parts that were run or dropped but do not yet make a nanosecond.
	runParts, dropParts int64
	// Parts that were discarded but do not yet make a step.
	discardParts int64
}

// NewStepper returns a Stepper for the Strategy, Rate, Per, Cap and Backlog of cfg.
func NewStepper(cfg Config) (*Stepper, error) {
	cfg, err := cfg.complete()
	if err != nil {
		return nil, err
	}
	s := &Stepper{cfg: cfg, scale: timeScale{factor: 1}, log: &frameLog{}}
	s.Reset()
	return s, nil
}

// Frame begins a frame, dt after the one before, and returns its updates:
//
//	for step := range stepper.Frame(dt) {
//		update(step)
//	}
//	render(stepper.Alpha())
//
// A negative dt counts as zero. After a break, a strategy that accumulates
// still owes the steps that were left.
func (s *Stepper) Frame(dt time.Duration) iter.Seq[Step] {
	s.begin(dt)
	return func(yield func(Step) bool) {
		for s.pending() {
			more := yield(s.next())
			if !more {
				break
			}
		}
		s.logFrame()
	}
}

// Alpha returns where, from 0 to 1, to draw between the last two states. It is
// 1 for strategies that do not accumulate.
func (s *Stepper) Alpha() float64 { return s.stats.Alpha }

// Stats returns the statistics.
func (s *Stepper) Stats() Stats { return s.stats }

// Config returns the settings, with the defaults filled in.
func (s *Stepper) Config() Config { return s.cfg }

// Configure replaces all the settings, so a field left at zero goes back to its
// default. To change one, start from Config. That has the Cap filled in, so set
// it back to zero if it should follow a new rate.
//
// A new strategy or rate ends the current frame. So that it causes no burst, it also
// drops any backlog, and so does a new cap. What ordinary frames owe is no backlog.
func (s *Stepper) Configure(cfg Config) error {
	_, err := s.configure(cfg)
	return err
}

// configure also reports whether the strategy or the rate is new.
func (s *Stepper) configure(cfg Config) (restart bool, err error) {
	cfg, err = cfg.complete()
	if err != nil {
		return false, err
	}
	old := s.cfg
	s.cfg = cfg
	s.step = cfg.step()

	newRate := cfg.Rate != old.Rate || cfg.Per != old.Per
	if newRate {
		s.runParts = 0
		s.dropParts = 0
		s.discardParts = 0
	}
	restart = newRate || !sameStrategy(cfg.Strategy, old.Strategy)
	if restart {
		s.stats.Lead = 0
		s.clock = smoothClock{}
		s.left = Plan{}
		s.listed = listedUpdates{}
	}
	if restart || cfg.Cap != old.Cap {
		s.settled = false
		s.dropBacklog()
	}
	_, stateful := cfg.Strategy.(Stateful)
	if restart || !stateful {
		s.startPlanner()
	}
	return restart, nil
}

// dropBacklog drops the whole steps that the current frame will not run, unless they are
// few. A healthy loop can owe two steps, or two ticks, just after a change of rate.
func (s *Stepper) dropBacklog() {
	if s.left.Span > 0 || s.listed.left > 0 { // all that is owed is about to run
		return
	}
	backlog := s.due(s.stats.Lead) - s.left.Steps
	if backlog > 2 && s.stats.Owed > periods(2, s.cfg.TickRate()) {
		s.drop(backlog)
	}
}

// sameStrategy reports whether a loop can go from b to a without starting over.
func sameStrategy(a, b Strategy) bool {
	_, stateful := a.(Stateful)
	if stateful {
		return reflect.DeepEqual(a, b) // unlike ==, it cannot panic
	}
	return a.Name() == b.Name()
}

// Reset clears the statistics and the accumulator, and keeps the settings.
func (s *Stepper) Reset() {
	s.log.carryOver(&s.stats)
	*s = Stepper{cfg: s.cfg, step: s.cfg.step(), scale: timeScale{factor: s.scale.factor}, log: s.log}
	s.startPlanner()
}

func (s *Stepper) startPlanner() {
	s.planner = s.cfg.Strategy
	stateful, ok := s.planner.(Stateful)
	if ok {
		s.planner = stateful.Start(max(0, s.stats.Owed))
	}
}

// begin adds dt to the accumulator and asks the strategy for a plan.
func (s *Stepper) begin(dt time.Duration) {
	st := &s.stats
	dt = max(0, min(dt, maxOwed-st.Owed))
	st.Frames++
	game := st.Game + min(st.Owed, max(s.step.Dt, s.listed.latest))
	scaled := s.elapse(dt)
	s.rates.measure(st, dt, game)
	s.clock.unread += dt
	s.clock.scale = s.scale.factor

	plan := &s.left
	*plan = s.planner.Plan(Frame{
		Dt:      scaled,
		Step:    s.step.Dt,
		Rate:    s.cfg.Rate,
		Per:     s.cfg.Per,
		Owed:    float64(s.owedParts(0)) / float64(s.partsPerStep()),
		Due:     s.due(0),
		First:   !s.settled,
		Cap:     s.scale.stepCap(s.cfg.Cap),
		Backlog: s.cfg.Backlog,
		clock:   &s.clock,
	})
	if plan.Lengths != nil {
		*plan = Plan{Lengths: plan.Lengths}
	}
	plan.Steps = max(plan.Steps, 0)
	plan.Span = max(plan.Span, 0)
	s.listed.left = 0
	s.settled = true

	if plan.Steps > 0 && !plan.Accumulate { // it ignores time, and so the scale too
		scaled = dt
	}
	s.log.begin(dt, scaled, s.cfg.TickRate())

	st.Last = FrameStats{Dt: dt, Planned: plan.updates()}
	st.Accumulating = plan.Accumulate
	switch {
	case plan.Lengths != nil:
		s.beginListed(plan.Lengths)
	case plan.Accumulate:
		st.Lead = plan.Lead
		s.drop(plan.Drop)
		s.discard(plan.Discard)
	default:
		st.Lead = 0
		st.Skew += st.Owed - plan.Span
		st.Owed = plan.Span
	}
	// With no update since, a smaller fraction would move the picture back.
	st.Alpha = max(st.Alpha, s.fraction())
}

// elapse counts real time, and returns what that added to the accumulator.
func (s *Stepper) elapse(dt time.Duration) time.Duration {
	st := &s.stats
	scaled := s.scale.apply(dt, maxOwed-st.Owed)
	st.Real += dt
	st.Owed += scaled
	st.Skew += dt - scaled
	return scaled
}

func (s *Stepper) pending() bool {
	return s.left.Steps > 0 || s.left.Span > 0 || s.listed.left > 0
}

// next takes one update off the plan and counts it.
func (s *Stepper) next() Step {
	var step Step
	whole := s.left.Steps > 0
	switch {
	case whole:
		s.left.Steps--
		step.Dt = s.length(1, &s.runParts)
		step.Seconds = s.step.Seconds
	case s.listed.left > 0:
		step = s.listed.next()
	default:
		step.Dt = s.left.Span
		if s.left.Slice > 0 {
			step.Dt = min(step.Dt, s.left.Slice)
		}
		step.Seconds = step.Dt.Seconds()
		s.left.Span -= step.Dt
	}

	st := &s.stats
	st.Updates++
	st.Last.Updates++
	st.Game += step.Dt
	if whole && !st.Accumulating {
		st.Skew -= step.Dt
	} else {
		st.Owed -= step.Dt
	}
	st.Alpha = s.fraction()
	return step
}

// drop takes whole steps from the accumulator without running them.
func (s *Stepper) drop(steps int) {
	if steps > 0 {
		lost := s.length(steps, &s.dropParts)
		s.countDropped(lost, steps)
	}
}

// discard is drop for any length of time.
func (s *Stepper) discard(lost time.Duration) {
	if lost > 0 {
		parts := s.discardParts + int64(lost)*int64(s.cfg.Rate)
		s.discardParts = parts % s.partsPerStep()
		s.countDropped(lost, int(parts/s.partsPerStep()))
	}
}

func (s *Stepper) countDropped(lost time.Duration, steps int) {
	st := &s.stats
	st.Owed -= lost
	st.Dropped += lost
	st.DroppedSteps += int64(steps)
	st.Last.Dropped += steps
	st.Last.DroppedTime += lost
}

// skip counts real time that no update will cover.
func (s *Stepper) skip(d time.Duration) {
	s.elapse(d)
	s.drop(s.due(s.stats.Lead))
}

// partsPerStep returns a step's length in parts of 1/Rate ns. Steps are counted in
// those, since a sixtieth of a second is no whole number of nanoseconds.
func (s *Stepper) partsPerStep() int64 { return int64(s.cfg.Per) }

// length returns the time that some steps cover, carrying what is short of a
// nanosecond in parts.
func (s *Stepper) length(steps int, parts *int64) time.Duration {
	rate := int64(s.cfg.Rate)
	total := *parts + int64(steps)*s.partsPerStep()
	*parts = total % rate
	return time.Duration(total / rate)
}

// owedParts returns the accumulator by a clock that is lead ahead of real time.
func (s *Stepper) owedParts(lead time.Duration) int64 {
	owed := s.stats.Owed + lead + rounding
	return int64(owed)*int64(s.cfg.Rate) - s.runParts - s.dropParts
}

// due returns the whole steps in owedParts.
func (s *Stepper) due(lead time.Duration) int {
	return int(max(0, s.owedParts(lead)/s.partsPerStep()))
}

// fraction returns the part of a step in the accumulator.
func (s *Stepper) fraction() float64 {
	if !s.stats.Accumulating {
		return 1
	}
	parts := int64(s.stats.Owed+s.stats.Lead) * int64(s.cfg.Rate)
	return float64(max(0, min(parts, s.partsPerStep()))) / float64(s.partsPerStep())
}
