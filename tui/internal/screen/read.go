package screen

import (
	"sync"
	"time"
)

// readKeys runs until Stop drains the tty. It goes on through the first part of
// Stop, to collect the last replies.
func (s *Screen) readKeys() error {
	var (
		mu     sync.Mutex // shares the decoder with the timer
		keys   = newDecoder(s.putKey, s.reply)
		heldAt time.Time
		timer  *time.Timer
	)
	settleEsc := func() {
		mu.Lock()
		defer mu.Unlock()
		switch age := time.Since(heldAt); {
		case !keys.holdsEsc():
		case age < escWait || age < escReplyWait && s.expecting():
			timer.Reset(escWait)
		default:
			keys.flushEsc()
		}
	}
	mu.Lock()
	timer = time.AfterFunc(escWait, settleEsc)
	mu.Unlock()
	defer timer.Stop()

	for buffer := make([]byte, 1024); ; {
		n, err := s.tty.Read(buffer)
		if err != nil || n == 0 && s.stopping() {
			return err
		}
		mu.Lock()
		if keys.write(buffer[:n]); keys.holdsEsc() {
			heldAt = time.Now()
			timer.Reset(escWait)
		}
		mu.Unlock()
	}
}

func (s *Screen) reply() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.paced {
		s.pacer.Reply(s.now())
	}
	if s.unsent {
		s.nudge()
	}
}
