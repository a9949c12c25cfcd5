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
var frameColumns = []column{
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

// A cell is a value under its column.
type cell struct{ name, value string }

func summaryCells(r *sim.Result, recommended string) []cell {
	can := r.Known
	return []cell{
		{"strategy", r.Name},
		{"frames", count(r.Frames)},
		{"steps", known(can.Steps, count(r.Updates))},
		{"real_ms", millis(r.Real)},
		{"sim_ms", known(can.Game, millis(r.Game))},
		{"dropped_ms", known(can.Accumulator, millis(r.Dropped))},
		{"max_steps", known(can.Steps, strconv.Itoa(r.MaxSteps))},
		{"zero_step_frames", known(can.Steps, count(r.Empty))},
		{"multi_step_frames", known(can.Steps, count(r.Several))},
		{"longest_frame_ms", millis(r.Longest)},
		{"physics_error", known(can.Model, sixPlaces(r.Deviation))},
		{"state_hash", known(can.Model, fmt.Sprintf("%016x", r.Hash))},
		{"spiralled", known(can.Model, strconv.FormatBool(r.Verdict == sim.Spiralling))},
		{"gave_up", known(can.Model, strconv.FormatBool(r.GaveUp))},
		{"trials", known(can.Model, strconv.Itoa(r.Trials))},
		{"failures", known(can.Model, strconv.Itoa(r.Failures))},
		{"judder_mean_ms", known(can.Judder, millis(r.Judder))},
		{"judder_p99_ms", known(can.Judder, millis(r.JudderP99))},
		{"judder_max_ms", known(can.Judder, millis(r.JudderMax))},
		{"lag_mean_ms", known(can.Accumulator, millis(r.Lag))},
		{"recommended", known(can.Model, strconv.FormatBool(r.Name == recommended))},
		{"speed", known(can.Speed && r.Real > 0, sixPlaces(r.MeanSpeed))},
	}
}

// Summary writes the results of a simulation's Subjects, with its advice.
func Summary(w io.Writer, format Format, simulation *sim.Simulation, runs []sim.Result, advised *advice.Advice) error {
	if format == Table || format == Brief {
		return writePage(w, format, simulation, runs, advised)
	}
	var columns []column
	for _, c := range summaryCells(&runs[0], "") {
		columns = append(columns, column{name: c.name, text: c.name == "strategy" || c.name == "state_hash"})
	}
	rows, err := newRows(w, format, columns)
	if err != nil {
		return err
	}
	for i := range runs {
		var values []string
		for _, c := range summaryCells(&runs[i], advised.Recommended) {
			values = append(values, c.value)
		}
		err := rows.write(values...)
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
	for _, config := range simulation.Subjects() {
		name := sim.LoggedName
		if config != sim.Logged {
			name = config.Loop.Name()
		}
		result, err := simulation.Run(config, frameWriter(rows, name, simulation.Known(config)))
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
