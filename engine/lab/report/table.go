package report

import (
	"bufio"
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/isotick/isotick/engine/lab"
	"github.com/isotick/isotick/internal/catalog"
)

const (
	pageWidth  = 80
	labelWidth = 14
	noRate     = "none"
)

// run is one strategy's column.
type run struct {
	lab.Result
	settings lab.Settings
	loop     *catalog.Loop
}

func runsOf(sim *lab.Simulation, results []lab.Result) []run {
	runs := make([]run, len(results))
	for i, result := range results {
		strategy := sim.Settings.Strategy
		if i < len(sim.Strategies) {
			strategy = sim.Strategies[i]
		}
		settings := sim.SettingsOf(strategy)
		runs[i] = run{result, settings, catalog.Of(settings.Strategy)}
	}
	return runs
}

// A measure is a row of the table.
type measure struct {
	label string
	value func(*run) string
}

var (
	heading = measure{"", func(r *run) string { return r.Strategy }}
	// These are shown only if the runs differ in them.
	rateMeasure          = measure{"rate", rateOf}
	interpolationMeasure = measure{"interpolated", func(r *run) string { return strconv.FormatBool(r.settings.Interpolate) }}

	measures = []measure{
		{"mean judder", func(r *run) string { return fineSpan(r.JudderMean) }},
		{"p99 judder", func(r *run) string { return fineSpan(r.JudderP99) }},
		{"worst judder", func(r *run) string { return fineSpan(r.JudderMax) }},
		{"mean lag", func(r *run) string { return known(!r.loop.Scripted, span(r.LagMean)) }},
		{"frames", func(r *run) string { return count(r.Frames) }},
		{"steps", func(r *run) string { return count(r.Updates) }},
		{"real time", func(r *run) string { return span(r.Real) }},
		{"game time", func(r *run) string { return span(r.Game) }},
		{"dropped time", func(r *run) string { return known(!r.loop.Scripted, span(r.Dropped)) }},
		{"most steps", func(r *run) string { return strconv.Itoa(r.MaxSteps) }},
		{"0-step frames", func(r *run) string { return count(r.Empty) }},
		{"2+ step frames", func(r *run) string { return count(r.Several) }},
		{"longest frame", func(r *run) string { return span(r.Longest) }},
		{"failed trials", func(r *run) string { return fmt.Sprintf("%d/%d", r.Failures, r.Trials) }},
		{"physics error", func(r *run) string { return fmt.Sprintf("%.3f", r.Deviation) }},
		{"state hash", func(r *run) string { return fmt.Sprintf("%08x", r.Hash>>32) }},
	}
)

const legend = "Judder is how unevenly the game moves from one displayed frame to the next, and lag how old " +
	"its picture is. Physics error is the largest distance, in tiles, from the ideal run. " +
	"The table is one run. The advice allows for the worst starting phase, so its judder can be higher."

// writeTable leaves any write error for out's Flush to report.
func writeTable(out *bufio.Writer, sim *lab.Simulation, results []lab.Result, advice *lab.Advice) {
	writeAdvice(out, advice)
	if len(results) == 0 {
		return
	}

	runs := runsOf(sim, results)
	rows := []measure{heading}
	for _, setting := range []measure{rateMeasure, interpolationMeasure} {
		if differ(runs, setting) {
			rows = append(rows, setting)
		}
	}
	rows = append(rows, measures...)

	fmt.Fprintln(out)
	writeWrapped(out, "", describeRuns(runs))
	rest := runs
	for len(rest) > 0 {
		fmt.Fprintln(out)
		written := writeColumns(out, rows, rest)
		rest = rest[written:]
	}
	fmt.Fprintln(out)
	writeWrapped(out, "", legend)
	fmt.Fprintln(out)
	for i := range runs {
		writeWrapped(out, runs[i].Strategy+" ", finding(&runs[i])+".")
	}
}

func writeAdvice(out *bufio.Writer, advice *lab.Advice) {
	writeWrapped(out, "", advice.Summary)
	for _, point := range advice.Points {
		writeWrapped(out, "- ", point)
	}
	if advice.Hint != "" {
		writeWrapped(out, "- ", advice.Hint)
	}
}

func rateOf(r *run) string {
	about := r.loop.Engine
	if r.loop.Scripted || about != nil && about.Rate == 0 {
		return noRate
	}
	return strconv.Itoa(r.settings.Rate)
}

func differ(runs []run, m measure) bool {
	for i := range runs {
		if m.value(&runs[i]) != m.value(&runs[0]) {
			return true
		}
	}
	return false
}

// writeColumns writes as many runs as fit the page, and returns that number.
func writeColumns(out *bufio.Writer, rows []measure, runs []run) int {
	var widths []int
	used := labelWidth
	for i := range runs {
		width := 0
		for _, row := range rows {
			width = max(width, 2+utf8.RuneCountInString(row.value(&runs[i])))
		}
		used += width
		if used > pageWidth && i > 0 {
			break
		}
		widths = append(widths, width)
	}

	for _, row := range rows {
		fmt.Fprintf(out, "%-*s", labelWidth, row.label)
		for i, width := range widths {
			fmt.Fprintf(out, "%*s", width, cmp.Or(row.value(&runs[i]), unknown))
		}
		fmt.Fprintln(out)
	}
	return len(widths)
}

// writeWrapped writes a paragraph. One that has a lead gets a hanging indent.
func writeWrapped(out *bufio.Writer, lead, text string) {
	indent := ""
	if lead != "" {
		indent = "  "
	}
	line := lead
	for i, word := range words(text) {
		switch {
		case i == 0:
			line += word
		case utf8.RuneCountInString(line+" "+word) > pageWidth:
			fmt.Fprintln(out, line)
			line = indent + word
		default:
			line += " " + word
		}
	}
	fmt.Fprintln(out, line)
}

// words splits text where a line may end, which is not between a number and its
// unit or between a flag and its value.
func words(text string) []string {
	var list []string
	for _, word := range strings.Fields(text) {
		last := len(list) - 1
		bare := strings.TrimRight(word, ".,:;")
		unit := bare == "ms" || bare == "s" || bare == "Hz"
		if last >= 0 && (unit || strings.HasPrefix(list[last], "--")) {
			list[last] += " " + word
		} else {
			list = append(list, word)
		}
	}
	return list
}

func span(d time.Duration) string {
	switch {
	case d.Abs() < time.Second:
		return fmt.Sprintf("%.1fms", d.Round(100*time.Microsecond).Seconds()*1000)
	case d.Abs() < 1000*time.Second:
		return fmt.Sprintf("%.3fs", d.Seconds())
	}
	return fmt.Sprintf("%.0fs", d.Seconds())
}

// fineSpan is span with a digit more for small times.
func fineSpan(d time.Duration) string {
	if d < 100*time.Millisecond {
		return fmt.Sprintf("%.2fms", d.Seconds()*1000)
	}
	return span(d)
}
