package report

import (
	"bufio"
	"cmp"
	"fmt"
	"strconv"
	"text/tabwriter"
	"time"

	"github.com/isotick/isotick/engine/lab"
)

// measures are the table's rows. With the strategies as columns, it fits in 80.
var measures = []struct {
	label string
	value func(*lab.Result) string
}{
	{"", func(r *lab.Result) string { return r.Strategy }},
	{"frames", func(r *lab.Result) string { return count(r.Frames) }},
	{"steps", func(r *lab.Result) string { return count(r.Updates) }},
	{"real time", func(r *lab.Result) string { return span(r.Real) }},
	{"game time", func(r *lab.Result) string { return span(r.Game) }},
	{"dropped time", func(r *lab.Result) string { return span(r.Dropped) }},
	{"most steps", func(r *lab.Result) string { return strconv.Itoa(r.MaxSteps) }},
	{"0-step frames", func(r *lab.Result) string { return count(r.Empty) }},
	{"2+ step frames", func(r *lab.Result) string { return count(r.Several) }},
	{"longest frame", func(r *lab.Result) string { return span(r.Longest) }},
	{"physics error", func(r *lab.Result) string { return fmt.Sprintf("%.3f", r.Deviation) }},
	{"state hash", func(r *lab.Result) string { return fmt.Sprintf("%08x", r.Hash>>32) }},
}

// writeTable leaves any write error for out's Flush to report.
func writeTable(out *bufio.Writer, sim *lab.Simulation, results []lab.Result) {
	s := sim.Settings
	source := "load " + s.Load.String()
	if s.Trace != nil {
		source = s.Trace.Name + ", " + source
	}
	if cost := s.UpdateCost(); cost > 0 {
		source += fmt.Sprintf(" (%v a step)", cost)
	}
	fmt.Fprintf(out, "%s; %d steps a second, cap %d, backlog %s\n\n", source, s.Rate, s.Cap, s.Backlog)

	table := tabwriter.NewWriter(out, 0, 0, 0, ' ', tabwriter.AlignRight)
	for _, m := range measures {
		fmt.Fprintf(table, "%-14s\t", m.label)
		for i := range results {
			fmt.Fprintf(table, "  %s\t", m.value(&results[i]))
		}
		fmt.Fprintln(table)
	}
	_ = table.Flush()
	fmt.Fprint(out, "\nPhysics error is the ball's largest distance, in tiles, from the ideal run.\n\n")

	for i := range results {
		fmt.Fprintf(out, "%s %s.\n", results[i].Strategy, finding(&results[i]))
	}
	if len(results) > 1 {
		fmt.Fprintf(out, "\n%s\n", advice(results))
	}
}

func span(d time.Duration) string {
	switch {
	case d < time.Second:
		return fmt.Sprintf("%.1fms", d.Seconds()*1000)
	case d < 1000*time.Second:
		return fmt.Sprintf("%.3fs", d.Seconds())
	}
	return fmt.Sprintf("%.0fs", d.Seconds())
}

// speed leaves out the part of a step that is still in the accumulator.
func speed(r *lab.Result) float64 {
	game := r.Game
	if r.Accumulating && r.Alpha < 1 {
		game += r.Owed
	}
	if r.Real == 0 {
		return 1
	}
	return float64(game) / float64(r.Real)
}

// finding says what a strategy did, from its numbers alone.
func finding(r *lab.Result) string {
	if r.Spiralled {
		if r.GaveUp {
			return fmt.Sprintf("spiralled, and was stopped at a frame of %s", span(r.Last.Dt))
		}
		return fmt.Sprintf("spiralled: its frames grew to %s", span(r.Last.Dt))
	}
	pace := "kept real time"
	if s := speed(r); s < 0.995 || s > 1.005 {
		pace = fmt.Sprintf("ran at %.2fx real speed", s)
	} else if r.DroppedSteps > 0 {
		pace = "lost " + span(r.Dropped)
	}
	physics := "and stayed on the ideal path"
	if r.Deviation > lab.OffPath {
		physics = "but left the ideal path"
	} else if r.Deviation > lab.Inexact {
		physics = "and stayed near the ideal path, not on it"
	}
	if beat(r) > visibleBeat {
		physics += ", with a beat"
	}
	return pace + " " + physics
}

// visibleBeat is the least share of frames that is worth a mention.
const visibleBeat = 0.02

// beat returns the share of frames that pair up as one with no step and one
// with several.
func beat(r *lab.Result) float64 {
	return 2 * float64(min(r.Empty, r.Several)) / float64(max(1, r.Frames))
}

// advice picks among the strategies that are repeatable and cannot spiral.
func advice(results []lab.Result) string {
	var catchup, smooth *lab.Result
	for i := range results {
		switch results[i].Strategy {
		case "catchup":
			catchup = &results[i]
		case "smooth":
			smooth = &results[i]
		}
	}
	catchup, smooth = cmp.Or(catchup, &results[0]), cmp.Or(smooth, &results[0])
	if beat(catchup) > visibleBeat && beat(smooth) < beat(catchup)/2 {
		return fmt.Sprintf("Conclusion: use %s. %s beat in %.0f%% of frames, %[1]s in %.0[4]f%%.",
			smooth.Strategy, catchup.Strategy, 100*beat(catchup), 100*beat(smooth))
	}
	if speed(catchup) < 0.995 {
		return fmt.Sprintf("Conclusion: use %s. It stays exact, at the price of %.0f%% of real time here.",
			catchup.Strategy, 100*(1-speed(catchup)))
	}
	return fmt.Sprintf("Conclusion: use %s. It is exact, keeps real time here, and cannot spiral.", catchup.Strategy)
}
