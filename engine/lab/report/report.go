// Package report writes the results of a simulation as a table, CSV or JSON.
package report

import (
	"bufio"
	"fmt"
	"io"
	"strconv"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/engine/lab"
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
		{"strategy", true}, {"frames", false}, {"steps", false},
		{"real_ms", false}, {"sim_ms", false}, {"dropped_ms", false}, {"max_steps", false},
		{"zero_step_frames", false}, {"multi_step_frames", false}, {"longest_frame_ms", false},
		{"physics_error", false}, {"state_hash", true}, {"spiralled", false}, {"gave_up", false},
	}
	frameColumns = []column{
		{"strategy", true}, {"frame", false}, {"frame_ms", false}, {"steps", false},
		{"sim_ms", false}, {"acc_ms", false}, {"dropped_ms", false},
	}
)

// Summary writes the results of running sim.
func Summary(w io.Writer, format Format, sim *lab.Simulation, results []lab.Result) error {
	out := bufio.NewWriter(w)
	if format == Table {
		writeTable(out, sim, results)
		return out.Flush()
	}
	rows := newRows(out, format, summaryColumns)
	for _, r := range results {
		err := rows.write(r.Strategy, count(r.Frames), count(r.Updates),
			millis(r.Real), millis(r.Game), millis(r.Dropped), strconv.Itoa(r.MaxSteps),
			count(r.Empty), count(r.Several), millis(r.Longest),
			strconv.FormatFloat(r.Deviation, 'f', 6, 64), fmt.Sprintf("%016x", r.Hash),
			strconv.FormatBool(r.Spiralled), strconv.FormatBool(r.GaveUp))
		if err != nil {
			return err
		}
	}
	return rows.close()
}

// Frames runs the simulation and writes each frame as it goes, one strategy
// after another.
func Frames(w io.Writer, format Format, sim *lab.Simulation) ([]lab.Result, error) {
	rows := newRows(bufio.NewWriter(w), format, frameColumns)
	var results []lab.Result
	for _, strategy := range sim.Strategies {
		result, err := sim.RunOne(strategy, func(st *engine.Stats) error {
			return rows.write(strategy.Name(), count(st.Frames), millis(st.Last.Dt), strconv.Itoa(st.Last.Updates),
				millis(st.Game), millis(st.Owed), millis(st.Dropped))
		})
		if err != nil {
			return nil, err
		}
		results = append(results, result)
	}
	return results, rows.close()
}

func count(n int64) string { return strconv.FormatInt(n, 10) }

// millis rounds first, so that a stray nanosecond never prints as -0.000.
func millis(d time.Duration) string {
	return strconv.FormatFloat(float64(d.Round(time.Microsecond))/1e6, 'f', 3, 64)
}
