package server

import (
	"net"
	"testing"
	"testing/synctest"
	"time"
)

// lifetime returns how long a connection stays open, given what happens on it.
func lifetime(t *testing.T, happen func(*connection)) (span time.Duration) {
	synctest.Test(t, func(*testing.T) {
		near, far := net.Pipe()
		defer far.Close()
		c := newConnection(near)
		start := time.Now()
		happen(c)
		<-c.ctx.Done()
		span = time.Since(start)
	})
	return span
}

func TestAConnectionLastsAsLongAsAnyOfItsVisitors(t *testing.T) {
	got := lifetime(t, func(c *connection) {
		c.addVisitor()
		c.addVisitor()
		c.removeVisitor()
		time.Sleep(time.Hour)
		c.removeVisitor()
	})
	if got != time.Hour+handshakeTime {
		t.Errorf("it lasted %v", got)
	}
}

func TestNothingProlongsAShutdown(t *testing.T) {
	got := lifetime(t, func(c *connection) {
		c.addVisitor()
		c.shutDown()
		c.addVisitor()
		time.Sleep(shutdownTime - time.Second)
		c.removeVisitor()
		c.removeVisitor()
	})
	if got != shutdownTime {
		t.Errorf("it lasted %v", got)
	}
}

func TestEachFurtherSessionTakesAPlace(t *testing.T) {
	all := make(places, 2)
	c := newConnection(nil)
	defer c.wait()
	opened := 0
	for range 5 {
		ok := c.openSession(all)
		if ok {
			opened++
		}
	}
	for range opened {
		c.closeSession(all)
	}
	if opened != 3 || len(all) != 0 {
		t.Errorf("%d sessions were opened, and %d places are still taken", opened, len(all))
	}
}

func TestEachVisitorOnAConnectionAddsToItsInputRate(t *testing.T) {
	c := newConnection(nil)
	defer c.wait()
	for range 3 {
		c.addVisitor()
	}
	c.removeVisitor()
	if c.input.Limit() != 2*inputRate {
		t.Errorf("two visitors get %v bytes a second", c.input.Limit())
	}
}
