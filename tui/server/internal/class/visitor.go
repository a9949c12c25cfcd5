package class

import (
	"context"
	"sync/atomic"

	"github.com/isotick/isotick/tui/internal/demo"
	"github.com/isotick/isotick/tui/internal/live"
	"github.com/isotick/isotick/tui/internal/screen"
	"github.com/isotick/isotick/tui/server/internal/budget"
)

// A Visitor is someone who came by SSH. The work of their loop is charged to
// their Budget. It belongs to the loop's goroutine, but for the screen's events.
type Visitor struct {
	Budget *budget.Budget
	// Class is nil unless there is a presenter.
	Class *Class
	// OnActive is called at each key, and as the visitor starts or stops following.
	OnActive func(following bool)

	display *live.Display
	clock   *budget.Clock
	demo    *demo.Demo
	demoCtx context.Context
	endDemo context.CancelFunc

	// The screen's events set these.
	keys     chan string
	wake     chan struct{} // a follower has input to take, or a picture to draw
	inputDue atomic.Bool   // giveKeysToDemo is going to run
	resized  atomic.Bool
	running  atomic.Pointer[demo.Demo]
}

// Run runs the visit until a key quits it, ctx ends or the terminal goes away.
func (v *Visitor) Run(ctx context.Context, setup live.Setup) error {
	v.keys = make(chan string, keyBurst)
	v.wake = make(chan struct{}, 1)
	v.display = live.NewDisplay(ctx, &setup, screen.Events{Key: v.queueKey, Admit: newFloodGate(), Resize: v.noteResize})
	return v.display.Run(func() error {
		if v.Class != nil {
			return v.attend(setup.Demo)
		}
		return v.runDemo(setup.Demo, nil, func() {})
	})
}

// queueKey never waits, so a key that quits gets past those that wait for the budget.
func (v *Visitor) queueKey(key string, _ <-chan struct{}) {
	if demo.IsQuit(key) {
		v.display.End()
		return
	}
	select {
	case v.keys <- key:
		v.wakeUp()
	default:
	}
}

func (v *Visitor) noteResize() {
	v.resized.Store(true)
	v.wakeUp()
}

// wakeUp wakes a follower, or has a loop take its input between two updates.
// However much arrives, only one such call waits.
func (v *Visitor) wakeUp() {
	signal(v.wake)
	wasDue := v.inputDue.Swap(true)
	d := v.running.Load()
	if d != nil && !wasDue {
		d.Do(v.giveKeysToDemo)
	}
}

// takeInput presses the keys that are waiting, for as long as press asks for more.
// Over its budget, it leaves the rest until after the next picture, which a flood
// would otherwise starve.
func (v *Visitor) takeInput(press func(key string) (more bool)) {
	if v.resized.Swap(false) {
		v.display.Resize()
		if v.demo != nil {
			v.demo.Refresh()
		}
	}
	for range len(v.keys) {
		v.OnActive(v.demo == nil)
		more := press(<-v.keys)
		waited := v.clock.Settle()
		if !more || v.display.Ctx.Err() != nil {
			return
		}
		if waited {
			v.wakeUp()
			return
		}
	}
}

func (v *Visitor) giveKeysToDemo() {
	v.inputDue.Store(false)
	if v.demoCtx.Err() != nil {
		return
	}
	v.takeInput(func(key string) bool {
		v.demo.Press(key)
		return v.demoCtx.Err() == nil
	})
}

// runDemo runs a demo of the visitor's own, which begins by calling first. It is
// charged to shared as well, if that is set.
func (v *Visitor) runDemo(opts demo.Options, shared *budget.Budget, first func()) (err error) {
	v.demoCtx, v.endDemo = context.WithCancel(v.display.Ctx)
	defer v.endDemo()
	v.clock = budget.NewClock(v.Budget, shared, v.display.Ctx.Done())
	defer v.clock.Settle()
	opts.Clock = v.clock

	show := func(s *demo.Snapshot) { v.display.Draw(s) }
	v.demo, err = demo.New(opts, demo.Driver{Show: show, Applied: v.applied, Room: v.display.Room})
	if err != nil {
		return err
	}
	v.demo.Do(first)
	v.running.Store(v.demo)
	defer v.running.Store(nil)
	v.demo.Do(v.giveKeysToDemo) // whatever came before it ran
	v.demo.Run(v.demoCtx)
	return nil
}

func (v *Visitor) applied(c demo.Command) {
	switch {
	case c.Verb == demo.Repaint:
		v.display.Repaint()
	case c.Verb == demo.Suspend:
		v.demo.Notify(live.NoShellNote)
	case c.Verb == demo.Follow && v.Class != nil:
		v.endDemo()
	case c.Verb == demo.Follow:
		v.demo.Notify(live.NoPresenterNote)
	}
}
