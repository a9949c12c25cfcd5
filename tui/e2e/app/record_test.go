package app

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"image/gif"
	"io"
	"os"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/isotick/isotick/tui/e2e/termtest"

	"github.com/isotick/isotick/tui"
)

func render(t testing.TB, s *tui.Script, asGIF bool) []byte {
	t.Helper()
	var out bytes.Buffer
	if _, err := tui.Render(t.Context(), &out, tui.Rendering{GIF: asGIF, Columns: 80, Rows: 24}, tui.Options{Settings: tui.DefaultSettings(), Script: s}); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

type event struct {
	at         time.Duration
	code, data string
}

// decodeCast checks the format, and returns the header as a first resize.
func decodeCast(t testing.TB, cast []byte) []event {
	t.Helper()
	first, rest, _ := bytes.Cut(cast, []byte("\n"))
	var header struct{ Version, Width, Height int }
	if err := json.Unmarshal(first, &header); err != nil || header.Version != 2 {
		t.Fatalf("header %s: %v", first, err)
	}
	events := []event{{0, "r", fmt.Sprintf("%dx%d", header.Width, header.Height)}}
	for line := range bytes.Lines(rest) {
		var fields [3]json.RawMessage
		var seconds float64
		var e event
		err := errors.Join(json.Unmarshal(line, &fields), json.Unmarshal(fields[0], &seconds), json.Unmarshal(fields[1], &e.code), json.Unmarshal(fields[2], &e.data))
		if e.at = time.Duration(seconds * 1e9); err != nil || e.at < events[len(events)-1].at {
			t.Fatalf("%s: out of order, or %v", line, err)
		}
		events = append(events, e)
	}
	return events
}

// length returns how long a script lasts, by its cast.
func length(t testing.TB, s *tui.Script) time.Duration {
	events := decodeCast(t, render(t, s, false))
	return events[len(events)-1].at
}

// replay returns a cast's last screen and its markers.
func replay(t testing.TB, cast []byte) (screen string, markers []string) {
	t.Helper()
	emulator := termtest.NewScreen(1, 1, func() { t.Error("the cast holds a query") })
	for _, e := range decodeCast(t, cast) {
		switch e.code {
		case "o":
			_, _ = io.WriteString(emulator, e.data)
		case "m":
			markers = append(markers, e.data)
		case "r":
			var columns, rows int
			if _, err := fmt.Sscanf(e.data, "%dx%d", &columns, &rows); err != nil {
				t.Fatal(err)
			}
			emulator.Resize(columns, rows)
		}
	}
	return emulator.Text(), markers
}

func TestALiveCastEndsOnTheScreenThatWasDrawn(t *testing.T) {
	inBubble(t, func(d *demo) {
		var cast bytes.Buffer
		d.opts.Record = &cast
		d.start()
		d.press("2a")
		d.resize(100, 30)
		d.press("66h")
		d.wait(time.Second)
		d.press(" ")
		want := d.Text()
		d.press("q")
		if screen, markers := replay(t, cast.Bytes()); screen != want || !slices.Equal(markers, []string{"variable", "smooth"}) {
			t.Errorf("markers %q, and the screen\n%s\nwant\n%s", markers, screen, want)
		}
	})
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, syscall.ENOSPC }

func TestAFullDiskIsReportedAndTheDemoGoesOn(t *testing.T) {
	inBubble(t, func(d *demo) {
		d.opts.Record = fullDisk{}
		d.start()
		d.wait(2 * time.Second)
		d.expect("Recording stopped: no space left", "FPS 60.0")
		if d.press("q"); !errors.Is(d.err, syscall.ENOSPC) {
			t.Errorf("got %v", d.err)
		}
	})
}

const lesson = "mark A\nsay One\nset load jitter\nwait 1s\nkey 2 up c\nwait 0.5s\nkey c space\nsay Two\nwait 333ms"

func TestARenderedCastEndsOnTheScreenThatALiveRunDoes(t *testing.T) {
	const plain = "key 2 up\nwait 1s\nkey space r\nwait 1s"
	screen, markers := replay(t, render(t, readScript(t, plain), false))
	inBubble(t, func(d *demo) {
		d.start()
		d.press("2w")
		d.press(" r")
		if d.Text() != screen || !slices.Equal(markers, []string{"variable"}) {
			t.Errorf("markers %q, and the screen\n%s\nwant\n%s", markers, screen, d.Text())
		}
	})
}

func TestRenderingIsRepeatable(t *testing.T) {
	for _, asGIF := range []bool{false, true} {
		first := render(t, readScript(t, lesson), asGIF)
		t.Setenv("NO_COLOR", "1")
		t.Setenv("LC_ALL", "C")
		t.Setenv("TERM", "dumb")
		if !bytes.Equal(first, render(t, readScript(t, lesson), asGIF)) {
			t.Errorf("GIF %v: two renders differ", asGIF)
		}
	}
}

func delays(t *testing.T, script string) (all []int, sum time.Duration) {
	t.Helper()
	film, err := gif.DecodeAll(bytes.NewReader(render(t, readScript(t, script), true)))
	if err != nil {
		t.Fatal(err)
	}
	for _, delay := range film.Delay {
		sum += time.Duration(delay) * 10 * ms
	}
	return film.Delay, sum
}

func TestAGIFLastsAsLongAsItsScript(t *testing.T) {
	for _, script := range []string{lesson, "wait 5ms", "set fps 1\nwait 1.5s", "key 4\nset step-cost 250ms\nwait 3.1s", "key v\nwait 1s\nkey h\nwait 0.1s"} {
		if all, sum := delays(t, script); (sum-length(t, readScript(t, script))).Abs() > 20*ms || slices.Min(all) < 2 {
			t.Errorf("%q: delays %v", script, all)
		}
	}
}

func TestAHitchLastsAQuarterSecondInAGIF(t *testing.T) {
	for wait := 300; wait < 400; wait += 13 {
		if all, _ := delays(t, fmt.Sprintf("wait %dms\nkey h\nwait 0.5s", wait)); slices.Max(all) < 24 || slices.Max(all) > 26 {
			t.Errorf("at %d ms: delays %v", wait, all)
		}
	}
}

func TestTheGIFsFontHasEveryGlyphOfTheAppAndWarnsOfOthers(t *testing.T) {
	const everything = "key k h\nset load spikes\nwait 2s\nkey ?\nwait 0.1s\nkey ? c\nwait 0.1s\n"
	for script, want := range map[string]int{everything: 0, "say 島\nwait 0.1s": 1} {
		for _, size := range [][2]int{{80, 24}, {120, 50}} {
			warnings, err := tui.Render(t.Context(), io.Discard, tui.Rendering{GIF: true, Columns: size[0], Rows: size[1]}, tui.Options{Settings: tui.DefaultSettings(), Script: readScript(t, script)})
			if err != nil || len(warnings) != want || want > 0 && !strings.Contains(warnings[0], "島") {
				t.Errorf("%q: %q, %v", script, warnings, err)
			}
		}
	}
}

func TestRenderStopsAtAnErrorOrACancel(t *testing.T) {
	opts := tui.Options{Settings: tui.DefaultSettings()}
	if _, err := tui.Render(t.Context(), fullDisk{}, tui.Rendering{GIF: true, Columns: 80, Rows: 24}, opts); !errors.Is(err, syscall.ENOSPC) {
		t.Errorf("a full disk: %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if _, err := tui.Render(ctx, io.Discard, tui.Rendering{Columns: 80, Rows: 24, Progress: func(float64) { cancel() }}, opts); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: %v", err)
	}
}

// BenchmarkRender reports how many times faster than real time a script renders,
// the file's size, and all the memory that the process has taken.
func BenchmarkRender(b *testing.B) {
	tourFile, err := os.ReadFile("../../scripts/tour.txt")
	if err != nil {
		b.Fatal(err)
	}
	tenMinutes := readScript(b, strings.Repeat(string(tourFile)+"set view scene\n", 10))
	for _, c := range []struct {
		name   string
		script *tui.Script
		gif    bool
	}{{"tour.cast", tui.Tour(), false}, {"tour.gif", tui.Tour(), true}, {"ten-minutes.gif", tenMinutes, true}} {
		b.Run(c.name, func(b *testing.B) {
			var size counter
			for b.Loop() {
				size = 0
				if _, err := tui.Render(b.Context(), &size, tui.Rendering{GIF: c.gif, Columns: 80, Rows: 24}, tui.Options{Settings: tui.DefaultSettings(), Script: c.script}); err != nil {
					b.Fatal(err)
				}
			}
			var memory runtime.MemStats
			runtime.ReadMemStats(&memory)
			b.ReportMetric(length(b, c.script).Seconds()*float64(b.N)/b.Elapsed().Seconds(), "x-real-time")
			b.ReportMetric(float64(size)/1e6, "file-MB")
			b.ReportMetric(float64(memory.Sys)/1e6, "MB")
		})
	}
}

type counter int

func (c *counter) Write(p []byte) (int, error) { *c += counter(len(p)); return len(p), nil }
