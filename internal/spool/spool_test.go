package spool

import (
	"errors"
	"io"
	"strings"
	"syscall"
	"testing"
	"testing/synctest"
	"time"
)

// disk takes what fits, as a real one does, and takes its time.
type disk struct {
	data  []byte
	room  int
	delay time.Duration
}

func (d *disk) Write(p []byte) (int, error) {
	time.Sleep(d.delay)
	if len(p) > AtomicWrite || p[len(p)-1] != '\n' {
		return 0, errors.New("a pipe could be left with half a line")
	}
	n := min(len(p), d.room-len(d.data))
	d.data = append(d.data, p[:n]...)
	if n < len(p) {
		return n, syscall.ENOSPC
	}
	return n, nil
}

func (d *disk) Truncate(size int64) error {
	d.data = d.data[:size]
	return nil
}

func TestAFullDiskLeavesWholeLines(t *testing.T) {
	const text = "one\ntwo\nand three\n"
	for room := range len(text) {
		d := &disk{room: room}
		w := New(d)
		for line := range strings.Lines(text) {
			_, _ = io.WriteString(w, line)
		}
		err := w.Close()
		want := text[:strings.LastIndex(text[:room], "\n")+1]
		if !errors.Is(err, syscall.ENOSPC) || string(d.data) != want {
			t.Fatalf("room for %d: %v: %q", room, err, d.data)
		}
	}
}

func TestASlowDiskGetsEverythingAndDelaysNoWrite(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d := &disk{room: 1 << 20, delay: 100 * time.Millisecond}
		w := New(d)
		start := time.Now()
		for range 5000 {
			_, _ = io.WriteString(w, "line\n")
		}
		if time.Since(start) > 0 {
			t.Errorf("waited %v", time.Since(start))
		}
		err := w.Close()
		if err != nil || string(d.data) != strings.Repeat("line\n", 5000) {
			t.Errorf("%v, with %d bytes", err, len(d.data))
		}
	})
}

// withStuckOutput runs a test on a Writer whose output takes nothing.
func withStuckOutput(t *testing.T, test func(*testing.T, *Writer)) {
	synctest.Test(t, func(t *testing.T) {
		reader, out := io.Pipe()
		defer reader.Close()
		w := New(out)
		_, _ = io.WriteString(w, "line\n")
		synctest.Wait()
		test(t, w)

		start := time.Now()
		err := w.Close()
		if err == nil || time.Since(start) > closeTimeout {
			t.Errorf("Close gave %v after %v", err, time.Since(start))
		}
	})
}

func TestTheQueueIsBounded(t *testing.T) {
	withStuckOutput(t, func(t *testing.T, w *Writer) {
		line := strings.Repeat("x", 1023) + "\n"
		taken := 0
		for range 2 * maxQueued / len(line) {
			n, _ := io.WriteString(w, line)
			taken += n
		}
		if taken != maxQueued || !errors.Is(w.Err(), ErrBehind) {
			t.Errorf("took %d bytes: %v", taken, w.Err())
		}
	})
}

func TestAStallIsNoticedButASuspendIsNone(t *testing.T) {
	withStuckOutput(t, func(t *testing.T, w *Writer) {
		time.Sleep(time.Hour)
		if w.Err() != nil {
			t.Errorf("after a suspend: %v", w.Err())
		}
		for range maxStall / time.Second {
			time.Sleep(time.Second)
			_ = w.Err()
		}
		if !errors.Is(w.Err(), ErrStalled) {
			t.Errorf("after a stall: %v", w.Err())
		}
	})
}
