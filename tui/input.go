package tui

import "github.com/isotick/isotick/tui/internal/demo"

// keyArrived is called from the screen's goroutine. A visitor's other keys may have
// to wait for their budget, so one that quits goes ahead of them.
func (l *live) keyArrived(key string) {
	if l.onKey != nil {
		l.onKey()
	}
	if l.seat.IsVisitor() && demo.IsQuit(key) {
		l.end()
		return
	}
	l.wakeUp()
}

func (l *live) resizeArrived() {
	l.resized.Store(true)
	l.wakeUp()
}

// wakeUp wakes a follower, or has a loop take its input between two updates.
// However much arrives, only one such call waits.
func (l *live) wakeUp() {
	select {
	case l.wake <- struct{}{}:
	default:
	}
	wasDue := l.inputDue.Swap(true)
	d := l.running.Load()
	if d != nil && !wasDue {
		d.Do(l.takeInput)
	}
}

// takeInput gives the demo the keys that are waiting now. Once a visitor is over
// their budget it leaves the rest until after the next frame, which a flood would
// otherwise starve.
func (l *live) takeInput() {
	l.inputDue.Store(false)
	l.takeResize()
	for range len(l.screen.Keys()) {
		if l.demoEnded || l.ctx.Err() != nil {
			return
		}
		l.demo.Press(l.takeKey())
		if l.clock == nil {
			continue
		}
		waited := l.clock.Settle()
		if waited {
			l.wakeUp()
			return
		}
	}
}

func (l *live) takeResize() {
	resized := l.resized.Swap(false)
	if resized {
		l.resize()
	}
}

// takeKey must be called only while a key is waiting.
func (l *live) takeKey() string {
	if l.seat.IsVisitor() {
		l.seat.OnKey()
	}
	return <-l.screen.Keys()
}
