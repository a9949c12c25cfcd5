package engine

import (
	"iter"
	"time"
)

// Step is the game time that one update covers.
type Step struct {
	// Seconds is for physics. It is the same for every whole step.
	Seconds float64
	// Dt is for timers. Whole steps differ by a nanosecond where needed, so
	// that Rate of them add up to exactly one second.
	Dt time.Duration
}

// A sixtieth of a second is no whole number of nanoseconds, so the books count
// in parts of 1/Rate ns. A step is then the same number of parts at any rate.
const partsPerStep = int64(time.Second)

const (
	// maxOwed keeps the count of parts inside an int64.
	maxOwed = 1000 * time.Hour
	// rounding forgives what a clock loses by reporting whole nanoseconds.
	// Without it, a perfect 60 Hz clock could beat against 60 steps a second.
	rounding = 3 * time.Nanosecond
)

// A Stepper turns frame times into updates and keeps the books. It has no
// clock and starts no goroutine. It is not safe for concurrent use.
type Stepper struct {
	cfg   Config
	stats Stats
	meter meter
	left  Plan // what the current frame has yet to run

	// Parts that were run or dropped but do not yet make a nanosecond.
	runParts, dropParts int64
	settled             bool // a frame has run since the last change
}

// NewStepper returns a Stepper for the Strategy, Rate, Cap and Backlog of cfg.
func NewStepper(cfg Config) (*Stepper, error) {
	cfg, err := cfg.complete()
	if err != nil {
		return nil, err
	}
	return &Stepper{cfg: cfg}, nil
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
			if !yield(s.next()) {
				return
			}
		}
	}
}

// Alpha returns where, from 0 to 1, to draw between the last two states. It is
// 1 for strategies that do not accumulate.
func (s *Stepper) Alpha() float64 { return s.stats.Alpha }

// Stats returns the books.
func (s *Stepper) Stats() Stats { return s.stats }

// Config returns the settings, with the defaults filled in.
func (s *Stepper) Config() Config { return s.cfg }

// Configure changes the settings. A new strategy, rate or cap ends the current
// frame and drops any whole steps still owed, so that it causes no burst.
func (s *Stepper) Configure(cfg Config) error {
	cfg, err := cfg.complete()
	if err != nil {
		return err
	}
	old := s.cfg
	s.cfg = cfg
	if cfg.Rate != old.Rate {
		s.runParts, s.dropParts = 0, 0
	}
	if cfg.Rate != old.Rate || cfg.Cap != old.Cap || cfg.Strategy.Name() != old.Strategy.Name() {
		s.settled = false
		s.left.Steps, s.left.Span = 0, 0
		s.drop(s.due())
	}
	return nil
}

// Reset clears the books and keeps the settings.
func (s *Stepper) Reset() { *s = Stepper{cfg: s.cfg} }

// begin books dt and asks the strategy for a plan.
func (s *Stepper) begin(dt time.Duration) {
	st := &s.stats
	dt = max(0, min(dt, maxOwed-st.Owed))
	st.Frames++
	st.Real += dt
	step := periods(1, s.cfg.Rate)
	s.meter.measure(st, dt, st.Game+min(st.Owed, step))
	st.Owed += dt

	owed := s.owedParts()
	s.left = s.cfg.Strategy.Plan(Frame{
		Dt:      dt,
		Step:    step,
		Owed:    float64(owed) / float64(partsPerStep),
		Due:     s.due(),
		First:   !s.settled,
		Cap:     s.cfg.Cap,
		Backlog: s.cfg.Backlog,
	})
	s.settled = true
	s.left.Steps, s.left.Span = max(s.left.Steps, 0), max(s.left.Span, 0)
	st.Last = FrameStats{Dt: dt, Planned: s.left.updates()}
	st.Accumulating = s.left.Accumulate
	if st.Accumulating {
		s.drop(s.left.Drop)
	} else {
		st.Skew += st.Owed - s.left.Span
		st.Owed = s.left.Span
	}
	// With no update since, a smaller fraction would move the picture back.
	st.Alpha = max(st.Alpha, s.fraction())
}

func (s *Stepper) pending() bool { return s.left.Steps > 0 || s.left.Span > 0 }

// next takes one update off the plan and books it.
func (s *Stepper) next() Step {
	var step Step
	whole := s.left.Steps > 0
	if whole {
		s.left.Steps--
		step = Step{Seconds: 1 / float64(s.cfg.Rate), Dt: s.length(1, &s.runParts)}
	} else {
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

// drop discards whole steps from the accumulator.
func (s *Stepper) drop(steps int) {
	if steps <= 0 {
		return
	}
	lost := s.length(steps, &s.dropParts)
	s.stats.Owed -= lost
	s.stats.Dropped += lost
	s.stats.DroppedSteps += int64(steps)
	s.stats.Last.Dropped += steps
}

// forgive books real time that no update will cover.
func (s *Stepper) forgive(d time.Duration) {
	s.stats.Real += d
	s.stats.Owed += d
	s.drop(s.due())
}

// length returns the time that some steps cover, carrying what is short of a
// nanosecond in parts.
func (s *Stepper) length(steps int, parts *int64) time.Duration {
	total, rate := *parts+int64(steps)*partsPerStep, int64(s.cfg.Rate)
	*parts = total % rate
	return time.Duration(total / rate)
}

func (s *Stepper) owedParts() int64 {
	return int64(s.stats.Owed+rounding)*int64(s.cfg.Rate) - s.runParts - s.dropParts
}

func (s *Stepper) due() int { return int(max(0, s.owedParts()/partsPerStep)) }

func (s *Stepper) fraction() float64 {
	if !s.stats.Accumulating {
		return 1
	}
	parts := int64(s.stats.Owed) * int64(s.cfg.Rate)
	return float64(max(0, min(parts, partsPerStep))) / float64(partsPerStep)
}
