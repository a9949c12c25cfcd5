// Package report writes the results of a simulation or of the checks, as a table, CSV or JSON.
package report

import (
	"fmt"
	"io"
	"strconv"
	"time"

	"github.com/isotick/isotick/internal/advice"
	"github.com/isotick/isotick/internal/sim"
	"github.com/isotick/isotick/internal/words"
)

// Format is a form of output.
type Format string

// The formats. Brief is a Table cut down to 24 lines.
const (
	Table Format = "table"
	Brief Format = "brief"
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
		{name: "speed"},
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
		{name: "real_ms", width: 9},
		{name: "judder_ms", width: 9},
	}
)

// Summary writes the results of a simulation's Subjects, with its advice.
func Summary(w io.Writer, format Format, simulation *sim.Simulation, runs []sim.Result, advised *advice.Advice) error {
	if format == Table || format == Brief {
		return writePage(w, format, simulation, runs, advised)
	}
	rows, err := newRows(w, format, summaryColumns)
	if err != nil {
		return err
	}
	for _, r := range runs {
		can := r.Known
		err := rows.write(
			r.Name,
			count(r.Frames),
			known(can.Steps, count(r.Updates)),
			millis(r.Real),
			known(can.Game, millis(r.Game)),
			known(can.Accumulator, millis(r.Dropped)),
			known(can.Steps, strconv.Itoa(r.MaxSteps)),
			known(can.Steps, count(r.Empty)),
			known(can.Steps, count(r.Several)),
			millis(r.Longest),
			known(can.Model, sixPlaces(r.Deviation)),
			known(can.Model, fmt.Sprintf("%016x", r.Hash)),
			known(can.Model, strconv.FormatBool(r.Verdict == sim.Spiralling)),
			known(can.Model, strconv.FormatBool(r.GaveUp)),
			known(can.Model, strconv.Itoa(r.Trials)),
			known(can.Model, strconv.Itoa(r.Failures)),
			known(can.Judder, millis(r.Judder)),
			known(can.Judder, millis(r.JudderP99)),
			known(can.Judder, millis(r.JudderMax)),
			known(can.Accumulator, millis(r.Lag)),
			known(can.Model, strconv.FormatBool(r.Name == advised.Recommended)),
			known(can.Speed && r.Real > 0, sixPlaces(r.MeanSpeed)),
		)
		if err != nil {
			return err
		}
	}
	return rows.close()
}

// Frames runs a simulation's Subjects one after another, and writes each frame as it goes.
func Frames(w io.Writer, format Format, simulation *sim.Simulation) ([]sim.Result, error) {
	rows, err := newRows(w, format, frameColumns)
	if err != nil {
		return nil, err
	}
	var results []sim.Result
	for _, lane := range simulation.Subjects() {
		name := sim.LoggedName
		if lane != sim.Logged {
			name = lane.Loop.Name()
		}
		result, err := simulation.Run(lane, frameWriter(rows, name, simulation.Known(lane)))
		if err != nil {
			return nil, err
		}
		results = append(results, result)
	}
	return results, rows.close()
}

func frameWriter(rows rows, name string, can sim.Known) func(*sim.Frame) error {
	return func(f *sim.Frame) error {
		return rows.write(
			name,
			count(f.Number),
			millis(f.Dt),
			known(can.Steps, strconv.Itoa(f.Updates)),
			known(can.Game, millis(f.Game)),
			known(can.Accumulator, millis(f.Acc)),
			known(can.Accumulator, millis(f.Dropped)),
			known(can.Model, sixPlaces(f.Drawing.Alpha)),
			known(can.Judder, millis(f.Shown)),
			millis(f.Began),
			known(can.Judder && f.Scored, millis(f.Judder)),
		)
	}
}

func count(n int64) string { return strconv.FormatInt(n, 10) }

func sixPlaces(x float64) string { return strconv.FormatFloat(x, 'f', 6, 64) }

func millis(d time.Duration) string { return words.Millis(d, 3) }

// known leaves a value empty unless it was measured.
func known(measured bool, value string) string {
	if measured {
		return value
	}
	return ""
}
