package server

import (
	"context"
	"io"
	"os"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	gossh "golang.org/x/crypto/ssh"

	"github.com/isotick/isotick/tui"
	"github.com/isotick/isotick/tui/internal/demo"
	"github.com/isotick/isotick/tui/server/internal/budget"
	"github.com/isotick/isotick/tui/server/internal/class"
)

// stretchCost is what the tests' stopwatch makes any stretch of work cost, at least,
// with the budget's overhead.
const stretchCost = 2 * time.Millisecond

// floodChannel sends its input again and again at the most that a connection lets
// through, until it is told to quit.
type floodChannel struct {
	gossh.Channel
	input  string
	quit   chan struct{}
	closed chan struct{}
	writes atomic.Int64
}

func (c *floodChannel) Read(p []byte) (int, error) {
	select {
	case <-c.closed:
		return 0, io.EOF
	case <-c.quit:
		return copy(p, "qq"), nil // after Esc, the first is Alt-q
	case <-time.After(time.Duration(len(p)) * time.Second / inputRate):
		return copy(p, strings.Repeat(c.input, len(p)/max(1, len(c.input)))), nil
	}
}

func (c *floodChannel) Write(p []byte) (int, error) {
	c.writes.Add(1)
	return len(p), nil
}

type silentChannel struct{ gossh.Channel }

func (silentChannel) Read([]byte) (int, error)    { return 0, io.EOF }
func (silentChannel) Write(p []byte) (int, error) { return len(p), nil }

func TestReadingAndWritingAreCharged(t *testing.T) {
	tty := newRemoteTty(silentChannel{}, budget.New(1, time.Now))
	_ = tty.Start()
	_, _ = tty.Read(nil)
	read := tty.budget.Spent()
	_, _ = tty.Write(make([]byte, 10_000))
	if read == 0 || tty.budget.Spent() < 3*read {
		t.Errorf("a read cost %v, and with a write %v", read, tty.budget.Spent())
	}
}

// floods returns what a terminal sends for each key, and some other kinds of input.
func floods(t *testing.T) map[string]string {
	named := map[string]string{
		"space": " ", "tab": "\t", "enter": "\r", "esc": "\x1b", "ctrl-l": "\x0c", "ctrl-z": "\x1a",
		"up": "\x1b[A", "down": "\x1b[B", "right": "\x1b[C", "left": "\x1b[D",
	}
	all := map[string]string{"nothing": "", "unbound": "y", "replies": "\x1b[0n", "take over and follow": "hf", "tour and skip": "tnnp"}
	for _, key := range allKeys(t) {
		switch {
		case demo.IsQuit(key):
		case len(key) == 1:
			all[key] = key
		case named[key] != "":
			all[key] = named[key]
		default:
			t.Fatalf("add the bytes of %q to this test", key)
		}
	}
	return all
}

// lead runs a presenter with no terminal until the test ends.
func lead(t *testing.T) *class.Class {
	c := class.New("", "")
	publish := func(s *demo.Snapshot) { c.Publish(s, s.Note) }
	d, err := demo.New(demo.Options{Settings: demo.DefaultSettings()}, demo.Driver{Show: publish})
	if err != nil {
		t.Fatal(err)
	}
	go d.Run(t.Context())
	go c.Relay(t.Context())
	return c
}

func TestNoFloodTakesMoreThanAVisitorsShare(t *testing.T) {
	for name, input := range floods(t) {
		t.Run("alone/"+name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) { flood(t, nil, input) })
		})
		t.Run("in a class/"+name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) { flood(t, lead(t), input) })
		})
	}
}

// flood counts the keys handled and the pictures sent, each of which is a stretch of
// work. Without a budget either would be several times what the share allows.
func flood(t *testing.T, c *class.Class, input string) {
	const length = 3 * time.Second
	var readings atomic.Int64
	s := &server{
		Config:    Config{Demo: tui.Options{Settings: tui.DefaultSettings(), NoPacing: true}},
		class:     c,
		stopwatch: func() time.Time { return time.Time{}.Add(time.Duration(readings.Add(1)) * stretchCost / 2) },
	}
	channel := &floodChannel{input: input, quit: make(chan struct{}, 1), closed: make(chan struct{})}
	defer close(channel.closed)
	v := s.newVisit(nil, channel)
	v.tty = newRemoteTty(channel, v.budget)

	ctx, cancel := context.WithTimeout(t.Context(), length+time.Second)
	defer cancel()
	time.AfterFunc(length, func() { channel.quit <- struct{}{} })
	keys, wasFollowing := 0, false
	err := v.runDemo(ctx, func(following bool) {
		if following == wasFollowing {
			keys++
		}
		wasFollowing = following
	})
	if err != nil || ctx.Err() != nil {
		t.Fatalf("q did not end the visit: %v, %v", err, ctx.Err())
	}

	// The last few stretches are not paid for.
	share := budget.Burst + time.Duration(cpuShare*float64(length)) + 20*stretchCost
	writes := int(channel.writes.Load())
	if time.Duration(keys+writes)*stretchCost > share || v.budget.Spent() > share {
		t.Errorf("%d keys and %d writes were charged %v; the share is %v", keys, writes, v.budget.Spent(), share)
	}
	sendsKeys := input != "" && input != "\x1b[0n"
	if sendsKeys && keys == 0 || writes < 3 {
		t.Errorf("only %d keys and %d writes", keys, writes)
	}
}

// allKeys returns the name of every key that is bound. A test of package demo keeps the list true.
func allKeys(t testing.TB) []string {
	t.Helper()
	list, err := os.ReadFile("../internal/demo/testdata/keys.txt")
	if err != nil {
		t.Fatal(err)
	}
	return strings.Fields(string(list))
}
