package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/isotick/isotick/internal/sim"
	"github.com/isotick/isotick/internal/words"
)

const (
	chartWidth  = 70
	chartHeight = 3
	mostMoments = 5
)

// trouble says where in a run the bad frames are.
type trouble struct {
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

// findTrouble plays a run again, now that its length is known.
func findTrouble(simulation *sim.Simulation, r *sim.Result) (*trouble, error) {
	t := &trouble{frames: r.Frames, elapsed: r.Real, usual: r.Real, columns: make([]time.Duration, min(r.Frames, chartWidth))}
	if r.Frames > 1 {
		t.usual = (r.Real - r.Longest) / time.Duration(r.Frames-1)
	}
	timing := sim.Simulation{Machine: simulation.Machine, Duration: simulation.Duration, TimingOnly: true}
	_, err := timing.Run(r.Config, t.add)
	return t, err
}

func (t *trouble) add(f *sim.Frame) error {
	column := (f.Number - 1) * int64(len(t.columns)) / t.frames
	t.columns[column] = max(t.columns[column], f.Dt)

	const noticeable = time.Millisecond
	late := f.Dt - t.usual
	m := moment{frame: f.Number, at: f.Began, dt: f.Dt, badness: max(late, f.Judder), jumped: f.Judder > late+noticeable}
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
func (t *trouble) chart() []string {
	if t.elapsed == 0 {
		return nil
	}
	top := max(slices.Max(t.columns), 2*t.usual) // so that even frames do not look like trouble
	var lines []string
	for row, label := range [chartHeight]string{words.ExactTime(top), "frame", "time"} {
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
	last := fmt.Sprintf(" frame %d, at %.1fs", t.frames, t.elapsed.Seconds())
	axis := first + strings.Repeat("-", chartWidth-len(first)-len(last)) + last
	return append(lines, fmt.Sprintf("%8s +%s", "0", axis))
}

// worstMoments words them, given the name of the loop whose jumps they are.
func (t *trouble) worstMoments(loop string) string {
	if len(t.worst) == 0 {
		return "No frame stands out from the rest."
	}
	title := "Worst"
	var list []string
	for _, m := range t.worst {
		fault := words.ShortTime(m.dt)
		if m.jumped {
			fault = words.ShortTime(m.badness) + " jump"
			title = "Worst for " + loop
		}
		list = append(list, fmt.Sprintf("%d at %.1fs (%s)", m.frame, m.at.Seconds(), fault))
	}
	return title + ": frame " + strings.Join(list, ", ") + "."
}
