package server

import (
	"io"
	"net"
	"testing"
	"testing/synctest"
	"time"
)

func TestAHandshakeHasATimeLimit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		near, far := net.Pipe()
		defer far.Close()
		start := time.Now()
		_, err := newConnection(near).Read(make([]byte, 1))
		if err == nil || time.Since(start) != handshakeTime {
			t.Errorf("%v after %v", err, time.Since(start))
		}
	})
}

func TestAFloodIsReadAtALimitedRate(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		near, far := net.Pipe()
		go func() {
			_, _ = far.Write(make([]byte, 12*inputRate))
			_ = far.Close()
		}()
		c := newConnection(near)
		start := time.Now()
		defer c.wait()
		_, err := io.Copy(io.Discard, c)
		if err != nil || time.Since(start).Round(time.Second) != 10*time.Second {
			t.Errorf("%v after %v", err, time.Since(start))
		}
	})
}
