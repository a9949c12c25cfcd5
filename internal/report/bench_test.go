package report

import (
	"fmt"
	"io"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"

	"github.com/isotick/isotick/internal/framelog"
	"github.com/isotick/isotick/internal/loops"
	"github.com/isotick/isotick/internal/sim"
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
				log, err := framelog.Read("log", frames(millions*1_000_000), framelog.Options{})
				if err != nil {
					b.Fatal(err)
				}
				simulation := underLoad(sim.None, 0)
				simulation.Trace = log
				eachConfig(simulation, func(l *loops.Config) { l.Interpolate = true })
				simulation.TimingOnly = true // as the command has it for this report
				write(b, Brief, simulation)
				_ = log.Close()
			}
			var memory runtime.MemStats
			runtime.ReadMemStats(&memory)
			b.ReportMetric(float64(memory.Sys)/1e6, "MB")
		})
	}
}
