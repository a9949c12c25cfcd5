package check_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/advice"
	"github.com/isotick/isotick/internal/check"
	"github.com/isotick/isotick/internal/framelog"
	"github.com/isotick/isotick/internal/loops"
	"github.com/isotick/isotick/internal/sim"
)

// judge returns the advice on a simulation, and what a limit of so much makes of it.
func judge(t *testing.T, simulation *sim.Simulation, flag string, most time.Duration) (summary string, verdict error) {
	t.Helper()
	survey, err := simulation.Survey()
	if err != nil {
		t.Fatal(err)
	}
	advised, err := advice.For(survey)
	if err != nil {
		t.Fatal(err)
	}
	gate := check.Gate(slices.DeleteFunc(check.Limits(), func(l check.Limit) bool { return l.Flag != flag }))
	gate[0].Most = most
	return advised.Summary, gate.Judge(survey, &advised)
}

func underLoad(strategy engine.Strategy, load sim.Load) *sim.Simulation {
	lane := loops.Lane{Loop: loops.Of(strategy), Rate: 60, Cap: 6, Interpolate: true}
	return &sim.Simulation{Machine: sim.Machine{Load: load, Seed: 1}, Lanes: []loops.Lane{lane}, Duration: 10 * time.Second}
}

func TestEachLimitGoesByItsOwnFigure(t *testing.T) {
	// One frame in 50 jumps by 4 ms, and one of all by 9. The mean is under 0.1 ms.
	text := "frame_ms,shown_ms\n"
	shown := 0
	for frame := range 1000 {
		shown += 20
		if frame%50 == 25 {
			shown += 4
		} else if frame == 500 {
			shown += 9
		}
		text += fmt.Sprintf("20,%d\n", shown)
	}
	log, err := framelog.Read("log", strings.NewReader(text), framelog.Options{})
	if err != nil {
		t.Fatal(err)
	}
	simulation := underLoad(engine.Catchup{}, sim.None)
	simulation.Lanes = append(simulation.Lanes, simulation.Lanes...) // so that none is named
	simulation.Trace = log
	simulation.Duration = 0

	const ms = time.Millisecond
	for flag, figure := range map[string]time.Duration{"max-judder": 4 * ms, "max-jump": 9 * ms, "max-frame": 20 * ms} {
		_, at := judge(t, simulation, flag, figure)
		_, under := judge(t, simulation, flag, figure-time.Microsecond)
		_, failed := errors.AsType[check.Failed](under)
		if at != nil || !failed {
			t.Errorf("--%s: %v at %v, and %v under it", flag, at, figure, under)
		}
	}
}

func TestTheAdviceAndTheGateGiveOneLostTime(t *testing.T) {
	summary, verdict := judge(t, underLoad(engine.Catchup{}, sim.Spikes), "max-dropped", 700*time.Millisecond)
	if !strings.Contains(summary, "loses 767 ms") || verdict == nil || !strings.Contains(verdict.Error(), "766.667ms") {
		t.Errorf("%s\n%v", summary, verdict)
	}
}

func TestTimeThatIsNeverRunIsLostToo(t *testing.T) {
	for _, simulation := range []*sim.Simulation{underLoad(engine.Fixed{}, sim.Slow), underLoad(engine.Accumulator{}, sim.Heavy)} {
		_, verdict := judge(t, simulation, "max-dropped", time.Second)
		if verdict == nil {
			t.Errorf("%s passed under %v", simulation.Lanes[0].Loop.Name(), simulation.Load)
		}
	}
}
