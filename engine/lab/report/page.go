package report

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/engine/lab"
)

const (
	pageWidth = 80
	// briefHeight leaves a line of a 24-line terminal for the prompt.
	briefHeight = 23
)

const legend = "Judder is how unevenly the game moves from one displayed frame to the next, and lag how old " +
	"its picture is. Physics error is the largest distance, in tiles, from the ideal run. " +
	"The table is one run. The advice allows for the worst starting phase, so its judder can be higher."

var blank = []string{""}

// A page is a report for people. It has the lines of what both its forms share.
type page struct {
	runs                  []run
	lead                  []string
	points                [][]string
	setting, hint, places []string
}

func writePage(w io.Writer, format Format, sim *lab.Simulation, runs []run, advice *lab.Advice) error {
	p, err := newPage(sim, runs, advice)
	if err != nil {
		return err
	}
	var lines []string
	switch {
	case len(modelled(runs)) == 0:
		lines = slices.Concat(p.lead, slices.Concat(p.points...), p.hint)
	case format == Brief:
		lines = p.brief()
	default:
		lines = p.whole()
	}
	_, err = io.WriteString(w, strings.Join(lines, "\n")+"\n")
	return err
}

func newPage(sim *lab.Simulation, runs []run, advice *lab.Advice) (*page, error) {
	p := &page{runs: runs, hint: wrap("", advice.Hint)}
	if len(runs) > 0 && runs[0].logged() {
		text, err := loggedFinding(&runs[0])
		if err != nil {
			return nil, err
		}
		p.lead = wrap("", text)
	}
	p.lead = append(p.lead, wrap("", advice.Summary)...)
	for _, point := range advice.Points {
		p.points = append(p.points, wrap("- ", point))
	}
	if len(modelled(runs)) == 0 {
		return p, nil
	}

	p.setting = wrap("", describeRuns(modelled(runs)))
	subject := subjectOf(runs, cmp.Or(advice.Recommended, engine.Catchup{}.Name()))
	where, err := newTimeline(sim, subject)
	p.places = slices.Concat(where.chart(), wrap("", where.worstMoments(subject.Strategy)))
	return p, err
}

// subjectOf returns the run whose bad moments matter: the game's own if it has judder
// to show, or else the recommended one.
func subjectOf(runs []run, recommended string) *run {
	if runs[0].logged() && runs[0].can.judder {
		return &runs[0]
	}
	runs = modelled(runs)
	i := slices.IndexFunc(runs, func(r run) bool { return r.Strategy == recommended })
	return &runs[max(0, i)]
}

func (p *page) whole() []string {
	loops := modelled(p.runs)
	var measures []measure
	for _, setting := range []measure{rateMeasure, interpolationMeasure} {
		if differ(loops, setting) {
			measures = append(measures, setting)
		}
	}
	lines := slices.Concat(
		p.lead, slices.Concat(p.points...), blank,
		p.setting, p.hint, p.places, blank,
		tabulate(append(measures, allMeasures...), p.runs), blank,
		wrap("", legend), blank,
	)
	for i := range loops {
		lines = append(lines, wrap(loops[i].Strategy+" ", finding(&loops[i], true)+".")...)
	}
	return lines
}

// brief gives as many points as there is room for. For the first two it makes room.
func (p *page) brief() []string {
	table := p.briefTable()
	var body []string
	height := func(points int) int {
		return len(p.lead) + len(slices.Concat(p.points[:points]...)) + 1 + len(body)
	}
	shown := min(2, len(p.points))
	for _, body = range [][]string{
		slices.Concat(p.setting, p.hint, p.places, blank, table),
		slices.Concat(p.setting, p.hint, p.places, table),
		slices.Concat(p.hint, p.places, table),
	} {
		if height(shown) <= briefHeight {
			break
		}
	}
	shown = len(p.points)
	for shown > 0 && height(shown) > briefHeight {
		shown--
	}

	divider := ""
	if shown < len(p.points) {
		divider = fmt.Sprintf("  (%d more with --verbose)", len(p.points)-shown)
	}
	return slices.Concat(p.lead, slices.Concat(p.points[:shown]...), []string{divider}, body)
}

func (p *page) briefTable() []string {
	loops := modelled(p.runs)
	settings := &loops[0].settings
	withBall := settings.Trace == nil || settings.Experiment != nil
	measures := []measure{speed, meanJudder, worstJudder, mostSteps}
	if withBall {
		measures = append(measures, failedTrials, physicsError)
	}
	table := tabulateTightly(measures, p.runs)
	if len(loops) == 1 {
		table = append(table, wrap(loops[0].Strategy+" ", finding(&loops[0], withBall)+".")...)
	}
	return table
}
