//go:build linux

package binary

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/isotick/isotick/tui/internal/demo"
)

// floods returns the bytes of each key but those that quit, and of some other input.
func floods(b *testing.B) (names []string, input map[string]string) {
	input = map[string]string{
		"space": " ", "tab": "\t", "enter": "\r", "esc": "\x1b", "ctrl-l": "\x0c", "ctrl-z": "\x1a",
		"up": "\x1b[A", "down": "\x1b[B", "right": "\x1b[C", "left": "\x1b[D",
		"unbound": "y", "replies": "\x1b[0n",
	}
	names = slices.DeleteFunc(append(strings.Fields(read(b, root+"/tui/internal/demo/testdata/keys.txt")), "unbound", "replies"), demo.IsQuit)
	for _, name := range names {
		if len(name) == 1 {
			input[name] = name
		}
		if input[name] == "" {
			b.Fatalf("add the bytes of %q to this benchmark", name)
		}
	}
	return names, input
}

// cpuOver returns the part of a core that a process takes while wait runs, in percent.
func cpuOver(b *testing.B, pid int, wait func()) float64 {
	start := time.Now()
	before, _ := usage(b, pid)
	wait()
	after, _ := usage(b, pid)
	return 100 * (after - before).Seconds() / time.Since(start).Seconds()
}

// BenchmarkClassFlooded has four visitors flood one key beside a calm visitor. The
// CPU figure is the whole server's, less what it took for the calm one alone.
func BenchmarkClassFlooded(b *testing.B) {
	const flooders = 4
	names, input := floods(b)
	for _, size := range [][2]int{{80, 24}, {320, 100}} {
		for _, name := range names {
			b.Run(fmt.Sprintf("%dx%d/key=%s", size[0], size[1], name), func(b *testing.B) {
				r := startServe(b)
				pid := r.Cmd.Process.Pid
				calm := enrol(b, r.address, 80, 24, true)
				calm.figure(b, "FPS")
				alone := cpuOver(b, pid, func() { time.Sleep(time.Second) })
				for range flooders {
					enrol(b, r.address, size[0], size[1], true).flood(input[name])
				}
				time.Sleep(3 * time.Second) // for their first burst to be spent

				var rates []float64
				flooded := cpuOver(b, pid, func() {
					for range 3 {
						time.Sleep(time.Second)
						rates = append(rates, calm.figure(b, "FPS"))
					}
				})
				b.ReportMetric(slices.Min(rates), "calm-FPS")
				b.ReportMetric((flooded-alone)/flooders, "%-of-a-core-each")
			})
		}
	}
}

// BenchmarkPresent has a class follow a presenter, or run copies of their own. In
// the class of 200, one visitor is on 64 kbit/s and one does not read. The class of
// 30 is one that two cores can draw in full, so its costs can be compared.
func BenchmarkPresent(b *testing.B) {
	for _, visitors := range []int{200, 30} {
		b.Run(fmt.Sprintf("%d-following", visitors), func(b *testing.B) { present(b, visitors, "") })
		b.Run(fmt.Sprintf("%d-independent", visitors), func(b *testing.B) { present(b, visitors, "r") })
	}
}

// present has each visitor press keys on arriving.
func present(b *testing.B, visitors int, keys string) {
	r := startPresenter(b)
	pid := r.Cmd.Process.Pid
	alone := cpuOver(b, pid, func() { time.Sleep(2 * time.Second) })
	_, empty := usage(b, pid)

	ordinary := visitors
	if visitors == 200 {
		ordinary -= 2
		slow := r.connect(b, r.throttle(b, 64_000))
		slow.AwaitText(b, "FOLLOWING")
		slow.Send(keys)
		check(b, enrol(b, r.address, 80, 24, false).press(keys))
	}
	var class []*pupil
	for range ordinary {
		p := enrol(b, r.address, 80, 24, true)
		check(b, p.press(keys))
		class = append(class, p)
	}
	following := visitors
	if keys != "" {
		following = 0
	}
	r.AwaitText(b, fmt.Sprintf("%d visitors, %d following", visitors, following))
	time.Sleep(2 * time.Second) // for the stats to forget the handshakes

	for _, p := range class {
		p.writes.Store(0)
	}
	start := time.Now()
	var ups, fps []float64
	cpu := cpuOver(b, pid, func() {
		for time.Since(start) < runFor(30*time.Second) {
			time.Sleep(time.Second)
			ups = append(ups, r.Figure("UPS"))
			fps = append(fps, r.Figure("FPS"))
		}
	})
	var pictures []float64
	for _, p := range class {
		pictures = append(pictures, float64(p.writes.Load())/time.Since(start).Seconds())
	}
	_, full := usage(b, pid)

	b.ReportMetric(slices.Min(ups), "presenter-lowest-UPS")
	b.ReportMetric(slices.Min(fps), "presenter-lowest-FPS")
	b.ReportMetric(slices.Min(pictures), "fewest-pictures/s")
	b.ReportMetric((cpu-alone)/float64(visitors), "%-of-a-core-each")
	b.ReportMetric((full-empty)/float64(visitors), "MB-each")
}
