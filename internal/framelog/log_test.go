package framelog

import (
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

const us = time.Microsecond

var clean = []time.Duration{16400 * us, 16900 * us, 16700 * us, 120500 * us, 16600 * us, 33400 * us}

func sample(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func times(log *Log) (all []time.Duration) {
	cursor := log.Cursor()
	for dt, ok := cursor.Next(); ok; dt, ok = cursor.Next() {
		all = append(all, dt)
	}
	return all
}

func mustRead(t *testing.T, text, app string) *Log {
	t.Helper()
	log, err := Read("log", strings.NewReader(text), Options{App: app})
	if err != nil {
		t.Fatalf("%.60q: %v", text, err)
	}
	t.Cleanup(func() {
		if err := log.Close(); err != nil {
			t.Error(err)
		}
	})
	return log
}

func TestSavedFormsReadTheSame(t *testing.T) {
	for _, name := range []string{"clean.txt", "same-mangohud.csv", "same-mangohud-microseconds.csv", "same-spreadsheet.csv", "same-units.txt"} {
		if log := mustRead(t, sample(t, name), ""); !slices.Equal(times(log), clean) || log.Notices != nil {
			t.Errorf("%s: %v, notices %q", name, times(log), log.Notices)
		}
	}
}

func TestTypedForms(t *testing.T) {
	for _, text := range []string{
		"16,4\n1016,9",
		"16.4 # start\n1,016.9",
		"16,400\n1.016,9",
		"1.64e1\n+1016.9",
		"Frametime log\n16.4\n1016.9",
		"Boss fight, frametime\n16.4\n1016.9",
		"2026-03-01 12:00\n16.4\n1016.9",
		"3rd attempt\nframe time (s)\n0.0164\n1.0169",
		"time_us\n16400\n1016900",
		"n Frame time (ms)\n1 16.4\n2 1016.9 ms",
		"frame,frame_ms\n1,16.4\nframe,frame_ms\n2,1016.9",
		"\tdeltaTimeMs\tnote\n\t16.4\thello\n\t1016.9",
		"frame,frametime\n1,\"16,4\"\n2,\"1016,9\"",
		"sep=;\nfps;FrameTime\n61;16,4\n1;1016,9",
		"Boss fight, run 2\n16,4\n1016,9",
		"#,frametime\n1,16.4\n2,1016.9",
		"Boss fight, ms\n16,4\n1016,9",
		"Frame time, us\n16400,0\n1016900,0",
		"n,Frame time (\xb5s)\n1,16400\n2,1016900",
		"n,\"Frame time\n(us)\"\n1,16400\n2,1016900",
		"n,frametime\n-,us\n1,16400\n2,1016900",
		"frame us\n1 16400\n2 1016900",
		"note,dt\nlap #2,16.4\n\"x\" y,\"1016.9\" # slow, then",
		"screen,dt\n27\" monitor,16.4\n\"a\n\n# b\",1016.9",
		"{\"game\": \"x\"}\n16.4\n1016.9",
		"dt\n16.4\n\ufeffdt\n1016.9",
	} {
		if log := mustRead(t, text, ""); !slices.Equal(times(log), []time.Duration{16400 * us, 1016900 * us}) || log.Notices != nil {
			t.Errorf("%q: %v, notices %q", text, times(log), log.Notices)
		}
	}
}

func TestDoubtfulLogsWarn(t *testing.T) {
	for text, want := range map[string]string{
		sample(t, "warn-mangohud-sampled.csv"): "log_interval=0",
		"0\n16\n33\n50\n66\n83":                "like timestamps",
		"dt\n1000\n1016\n1033\n1050\n3000":     "like timestamps",
		"dt (us)\n16,400\n16,900":              "sets off thousands",
		"0.016\n0.017":                         "use --unit",
		"16400\n16900":                         "use --unit",
		"n,dt\n1,16\n2,\n3,17":                 "skipped 1 row(s) with no frame time, the first on line 3",
	} {
		if got := mustRead(t, text, "").Notices; len(got) != 1 || !strings.HasPrefix(got[0], "warning: log: ") || !strings.Contains(got[0], want) {
			t.Errorf("%.30q: notices %q, want %q", text, got, want)
		}
	}
}

func TestBadLogsNameTheirCause(t *testing.T) {
	for text, want := range map[string]string{
		sample(t, "bad-negative.txt"):  `log:2: the frame time "-3" is negative`,
		sample(t, "bad-no-column.csv"): "log:2: no frame-time column",
		"":                             "log: no frame times",
		"\x7fELF\x00":                  "log: not a text file",
		"NaN\n16":                      `log:1: the frame time "NaN" is not a number`,
		"16\ninf":                      `log:2: the frame time "inf" is infinite`,
		"1e999":                        `log:1: the frame time "1e999" is infinite`,
		"16\n−3":                       `log:2: the frame time "−3" is negative`,
		"1e12":                         `log:1: the frame time "1e12" is over the limit`,
		"200000s\n200000s":             "log:2: the log is over the limit",
		"16.4x\n16":                    `log:1: "16.4x" is not a frame time`,
		"16\n0x10":                     `log:2: "0x10" is not a frame time`,
		"16\n#N/A":                     `log:2: "#N/A" is not a frame time`,
		"#DIV/0!\n16":                  `log:1: "#DIV/0!" is not a frame time`,
		"16.4,16.9,16.7":               "log:1: no frame-time column",
		"FPS\n60":                      `log:2: the column is headed "FPS"`,
		"Frame\n1\n2":                  `log:2: the column is headed "Frame"`,
		"Frame;dt\n1;\n2;":             "log: no frame times",
		"16.4\n1,234":                  "log:2: the file mixes decimal points and commas",
		"16\n1,234\n17":                "log:2: the comma could mark decimals or thousands",
		"n,dt\n1,16,4":                 "log:2: 3 fields under a header of 2",
		"n,dt\n1,16\nTotal,16":         `log:3: "Total" is a summary row`,

		"1,16\n2,17\n3,16\n4,17\n5,16":  "log:1: no frame-time column",
		"cpu,gpu\n20,80\n19,79":         `log:2: no frame-time column among "cpu", "gpu"; name one with --column`,
		"frame,ms\n0,\n1,":              "log: no frame times",
		"s,ms\n1,16.5\n2,17.5":          "log:2: no frame-time column among",
		"seconds,cpu\n1,20\n2,21":       `log: "seconds" only rises, like a clock`,
		"dt,note\n16.4x,a\n17,b":        `log:2: "16.4x" is not a frame time`,
		"note,dt\na,16\n\"b,17\nc,18":   "log:3: a quote opens a cell here and is never closed",
		"note,dt\n\"a\nb\",16\nc,-1":    `log:4: the frame time "-1" is negative`,
		"dt,fps\n16,60\n16000,60":       `log: the frame rates beside "dt" do not agree on its unit; settle it with --unit`,
		"dt_ms,fps\n16000,60\n17000,60": `log: "dt_ms" is in ms by its name, but in us by the frame rates`,
	} {
		if _, err := Read("log", strings.NewReader(text), Options{}); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.30q: got %v, want %s", text, err, want)
		}
	}
}

const mixed = `Application,ProcessID,SwapChainAddress,msBetweenPresents
dwm.exe,1,0xA,1
dwm.exe,1,0xA,1
dwm.exe,1,0xA,1
game.exe,2,0xB,NA
game.exe,2,0xB,2
game.exe,2,0xC,3
game.exe,2,0xB,2
Max Game.exe,3,0xB,4
`

func TestStreamsAreNeverMerged(t *testing.T) {
	for app, want := range map[string]time.Duration{"": 4000 * us, "DWM": 3000 * us, "max game.exe": 4000 * us} {
		log := mustRead(t, mixed, app)
		if all := times(log); log.Total != want || len(all) != log.Frames || all[0]*time.Duration(len(all)) != want {
			t.Errorf("app %q: %v", app, all)
		}
	}
	if got := mustRead(t, mixed, "").Notices; len(got) != 1 || !strings.Contains(got[0], "game.exe (process 2, swap chain 0xB)") {
		t.Errorf("notices %q", got)
	}
	if _, err := Read("log", strings.NewReader(mixed), Options{App: "other"}); err == nil || !strings.Contains(err.Error(), "dwm.exe, game.exe") {
		t.Errorf("an unknown app: %v", err)
	}
}

func TestPresentMonCaptures(t *testing.T) {
	for name, want := range map[string]struct {
		frames int
		total  time.Duration
	}{
		"test_case_5.csv":    {258, 2902590 * us},
		"test_case_5_v1.csv": {259, 2913603 * us},
		"test_case_5_v2.csv": {258, 2902590 * us},
	} {
		data, err := os.ReadFile(filepath.Join("../../../shared/presentmon", name))
		if err != nil {
			t.Skip("PresentMon's own test captures are not beside this checkout")
		}
		log := mustRead(t, string(data), "")
		if log.Frames != want.frames || log.Total.Round(us) != want.total || len(log.Notices) != 1 || !strings.Contains(log.Notices[0], "PresentBench.exe") {
			t.Errorf("%s: %d frames in %v, notices %q", name, log.Frames, log.Total, log.Notices)
		}
	}
}

func TestLongLogsSpillToAFileThatLeavesNoTrace(t *testing.T) {
	folder := t.TempDir()
	t.Setenv("TMPDIR", folder)
	log := mustRead(t, strings.Repeat(sample(t, "clean.txt"), 20_000), "")
	if log.store.file == nil || !slices.Equal(times(log), slices.Repeat(clean, 20_000)) {
		t.Errorf("read back %d frames of %d", len(times(log)), log.Frames)
	}
	if left, _ := os.ReadDir(folder); len(left) > 0 {
		t.Errorf("left %v", left)
	}
}

type endless string

func (e endless) Read(p []byte) (int, error) { return copy(p, e), nil }

func TestEndlessInputIsRefused(t *testing.T) {
	for _, input := range []io.Reader{endless("y\n"), endless("\x00"), endless("3600s\n"), endless("[["), io.MultiReader(strings.NewReader(`{"a":"`), endless("a")), io.MultiReader(strings.NewReader("n,dt\n\""), endless("a\n"))} {
		if _, err := Read("log", input, Options{}); err == nil {
			t.Errorf("%v was accepted", input)
		}
	}
}
