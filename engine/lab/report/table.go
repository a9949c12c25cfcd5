package report

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"unicode/utf8"
)

const noRate = "none"

// A measure is a row of the table.
type measure struct {
	label string
	value func(*run) string
}

var (
	heading = measure{"", func(r *run) string { return r.Strategy }}
	// These are shown only if the runs differ in them.
	rateMeasure          = measure{"rate", rateOf}
	interpolationMeasure = measure{"interpolated", func(r *run) string { return known(r.can.model, strconv.FormatBool(r.settings.Interpolate)) }}

	speed        = measure{"speed", speedOf}
	meanJudder   = measure{"mean judder", func(r *run) string { return known(r.can.judder, fineSpan(r.JudderMean)) }}
	worstJudder  = measure{"worst judder", func(r *run) string { return known(r.can.judder, fineSpan(r.JudderMax)) }}
	mostSteps    = measure{"most steps", func(r *run) string { return known(r.can.steps, strconv.Itoa(r.MaxSteps)) }}
	failedTrials = measure{"failed trials", func(r *run) string { return known(r.can.model, fmt.Sprintf("%d/%d", r.Failures, r.Trials)) }}
	physicsError = measure{"physics error", func(r *run) string { return known(r.can.model, fmt.Sprintf("%.3f", r.Deviation)) }}

	allMeasures = []measure{
		speed,
		meanJudder,
		{"p99 judder", func(r *run) string { return known(r.can.judder, fineSpan(r.JudderP99)) }},
		worstJudder,
		{"mean lag", func(r *run) string { return known(r.can.accumulator, span(r.LagMean)) }},
		{"frames", func(r *run) string { return count(r.Frames) }},
		{"steps", func(r *run) string { return known(r.can.steps, count(r.Updates)) }},
		{"real time", func(r *run) string { return span(r.Real) }},
		{"game time", func(r *run) string { return known(r.can.game, span(r.Game)) }},
		{"dropped time", func(r *run) string { return known(r.can.accumulator, span(r.Dropped)) }},
		mostSteps,
		{"0-step frames", func(r *run) string { return known(r.can.steps, count(r.Empty)) }},
		{"2+ step frames", func(r *run) string { return known(r.can.steps, count(r.Several)) }},
		{"longest frame", func(r *run) string { return span(r.Longest) }},
		failedTrials,
		physicsError,
		{"state hash", func(r *run) string { return known(r.can.model, fmt.Sprintf("%08x", r.Hash>>32)) }},
	}
)

func speedOf(r *run) string {
	if r.Spiralled {
		return "spiralled"
	}
	return known(r.can.speed && r.Real > 0, fmt.Sprintf("%.2fx", r.MeanSpeed))
}

func rateOf(r *run) string {
	if r.logged() {
		return ""
	}
	about := r.loop.Engine
	if r.loop.Scripted || about != nil && about.Rate == 0 {
		return noRate
	}
	return strconv.Itoa(r.settings.Rate)
}

func differ(runs []run, m measure) bool {
	return slices.ContainsFunc(runs, func(r run) bool { return m.value(&r) != m.value(&runs[0]) })
}

// cellsOf returns a table with a row for each measure and a column for each run.
func cellsOf(measures []measure, runs []run) [][]string {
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
	lines = make([]string, len(cells))
	for i, column := range transposed(cells) {
		width := 0
		for _, cell := range column {
			width = max(width, utf8.RuneCountInString(cell))
		}
		for j, cell := range column {
			if i == 0 {
				lines[j] = fmt.Sprintf("%-*s", width, cell)
			} else {
				lines[j] += fmt.Sprintf("%*s", gap+width, cell)
			}
		}
	}
	return lines, utf8.RuneCountInString(lines[0]) <= pageWidth
}

// tabulate gives each run a column. Those that do not fit the page go on in another table.
func tabulate(measures []measure, runs []run) []string {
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
func tabulateTightly(measures []measure, runs []run) []string {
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
