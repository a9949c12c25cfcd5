package server

import (
	"io"
	"net"
	"testing"
	"testing/synctest"
	"time"

	"github.com/isotick/isotick/engine"
)

func TestAVisitorGetsOnlyTheirShareOfACore(t *testing.T) {
	for work, want := range map[time.Duration]time.Duration{
		100 * time.Microsecond: time.Minute,     // within the share, and never held up
		5 * time.Millisecond:   6 * time.Minute, // 18 s of work
	} {
		virtual := &engine.VirtualClock{}
		clock := &budgetClock{Clock: virtual}
		virtual.Sleep(time.Hour, nil)
		for range 3600 {
			clock.Tick(60, nil)
			virtual.Sleep(work, nil)
		}
		if took := clock.Now() - time.Hour; (took - want).Abs() > want/100 {
			t.Errorf("3600 frames of %v took %v, want %v", work, took, want)
		}
	}
}

func TestAHandshakeHasATimeLimit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		near, far := net.Pipe()
		defer far.Close()
		start := time.Now()
		if _, err := newConnection(near).Read(make([]byte, 1)); err == nil || time.Since(start) != handshakeTime {
			t.Errorf("%v after %v", err, time.Since(start))
		}
	})
}

func TestAFloodIsReadAtALimitedRate(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		near, far := net.Pipe()
		go func() { _, _ = far.Write(make([]byte, 12*inputRate)); _ = far.Close() }()
		c, start := newConnection(near), time.Now()
		defer c.wait()
		if _, err := io.Copy(io.Discard, c); err != nil || time.Since(start).Round(time.Second) != 10*time.Second {
			t.Errorf("%v after %v", err, time.Since(start))
		}
	})
}
