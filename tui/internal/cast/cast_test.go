package cast

import (
	"encoding/json"
	"io"
	"strings"
	"testing"
	"time"

	"github.com/isotick/isotick/tui/internal/canvas"
)

func record(out io.Writer) error {
	w := NewWriter(out)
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
	var out strings.Builder
	err := record(&out)
	if err != nil || out.String() != whole {
		t.Errorf("%v:\n%s", err, &out)
	}
}

func TestShortLinesCarryTheSameOutput(t *testing.T) {
	var c canvas.Canvas
	c.Clear(80, 24)
	for i := range 80 * 24 / 4 {
		c.Text(i%20*4, i/20, "<島▀", canvas.Style{Fg: canvas.Color(i % 200)})
	}
	output := func(maxLine int) string {
		var file, joined strings.Builder
		w := NewWriter(&file)
		w.MaxLine = maxLine
		_ = w.Frame(0, &c)
		_, events, _ := strings.Cut(file.String(), "\n")
		for line := range strings.Lines(events) {
			var data string
			err := json.Unmarshal([]byte(line[len(`[0.000000, "o", `):len(line)-2]), &data)
			if err != nil || maxLine > 0 && len(line) > maxLine {
				t.Fatalf("%v: %s", err, line)
			}
			joined.WriteString(data)
		}
		return joined.String()
	}
	if output(512) != output(0) {
		t.Error("the output differs")
	}
}
