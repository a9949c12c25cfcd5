package loops_test

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/loops"
	"github.com/isotick/isotick/internal/loops/lualoop"
	"github.com/isotick/isotick/internal/sim"
)

// judder returns the mean and the worst interpolated judder, in ms, of a minute
// at 60 steps a second, after the first second. Timestamps are off by up to
// noise ms, and a share of the refreshes is missed.
func judder(b *testing.B, strategy engine.Strategy, hz, noise, missed float64) (mean, worst float64) {
	const step = 1000.0 / 60
	rng := rand.New(rand.NewPCG(1, 0))
	loop, isLua := strategy.(*lualoop.Loop)
	if isLua {
		strategy = loop.Start(0)
	}
	script, _ := strategy.(loops.Script)
	s := newStepper(b, engine.Config{Strategy: strategy})
	var stamp time.Duration
	var lastError, frames float64
	for now := 0.0; now < 61_000; now += 1000 / hz {
		if now > 0 && rng.Float64() < missed {
			continue
		}
		before := stamp
		stamp = time.Duration((now + (2*rng.Float64()-1)*noise) * float64(ms))
		if now == 0 {
			continue
		}
		frame(s, stamp-before)

		alpha := s.Alpha()
		if isLua {
			alpha = script.Drawing().Alpha
		}
		shown := 1000*s.Stats().Game.Seconds() - (1-alpha)*step
		jump := math.Abs(shown - now - lastError)
		lastError = shown - now
		if now > 1000 {
			frames++
			mean += (jump - mean) / frames
			worst = max(worst, jump)
		}
	}
	return mean, worst
}

// BenchmarkJudder reports the worst mean and the worst frame over common
// displays, and the worse mean of two displays that miss 2% of refreshes.
func BenchmarkJudder(b *testing.B) {
	report := func(name string, strategy engine.Strategy) {
		b.Run(name, func(b *testing.B) {
			var worstMean, worstFrame, missedMean float64
			for b.Loop() {
				for _, hz := range []float64{50, 59.94, 60, 60.05, 61, 75, 90, 120, 144, 165, 240} {
					for _, noise := range []float64{0, 0.3, 1} {
						mean, worst := judder(b, strategy, hz, noise, 0)
						worstMean = max(worstMean, mean)
						worstFrame = max(worstFrame, worst)
					}
				}
				for _, hz := range []float64{60, 144} {
					mean, _ := judder(b, strategy, hz, 1, 0.02)
					missedMean = max(missedMean, mean)
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(worstMean, "ms-worst-mean")
			b.ReportMetric(worstFrame, "ms-worst-frame")
			b.ReportMetric(missedMean, "ms-mean-missed")
		})
	}
	report("smooth", engine.Smooth{})
	inLua, err := lualoop.Read("smooth.lua", strings.NewReader(read(b, "lualoop/starters/smooth.lua")), sim.Describe)
	if err != nil {
		b.Fatal(err)
	}
	report("smooth-in-lua", inLua)
	report("catchup", engine.Catchup{})
	for _, loop := range loops.Engines() {
		report(loop.Name(), loop.Strategy)
		if (loops.Config{Loop: loop, Interpolate: true}).Strategy() != loop.Strategy {
			report(loop.Name()+"-interpolating", loops.Config{Loop: loop, Interpolate: true}.Strategy())
		}
	}
}
