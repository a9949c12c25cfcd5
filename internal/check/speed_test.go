package check

import (
	"strings"
	"testing"

	"github.com/isotick/isotick/internal/loops"
	"github.com/isotick/isotick/internal/loops/lualoop"
	"github.com/isotick/isotick/internal/sim"
)

func TestASpeedJustInsideTheLimitHidesNoneJustOutside(t *testing.T) {
	at := func(fps int, speed float64) trial {
		return trial{fps: fps, Result: sim.Result{Figures: sim.Figures{MeanSpeed: speed}}}
	}
	result := speed(&subject{trials: []trial{at(30, 1.0099), at(60, 1.0102)}})
	if result.Passed || !strings.HasPrefix(result.Symptom, "At 60 FPS") {
		t.Errorf("got %+v", result)
	}
}

func TestAWeekThatCouldNotBeRunIsOwnedUpTo(t *testing.T) {
	const source = `local acc = 0 function frame(dt)
		acc = acc + dt
		while acc > 0.25 do acc = acc - 1/60 end
		while acc >= 1/60 do update(1/60) acc = acc - 1/60 end
		render(acc * 60)
	end`
	loop, err := lualoop.Read("my.lua", strings.NewReader(source), sim.Describe)
	if err != nil {
		t.Fatal(err)
	}
	results, err := Run(loops.Config{Loop: loop.Describe()})
	if err != nil || !results[0].Passed || !strings.Contains(results[0].Figure, "too much work to try") {
		t.Errorf("got %+v, %v", results, err)
	}
}
