// Package report writes the results of a simulation as a table, CSV or JSON.
package report

import (
	"bufio"
	"fmt"
	"io"
	"strconv"
	"time"

	"github.com/isotick/isotick/engine/lab"
	"github.com/isotick/isotick/internal/catalog"
)

// Format is a form of output.
type Format string

// The formats.
const (
	Table Format = "table"
	CSV   Format = "csv"
	JSON  Format = "json"
)

// The columns are a public interface: add to the end, and change none.
var (
	summaryColumns = []column{
		{name: "strategy", text: true},
		{name: "frames"},
		{name: "steps"},
		{name: "real_ms"},
		{name: "sim_ms"},
		{name: "dropped_ms"},
		{name: "max_steps"},
		{name: "zero_step_frames"},
		{name: "multi_step_frames"},
		{name: "longest_frame_ms"},
		{name: "physics_error"},
		{name: "state_hash", text: true},
		{name: "spiralled"},
		{name: "gave_up"},
		{name: "trials"},
		{name: "failures"},
		{name: "judder_mean_ms"},
		{name: "judder_p99_ms"},
		{name: "judder_max_ms"},
		{name: "lag_mean_ms"},
		{name: "recommended"},
	}
	frameColumns = []column{
		{name: "strategy", text: true, width: 11},
		{name: "frame", width: 5},
		{name: "frame_ms", width: 8},
		{name: "steps", width: 5},
		{name: "sim_ms", width: 9},
		{name: "acc_ms", width: 7},
		{name: "dropped_ms", width: 10},
		{name: "alpha", width: 8},
		{name: "shown_ms", width: 9},
	}
)

// Summary writes the results of running sim, with its advice.
func Summary(w io.Writer, format Format, sim *lab.Simulation, results []lab.Result) error {
	advice, err := sim.Advise()
	if err != nil {
		return err
	}
	return SummaryWith(w, format, sim, results, advice)
}

// SummaryWith is Summary for a caller that has the advice already.
func SummaryWith(w io.Writer, format Format, sim *lab.Simulation, results []lab.Result, advice lab.Advice) error {
	if format == Table {
		out := bufio.NewWriter(w)
		writeTable(out, sim, results, &advice)
		return out.Flush()
	}
	rows, err := newRows(w, format, summaryColumns)
	if err != nil {
		return err
	}
	for _, r := range runsOf(sim, results) {
		seen := !r.loop.Scripted
		err := rows.write(
			r.Strategy,
			count(r.Frames),
			count(r.Updates),
			millis(r.Real),
			millis(r.Game),
			known(seen, millis(r.Dropped)),
			strconv.Itoa(r.MaxSteps),
			count(r.Empty),
			count(r.Several),
			millis(r.Longest),
			sixPlaces(r.Deviation),
			fmt.Sprintf("%016x", r.Hash),
			strconv.FormatBool(r.Spiralled),
			strconv.FormatBool(r.GaveUp),
			strconv.Itoa(r.Trials),
			strconv.Itoa(r.Failures),
			millis(r.JudderMean),
			millis(r.JudderP99),
			millis(r.JudderMax),
			known(seen, millis(r.LagMean)),
			strconv.FormatBool(r.Strategy == advice.Recommended),
		)
		if err != nil {
			return err
		}
	}
	return rows.close()
}

// Frames runs the simulation and writes each frame as it goes, one strategy
// after another.
func Frames(w io.Writer, format Format, sim *lab.Simulation) ([]lab.Result, error) {
	rows, err := newRows(w, format, frameColumns)
	if err != nil {
		return nil, err
	}
	var results []lab.Result
	for _, strategy := range sim.Strategies {
		seen := !catalog.Of(strategy).Scripted
		result, err := sim.RunFrames(strategy, func(st *lab.Frame) error {
			return rows.write(
				strategy.Name(),
				count(st.Frames),
				millis(st.Last.Dt),
				strconv.Itoa(st.Last.Updates),
				millis(st.Game),
				known(seen, millis(st.Owed)),
				known(seen, millis(st.Dropped)),
				sixPlaces(st.Alpha),
				millis(st.Shown),
			)
		})
		if err != nil {
			return nil, err
		}
		results = append(results, result)
	}
	return results, rows.close()
}

// known leaves out what cannot be seen of a loop, such as a script's accumulator.
func known(seen bool, value string) string {
	if seen {
		return value
	}
	return ""
}

func count(n int64) string { return strconv.FormatInt(n, 10) }

func sixPlaces(x float64) string { return strconv.FormatFloat(x, 'f', 6, 64) }

// millis rounds first, so that a stray nanosecond never prints as -0.000.
func millis(d time.Duration) string {
	return strconv.FormatFloat(float64(d.Round(time.Microsecond))/1e6, 'f', 3, 64)
}
