package view

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
	"unicode"

	"github.com/isotick/isotick/internal/world"
	"github.com/isotick/isotick/tui/internal/demo"
)

// scenes returns snapshots of each loop on each machine, running, held and stepped.
func scenes(t *testing.T) map[string]*demo.Snapshot {
	t.Helper()
	all := map[string]*demo.Snapshot{}
	for _, loop := range strings.Split("1,2,3,4,5,6,0,0 0,0 0 0,0 0 0 0,0 0 0 0 0,0 0 0 0 0 0,5 b,- - -,+ +", ",") {
		for _, then := range strings.Split(",l,l l,l l l,l l l l,v,h,i,space h ;,space h ; ; ;,space h . .,z h,c,c h,/ 2 h", ",") {
			keys := loop + " " + strings.ReplaceAll(then, ";", ",")
			all[keys] = after(t, nil, keys, 1300*ms)
		}
	}
	return all
}

func sum(rail []block, kind blockKind) (length time.Duration, count int) {
	for _, b := range rail {
		if b.kind == kind {
			length += b.length
			count += b.count
		}
	}
	return length, count
}

func near(a, b time.Duration) bool { return (a - b).Abs() < 5*time.Microsecond }

func TestTheRailsAddUpToTheRecords(t *testing.T) {
	for keys, snap := range scenes(t) {
		for _, width := range []int{30, 66, 166} {
			charts, a := fitCharts([]*demo.LoopState{snap.Subject()}, width)
			s := charts[0]
			first, last := &s.frames[0], &s.frames[len(s.frames)-1]
			rail := s.updateRail(a)
			frames, frameCount := sum(s.frameRail(a), frameBlock)
			updates, updateCount := sum(rail, updateBlock)
			dropped, _ := sum(rail, droppedBlock)
			skipped, _ := sum(rail, skippedBlock)
			pending, toGo := sum(rail, pendingBlock)
			left, _ := sum(rail, accBlock)
			for _, f := range s.frames[1:] {
				updateCount -= f.Updates
			}
			if frames != last.Began-first.Began || frameCount != len(s.frames)-1 || updateCount != 0 || toGo != last.Planned-last.Updates ||
				!near(updates, last.Game-first.Game) || dropped != last.Dropped-first.Dropped {
				t.Fatalf("%q: %+v for %+v", keys, rail, s.frames)
			}
			// The rails end together, but for a clock of the loop's own, or a game that has run ahead.
			over := s.start() + updates + dropped + skipped + pending + left - frames
			exact := near(over, max(0, last.Lead)) || near(over, -last.Acc) && last.Acc < 0
			ranAhead := !s.Loop.KeepsSpeed || last.Skipped < first.Skipped
			if !ranAhead && !exact || over < -5*time.Microsecond {
				t.Fatalf("%q: the updates end %v after the frames: %+v", keys, over, rail)
			}
			from, to := s.start(), s.end()
			if a.column(from) < 0 || a.column(to) > width {
				t.Fatalf("%q: the rails take columns %d to %d of %d", keys, a.column(from), a.column(to), width)
			}
		}
	}
}

var firstNumber = regexp.MustCompile(`(?:1 update: )?([\d.]+)( ?s\b| frames| updates?| done| to go|x)?`)

// checkDrawn holds a row that was drawn with brackets to the blocks of its rail.
func checkDrawn(t *testing.T, keys, row string, s *chart, a axis, rail []block) {
	t.Helper()
	stepWidths := map[int]bool{}
	var labelled *block
	for _, b := range rail {
		drawn := row[a.column(b.start):a.column(b.end())]
		if math.Abs(float64(len(drawn))-a.columns(b.length)) > 1 || len(drawn) > 1 && (drawn[0] != '[' || drawn[len(drawn)-1] != ']') {
			t.Fatalf("%q: %+v is %q in %q", keys, b, drawn, row)
		}
		if b.kind == updateBlock && b.count == 1 && near(b.length, s.step()) && a.columns(b.length) >= 2 && s.Loop.Repeatable {
			stepWidths[len(drawn)] = true
		}
		b = *s.rounded(&b, s.usualFrame())
		label := firstNumber.FindStringSubmatch(drawn)
		if label == nil {
			inWords := strings.ContainsFunc(drawn, unicode.IsLetter)
			if len(drawn) > 12 && b.kind != accBlock && !b.isLike(labelled) && !inWords {
				t.Fatalf("%q: %+v has no label in %q", keys, b, row)
			}
			if !b.isLike(labelled) && len(drawn) > 0 {
				labelled = nil
			}
			continue
		}
		if b.isLike(labelled) {
			t.Fatalf("%q: equal blocks are labelled twice in %q", keys, row)
		}
		labelled = &b
		got, _ := strconv.ParseFloat(label[1], 64)
		want, slack := float64(b.count), 0.0
		switch strings.TrimSpace(label[2]) {
		case "":
			want, slack = b.length.Seconds()*1000, 0.501
		case "s":
			want, slack = b.length.Seconds(), 0.051
		}
		if math.Abs(got-want) > slack {
			t.Fatalf("%q: %+v is labelled %q", keys, b, drawn)
		}
	}
	if len(stepWidths) > 1 {
		t.Fatalf("%q: equal steps differ in %q", keys, row)
	}
}

func TestEveryBlockHasItsOwnWidthAndEqualOnesOneLabel(t *testing.T) {
	for keys, snap := range scenes(t) {
		if snap.Settings.SideBySide() {
			continue
		}
		for _, w := range []Window{standard, {Width: 131, Height: 29}} {
			v := New(Look{})
			rows := strings.Split(text(v.Draw(snap, w)), "\n")[v.layout.timeline.y:]
			const start = len(" updates, ms ")
			charts, a := fitCharts([]*demo.LoopState{&snap.Scene}, w.Width-start-1)
			s := charts[0]
			if !strings.HasPrefix(rows[1], " frames") || !strings.HasPrefix(rows[2], " updates") {
				t.Fatalf("%q:\n%s", keys, strings.Join(rows, "\n"))
			}
			checkDrawn(t, keys, rows[1][start:], s, a, s.frameRail(a))
			checkDrawn(t, keys, rows[2][start:], s, a, s.updateRail(a))
		}
	}
}

func TestAStrategysKeyShowsWhatItWouldDo(t *testing.T) {
	for keys, want := range map[string]string{
		"1":     "Given a frame of 160 ms, fixed would run one update of 17 ms and skip 143 ms",
		"2":     "variable would run one update of 160 ms",
		"3":     "semifixed would run 10 updates",
		"4":     "accumulator would run 9 updates",
		"4 5":   "catchup would run 6 updates and drop 50 ms",
		"[":     "would run 5 updates and drop 67 ms",
		"b":     "would run 6 updates and keep 60 ms",
		"0 0":   "godot would run 8 updates",
		"c":     "each loop would run in a frame of 160 ms",
		"/ 2":   "1 update: 160 ms",
		"0":     "!would", // its own frames stutter
		"l l 2": "!would",
		"2 h":   "!would",
		"2 .":   "!would",
	} {
		expect(t, after(t, nil, keys, 500*ms), standard, want)
	}
	expect(t, after(t, nil, "2", 6*time.Second), standard, "!would", "Each frame runs one update")
	expect(t, after(t, nil, "h k k k k k k 2", 0), standard, "Given a frame of 250 ms")
}

func TestALongFrameIsHeldForSomeSeconds(t *testing.T) {
	const hitch = "A frame of 250 ms ran 6 updates and dropped 150 ms"
	expect(t, after(t, nil, "h", 4*time.Second), standard, hitch, "dropped 150 ms, and ran on")
	expectNoMatch(t, after(t, nil, "h", 7*time.Second), standard, hitch)
	expect(t, after(t, nil, "h k k k k k k space", time.Minute), standard, hitch)
	expect(t, after(t, nil, "c h", time.Minute), standard, "ran in a frame of 250 ms", "233 ms never run", "150 ms dropped", "off its orbit")
}

func TestSteppingFillsAndDrainsTheAccumulator(t *testing.T) {
	keys := "4 space h"
	for run := range 15 {
		keys += " ,"
		expect(t, after(t, nil, keys, 0), standard, fmt.Sprintf("has run %d of its 15 updates", run))
	}
	expect(t, after(t, nil, "4 space h ,", 0), standard, "15 updates to go")
	expect(t, after(t, nil, "1 space 5 h ,", 0), standard, "6 updates to go", "150 ms over the cap")
	expect(t, after(t, nil, "- - space . .", 0), standard, "ran no update and kept")
}

func TestStutterAndItsCureAreBars(t *testing.T) {
	bars := func(keys string) (rows []string) {
		for line := range strings.Lines(text(New(fullColor).Draw(after(t, nil, keys, 3*time.Second), standard))) {
			labels, isBars := strings.CutPrefix(line, " moved, ms")
			if isBars {
				fields := strings.Fields(labels)
				slices.Sort(fields)
				rows = append(rows, strings.Join(slices.Compact(fields), " "))
			}
		}
		return rows
	}
	for keys, want := range map[string][]string{"": nil, "0": {"0 20"}, "0 i": {"17"}, "0 / i": {"0 20", "17"}, "0 0 0": {"16 31"}} {
		got := bars(keys)
		if !slices.Equal(got, want) {
			t.Errorf("after %q the bars are %q, want %q", keys, got, want)
		}
	}
}

func TestNoFigureFavoursASpiral(t *testing.T) {
	for _, keys := range []string{"4 l l l l m", "wall 4 l l l l m"} {
		expect(t, after(t, nil, keys, 6*time.Second), standard, "THE GAME IS FREEZING", "longer than the last", "!judder", "!lag", "!"+stagings["wall"].passed)
	}
}

func TestTheTimelineComesUnaskedWhereThereIsRoom(t *testing.T) {
	const rail = "updates, ms"
	expect(t, after(t, island(t), "", time.Second), standard, rail)
	for _, e := range world.Experiments() {
		keys := e.Name() + " "
		expect(t, after(t, nil, keys, time.Second), standard, rail)
		expect(t, after(t, nil, keys, time.Second), smallest, "!"+rail)
		for _, w := range []Window{smallest, standard, large} {
			expect(t, after(t, nil, keys+"m", time.Second), w, rail, "moved", "judder")
		}
	}
}

func TestAMoveShowsAtOnceWhereNoStageIsDrawn(t *testing.T) {
	for _, keys := range []string{"c", "0 / i"} {
		s := after(t, nil, keys, time.Second)
		v := New(fullColor)
		v.Draw(s, standard)
		s.Subject().Pose.Cursor.X++
		if !strings.Contains(text(v.Draw(s, standard)), "cursor 2,1,1") {
			t.Errorf("after %q the cursor waits for the next figures", keys)
		}
	}
}

func TestALargeWindowsRailsStayLowAndCoverMoreTime(t *testing.T) {
	for _, keys := range []string{"crossing", "crossing h", "wall 4"} {
		s := after(t, nil, strings.Replace(keys, " ", strings.Repeat(" k", 20)+" ", 1), 2*time.Second)
		span := func(w Window) time.Duration {
			charts, _ := fitCharts([]*demo.LoopState{&s.Scene}, w.Width-len(" updates, ms  "))
			return charts[0].end()
		}
		v := New(fullColor)
		v.Draw(s, large)
		if span(large) < span(standard)*6/5 || v.layout.plan.rail != 1 || v.layout.plan.moved > 0 {
			t.Errorf("after %q: %v against %v, in %+v", keys, span(large), span(standard), v.layout.plan)
		}
	}
	expect(t, after(t, nil, "0", 3*time.Second), large, "moved, ms")
}
