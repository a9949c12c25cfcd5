package app

import (
	"bytes"
	"context"
	"errors"
	"io"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gdamore/tcell/v2"
	"go.uber.org/goleak"

	"github.com/isotick/isotick/mapgrid"
	"github.com/isotick/isotick/tui/e2e/termtest"

	"github.com/isotick/isotick/tui"
)

const ms = time.Millisecond

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// fakeTty is an emulator behind the same seam as a real terminal.
type fakeTty struct {
	*termtest.Screen
	input chan string

	mu       sync.Mutex
	size     tcell.WindowSize
	onResize func()
	raw      bool
	drained  chan struct{}
	stopped  chan struct{}
	output   bytes.Buffer
	writes   int
	unread   string

	// How the far end behaves.
	deaf, stalled bool
	replyDelay    time.Duration
	byteTime      time.Duration
	busyUntil     time.Time
}

func (f *fakeTty) locked(change func()) {
	f.mu.Lock()
	defer f.mu.Unlock()
	change()
}

func (f *fakeTty) Start() error {
	f.locked(func() { f.raw, f.drained, f.stopped = true, make(chan struct{}), make(chan struct{}) })
	return nil
}

func (f *fakeTty) Drain() error { close(f.drained); return nil }
func (f *fakeTty) Stop() error  { f.locked(func() { f.raw = false; close(f.stopped) }); return nil }
func (f *fakeTty) Close() error { return nil }

func (f *fakeTty) NotifyResize(onResize func()) { f.locked(func() { f.onResize = onResize }) }

func (f *fakeTty) WindowSize() (size tcell.WindowSize, _ error) {
	f.locked(func() { size = f.size })
	return size, nil
}

// faultyInput makes Read panic.
const faultyInput = "\a"

func (f *fakeTty) Read(p []byte) (int, error) {
	if f.unread == "" {
		var open bool
		select {
		case f.unread, open = <-f.input:
		case <-f.drained:
		}
		if !open {
			return 0, io.EOF
		}
	}
	if f.unread == faultyInput {
		panic("a bug on the reading goroutine")
	}
	n := copy(p, f.unread)
	f.unread = f.unread[n:]
	return n, nil
}

func (f *fakeTty) Write(p []byte) (int, error) {
	var stalled bool
	f.locked(func() {
		stalled, f.writes = f.stalled, f.writes+1
		f.output.Write(p)
		f.busyUntil = time.Now().Add(max(0, time.Until(f.busyUntil)) + time.Duration(len(p))*f.byteTime)
	})
	if stalled {
		<-f.stopped
		return 0, io.ErrClosedPipe
	}
	return f.Screen.Write(p)
}

func (f *fakeTty) answer() {
	f.locked(func() {
		if !f.deaf {
			time.AfterFunc(time.Until(f.busyUntil)+f.replyDelay, func() { f.input <- termtest.Reply })
		}
	})
}

// demo is the app running on a fakeTty, in synctest's fake time.
type demo struct {
	*fakeTty
	t    *testing.T
	opts tui.Options
	env  map[string]string

	done     chan struct{}
	err      error
	panicked bool
}

// inBubble runs a test on a demo that it has yet to start.
func inBubble(t *testing.T, test func(*demo)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		tty := &fakeTty{input: make(chan string, 4096), size: tcell.WindowSize{Width: 80, Height: 24}}
		tty.Screen = termtest.NewScreen(80, 24, tty.answer)
		test(&demo{
			fakeTty: tty, t: t, opts: tui.Options{Settings: tui.DefaultSettings()},
			env: map[string]string{"TERM": "xterm-256color", "LANG": "en_GB.UTF-8"},
		})
	})
}

// start takes settings as "name value". Unless they name another, the experiment is the ball.
func (d *demo) start(settings ...string) {
	d.t.Helper()
	d.open(append([]string{"experiment ball"}, settings...)...)
}

// open is start with nothing more than a user gives.
func (d *demo) open(settings ...string) {
	d.t.Helper()
	for _, setting := range settings {
		name, value, _ := strings.Cut(setting, " ")
		err := errors.New("no setting is called " + name)
		for _, s := range d.opts.Settings.All() {
			if s.Name == name {
				err = s.Set(value)
			}
		}
		if err != nil {
			d.t.Fatal(err)
		}
	}
	ctx, cancel := context.WithCancel(context.Background())
	d.done = make(chan struct{})
	go func() {
		defer close(d.done)
		defer func() { d.panicked = recover() != nil }()
		d.err = tui.Run(ctx, &tui.Terminal{Tty: d.fakeTty, Getenv: func(name string) string { return d.env[name] }}, d.opts)
	}()
	d.t.Cleanup(func() { cancel(); <-d.done })
	d.wait(100 * ms)
}

func (d *demo) wait(span time.Duration) {
	time.Sleep(span)
	synctest.Wait()
}

// press gives the keys as long to show as a person would.
func (d *demo) press(keys string) {
	d.input <- keys
	d.wait(80 * ms)
}

func (d *demo) resize(columns, rows int) {
	d.Resize(max(1, columns), max(1, rows))
	d.locked(func() { d.size = tcell.WindowSize{Width: columns, Height: rows}; d.onResize() })
	d.wait(80 * ms)
}

func (d *demo) ended() bool {
	select {
	case <-d.done:
		return true
	default:
		return false
	}
}

// expect checks that each text is on screen or, after a "!", that it is not.
func (d *demo) expect(texts ...string) {
	d.t.Helper()
	for _, text := range texts {
		text, absent := strings.CutPrefix(text, "!")
		if strings.Contains(d.Text(), text) == absent {
			d.t.Fatalf("%q on screen is %v:\n%s", text, absent, d.Text())
		}
	}
}

func (d *demo) expectFigure(label string, low, high float64) {
	d.t.Helper()
	if got := d.Figure(label); got < low || got > high {
		d.t.Fatalf("%s is %v, want %v to %v:\n%s", label, got, low, high, d.Text())
	}
}

func (d *demo) expectRestored() {
	d.t.Helper()
	if !d.ended() || d.raw || !d.Restored() {
		d.t.Fatalf("ended %v, raw %v, restored %v", d.ended(), d.raw, d.Restored())
	}
}

func readMap(t testing.TB, text string) *mapgrid.Map {
	t.Helper()
	m, _, err := mapgrid.Read("test.txt", strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func readScript(t testing.TB, text string) *tui.Script {
	t.Helper()
	s, err := tui.ReadScript("test.txt", strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return s
}
