package report

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/engine/lab"
	"github.com/isotick/isotick/engine/lab/framelog"
)

// frames is a log of the given length that is never in memory.
func frames(n int) io.Reader {
	const lines = 1000
	var block strings.Builder
	rng := rand.New(rand.NewPCG(1, 1))
	for range lines {
		fmt.Fprintf(&block, "%.3f\n", 14+rng.ExpFloat64()*3)
	}
	var parts []io.Reader
	for range n / lines {
		parts = append(parts, strings.NewReader(block.String()))
	}
	return io.MultiReader(parts...)
}

// BenchmarkSimulate reads a log, runs all six strategies over it, advises and reports.
// MB is all the memory that the process has taken from the system.
func BenchmarkSimulate(b *testing.B) {
	for _, millions := range []int{1, 10} {
		b.Run(fmt.Sprint(millions, "M"), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				log, err := framelog.Read("log", frames(millions*1_000_000), "")
				if err != nil {
					b.Fatal(err)
				}
				sim := &lab.Simulation{Settings: lab.Settings{Trace: log}, Strategies: engine.Strategies()}
				sim.Settings.Interpolate = true
				sim.TimingOnly = true // as the command has it for this report
				var advice lab.Advice
				advised := make(chan error)
				go func() {
					var err error
					advice, err = sim.Advise()
					advised <- err
				}()
				results, err := sim.Run()
				err = errors.Join(err, <-advised)
				err = errors.Join(err, SummaryWith(io.Discard, Brief, sim, results, advice), log.Close())
				if err != nil || results[5].Frames != int64(log.Frames) {
					b.Fatal(results, err)
				}
			}
			var memory runtime.MemStats
			runtime.ReadMemStats(&memory)
			b.ReportMetric(float64(memory.Sys)/1e6, "MB")
		})
	}
}
