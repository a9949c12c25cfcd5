package report

import (
	"github.com/isotick/isotick/engine/lab"
	"github.com/isotick/isotick/internal/catalog"
)

// run is one loop's part in a report.
type run struct {
	lab.Result
	settings lab.Settings
	loop     *catalog.Loop // nil for the game that wrote the log
	can      measurable
}

// measurable says which figures of a run are known. The rest are left empty.
type measurable struct {
	steps, game, judder, speed bool
	// model is what only a loop that we run has: its alpha and its physics.
	model bool
	// accumulator is that, and the dropped time and lag that follow from it.
	accumulator bool
}

func modelMeasurable(loop *catalog.Loop) measurable {
	return measurable{steps: true, game: true, judder: true, speed: true, model: true, accumulator: !loop.Scripted}
}

func (r *run) logged() bool { return r.loop == nil }

// runsOf returns the game's own run, if the log has it, and then the results.
func runsOf(sim *lab.Simulation, results []lab.Result) ([]run, error) {
	runs, err := loggedRun(sim)
	for i, result := range results {
		strategy := sim.Settings.Strategy
		if i < len(sim.Strategies) {
			strategy = sim.Strategies[i]
		}
		settings := sim.SettingsOf(strategy)
		loop := catalog.Of(settings.Strategy)
		runs = append(runs, run{result, settings, loop, modelMeasurable(loop)})
	}
	return runs, err
}

// modelled leaves out the game's own run.
func modelled(runs []run) []run {
	if len(runs) > 0 && runs[0].logged() {
		return runs[1:]
	}
	return runs
}

func known(seen bool, value string) string {
	if seen {
		return value
	}
	return ""
}
