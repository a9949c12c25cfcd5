package report

import (
	"cmp"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/advice"
	"github.com/isotick/isotick/internal/sim"
	"github.com/isotick/isotick/internal/words"
	"github.com/isotick/isotick/internal/world"
)

const (
	pageWidth = 80
	// briefHeight leaves a line of a 24-line terminal for the prompt.
	briefHeight = 23
)

const legend = "Judder is how unevenly the game moves from one displayed frame to the next, and lag how old " +
	"its picture is. Physics error is the largest distance, in tiles, from the ideal run. " +
	"The table is one run. The advice takes the worst of several, so its judder can be higher."

var blank = []string{""}

// A page is a report for people. It has the lines of what both its forms share.
type page struct {
	simulation *sim.Simulation
	// models are the runs, less the game's own.
	runs, models          []sim.Result
	lead                  []string
	points                [][]string
	setting, hint, places []string
}

func writeLines(w io.Writer, lines []string) error {
	for _, line := range lines {
		_, err := fmt.Fprintln(w, line)
		if err != nil {
			return err
		}
	}
	return nil
}

func writePage(w io.Writer, format Format, simulation *sim.Simulation, runs []sim.Result, advised *advice.Advice) error {
	p := &page{simulation: simulation, runs: runs, models: runs, hint: wrap("", advised.Hint)}
	if simulation.HasLogged() {
		p.models = runs[1:]
		text, err := loggedFinding(simulation, &runs[0])
		if err != nil {
			return err
		}
		p.lead = wrap("", text)
	}
	p.lead = append(p.lead, wrap("", advised.Summary)...)
	for _, point := range advised.Points {
		p.points = append(p.points, wrap("- ", point))
	}

	p.setting = wrap("", describeRuns(simulation, p.models))
	subject := p.subject(cmp.Or(advised.Recommended, engine.Catchup{}.Name()))
	where, err := findTrouble(simulation, subject)
	if err != nil {
		return err
	}
	p.places = slices.Concat(where.chart(), wrap("", where.worstMoments(subject.Name)))

	if format == Brief {
		return writeLines(w, p.brief())
	}
	return writeLines(w, p.whole())
}

// subject returns the run whose bad moments matter: the game's own if it has judder
// to show, or else the recommended one.
func (p *page) subject(recommended string) *sim.Result {
	if p.simulation.HasLogged() && p.runs[0].Known.Judder {
		return &p.runs[0]
	}
	i := slices.IndexFunc(p.models, func(r sim.Result) bool { return r.Name == recommended })
	return &p.models[max(0, i)]
}

func (p *page) whole() []string {
	var measures []measure
	for _, setting := range []measure{rateMeasure, interpolationMeasure} {
		if differ(p.models, setting) {
			measures = append(measures, setting)
		}
	}
	lines := slices.Concat(
		p.lead, slices.Concat(p.points...), blank,
		p.setting, p.hint, p.places, blank,
		tabulate(append(measures, allMeasures...), p.runs), blank,
		wrap("", legend), blank,
	)
	for i := range p.models {
		lines = append(lines, p.sentence(&p.models[i], true)...)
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
	withBall := p.simulation.BodyMatters()
	measures := []measure{speed, meanJudder, worstJudder, mostSteps}
	if withBall {
		measures = append(measures, failedTrials, physicsError)
	}
	table := tabulateTightly(measures, p.runs)
	if len(p.models) == 1 {
		table = append(table, p.sentence(&p.models[0], withBall)...)
	}
	return table
}

func (p *page) sentence(r *sim.Result, withBall bool) []string {
	experiment := cmp.Or(p.simulation.Experiment, world.Experiments()[0])
	return wrap(r.Name+" ", finding(r, experiment, withBall)+".")
}

// joined matches the space in "17 ms" and in "--refresh 60", where no line should end.
var joined = regexp.MustCompile(`(\d) (ms|s|Hz)\b|(--\w+) (\d)`)

// wrap returns the lines of a paragraph. One that has a lead gets a hanging indent.
func wrap(lead, text string) []string {
	const noBreak = "\u00a0"
	if text == "" {
		return nil
	}
	indent := ""
	if lead != "" {
		indent = "  "
	}
	lines := words.Wrap(joined.ReplaceAllString(lead+text, "$1$3"+noBreak+"$2$4"), pageWidth-len(indent))
	for i := range lines {
		lines[i] = strings.ReplaceAll(lines[i], noBreak, " ")
		if i > 0 {
			lines[i] = indent + lines[i]
		}
	}
	return lines
}
