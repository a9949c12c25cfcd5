// Package class runs the terminals of a server: visitors, each within a budget, and
// a presenter whose demo they can follow.
//
//	presenter's loop --Publish--> newest snapshot <---------- each follower's goroutine
//	                      |                                       ^
//	                      +--> Relay --- wakes one at a time -----+
//
// The presenter does the same work for any number of followers, and waits for none.
package class

import (
	"context"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/isotick/isotick/tui/internal/demo"
	"github.com/isotick/isotick/tui/server/internal/budget"
)

// copiesShare is the part of the machine that the loops of all visitors' own
// copies may take together.
const copiesShare = 0.4

// longestRest bounds the rest after a round, which a stopped process can make long.
const longestRest = 250 * time.Millisecond

// Class is a presenter and their visitors. It is safe from any goroutine.
type Class struct {
	// invitation is the command that a visitor types, and hostKey the fingerprint
	// that they are then asked about.
	invitation, hostKey string
	// copies is shared by the visitors who run a copy of their own.
	copies *budget.Budget

	newest    atomic.Pointer[demo.Snapshot] // nil before the first
	published chan struct{}

	visitorCount, followerCount atomic.Int32

	mu        sync.Mutex // never taken by the presenter
	followers []chan<- struct{}
}

// New returns a class with nobody in it. Call Relay to start it.
func New(invitation, hostKey string) *Class {
	return &Class{
		invitation: invitation,
		hostKey:    hostKey,
		copies:     budget.New(copiesShare*float64(runtime.GOMAXPROCS(0)), time.Now),
		published:  make(chan struct{}, 1),
	}
}

// Publish offers a copy of a snapshot, with the note that is for the class.
func (c *Class) Publish(s *demo.Snapshot, note string) {
	shared := s.Clone()
	shared.Note = note
	c.newest.Store(shared)
	signal(c.published)
}

// follow signals on wake whenever it is the follower's turn to draw, until stopped.
// The channel needs room for one signal.
func (c *Class) follow(wake chan<- struct{}) (stop func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.followers = append(c.followers, wake)
	c.followerCount.Add(1)
	return func() {
		c.mu.Lock()
		defer c.mu.Unlock()
		i := slices.Index(c.followers, wake)
		c.followers = slices.Delete(c.followers, i, i+1)
		c.followerCount.Add(-1)
	}
}

// Relay wakes the followers after each snapshot, until ctx ends. It rests for as
// long as each round took, so a class that is too large for the machine gets fewer
// pictures, and leaves the presenter room.
func (c *Class) Relay(ctx context.Context) {
	var round []chan<- struct{}
	for {
		select {
		case <-ctx.Done():
			return
		case <-c.published:
		}
		c.mu.Lock()
		round = append(round[:0], c.followers...)
		c.mu.Unlock()

		began := time.Now()
		for _, wake := range round {
			signal(wake)
			// Woken all at once, they would queue for the cores ahead of the presenter.
			runtime.Gosched()
		}
		select {
		case <-ctx.Done():
		case <-time.After(min(time.Since(began), longestRest)):
		}
	}
}

func signal(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}
