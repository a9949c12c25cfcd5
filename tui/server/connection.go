package server

import (
	"context"
	"net"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// connection is one client's socket. It can carry several sessions, as with
// OpenSSH's ControlMaster. While none of them runs a demo it has a time limit,
// and is then closed whatever the other end does or fails to do.
type connection struct {
	net.Conn
	input   *rate.Limiter
	ctx     context.Context
	cancel  context.CancelFunc
	running sync.WaitGroup // the sessions

	mu       sync.Mutex
	timer    *time.Timer
	sessions int
	visitors int       // the sessions that run a demo
	visited  bool      // there has been a visitor, who may not have the last bytes yet
	deadline time.Time // set once the connection is ending
}

func newConnection(raw net.Conn) *connection {
	c := &connection{Conn: raw, input: rate.NewLimiter(inputRate, 2*inputRate)}
	c.ctx, c.cancel = context.WithCancel(context.Background())
	c.timer = time.AfterFunc(handshakeTime, func() { _ = c.Close() })
	return c
}

// Read limits the rate of everything that a client sends. That bounds a flood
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

// openSession reports whether there is room for a session. One uses the
// connection's own place, and each further one takes another.
func (c *connection) openSession(all places) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.ending() {
		return false
	}
	if c.sessions > 0 {
		taken := all.take()
		if !taken {
			return false
		}
	}
	c.sessions++
	c.running.Add(1)
	return true
}

func (c *connection) closeSession(all places) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.sessions--
	if c.sessions > 0 {
		all.release()
	}
	c.running.Done()
}

// addVisitor lifts the time limit, and allows the input of one more visitor.
func (c *connection) addVisitor() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.visitors++
	c.visited = true
	c.input.SetLimit(rate.Limit(c.visitors * inputRate))
	if !c.ending() {
		c.timer.Stop()
	}
}

// removeVisitor brings the time limit back after the last one.
func (c *connection) removeVisitor() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.visitors--
	c.input.SetLimit(rate.Limit(max(1, c.visitors) * inputRate))
	switch {
	case c.visitors > 0:
	case c.ending():
		c.timer.Reset(min(goodbyeTime, time.Until(c.deadline)))
	default:
		c.timer.Reset(handshakeTime)
	}
}

func (c *connection) ending() bool { return !c.deadline.IsZero() }

// shutDown spares only a connection that has a terminal to restore.
func (c *connection) shutDown() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.deadline = time.Now().Add(shutdownTime)
	switch {
	case c.visitors > 0:
		c.timer.Reset(shutdownTime)
	case c.visited:
		c.timer.Reset(goodbyeTime)
	default:
		_ = c.Close()
	}
}

// wait is for a connection that has closed. It returns once its sessions have ended.
func (c *connection) wait() {
	c.mu.Lock()
	c.deadline = time.Now()
	c.mu.Unlock()
	c.running.Wait()
	c.timer.Stop()
}
