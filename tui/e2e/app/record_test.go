package app

import (
	"bytes"
	"cmp"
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

// renderTo renders a script, at 80x24 unless r has a size.
func renderTo(ctx context.Context, out io.Writer, r tui.Rendering, s *tui.Script) (warnings []string, err error) {
	r.Columns = cmp.Or(r.Columns, 80)
	r.Rows = cmp.Or(r.Rows, 24)
	return tui.Render(ctx, out, r, tui.Options{Settings: tui.DefaultSettings(), Script: s})
}

func renderAs(t testing.TB, r tui.Rendering, s *tui.Script) []byte {
	t.Helper()
	var out bytes.Buffer
	_, err := renderTo(t.Context(), &out, r, s)
	if errors.Is(err, tui.ErrNoFFmpeg) {
		t.Skip(err)
	}
	if err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func render(t testing.TB, s *tui.Script, asGIF bool) []byte {
	t.Helper()
	if asGIF {
		return renderAs(t, tui.Rendering{Format: "gif"}, s)
	}
	return renderAs(t, tui.Rendering{Format: "cast"}, s)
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
	err := json.Unmarshal(first, &header)
	if err != nil || header.Version != 2 {
		t.Fatalf("header %s: %v", first, err)
	}
	events := []event{{0, "r", fmt.Sprintf("%dx%d", header.Width, header.Height)}}
	for line := range bytes.Lines(rest) {
		var fields [3]json.RawMessage
		var seconds float64
		var e event
		err := errors.Join(
			json.Unmarshal(line, &fields),
			json.Unmarshal(fields[0], &seconds),
			json.Unmarshal(fields[1], &e.code),
			json.Unmarshal(fields[2], &e.data),
		)
		e.at = time.Duration(seconds * 1e9)
		if err != nil || e.at < events[len(events)-1].at {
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
			_, err := fmt.Sscanf(e.data, "%dx%d", &columns, &rows)
			if err != nil {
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
		screen, markers := replay(t, cast.Bytes())
		if screen != want || !slices.Equal(markers, []string{"variable", "smooth"}) {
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
		d.press("q")
		if !errors.Is(d.err, syscall.ENOSPC) {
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
		// Only a live run has the guide, in the two rows under its tabs.
		withoutGuide := func(text string) []string { return slices.Delete(strings.Split(text, "\n"), 1, 3) }
		if !slices.Equal(withoutGuide(d.Text()), withoutGuide(screen)) || !slices.Equal(markers, []string{"variable"}) {
			t.Errorf("markers %q, and the screen\n%s\nwant\n%s", markers, screen, d.Text())
		}
	})
}

func TestRenderingIsRepeatable(t *testing.T) {
	for _, format := range tui.Formats() {
		t.Run(format, func(t *testing.T) {
			first := renderAs(t, tui.Rendering{Format: format}, readScript(t, lesson))
			t.Setenv("NO_COLOR", "1")
			t.Setenv("LC_ALL", "C")
			t.Setenv("TERM", "dumb")
			if !bytes.Equal(first, renderAs(t, tui.Rendering{Format: format}, readScript(t, lesson))) {
				t.Error("two renders differ")
			}
		})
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
		all, sum := delays(t, script)
		if (sum-length(t, readScript(t, script))).Abs() > 20*ms || slices.Min(all) < 2 {
			t.Errorf("%q: delays %v", script, all)
		}
	}
}

func TestARecordingFromAMomentIsTheEndOfTheWholeOne(t *testing.T) {
	script := readScript(t, "mark One\nwait 1s\nkey h\nwait 1s\nmark Two\nwait 1s")
	whole, _ := replay(t, renderAs(t, tui.Rendering{}, script))
	for _, from := range []time.Duration{ms, 1100 * ms, 2 * time.Second, 2999 * ms} { // the second is in the stall
		cast := renderAs(t, tui.Rendering{From: from}, script)
		last, _ := replay(t, cast)
		events := decodeCast(t, cast)
		opens := slices.IndexFunc(events, func(e event) bool { return e.code == "o" })
		length := events[len(events)-1].at
		if last != whole || events[opens].at != 0 || (length+from-3*time.Second).Abs() > ms {
			t.Errorf("from %v, it opens at %v and lasts %v:\n%s", from, events[opens].at, length, last)
		}
	}
	_, err := renderTo(t.Context(), io.Discard, tui.Rendering{From: 2 * time.Second}, readScript(t, "wait 1s\nkey q\nwait 2s"))
	if err == nil || !strings.Contains(err.Error(), "quits after") {
		t.Errorf("from after the end: %v", err)
	}
}

func TestAHitchLastsAQuarterSecondInAGIF(t *testing.T) {
	for wait := 300; wait < 400; wait += 13 {
		all, _ := delays(t, fmt.Sprintf("wait %dms\nkey h\nwait 0.5s", wait))
		if slices.Max(all) < 24 || slices.Max(all) > 26 {
			t.Errorf("at %d ms: delays %v", wait, all)
		}
	}
}

func TestTheFontHasEveryGlyphOfTheDemo(t *testing.T) {
	// Every experiment, failing, in each look and each view.
	settings := tui.DefaultSettings()
	choices := map[string][]string{}
	for _, setting := range settings.All() {
		choices[setting.Name] = setting.Choices
	}
	for _, look := range choices["look"] {
		var script strings.Builder
		script.WriteString("set look " + look + "\nset code on\n")
		script.WriteString("key k h\nwait 0.5s\nkey ?\nwait 0.1s\nkey ?\n")
		for _, view := range choices["view"] {
			script.WriteString("set view " + view + "\nset strategy variable\nset load slow\n")
			for _, experiment := range choices["experiment"] {
				script.WriteString("set experiment " + experiment + "\nwait 2.5s\n")
			}
			script.WriteString("set strategy accumulator\nset load spikes\nwait 2s\n")
		}
		for _, r := range []tui.Rendering{{Format: "gif"}, {Format: "gif", Columns: 180, Rows: 50}} {
			warnings, err := renderTo(t.Context(), io.Discard, r, readScript(t, script.String()))
			if err != nil || len(warnings) > 0 {
				t.Errorf("%s, %d columns: %q, %v", look, r.Columns, warnings, err)
			}
		}
	}
}

func TestBareLeavesOutTheTitleHintsAndFigures(t *testing.T) {
	for _, bare := range []bool{false, true} {
		screen, _ := replay(t, renderAs(t, tui.Rendering{Bare: bare}, readScript(t, "wait 0.5s")))
		for _, text := range []string{"isotick", "quit", "FPS", "A ball in orbit"} {
			if strings.Contains(screen, text) == bare {
				t.Errorf("bare %v: %q in\n%s", bare, text, screen)
			}
		}
	}
}

func TestAScriptsXClosesACodePaneThatCameUnasked(t *testing.T) {
	large := tui.Rendering{Columns: 180, Rows: 50}
	for script, want := range map[string]bool{"wait 0.5s": true, "key x\nwait 0.5s": false} {
		screen, _ := replay(t, renderAs(t, large, readScript(t, script)))
		if strings.Contains(screen, "acc += dt") != want {
			t.Errorf("%q:\n%s", script, screen)
		}
	}
}

func TestAGlyphThatTheFontLacksGetsAWarning(t *testing.T) {
	for _, format := range []string{"gif", "png"} {
		warnings, err := renderTo(t.Context(), io.Discard, tui.Rendering{Format: format}, readScript(t, "say 島\nwait 0.1s"))
		if err != nil || len(warnings) != 1 || !strings.Contains(warnings[0], "島") {
			t.Errorf("%s: %q, %v", format, warnings, err)
		}
	}
}

func TestRenderStopsAtAnErrorOrACancel(t *testing.T) {
	for _, format := range tui.Formats() {
		t.Run(format, func(t *testing.T) {
			r := tui.Rendering{Format: format}
			_, err := renderTo(t.Context(), fullDisk{}, r, readScript(t, "wait 0.1s"))
			if errors.Is(err, tui.ErrNoFFmpeg) {
				t.Skip(err)
			}
			if !errors.Is(err, syscall.ENOSPC) {
				t.Errorf("a full disk: %v", err)
			}

			ctx, cancel := context.WithCancel(t.Context())
			defer cancel()
			r.Progress = func(done float64) {
				if done > 0 {
					cancel()
				}
			}
			_, err = renderTo(ctx, io.Discard, r, tui.Tour())
			if !errors.Is(err, context.Canceled) {
				t.Errorf("cancelled: %v", err)
			}
		})
	}
}

// BenchmarkRender reports how many times faster than real time a script renders,
// the file's size, and all the memory that the process has taken, ffmpeg's aside.
func BenchmarkRender(b *testing.B) {
	tourFile, err := os.ReadFile("../../scripts/tour.txt")
	if err != nil {
		b.Fatal(err)
	}
	repeats := int((10 * time.Minute).Round(length(b, tui.Tour())) / length(b, tui.Tour()))
	tenMinutes := readScript(b, strings.Repeat(string(tourFile)+"set view scene\n", repeats))
	for _, c := range []struct {
		name      string
		script    *tui.Script
		rendering tui.Rendering
	}{
		{"tour.cast", tui.Tour(), tui.Rendering{Format: "cast"}},
		{"tour.gif", tui.Tour(), tui.Rendering{Format: "gif"}},
		{"tour.mp4", tui.Tour(), tui.Rendering{Format: "mp4"}},
		{"tour-scale-2.mp4", tui.Tour(), tui.Rendering{Format: "mp4", Scale: 2}},
		{"ten-minutes.gif", tenMinutes, tui.Rendering{Format: "gif"}},
	} {
		b.Run(c.name, func(b *testing.B) {
			var size counter
			for b.Loop() {
				size = 0
				_, err := renderTo(b.Context(), &size, c.rendering, c.script)
				if errors.Is(err, tui.ErrNoFFmpeg) {
					b.Skip(err)
				}
				if err != nil {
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

func (c *counter) Write(p []byte) (int, error) {
	*c += counter(len(p))
	return len(p), nil
}

func TestALookThatCannotBeShownIsExplainedAndNotRecorded(t *testing.T) {
	for want, limit := range map[string]func(*demo){
		"--ascii keeps":  func(d *demo) { d.opts.ASCII = true },
		"NO_COLOR keeps": func(d *demo) { d.env["NO_COLOR"] = "1" },
		"this terminal":  func(d *demo) { d.env["LANG"] = "C" },
	} {
		inBubble(t, func(d *demo) {
			var script bytes.Buffer
			d.opts.RecordScript = &script
			limit(d)
			d.start("look blocks")
			for range 2 {
				d.press("g")
				d.expect(want)
			}
			d.press("2")
			d.press("q")
			if strings.Contains(script.String(), "look") || !strings.Contains(script.String(), "set strategy variable") {
				t.Error(script.String())
			}
		})
	}
}
