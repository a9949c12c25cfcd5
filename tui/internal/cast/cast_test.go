package cast

import (
	"errors"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/isotick/isotick/tui/internal/canvas"
)

// disk takes what fits, as a real one does.
type disk struct {
	data []byte
	room int
}

func (d *disk) Write(p []byte) (int, error) {
	n := min(len(p), d.room-len(d.data))
	if d.data = append(d.data, p[:n]...); n < len(p) {
		return n, syscall.ENOSPC
	}
	return n, nil
}

func (d *disk) Truncate(size int64) error { d.data = d.data[:size]; return nil }

func record(d *disk) error {
	w := NewWriter(d)
	var c canvas.Canvas
	c.Clear(4, 1)
	w.Mark(0, "start")
	_ = w.Frame(0, &c)
	c.Text(0, 0, `"島`, canvas.Style{})
	_ = w.Frame(time.Second, &c)
	_ = w.Frame(2*time.Second, &c)
	c.Clear(0, 0)
	_ = w.Frame(2500*time.Millisecond, &c)
	return w.End(3 * time.Second)
}

const whole = `{"version": 2, "width": 4, "height": 1, "title": "isotick", "env": {"TERM": "xterm-256color"}}
[0.000000, "m", "start"]
[0.000000, "o", "\u001b[?25l\u001b[m\u001b[H\u001b[2J"]
[1.000000, "o", "\"島"]
[2.500000, "r", "1x1"]
[2.500000, "o", "\u001b[m\u001b[H\u001b[2J"]
[3.000000, "o", "\u001b[m\u001b[1;1H\u001b[?25h"]
`

func TestFormat(t *testing.T) {
	d := &disk{room: 1000}
	if err := record(d); err != nil || string(d.data) != whole {
		t.Errorf("%v:\n%s", err, d.data)
	}
}

func TestAFullDiskLeavesWholeLines(t *testing.T) {
	for room := range len(whole) {
		d := &disk{room: room}
		if err := record(d); !errors.Is(err, syscall.ENOSPC) || string(d.data) != whole[:strings.LastIndex(whole[:room], "\n")+1] {
			t.Fatalf("room for %d: %v:\n%s", room, err, d.data)
		}
	}
}
