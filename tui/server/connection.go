package server

import (
	"context"
	"net"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// connection is one visitor's socket. It carries one session, and is closed
// when its time is up, whatever the other end does or fails to do.
type connection struct {
	net.Conn
	input  *rate.Limiter
	ctx    context.Context
	cancel context.CancelFunc
	timer  *time.Timer

	mu      sync.Mutex
	claimed bool // by a session, or by the connection's end
	playing bool
	session sync.WaitGroup
}

func newConnection(raw net.Conn) *connection {
	c := &connection{Conn: raw, input: rate.NewLimiter(inputRate, 2*inputRate)}
	c.ctx, c.cancel = context.WithCancel(context.Background())
	c.timer = time.AfterFunc(handshakeTime, func() { _ = c.Close() })
	return c
}

// Read limits the rate of everything that a visitor sends. That bounds a flood
// of keys, resizes or any other request in one place, before it is decrypted.
func (c *connection) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p[:min(len(p), inputRate/8)])
	if err == nil {
		err = c.input.WaitN(c.ctx, n)
	}
	return n, err
}

func (c *connection) Close() error {
	c.cancel()
	return c.Conn.Close()
}

// claim reports whether the caller may run the one session. If so, it must call
// c.session.Done afterwards.
func (c *connection) claim() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.claimed {
		return false
	}
	c.claimed = true
	c.session.Add(1)
	return true
}

// play lifts the time limit on the handshake.
func (c *connection) play() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.playing = true
	c.timer.Stop()
}

// closeIn closes the connection after d, unless the visitor does so first.
func (c *connection) closeIn(d time.Duration) { c.timer.Reset(d) }

// shutDown spares only a connection that has a terminal to restore.
func (c *connection) shutDown() {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.playing {
		c.closeIn(shutdownTime)
	} else {
		_ = c.Close()
	}
}

// wait returns once the session, if there was one, has ended.
func (c *connection) wait() {
	c.mu.Lock()
	c.claimed = true
	c.mu.Unlock()
	c.session.Wait()
	c.timer.Stop()
}
