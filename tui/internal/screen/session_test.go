package screen

import (
	"os"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

const (
	wantEnter = "\x1b[?1049h\x1b[?2004h\x1b[?25l\x1b[?7l"
	wantLeave = "\x1b[?25h\x1b[m\x1b[H\x1b[2J\x1b[?2004l\x1b[?1049l\x1b[?7h"
)

func TestTheProcessEnvironmentChangesNothing(t *testing.T) {
	for _, environment := range []string{
		"TERM=xterm-kitty COLORTERM=truecolor",
		"TERM=unheard-of LC_ALL=ja_JP.eucJP",
		"LC_ALL=C TCELL_ALTSCREEN=disable",
		"LINES=-1 COLUMNS=80",
		"LINES=2000000000 COLUMNS=2000000000",
	} {
		t.Run(environment, func(t *testing.T) {
			for variable := range strings.FieldsSeq(environment) {
				name, value, _ := strings.Cut(variable, "=")
				t.Setenv(name, value)
			}
			lines := os.Getenv("LINES")
			synctest.Test(t, func(t *testing.T) {
				f := started(t)
				keys := f.press("é\x1b[Aq")
				f.Stop()
				if keys != "up q" || f.fake.written() != wantEnter+wantLeave {
					t.Errorf("read %q and wrote %q", keys, f.fake.written())
				}
			})
			if os.Getenv("LINES") != lines {
				t.Error("LINES was not put back")
			}
		})
	}
}

func TestAResizeIsReportedAndDrawsNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := started(t)
		f.fake.onResize()
		if f.fake.written() != wantEnter || f.resizes != 1 {
			t.Errorf("%d resizes, and wrote %q", f.resizes, f.fake.written())
		}
	})
}

func TestWhileKeysIsFullTheReaderWaitsAndLosesNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := started(t)
		f.fake.input <- strings.Repeat("ab", 5000)
		time.Sleep(time.Minute)
		f.fake.mu.Lock()
		unread := len(f.fake.unread)
		f.fake.mu.Unlock()
		if unread < 5000 {
			t.Errorf("only %d bytes were left unread", unread)
		}
		if f.press() != strings.TrimSpace(strings.Repeat("a b ", 5000)) {
			t.Error("keys were lost or out of order")
		}
	})
}

func TestStopWorksWhileEveryQueueIsFull(t *testing.T) {
	for range 50 { // tcell chooses at random between its queues and stopping
		synctest.Test(t, func(t *testing.T) {
			f := started(t)
			f.fake.input <- strings.Repeat("a", 5000)
			synctest.Wait()
			f.Stop()
			if f.fake.written() != wantEnter+wantLeave || f.fake.raw {
				t.Errorf("raw is %v, and wrote %q", f.fake.raw, f.fake.written())
			}
		})
	}
}

func TestTheTtyIsStoppedOnlyAfterItsReaderHasReturned(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := started(t)
		synctest.Wait()
		err := f.Restart()
		if err != nil || f.press("a") != "a" {
			t.Errorf("no key after a restart, which returned %v", err)
		}
		f.Stop()
		if f.fake.stoppedEarly || f.fake.raw {
			t.Errorf("stopped during a read: %v, raw: %v", f.fake.stoppedEarly, f.fake.raw)
		}
	})
}

func TestAWriteThatNothingWakesHoldsUpNeitherKeysNorStop(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newFixture(t)
		f.fake.stall = make(chan struct{})
		f.start(t)
		keys := f.press("q")
		start := time.Now()
		f.Stop()
		if keys != "q" || f.fake.raw || time.Since(start) > stopWait+drainWait {
			t.Errorf("read %q, and raw is %v after %v", keys, f.fake.raw, time.Since(start))
		}
		close(f.fake.stall)
		if f.fake.written() != wantEnter {
			t.Errorf("wrote %q to a tty that was given back", f.fake.written())
		}
	})
}
