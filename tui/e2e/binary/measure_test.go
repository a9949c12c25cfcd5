//go:build linux

package binary

import (
	"bytes"
	"cmp"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"github.com/isotick/isotick/tui/e2e/termtest"
)

// These benchmarks run the built program for a set time. Give them -benchtime 1x.

var trial = flag.Bool("trial", false, "cut each benchmark to a tenth of its time, to see that it works")

var beside = flag.String("beside", "", "another build of isotick, for BenchmarkClassBeside")

// runFor returns how long a benchmark's stage lasts.
func runFor(full time.Duration) time.Duration {
	if *trial {
		return full / 10
	}
	return full
}

// usage returns a process's CPU time and its resident memory in MB.
func usage(b *testing.B, pid int) (cpu time.Duration, megabytes float64) {
	_, stat, _ := strings.Cut(read(b, fmt.Sprintf("/proc/%d/stat", pid)), ") ")
	field := func(n int) float64 {
		value, err := strconv.ParseFloat(strings.Fields(stat)[n-3], 64)
		check(b, err)
		return value
	}
	return time.Duration(field(14)+field(15)) * 10 * time.Millisecond, field(24) * float64(os.Getpagesize()) / 1e6
}

// BenchmarkRunning runs the demo on an 80x24 pty, with a terminal emulator at the other end.
func BenchmarkRunning(b *testing.B) {
	length := runFor(20 * time.Second)
	for _, args := range []string{"--vsync=true", "--vsync=false", "--look=blocks", "--view=compare", "--load=heavy"} {
		b.Run(args[2:], func(b *testing.B) {
			s := termtest.Start(b, command(b, binary, args))
			time.Sleep(length)
			cpu, memory := usage(b, s.Cmd.Process.Pid)
			b.ReportMetric(100*cpu.Seconds()/length.Seconds(), "%-of-a-core")
			b.ReportMetric(memory, "MB")
			b.ReportMetric(float64(s.Received())/1000/length.Seconds(), "KB/s")
			b.ReportMetric(s.Figure("FPS"), "FPS")

			s.Send(" ")
			s.AwaitText(b, "PAUSED")
			time.Sleep(time.Second)
			received := s.Received()
			time.Sleep(runFor(3 * time.Second))
			b.ReportMetric(float64(s.Received()-received), "bytes-while-paused")
		})
	}
}

// keyToScreen moves the cursor to and fro. It returns the times, sorted, from each
// key until the stats show its result, and how often they showed a limited link.
func keyToScreen(b *testing.B, s *termtest.Session, moves [2]string, length time.Duration) (delays []float64, limited int) {
	rng := rand.New(rand.NewPCG(1, 1))
	end := time.Now().Add(length)
	for time.Now().Before(end) || len(delays)%2 == 1 {
		before := s.Figure("cursor")
		sent := time.Now()
		s.Send(moves[len(delays)%2])
		s.Await(b, "the cursor to move", func() bool { return s.Figure("cursor") != before })
		delays = append(delays, time.Since(sent).Seconds()*1000)
		if strings.Contains(s.Text(), "shown/s") {
			limited++
		}
		time.Sleep(time.Duration(rng.IntN(200)) * time.Millisecond)
	}
	slices.Sort(delays)
	return delays, limited
}

// BenchmarkSlowLink goes through OpenSSH's client and a throttling proxy. The
// compare view without vsync sends the most; a large map adds whole repaints.
// It starts after the first picture, which is not paced: nothing is known of a
// link until the terminal's first reply, so a key pressed by then waits behind it.
func BenchmarkSlowLink(b *testing.B) {
	var hills strings.Builder
	for y := range 100 {
		for x := range 100 {
			hills.WriteByte("0001121100"[(x/3+y/4)%10])
		}
		hills.WriteByte('\n')
	}
	views := []struct {
		name  string
		args  []string
		moves [2]string
		large bool
	}{
		{"compare", []string{"--view", "compare", "--vsync=false"}, [2]string{"a", "d"}, false},
		{"jitter", []string{"--view", "compare", "--load", "jitter"}, [2]string{"a", "d"}, true},
		{"camera", []string{"--map", write(b, "hills.txt", hills.String())}, [2]string{"aaaaaaaa", "dddddddd"}, false},
	}
	for _, server := range sshServers {
		for _, view := range views {
			for _, kbit := range []int{64, 256, 20_000} {
				b.Run(fmt.Sprintf("%s/%s/%dkbit", server.name, view.name, kbit), func(b *testing.B) {
					r := server.start(b, view.args...)
					s := r.connect(b, r.throttle(b, kbit*1000))
					if view.large {
						s.Resize(120, 40)
					}
					s.AwaitText(b, "cursor")
					early, held := keyToScreen(b, s, view.moves, runFor(20*time.Second))
					middle, heldMore := keyToScreen(b, s, view.moves, runFor(40*time.Second))
					late, heldLast := keyToScreen(b, s, view.moves, runFor(20*time.Second))
					b.ReportMetric(early[len(early)*95/100], "p95-ms-first-20s")
					b.ReportMetric(late[len(late)*95/100], "p95-ms-after-60s")
					b.ReportMetric(slices.Max(slices.Concat(early, middle, late)), "slowest-ms")
					b.ReportMetric(float64(held+heldMore+heldLast), "keys-while-limited")
					b.ReportMetric(s.Figure("UPS"), "UPS")
				})
			}
		}
	}
}

// BenchmarkSlowLinkCrossing plays through serve at 64 kbit/s. It times a hop until the player is
// drawn on the new tile, and the key 5 until the stats line and the verdict say that a race is over.
func BenchmarkSlowLinkCrossing(b *testing.B) {
	r := startServe(b)
	s := r.connect(b, r.throttle(b, 64_000))
	s.AwaitText(b, "(oo)", "q quit")
	rng := rand.New(rand.NewPCG(1, 1))
	answer := func(key string, isShown func(screen string) bool) float64 {
		time.Sleep(time.Duration(300+rng.IntN(200)) * time.Millisecond)
		sent := time.Now()
		s.Send(key)
		s.Await(b, "the answer to "+key, func() bool { return isShown(s.Text()) })
		return time.Since(sent).Seconds() * 1000
	}
	rowsOfPlayer := func(screen string) (rows []int) {
		for y, row := range strings.Split(screen, "\n") {
			if strings.Contains(row, "(oo)") {
				rows = append(rows, y)
			}
		}
		return rows
	}

	var hops, cures []float64
	for end := time.Now().Add(runFor(40 * time.Second)); time.Now().Before(end); {
		for _, key := range []string{"a", "d"} {
			from := rowsOfPlayer(s.Text())[0]
			hops = append(hops, answer(key, func(screen string) bool {
				return slices.ContainsFunc(rowsOfPlayer(screen), func(y int) bool { return y != from })
			}))
			s.Await(b, "the old figure to go", func() bool { return len(rowsOfPlayer(s.Text())) == 1 })
		}
	}
	s.Send("v")
	for end := time.Now().Add(runFor(80 * time.Second)); time.Now().Before(end); {
		answer("1", func(screen string) bool { return strings.Contains(screen, "too fast") })
		cures = append(cures, answer("5", func(screen string) bool {
			return strings.Contains(screen, "catchup  FPS") && !strings.Contains(screen, "too fast")
		}))
	}
	slices.Sort(hops)
	slices.Sort(cures)
	b.ReportMetric(hops[len(hops)*95/100], "p95-ms-hop")
	b.ReportMetric(cures[len(cures)*95/100], "p95-ms-cure")
}

// pupil is a light client. It answers queries, and emulates a screen only when
// asked for a figure, so that a hundred of them leave the cores to the server.
type pupil struct {
	session *ssh.Session
	client  *ssh.Client
	mu      sync.Mutex
	keys    io.Writer
	screen  atomic.Pointer[termtest.Screen]
	writes  atomic.Int64 // on a fast link, one for each picture
}

func (p *pupil) press(keys string) error {
	p.mu.Lock()
	defer p.mu.Unlock()
	_, err := io.WriteString(p.keys, keys)
	return err
}

func (p *pupil) Write(output []byte) (int, error) {
	screen := p.screen.Load()
	if screen != nil {
		_, _ = screen.Write(output)
	}
	queries := bytes.Count(output, []byte("\x1b[5n"))
	p.writes.Add(1)
	return len(output), p.press(strings.Repeat(termtest.Reply, queries))
}

// figure reads one of the stats off a repainted screen.
func (p *pupil) figure(b *testing.B, label string) float64 {
	screen := termtest.NewScreen(80, 24, nil)
	p.screen.Store(screen)
	defer p.screen.Store(nil)
	check(b, p.press("\x0c"))
	screen.AwaitText(b, label, "q quit")
	return screen.Figure(label)
}

// flood sends keys as fast as the server reads them, until the connection closes.
func (p *pupil) flood(keys string) {
	go func() {
		for {
			err := p.press(strings.Repeat(keys, 1024/len(keys)))
			if err != nil {
				return
			}
			time.Sleep(30 * time.Millisecond)
		}
	}()
}

func enrol(b *testing.B, address string, columns, rows int, reads bool) *pupil {
	p := &pupil{}
	var err error
	p.client, err = ssh.Dial("tcp", address, &ssh.ClientConfig{HostKeyCallback: ssh.InsecureIgnoreHostKey()})
	check(b, err)
	b.Cleanup(func() { _ = p.client.Close() })
	p.session, err = p.client.NewSession()
	check(b, err)
	p.keys, err = p.session.StdinPipe()
	check(b, err)
	if reads {
		p.session.Stdout = p
	} else {
		_, err = p.session.StdoutPipe()
	}
	check(b, cmp.Or(err, p.session.RequestPty("xterm-256color", rows, columns, nil), p.session.Shell()))
	return p
}

// misbehave adds one visitor of each troublesome kind.
func misbehave(b *testing.B, address string) {
	check(b, enrol(b, address, 320, 100, false).press("cv"))
	check(b, enrol(b, address, 80, 24, true).press("v1"))
	check(b, enrol(b, address, 80, 24, true).press("4llll"))
	check(b, enrol(b, address, 80, 24, true).session.WindowChange(0, 0))
	check(b, enrol(b, address, 80, 24, true).client.Close())
	enrol(b, address, 1<<30, 1<<30, true).flood("adcr\x0c")
}

// BenchmarkClass runs 100 visitors and the server on the same machine.
func BenchmarkClass(b *testing.B) {
	const visitors = 100
	length := runFor(30 * time.Second)
	for _, kind := range []string{"calm", "unruly"} {
		b.Run(kind, func(b *testing.B) {
			r := startServe(b, "--max-clients", "110")
			_, empty := usage(b, r.Cmd.Process.Pid)
			var class []*pupil
			for range visitors {
				class = append(class, enrol(b, r.address, 80, 24, true))
			}
			if kind == "unruly" {
				misbehave(b, r.address)
			}
			before, _ := usage(b, r.Cmd.Process.Pid)
			time.Sleep(length)
			after, full := usage(b, r.Cmd.Process.Pid)

			var rates []float64
			for _, p := range class {
				rates = append(rates, p.figure(b, "UPS"))
			}
			b.ReportMetric(slices.Min(rates), "lowest-UPS")
			b.ReportMetric((full-empty)/visitors, "MB-each")
			b.ReportMetric(100*(after-before).Seconds()/length.Seconds(), "%-of-a-core")
		})
	}
}

// BenchmarkClassBeside gives this build's CPU time as a share of another's. They take
// turns, so that both meet the same moods of the machine.
//
//	go test -C tui/e2e -run '^$' -bench ClassBeside -benchtime 1x ./binary -beside /path/to/other/isotick
func BenchmarkClassBeside(b *testing.B) {
	if *beside == "" {
		b.Skip("it needs -beside")
	}
	const visitors, rounds = 100, 3
	own := binary
	defer func() { binary = own }()
	var cpu [2]time.Duration
	for turn := range 2 * rounds {
		binary = [2]string{own, *beside}[turn%2]
		r := startServe(b, "--max-clients", "110")
		for range visitors {
			enrol(b, r.address, 80, 24, true)
		}
		before, _ := usage(b, r.Cmd.Process.Pid)
		time.Sleep(runFor(10 * time.Second))
		after, _ := usage(b, r.Cmd.Process.Pid)
		cpu[turn%2] += after - before
		check(b, r.Cmd.Process.Kill())
	}
	b.ReportMetric(cpu[0].Seconds()/cpu[1].Seconds(), "times-the-other")
	b.ReportMetric(100*cpu[0].Seconds()/runFor(rounds*10*time.Second).Seconds(), "%-of-a-core")
}
