// Package report writes the results of a simulation as a table, CSV or JSON.
package report

import (
	"fmt"
	"io"
	"strconv"
	"time"

	"github.com/isotick/isotick/engine/lab"
	"github.com/isotick/isotick/internal/catalog"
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
	runs, err := runsOf(sim, results)
	if err != nil {
		return err
	}
	if format == Table || format == Brief {
		return writePage(w, format, sim, runs, &advice)
	}
	rows, err := newRows(w, format, summaryColumns)
	if err != nil {
		return err
	}
	for _, r := range runs {
		can := r.can
		err := rows.write(
			r.Strategy,
			count(r.Frames),
			known(can.steps, count(r.Updates)),
			millis(r.Real),
			known(can.game, millis(r.Game)),
			known(can.accumulator, millis(r.Dropped)),
			known(can.steps, strconv.Itoa(r.MaxSteps)),
			known(can.steps, count(r.Empty)),
			known(can.steps, count(r.Several)),
			millis(r.Longest),
			known(can.model, sixPlaces(r.Deviation)),
			known(can.model, fmt.Sprintf("%016x", r.Hash)),
			known(can.model, strconv.FormatBool(r.Spiralled)),
			known(can.model, strconv.FormatBool(r.GaveUp)),
			known(can.model, strconv.Itoa(r.Trials)),
			known(can.model, strconv.Itoa(r.Failures)),
			known(can.judder, millis(r.JudderMean)),
			known(can.judder, millis(r.JudderP99)),
			known(can.judder, millis(r.JudderMax)),
			known(can.accumulator, millis(r.LagMean)),
			known(can.model, strconv.FormatBool(r.Strategy == advice.Recommended)),
			known(can.speed && r.Real > 0, sixPlaces(r.MeanSpeed)),
		)
		if err != nil {
			return err
		}
	}
	return rows.close()
}

// Frames runs the simulation and writes each frame as it goes, one strategy after
// another. The game's own frames come first, if the log has them, but have no result.
func Frames(w io.Writer, format Format, sim *lab.Simulation) ([]lab.Result, error) {
	rows, err := newRows(w, format, frameColumns)
	if err != nil {
		return nil, err
	}
	if hasLogged(sim) {
		_, err := sim.RunLogged(frameWriter(rows, "logged", loggedMeasurable(sim)))
		if err != nil {
			return nil, err
		}
	}
	var results []lab.Result
	for _, strategy := range sim.Strategies {
		result, err := sim.RunFrames(strategy, frameWriter(rows, strategy.Name(), modelMeasurable(catalog.Of(strategy))))
		if err != nil {
			return nil, err
		}
		results = append(results, result)
	}
	return results, rows.close()
}

func frameWriter(rows rows, name string, can measurable) func(*lab.Frame) error {
	return func(f *lab.Frame) error {
		return rows.write(
			name,
			count(f.Frames),
			millis(f.Last.Dt),
			known(can.steps, strconv.Itoa(f.Last.Updates)),
			known(can.game, millis(f.Game)),
			known(can.accumulator, millis(f.Owed)),
			known(can.accumulator, millis(f.Dropped)),
			known(can.model, sixPlaces(f.Alpha)),
			known(can.judder, millis(f.Shown)),
			millis(f.Real),
			known(f.Scored, millis(f.Judder)),
		)
	}
}

func count(n int64) string { return strconv.FormatInt(n, 10) }

func sixPlaces(x float64) string { return strconv.FormatFloat(x, 'f', 6, 64) }

// millis rounds first, so that a stray nanosecond never prints as -0.000.
func millis(d time.Duration) string {
	return strconv.FormatFloat(float64(d.Round(time.Microsecond))/1e6, 'f', 3, 64)
}
