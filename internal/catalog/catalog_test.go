package catalog_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/catalog"
)

func plainASCII(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' })
}

func TestEveryBuiltInStrategyIsDescribed(t *testing.T) {
	for i, strategy := range engine.Strategies() {
		if catalog.Of(strategy) != catalog.Strategies()[i] {
			t.Errorf("%s is not number %d of the catalog", strategy.Name(), i+1)
		}
	}
}

func TestDescriptorsAreComplete(t *testing.T) {
	for _, loop := range allLoops() {
		if loop.Note == "" || len(loop.Note) > 80 || !plainASCII(loop.Note) {
			t.Errorf("%s: note %q", loop.Name(), loop.Note)
		}
		if catalog.Of(loop.With(true)) != loop {
			t.Errorf("%s: its name finds another loop", loop.Name())
		}
		if (loop.Engine != nil) != slices.Contains(catalog.Engines(), loop) {
			t.Errorf("%s is in the wrong table", loop.Name())
		}
	}
}

func TestTheDocsNameEachEnginesSettings(t *testing.T) {
	page := strings.ReplaceAll(read(t, "../../docs/engines.md"), "`", "")
	for _, loop := range catalog.Engines() {
		e := loop.Engine
		for _, text := range []string{loop.Name(), e.RateSetting, e.CapSetting, e.InterpolationSetting, e.SmoothingSetting, e.Limit} {
			if !strings.Contains(page, text) {
				t.Errorf("%s: no word of %q", loop.Name(), text)
			}
		}
	}
}

// flags are the claims that a descriptor makes.
type flags struct{ accumulates, capped, repeatable, keepsSpeed, canSpiral bool }

// observe finds a strategy's flags by running it.
func observe(t *testing.T, strategy engine.Strategy) flags {
	var seen flags
	cfg := engine.Config{Strategy: strategy}
	stalls := frameTimes(t, "stalls")

	s := newStepper(t, cfg)
	seen.repeatable = true
	for _, dt := range stalls {
		for step := range s.Frame(dt) {
			seen.repeatable = seen.repeatable && step.Seconds == 1.0/60
		}
	}
	seen.accumulates = s.Stats().Accumulating

	usual := play(newStepper(t, cfg), stalls)
	lowCap := play(newStepper(t, engine.Config{Strategy: strategy, Cap: 2}), stalls)
	carried := play(newStepper(t, engine.Config{Strategy: strategy, Backlog: engine.Carry}), stalls)
	seen.capped = !slices.Equal(usual, lowCap) || !slices.Equal(usual, carried)

	seen.keepsSpeed = true
	for _, fps := range []int{20, 50, 250} {
		s = newStepper(t, cfg)
		play(s, slices.Repeat([]time.Duration{time.Second / time.Duration(fps)}, 20*fps))
		seen.keepsSpeed = seen.keepsSpeed && (s.Stats().Game-20*time.Second).Abs() < 200*ms
	}

	// Each update costs more than a step, and its cost lengthens the next frame.
	s = newStepper(t, cfg)
	updates := 1
	for range 40 {
		updates = frame(s, time.Duration(max(1, updates))*20*ms)
	}
	seen.canSpiral = updates > 100
	return seen
}

func TestFlagsAreTrueOfTheLoops(t *testing.T) {
	for _, loop := range allLoops() {
		claimed := flags{loop.Accumulates, loop.Capped, loop.Repeatable, loop.KeepsSpeed, loop.CanSpiral}
		for _, interpolate := range []bool{false, true} {
			seen := observe(t, loop.With(interpolate))
			if seen != claimed {
				t.Errorf("%s is %+v, but claims %+v", loop.Name(), seen, claimed)
			}
		}
	}
}
