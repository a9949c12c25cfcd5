package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/isotick/isotick/engine/lab"
)

const (
	chartWidth  = 70
	chartHeight = 3
	mostMoments = 5
)

// A timeline says where in a run the trouble is.
type timeline struct {
	frames         int64
	elapsed, usual time.Duration
	// columns hold the longest frame of each equal share of the frames.
	columns []time.Duration
	// worst go from the worst down.
	worst []moment
}

// A moment is a bad frame. It stands for those beside it too, as a stall does for the
// lurch after it.
type moment struct {
	frame  int64
	at, dt time.Duration
	// badness is how much longer than usual it took, unless it jumped by more than that.
	badness time.Duration
	jumped  bool
}

// newTimeline plays a run again, now that its length is known.
func newTimeline(sim *lab.Simulation, r *run) (*timeline, error) {
	t := &timeline{frames: r.Frames, elapsed: r.Real, usual: r.Real, columns: make([]time.Duration, min(r.Frames, chartWidth))}
	if r.Frames > 1 {
		t.usual = (r.Real - r.Longest) / time.Duration(r.Frames-1)
	}
	var err error
	if r.logged() {
		_, err = sim.RunLogged(t.add)
	} else {
		_, err = sim.RunFrames(r.settings.Strategy, t.add)
	}
	return t, err
}

func (t *timeline) add(f *lab.Frame) error {
	if f.Frames > t.frames { // a program's own strategy need not run the same twice
		return nil
	}
	column := (f.Frames - 1) * int64(len(t.columns)) / t.frames
	t.columns[column] = max(t.columns[column], f.Last.Dt)

	const noticeable = time.Millisecond
	late := f.Last.Dt - t.usual
	m := moment{frame: f.Frames, at: f.Real, dt: f.Last.Dt, badness: max(late, f.Judder), jumped: f.Judder > late+noticeable}
	full := len(t.worst) == mostMoments
	if m.badness < noticeable || full && m.badness <= t.worst[mostMoments-1].badness {
		return nil
	}
	beside := slices.IndexFunc(t.worst, func(other moment) bool { return m.frame-other.frame <= 2 })
	switch {
	case beside < 0:
		t.worst = append(t.worst, m)
	case m.badness > t.worst[beside].badness:
		t.worst[beside] = m
	}
	slices.SortStableFunc(t.worst, func(a, b moment) int { return cmp.Compare(b.badness, a.badness) })
	t.worst = t.worst[:min(len(t.worst), mostMoments)]
	return nil
}

// chart draws the frame times, in half rows.
func (t *timeline) chart() []string {
	if t.elapsed == 0 {
		return nil
	}
	top := max(slices.Max(t.columns), 2*t.usual) // so that even frames do not look like trouble
	var lines []string
	for row, label := range [chartHeight]string{span(top), "frame", "time"} {
		line := fmt.Sprintf("%8s |", label)
		below := 2 * (chartHeight - 1 - row)
		for i := range chartWidth {
			dt := t.columns[i*len(t.columns)/chartWidth]
			halves := max(1, int(2*chartHeight*dt.Seconds()/top.Seconds()+0.5))
			line += []string{" ", ".", ":"}[max(0, min(halves-below, 2))]
		}
		lines = append(lines, strings.TrimRight(line, " "))
	}
	first := "frame 1 "
	last := fmt.Sprintf(" frame %d, at %s", t.frames, seconds(t.elapsed))
	axis := first + strings.Repeat("-", chartWidth-len(first)-len(last)) + last
	return append(lines, fmt.Sprintf("%8s +%s", "0", axis))
}

// worstMoments words them, given the name of the loop whose jumps they are.
func (t *timeline) worstMoments(loop string) string {
	if len(t.worst) == 0 {
		return "No frame stands out from the rest."
	}
	title := "Worst"
	var list []string
	for _, m := range t.worst {
		fault := wholeMillis(m.dt)
		if m.jumped {
			fault = wholeMillis(m.badness) + " jump"
			title = "Worst for " + loop
		}
		list = append(list, fmt.Sprintf("%d at %s (%s)", m.frame, seconds(m.at), fault))
	}
	return title + ": frame " + strings.Join(list, ", ") + "."
}

func seconds(d time.Duration) string { return fmt.Sprintf("%.1fs", d.Seconds()) }

func wholeMillis(d time.Duration) string {
	if d >= 10*time.Second {
		return seconds(d)
	}
	return fmt.Sprintf("%.0fms", d.Seconds()*1000)
}
