package screen

import (
	"io"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gdamore/tcell/v2"
	"go.uber.org/goleak"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// fakeTty behaves as /dev/tty does on macOS: Drain wakes a read only after a
// moment, and not at all if Stop has come by then.
type fakeTty struct {
	input chan string

	mu       sync.Mutex
	unread   string
	raw      bool
	reading  bool
	drained  chan struct{}
	stall    chan struct{} // if set, writes wait for it
	output   strings.Builder
	onResize func()
	// stoppedEarly is set if Stop came during a read.
	stoppedEarly bool
}

func (f *fakeTty) Start() error {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.raw = true
	f.drained = make(chan struct{})
	return nil
}

func (f *fakeTty) Drain() error {
	drained := f.drained
	time.AfterFunc(20*time.Millisecond, func() { close(drained) })
	return nil
}

func (f *fakeTty) Stop() error {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.raw = false
	f.stoppedEarly = f.stoppedEarly || f.reading
	return nil
}

func (f *fakeTty) Read(p []byte) (int, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.unread == "" {
		f.reading = true
		drained := f.drained
		f.mu.Unlock()
		var text string
		select {
		case text = <-f.input:
		case <-drained:
		}
		f.mu.Lock()
		f.reading = false
		f.unread = text
		if isClosed(drained) {
			return 0, io.EOF
		}
	}
	n := copy(p, f.unread)
	f.unread = f.unread[n:]
	return n, nil
}

func (f *fakeTty) Write(p []byte) (int, error) {
	if f.stall != nil {
		<-f.stall
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.output.Write(p)
}

func (f *fakeTty) written() string {
	synctest.Wait()
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.output.String()
}

func (f *fakeTty) Close() error                 { return nil }
func (f *fakeTty) NotifyResize(onResize func()) { f.onResize = onResize }

func (f *fakeTty) WindowSize() (tcell.WindowSize, error) {
	return tcell.WindowSize{Width: 80, Height: 24}, nil
}

// fixture is a Screen on a fakeTty, in synctest's fake time.
type fixture struct {
	*Screen
	fake    *fakeTty
	keys    chan string
	resizes int
}

func newFixture(t *testing.T) *fixture {
	f := &fixture{fake: &fakeTty{input: make(chan string, 16)}, keys: make(chan string, 256)}
	f.Screen = New(f.fake, false, Events{
		Key: func(name string, stopping <-chan struct{}) {
			select {
			case f.keys <- name:
			case <-stopping:
			}
		},
		Resize: func() { f.resizes++ },
		Lost:   func() { t.Error("the terminal was lost") },
		Failed: func(err error) { t.Error(err) },
	})
	t.Cleanup(f.Stop)
	return f
}

func (f *fixture) start(t *testing.T) {
	t.Helper()
	err := f.Start()
	if err != nil {
		t.Fatal(err)
	}
}

func started(t *testing.T) *fixture {
	t.Helper()
	f := newFixture(t)
	f.start(t)
	return f
}

// press sends each chunk as one read, and returns the keys that come of them.
func (f *fixture) press(chunks ...string) string {
	for _, chunk := range chunks {
		f.fake.input <- chunk
	}
	var names []string
	for {
		select {
		case name := <-f.keys:
			names = append(names, name)
		case <-time.After(2 * escWait):
			return strings.Join(names, " ")
		}
	}
}
