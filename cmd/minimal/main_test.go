package main

import (
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/gdamore/tcell/v2"

	"github.com/isotick/isotick/engine"
)

func TestItStepsAsCatchupDoesOnTheTraces(t *testing.T) {
	paths, _ := filepath.Glob("../../engine/testdata/traces/*.txt")
	if len(paths) == 0 {
		t.Fatal("no traces")
	}
	for _, path := range paths {
		trace, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		stepper, err := engine.NewStepper(engine.Config{Strategy: engine.Catchup{}})
		if err != nil {
			t.Fatal(err)
		}
		var g game
		for i, line := range strings.Fields(string(trace)) {
			dt, err := time.ParseDuration(line + "ms")
			if err != nil {
				t.Fatal(err)
			}
			g.catchUp(dt, nil)
			for range stepper.Frame(dt) {
				continue
			}
			want := stepper.Stats()
			if int64(g.age/step) != want.Updates || (g.acc-want.Owed).Abs() > 5*time.Microsecond {
				t.Fatalf("%s, frame %d: %+v, want %+v", path, i+1, g, want)
			}
		}
	}
}

// recorder keeps the text that a screen last showed, for another goroutine to read.
type recorder struct {
	tcell.SimulationScreen
	text atomic.Pointer[string]
}

func (r *recorder) Show() {
	r.SimulationScreen.Show()
	cells, _, _ := r.GetContents()
	var all strings.Builder
	for _, cell := range cells {
		all.Write(cell.Bytes)
	}
	r.text.Store(new(all.String()))
}

func TestKeysMoveABobbingCursorAndQuit(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		screen := &recorder{SimulationScreen: tcell.NewSimulationScreen("")}
		err := screen.Init()
		if err != nil {
			t.Fatal(err)
		}
		defer screen.Fini()
		go func() {
			for _, key := range []tcell.Key{tcell.KeyRight, tcell.KeyRight, tcell.KeyRight, tcell.KeyUp} {
				screen.InjectKey(key, 0, 0)
			}
			var markers []int
			for _, wait := range []time.Duration{1260, 500} {
				time.Sleep(wait * time.Millisecond)
				synctest.Wait()
				markers = append(markers, strings.Index(*screen.text.Load(), `\/`))
			}
			got := *screen.text.Load()
			if !strings.Contains(got, "FPS 60.0   acc  0.0ms   cursor 4,1") || markers[1]-markers[0] != 80 {
				t.Errorf("the marker was at %v in %q", markers, got)
			}
			screen.InjectKey(tcell.KeyRune, 'q', 0)
		}()
		run(screen, nil)
	})
}
