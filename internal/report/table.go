package report

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/isotick/isotick/internal/sim"
	"github.com/isotick/isotick/internal/words"
)

const noRate = "none"

// A measure is a row of the table.
type measure struct {
	label string
	value func(*sim.Result) string
}

var (
	heading = measure{"", func(r *sim.Result) string { return r.Name }}
	// These are shown only if the runs differ in them.
	rateMeasure          = measure{"rate", rateOf}
	interpolationMeasure = measure{"interpolated", func(r *sim.Result) string { return known(r.Known.Model, strconv.FormatBool(r.Config.Interpolate)) }}

	speed        = measure{"speed", speedOf}
	meanJudder   = measure{"mean judder", func(r *sim.Result) string { return known(r.Known.Judder, words.ExactTime(r.Judder)) }}
	worstJudder  = measure{"worst judder", func(r *sim.Result) string { return known(r.Known.Judder, words.ExactTime(r.JudderMax)) }}
	mostSteps    = measure{"most steps", func(r *sim.Result) string { return known(r.Known.Steps, strconv.Itoa(r.MaxSteps)) }}
	failedTrials = measure{"failed trials", func(r *sim.Result) string { return known(r.Known.Model, fmt.Sprintf("%d/%d", r.Failures, r.Trials)) }}
	physicsError = measure{"physics error", func(r *sim.Result) string { return known(r.Known.Model, fmt.Sprintf("%.3f", r.Deviation)) }}

	allMeasures = []measure{
		speed,
		meanJudder,
		{"p99 judder", func(r *sim.Result) string { return known(r.Known.Judder, words.ExactTime(r.JudderP99)) }},
		worstJudder,
		{"mean lag", func(r *sim.Result) string { return known(r.Known.Accumulator, words.ExactTime(r.Lag)) }},
		{"frames", func(r *sim.Result) string { return count(r.Frames) }},
		{"steps", func(r *sim.Result) string { return known(r.Known.Steps, count(r.Updates)) }},
		{"real time", func(r *sim.Result) string { return words.ExactTime(r.Real) }},
		{"game time", func(r *sim.Result) string { return known(r.Known.Game, words.ExactTime(r.Game)) }},
		{"dropped time", func(r *sim.Result) string { return known(r.Known.Accumulator, words.ExactTime(r.Dropped)) }},
		mostSteps,
		{"0-step frames", func(r *sim.Result) string { return known(r.Known.Steps, count(r.Empty)) }},
		{"2+ step frames", func(r *sim.Result) string { return known(r.Known.Steps, count(r.Several)) }},
		{"longest frame", func(r *sim.Result) string { return words.ExactTime(r.Longest) }},
		failedTrials,
		physicsError,
		{"state hash", func(r *sim.Result) string { return known(r.Known.Model, fmt.Sprintf("%08x", r.Hash>>32)) }},
	}
)

func speedOf(r *sim.Result) string {
	if r.Verdict == sim.Spiralling {
		return "spiralled"
	}
	return known(r.Known.Speed && r.Real > 0, fmt.Sprintf("%.2fx", r.MeanSpeed))
}

func rateOf(r *sim.Result) string {
	if r.Config == sim.Logged {
		return ""
	}
	about := r.Config.Loop.Engine
	if r.Config.Loop.Scripted || about != nil && about.Rate == 0 {
		return noRate
	}
	return strconv.Itoa(r.Config.Rate)
}

func differ(runs []sim.Result, m measure) bool {
	return slices.ContainsFunc(runs, func(r sim.Result) bool { return m.value(&r) != m.value(&runs[0]) })
}

// cellsOf returns a table with a row for each measure and a column for each run.
func cellsOf(measures []measure, runs []sim.Result) [][]string {
	var cells [][]string
	for _, m := range slices.Concat([]measure{heading}, measures) {
		row := []string{m.label}
		for i := range runs {
			row = append(row, cmp.Or(m.value(&runs[i]), unknown))
		}
		cells = append(cells, row)
	}
	return cells
}

func transposed(cells [][]string) [][]string {
	turned := make([][]string, len(cells[0]))
	for _, row := range cells {
		for i, cell := range row {
			turned[i] = append(turned[i], cell)
		}
	}
	return turned
}

// align sets columns gap spaces apart, and reports whether they fit the page.
func align(cells [][]string, gap int) (lines []string, fits bool) {
	lines = words.Table(cells, gap, true)
	return lines, words.Width(lines[0]) <= pageWidth
}

// tabulate gives each run a column. Those that do not fit the page go on in another table.
func tabulate(measures []measure, runs []sim.Result) []string {
	for count := len(runs); ; count-- {
		lines, fits := align(cellsOf(measures, runs[:count]), 2)
		switch {
		case !fits && count > 1:
		case count == len(runs):
			return lines
		default:
			return slices.Concat(lines, blank, tabulate(measures, runs[count:]))
		}
	}
}

// tabulateTightly takes as few lines as it can.
func tabulateTightly(measures []measure, runs []sim.Result) []string {
	cells := cellsOf(measures, runs)
	if len(runs) < len(measures) {
		cells = transposed(cells)
	}
	for _, gap := range []int{2, 1} {
		lines, fits := align(cells, gap)
		if fits {
			return lines
		}
	}
	return tabulate(measures, runs)
}
