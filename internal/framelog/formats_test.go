package framelog

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"
)

const ms = time.Millisecond

// savedForms returns a file as editors and spreadsheets would save it again.
func savedForms(t *testing.T, text string) map[string]string {
	t.Helper()
	text = strings.ReplaceAll(text, "\r\n", "\n")
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	if err != nil {
		t.Fatal(err)
	}
	forms := map[string]string{
		"as it is": text,
		"CRLF":     strings.ReplaceAll(text, "\n", "\r\n"),
		"BOM":      "\ufeff" + text,
		"UTF-16":   utf16,
	}
	if strings.HasPrefix(text, "{") {
		forms["one line"] = strings.ReplaceAll(text, "\n", "")
		return forms
	}
	forms["tabs"] = strings.ReplaceAll(text, ",", "\t")
	forms["semicolons"] = strings.ReplaceAll(text, ",", ";")
	forms["decimal commas"] = strings.ReplaceAll(forms["semicolons"], ".", ",")
	forms["titled"] = "Boss fight\n\n" + text
	return forms
}

func TestEachToolsFile(t *testing.T) {
	for _, c := range []struct {
		name    string
		frames  int
		total   time.Duration
		format  string
		notice  string
		sampled bool
	}{
		{"godot-ms-fps-starts-at-1.csv", 3, 83 * ms, `a table, taking "frametime" in ms`, "", false},
		{"mangohud-us-first-hitch.csv", 3, 433 * ms, `a MangoHud log, taking "frametime" in us`, "", false},
		{"warn-mangohud-sampled.csv", 6, 220500 * us, "a MangoHud log", "log_interval=0", true},
		{"frame-ms.csv", 3, 83 * ms, `a table, taking "ms"`, "", false},
		{"frame-ms-whole.csv", 3, 83 * ms, `a table, taking "ms"`, "", false},
		{"ocat-gpu-hash.csv", 3, 83 * ms, "an OCAT capture", "", false},
		{"line-break-in-cell.csv", 3, 83 * ms, "a table", "", false},
		{"unreal-footer.csv", 3, 83 * ms, "an Unreal CSV profile", "", false},
		{"unreal-late-columns.csv", 3, 83 * ms, "an Unreal CSV profile", "", false},
		{"capframex.json", 3, 83 * ms, "a CapFrameX capture", "", false},
		{"fraps-frametimes.csv", 3, 83 * ms, "a FRAPS log", "", false},
		{"frameview-frame-generation.csv", 2, 32 * ms, "a FrameView capture", "folded 2 generated", false},
		{"afterburner-sampled.csv", 3, 52 * ms, "an Afterburner log", "holds samples (3 in 2s)", true},
		{"afterburner-sensor-rows.hml", 3, 50100 * us, "an Afterburner log", "holds samples", true},
		{"capframex-generated-zeros.json", 600, 12 * time.Second, "a CapFrameX capture", "folded 600 generated", false},
		{"presentmon-cut.csv", 50, 830 * ms, "a PresentMon capture", "which is cut short", false},
		{"unreal-reordered.csv", 3, 83 * ms, "an Unreal CSV profile", "", false},
		{"seconds-table.csv", 30, 564 * ms, `a table, taking "DeltaTime" in s`, "taken as seconds", false},
		{"ns-list.txt", 40, 667256 * us, "a list of frame times in ns", "taken as nanoseconds", false},
		{"averaged-clock.csv", 30, 495 * ms, "a table", "holds samples", true},
		{"godot-60hz-60fps-hitch.csv", 1000, 17732614 * us, `a table, taking "wall_ms"`, "", false},
	} {
		for form, text := range savedForms(t, sample(t, c.name)) {
			t.Run(c.name+"/"+form, func(t *testing.T) {
				log := mustRead(t, text, "")
				if log.Frames != c.frames || log.Total != c.total || log.Sampled != c.sampled || !strings.HasPrefix(log.Format, c.format) {
					t.Errorf("%s: %d frames in %v, sampled %t", log.Format, log.Frames, log.Total, log.Sampled)
				}
				notices := strings.Join(log.Notices, "\n")
				if !strings.Contains(notices, c.notice) || c.notice == "" && notices != "" {
					t.Errorf("notices %q, want %q", notices, c.notice)
				}
			})
		}
	}
}

// longTimes runs well past the rows on which a file's format is decided. Like
// many a real log, it starts with a hitch.
func longTimes() []time.Duration {
	all := []time.Duration{400 * ms}
	for i := range 2 * maxHeadRows {
		all = append(all, time.Duration(15+i*7%5)*ms)
	}
	return all
}

// longFile writes a row for each of longTimes, given its index, its time and the
// total so far, in ms.
func longFile(header, footer string, row func(i, dt, total int) string) string {
	var text strings.Builder
	text.WriteString(header)
	total := 0
	for i, dt := range longTimes() {
		total += int(dt / ms)
		text.WriteString(row(i, int(dt/ms), total))
	}
	return text.String() + footer
}

func TestLongFiles(t *testing.T) {
	const afterburnerHead = "00, 01-01-2025 10:00:00, Hardware monitoring log v1.6\n01, 01-01-2025 10:00:00, Card\n"
	files := map[string]string{
		"Godot": longFile("frame,delta,fps\n", "", func(i, dt, _ int) string {
			return fmt.Sprintf("%d,%.3f,%d\n", i, float64(dt)/1000, min(1+i/60*59, 60))
		}),
		"frame,ms": longFile("frame,ms\n", "", func(i, dt, _ int) string { return fmt.Sprintf("%d,%d\n", i, dt) }),
		"MangoHud": longFile("os,cpu\nLinux,Some CPU\nfps,frametime,cpu_load,elapsed\n", "", func(_, dt, total int) string {
			return fmt.Sprintf("60,%d000,20,%d000000\n", dt, total)
		}),
		"FRAPS": longFile("Frame, Time (ms)\n1, 0.000\n", "", func(i, _, total int) string {
			return fmt.Sprintf("%5d, %d.000\n", i+2, total)
		}),
		"times under FRAPS's header": longFile("Frame, Time (ms)\n", "", func(i, dt, _ int) string {
			return fmt.Sprintf("%d, %d\n", i, dt)
		}),
		"Unreal": longFile("EVENTS,FrameTime\n", "EVENTS,FrameTime,Fog\n[HasHeaderRowAtEnd],1,[platform],Windows\n", func(i, dt, _ int) string {
			return fmt.Sprintf("%s,%d%s\n", []string{"", "Max players", "[Load]"}[i%3], dt, strings.Repeat(",0.3", i/500))
		}),
		"FrameView": longFile("Application,MsBetweenPresents,Frame Gen Multiplier\n", "", func(i, dt, _ int) string {
			generated := i / 500 // the setting changes as the game runs
			first := fmt.Sprintf("game.exe,%d,%d\n", dt-generated, generated+1)
			return first + strings.Repeat(fmt.Sprintf("game.exe,1,%d\n", generated+1), generated)
		}),
		"Afterburner": longFile(afterburnerHead+"02, 01-01-2025 10:00:00, Frametime, Power\n80, 01-01-2025 10:00:00, 0.000, 9\n", "", func(i, dt, _ int) string {
			const second = 1500 // where another capture starts, with other columns
			switch {
			case i < second:
				return fmt.Sprintf("80, 01-01-2025 10:00:00, %d.000, 90\n", dt)
			case i == second:
				return afterburnerHead + fmt.Sprintf("02, 01-01-2025 11:00:00, Power, Frametime\n03, 01-01-2025 11:00:00, 0, W, 0, 100\n80, 01-01-2025 11:00:00, 90, %d\n", dt)
			}
			return fmt.Sprintf("80, 01-01-2025 11:00:00, 90, %d\n", dt)
		}),
		"CapFrameX": longFile(`{"Runs":[{"CaptureData":{"MsBetweenPresents":[`, "null]}}]}", func(_, dt, _ int) string {
			return fmt.Sprintf("%d.0,\n", dt)
		}),
	}
	for name, file := range files {
		for form, text := range savedForms(t, file) {
			t.Run(name+"/"+form, func(t *testing.T) {
				log := mustRead(t, text, "")
				if !slices.Equal(times(log), longTimes()) || log.Sampled != (name == "Afterburner") {
					t.Errorf("%s: %d frames in %v, sampled %t", log.Format, log.Frames, log.Total, log.Sampled)
				}
			})
		}
	}
}

func TestRefusalsOfToolsFiles(t *testing.T) {
	fraps := longFile("Frame, Time (ms)\n", "", func(i, _, total int) string { return fmt.Sprintf("%d, %d\n", i, total) })
	for text, want := range map[string]string{
		sample(t, "gfxinfo-framestats.txt"):                                            "log: Android's gfxinfo cannot be used",
		strings.ReplaceAll(sample(t, "afterburner-sampled.csv"), "Frametime", "Power"): `log: this Afterburner log has no column "Frametime"`,
		sample(t, "afterburner-sampled.csv") + "8O, 01-01-2025 10:00:03, 60, 17":       `log:7: "8O" starts no row`,

		"Frames, Time (ms), Min, Max, Avg\n3600, 60000, 55, 62, 60.000": `log:2: no frame-time column among "Frames"`,
		sample(t, "negatives-all.csv"):                                  `log:2: no frame-time column among "n", "gap_ms", "lead_ms", "wake_ms"; name one with --column`,
		sample(t, "word-cell.csv"):                                      `log:2: no frame-time column among "n", "cached", "cost_us"; name one with --column`,

		fraps + "2201, 5":                     `log:2203: "Time (ms)" rises like a running total, but falls here`,
		"Frame, Time (ms)\n1, 0\n61, 1000":    "log:3: 60 frames pass since the row before",
		sample(t, "capframex.json")[:200]:     "log: run 1: the JSON ends early",
		sample(t, "capframex.json") + "{}":    "log: there is more after the capture's JSON",
		`{"Runs":[}`:                          "log: bad JSON near byte",
		`{"traceEvents":[{"ts":1}]}`:          "log: the only JSON that can be read is CapFrameX's",
		"[\n16.4,\n16.9\n]":                   "log: the only JSON",
		capture(`"MsBetweenPresents":[1,-2]`): `log: run 1: frame 2: the frame time "-2" is negative`,
		capture(`"MsBetweenPresents":[[1]]`):  `log: run 1: frame 1: "[" is not a frame time`,
		capture(`"MsBetweenPresents":[]`):     "log: no frame times",
	} {
		if _, err := Read("log", strings.NewReader(text), Options{}); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %s", text, err, want)
		}
	}
}

// capture returns a CapFrameX file with a run for each list of arrays.
func capture(runs ...string) string {
	return `{"Runs":[{"CaptureData":{` + strings.Join(runs, `}},{"CaptureData":{`) + `}}],"Info":{"ProcessName":"game.exe"}}`
}

func TestCapFrameXRunsAreNeverMerged(t *testing.T) {
	log := mustRead(t, capture(`"MsBetweenPresents":[9]`, `"MsBetweenPresents":[16,17]`, `"MsBetweenPresents":null`), "game")
	if log.Total != 33*ms || !slices.Equal(log.Notices, []string{"log: using run 2 of 3, the longest"}) {
		t.Errorf("%v, notices %q", times(log), log.Notices)
	}
}

func TestJoinedRunningTotalsStartAgain(t *testing.T) {
	text := longFile("Frame, Time (ms)\n", "", func(i, _, total int) string { return fmt.Sprintf("%d, %d\n", i, total) })
	if got := times(mustRead(t, text+text, "")); !slices.Equal(got, slices.Repeat(longTimes()[1:], 2)) {
		t.Errorf("%d frames", len(got))
	}
}

func TestAFrameRateThatIsStillClimbingSettlesNoUnit(t *testing.T) {
	if got := mustRead(t, "dt,fps\n4,1\n4,2\n4,2\n4,2\n4,240", "").Total; got != 20*ms {
		t.Errorf("took %v", got)
	}
}

func TestTenValuesSettleAUnitByTheirMedian(t *testing.T) {
	for value, want := range map[string]time.Duration{
		"0.199": 199 * ms, "0.5": 500 * us, "1999": 1999 * ms, "2000": 2 * ms, "1999999": 1999999 * us, "2000000": 2 * ms,
	} {
		got := times(mustRead(t, strings.Repeat(value+"\n", 10), ""))[0]
		if got != want {
			t.Errorf("%s is %v, want %v", value, got, want)
		}
	}
	nine := mustRead(t, strings.Repeat("0.016\n", 9), "")
	named := mustRead(t, "dt_ms\n"+strings.Repeat("0.016\n", 10), "")
	if nine.Total != 144*us || named.Total != 160*us {
		t.Errorf("%v and %v", nine.Total, named.Total)
	}
}

func TestAGamesOwnColumnsAreReadOrLeftOutWithAWarning(t *testing.T) {
	log := mustRead(t, "frame_ms,steps,sim_ms,shown_ms\n16,1,20,16\n34,2,60,50.5", "")
	cursor := log.Cursor()
	cursor.Next()
	cursor.Next()
	if log.Game != (GameColumns{Steps: true, Sim: true, Shown: true}) || cursor.Game() != (GameFrame{2, 60 * ms, 50500 * us}) {
		t.Errorf("%+v, %+v", log.Game, cursor.Game())
	}
	cost := longFile("frame_ms,sim_ms\n", "", func(_, dt, _ int) string { return fmt.Sprintf("%d,%d\n", dt, dt%3) })
	restarts := strings.Repeat("16,0\n16,16\n16,32\n", 9)
	restartsOnce := "frame_ms,sim_ms\n"
	for i := range 22 {
		restartsOnce += fmt.Sprintf("16,%d\n", 16*(i%20))
	}
	for text, want := range map[string]string{
		"frame_ms,steps\n16,1\n16,1.5":           `"steps" is left out: line 3 has "1.5" there`,
		"frame_ms,shown_ms\n16,0\n16,nan\n16,32": `line 3 has "nan"`,
		"frame_ms,sim_ms\n16,0\n16,inf\n16,32":   `line 3 has "inf"`,
		"frame_ms,shown_ms\n16,NA\n16,NA":        `line 2 has "NA"`,
		"frame_ms,shown_ms\n" + restarts:         "not a running total",
		restartsOnce:                             "not a running total",
		cost:                                     "not a running total",
		longFile("frame_ms,steps\n", "", func(i, dt, _ int) string { return fmt.Sprintf("%d,%d\n", dt, i) }): "not each frame's steps",
	} {
		log := mustRead(t, text, "")
		spoilt := text != cost
		if log.Game != (GameColumns{Spoilt: spoilt}) || !strings.Contains(strings.Join(log.Notices, ""), want) {
			t.Errorf("%.30q: %+v, notices %q", text, log.Game, log.Notices)
		}
	}
}

func TestMangoHudsClockInMicroseconds(t *testing.T) {
	for rows, want := range map[string]bool{"60,16000,16000\n60,17000,33000": false, "60,16000,100000\n60,17000,200000": true} {
		if got := mustRead(t, "fps,frametime,elapsed\n"+rows, "").Sampled; got != want {
			t.Errorf("%q: sampled %t", rows, got)
		}
	}
}

func TestOptionsSettleALog(t *testing.T) {
	want := []time.Duration{16 * ms, 17 * ms}
	for _, c := range []struct {
		text    string
		options Options
	}{
		{"0.016\n0.017", Options{Unit: time.Second}},
		{"16000\n17ms", Options{Unit: us}},
		{"dt_ms,fps\n16000,60\n17000,60", Options{Unit: us}},
		{"cpu,gpu\n20,16\n19,17", Options{Column: "GPU"}},
		{"frametime;Tick Time (us)\n1;16000\n1;17000", Options{Column: "tick_time"}},
		{"t (s),t (ms)\n1,16\n2,17", Options{Column: "t (ms)"}},
		{"s,ms\n1,16\n2,17", Options{Column: "ms"}},
		{"frame\n16\n17", Options{Column: "frame"}},
		{"Application,MsBetweenPresents,MsBetweenAppStart\ngame,1,16\ngame,1,17", Options{Column: "MsBetweenAppStart"}},
		{capture(`"MsBetweenPresents":[1,1],"CpuActive":[16e6,17e6]`), Options{Column: "cpu active", Unit: time.Nanosecond}},
	} {
		log, err := Read("log", strings.NewReader(c.text), c.options)
		if err != nil {
			t.Errorf("%q: %v", c.text, err)
		} else if !slices.Equal(times(log), want) || log.Notices != nil {
			t.Errorf("%q: %v, notices %q", c.text, times(log), log.Notices)
		}
	}
	for text, want := range map[string]string{
		"frame,frametime\n1,16.5": `log:2: no column "gpu" among "frame", "frametime"`,
		"frame,frametime\n1,16":   `log:2: no column "gpu" among "frame", "frametime"`,
		"16\n17":                  `log: no column "gpu": the log is a plain list`,
	} {
		if _, err := Read("log", strings.NewReader(text), Options{Column: "gpu"}); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestANamedColumnOfTimestampsIsARunningTotal(t *testing.T) {
	text := longFile("now,cpu\n1700000000000,20\n", "", func(_, _, total int) string { return fmt.Sprintf("%d,20\n", 1700000000000+total) })
	log, err := Read("log", strings.NewReader(text), Options{Column: "now", Unit: ms})
	if err != nil {
		t.Fatal(err)
	}
	if !slices.Equal(times(log), longTimes()) || !strings.HasPrefix(log.Format, "a running total") {
		t.Errorf("%s: %v", log.Format, times(log)[:3])
	}
}

func TestWhatCannotBeKnownIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		sample(t, "dt-seconds-4fps.csv"):                         "could be seconds or ms; settle it with --unit",
		"0.2\n0.2\n":                                             "--unit",
		strings.Repeat("0.499\n", 10):                            "--unit",
		sample(t, "two-tables.csv"):                              "log:5: a second table",
		"percentile,dt\n50,16\nframe,dt,steps\n1,16,1\n2,16,1\n": "log:3: a second table",
	} {
		_, err := Read("log", strings.NewReader(text), Options{})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30q: got %v, want %s", text, err, want)
		}
	}
}

func TestDoubtsAreSaid(t *testing.T) {
	for name, want := range map[string]string{
		"display-sum.csv": "the display times add up to 7.2 s, in a capture of 6.0 s",
		"mostly-na.csv":   "skipped 580 row(s) with no frame time, the first on line 22",
	} {
		log := mustRead(t, sample(t, name), "")
		if log.Doubt == "" || !strings.Contains(strings.Join(log.Notices, "\n"), want) {
			t.Errorf("%s: %q, with the doubt %q", name, log.Notices, log.Doubt)
		}
	}
}

func TestEvenAPlainListSaysWhatItWasTakenFor(t *testing.T) {
	got := mustRead(t, "16\n17\n", "").Format
	if got != "a list of frame times in ms" {
		t.Errorf("got %q", got)
	}
}
