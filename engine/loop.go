package engine

// How work reaches a game:
//
//	Send(event) --> queue ----------+
//	                                v
//	clock tick --> strategy --> Update, 0 to n times --> Render, once
//	                                ^
//	Do(func) ------ between any two-+

import (
	"context"
	"time"
)

// Game is what a Loop runs. E is the game's own event type.
type Game[E any] interface {
	// Update applies the events in order and then advances the game by step.
	// The slice is reused after it returns.
	Update(step Step, events []E)
	// Render draws the game and must not change it. To interpolate, draw alpha
	// of the way from the state before the last update to the current one.
	Render(alpha float64)
}

// A Loop runs a Game in time with a Clock.
//
// Send and Do are safe from any goroutine. The other methods belong to the
// goroutine that runs the loop: call them while it is not running, from the
// Game, or inside Do.
type Loop[E any] struct {
	game    Game[E]
	clock   Clock
	stepper *Stepper
	events  queue[E]
	control control

	started  bool          // the first tick has come
	open     bool          // a frame has begun and is not yet rendered
	began    time.Duration // when the latest frame began
	paused   bool
	pausedAt time.Duration
}

// New returns a Loop that is ready to run game.
func New[E any](game Game[E], cfg Config) (*Loop[E], error) {
	if cfg.Clock == nil {
		cfg.Clock = SystemClock()
	}
	stepper, err := NewStepper(cfg)
	if err != nil {
		return nil, err
	}
	return &Loop[E]{
		game:    game,
		clock:   cfg.Clock,
		stepper: stepper,
		events:  queue[E]{waiting: make(chan E, QueueLimit)},
		control: control{wake: make(chan struct{}, 1)},
	}, nil
}

// Run runs the game on the calling goroutine until ctx ends, which it notices
// between any two updates. The first tick only starts the clock, so the time
// before a call of Run is never owed.
func (l *Loop[E]) Run(ctx context.Context) {
	defer context.AfterFunc(ctx, l.control.wakeUp)()
	l.started = false
	for {
		l.control.run()
		if ctx.Err() != nil {
			return
		}
		l.work()
	}
}

// RunUntil runs the game until its clock has reached t. It may return in the
// middle of a frame, and the next call goes on from there. With a VirtualClock
// it takes no real time.
func (l *Loop[E]) RunUntil(t time.Duration) {
	for {
		l.control.run()
		now := l.clock.Now()
		updating := l.open && !l.paused
		if now > t || now == t && !updating {
			return
		}
		l.work()
	}
}

// Advance runs one whole frame that took dt, without waiting for the clock and
// even while paused. It is for tests and for stepping through a paused game.
// A frame that is still open is finished first. Do not call it from the Game's
// own methods.
//
// time.Second / 60 is a fraction of a nanosecond short of a step, so 60 such
// frames run 59 steps. For an exact 60 Hz, use a VirtualClock.
func (l *Loop[E]) Advance(dt time.Duration) {
	l.finishFrame()
	l.beginFrame(l.now(), dt)
	l.finishFrame()
}

// AdvanceUpdate is Advance, one update at a time. Between frames it begins a
// frame that took dt and runs no update, so that Stats shows the accumulator
// filled. In a frame it ignores dt and runs one update. Either way, a frame
// with no update left is ended and rendered.
func (l *Loop[E]) AdvanceUpdate(dt time.Duration) {
	if !l.open {
		l.beginFrame(l.now(), dt)
	} else if l.stepper.pending() {
		l.update()
	}
	// The update may have reset the loop, which leaves no frame to end.
	if l.open && !l.stepper.pending() {
		l.endFrame()
	}
}

// InFrame reports whether a frame has begun and is not yet rendered.
func (l *Loop[E]) InFrame() bool { return l.open }

// work does the next thing that cannot be interrupted.
func (l *Loop[E]) work() {
	if l.open && !l.paused {
		l.continueFrame()
		return
	}
	if !l.clock.Tick(l.stepper.cfg.TickRate(), l.control.wake) {
		return
	}
	now := l.clock.Now()
	switch {
	case l.paused:
		l.game.Render(l.stepper.Alpha())
	case !l.started:
		l.started = true
		l.began = now
	default:
		l.beginFrame(now, now-l.began)
	}
}

func (l *Loop[E]) beginFrame(now, dt time.Duration) {
	l.open = true
	l.began = now
	l.stepper.begin(dt)
}

// continueFrame runs one update, or ends the frame if it has none left.
func (l *Loop[E]) continueFrame() {
	if l.stepper.pending() {
		l.update()
	} else {
		l.endFrame()
	}
}

func (l *Loop[E]) finishFrame() {
	for l.open {
		l.continueFrame()
	}
}

func (l *Loop[E]) update() {
	step := l.stepper.next()
	l.game.Update(step, l.events.take())
}

func (l *Loop[E]) endFrame() {
	l.open = false
	l.stepper.stats.Last.Busy = l.now() - l.began
	l.stepper.logFrame()
	l.game.Render(l.stepper.Alpha())
}

// now is the clock's time, standing still while paused.
func (l *Loop[E]) now() time.Duration {
	if l.paused {
		return l.pausedAt
	}
	return l.clock.Now()
}

// Send queues an event for the next update, however many frames away that is.
// It never blocks: with QueueLimit events waiting, it refuses and returns false.
func (l *Loop[E]) Send(event E) bool { return l.events.put(event) }

// Do has the running loop call f as soon as the current update or render is
// over, even while paused or in the middle of a long frame. It does not wait
// for that. Functions run in the order given.
func (l *Loop[E]) Do(f func()) { l.control.put(f) }

// SetPaused stops or resumes updates. A paused loop still renders on each tick,
// and the time that it spends paused is not owed. The time on either side is,
// and a frame that the pause interrupted is finished on resuming.
//
// Events reach only Update, so no event can end a pause: a game that calls this
// from Update stays paused for good. Handle the pause key with Do, not Send.
func (l *Loop[E]) SetPaused(paused bool) {
	if paused == l.paused {
		return
	}
	now := l.clock.Now()
	if paused {
		l.pausedAt = now
	} else {
		l.began += now - l.pausedAt
		l.stepper.log.resumed = true
	}
	l.paused = paused
}

// Paused reports whether the loop is paused.
func (l *Loop[E]) Paused() bool { return l.paused }

// Config returns the settings, with the defaults filled in.
func (l *Loop[E]) Config() Config { return l.stepper.cfg }

// Planner returns what plans the frames: the Config's Strategy or, if that is
// Stateful, what its Start returned.
func (l *Loop[E]) Planner() Strategy { return l.stepper.planner }

// Configure changes every setting but the Clock, as Stepper.Configure does.
func (l *Loop[E]) Configure(cfg Config) error {
	cfg.Clock = l.clock
	restart, err := l.stepper.configure(cfg)
	if err != nil {
		return err
	}
	// The time that an overloaded frame took would be the next one's burst.
	busy := l.Stats().Last.Busy
	if restart && busy > periods(1, cfg.TickRate()) {
		l.stepper.skip(busy)
		l.stepper.stats.Last.Busy = 0
		l.began += busy
	}
	return nil
}

// Reset clears the statistics and the accumulator, and discards waiting events.
// The next tick starts the clock afresh.
func (l *Loop[E]) Reset() {
	l.stepper.Reset()
	l.events.reset()
	l.open = false
	l.started = false
}

// Stats returns the statistics. They are up to date in mid-frame too.
func (l *Loop[E]) Stats() (st Stats) {
	st = l.stepper.stats
	st.Waiting = len(l.events.waiting)
	st.Refused = l.events.refused.Load()
	if l.open {
		st.Last.Busy = l.now() - l.began
	}
	return st
}
