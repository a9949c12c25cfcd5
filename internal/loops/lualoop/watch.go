package lualoop

import (
	"bytes"
	"context"
	"io"
	"os"
	"time"

	"github.com/isotick/isotick/internal/textfile"
)

// pollPeriod is how often a watched file is read. Reading it by name follows an editor
// that saves by renaming, and needs no clock that the file system keeps.
const pollPeriod = 150 * time.Millisecond

// A Save is how a watched file stands.
type Save struct {
	// Loop is the latest version that was good.
	Loop *Loop
	// Err is set if the file has since been saved with a mistake, or has gone.
	Err error
}

// Saved returns how the loop's file stands, or nil if it has not changed. Each save
// gives a new pointer. Any goroutine may ask.
func (l *Loop) Saved() *Save { return l.saved.Load() }

// Watch keeps Saved up to date, for every version of the loop, until ctx ends.
func (l *Loop) Watch(ctx context.Context) {
	ticks := time.Tick(pollPeriod)
	w := watcher{good: l, taken: content{text: l.raw}}
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticks:
			w.poll()
		}
	}
}

type watcher struct {
	good *Loop
	// taken is the content that was last loaded, and seen that of the last poll.
	taken, seen content
}

type content struct {
	text []byte
	err  error
}

func (c content) equals(other content) bool {
	return bytes.Equal(c.text, other.text) && (c.err == nil) == (other.err == nil)
}

// poll takes a change once it has held for two polls, since a file is missing or half
// written for a moment while it is saved.
func (w *watcher) poll() {
	now := readContent(w.good.path)
	settled := now.equals(w.seen)
	w.seen = now
	if !settled || now.equals(w.taken) {
		return
	}
	w.taken = now

	next := &Loop{version: w.good.version + 1, path: w.good.path, saved: w.good.saved, trial: w.good.trial}
	err := next.compile(now)
	if err == nil {
		w.good = next
	}
	w.good.saved.Store(&Save{Loop: w.good, Err: err})
}

func readContent(path string) content {
	file, err := os.Open(path)
	if err != nil {
		return content{err: textfile.PathError(path, err)}
	}
	defer file.Close()
	return readLimited(path, file)
}

// readLimited stops as soon as it has too much.
func readLimited(path string, r io.Reader) content {
	text, err := io.ReadAll(io.LimitReader(r, maxSize+1))
	if err != nil {
		return content{err: textfile.PathError(path, err)}
	}
	return content{text: text}
}
