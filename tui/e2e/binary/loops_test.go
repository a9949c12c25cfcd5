//go:build unix

package binary

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/isotick/isotick/tui/e2e/termtest"
)

func starterFile(t *testing.T, name string) string {
	t.Helper()
	source, stderr, status := run(t, "", "loops", name)
	if status != 0 {
		t.Fatalf("loops %s: status %d, errors %q", name, status, stderr)
	}
	return write(t, name+".lua", source)
}

func TestCheck(t *testing.T) {
	t.Parallel()
	good, faulty, broken := starterFile(t, "love"), starterFile(t, "puzzle2"), write(t, "broken.lua", "\nfunction frame(")
	cases := []struct {
		args   []string
		status int
		text   string
	}{
		{[]string{good}, 0, "pass  one-render"},
		{[]string{"--strategy", "smooth"}, 0, "pass  smooth"},
		{[]string{faulty}, 3, "$ isotick --loop " + faulty + " --fps 30"},
		{[]string{"--engine", "unity"}, 3, "$ isotick --engine unity --fps 144"},
		{[]string{broken}, 1, "broken.lua:2: "},
		{[]string{broken, good}, 3, "6 of 6"},
		{nil, 2, "name what to check"},
		{[]string{good, "--strategy", "fixed"}, 2, "name what to check"},
	}
	for _, c := range cases {
		stdout, stderr, status := run(t, "", append([]string{"check"}, c.args...)...)
		if status != c.status || !strings.Contains(stdout+stderr, c.text) {
			t.Errorf("%v: status %d, with %q and %q", c.args, status, stdout, stderr)
		}
	}

	stdout, _, _ := run(t, "", "check", "--format", "json", broken, faulty, good)
	var records []struct {
		Loop, Check string
		Passed      bool
	}
	check(t, json.Unmarshal([]byte(stdout), &records))
	passed := map[string]int{}
	for _, record := range records {
		if record.Passed {
			passed[record.Loop]++
		}
	}
	if len(records) != 18 || passed[broken] != 0 || passed[faulty] != 5 || passed[good] != 6 {
		t.Errorf("got %s", stdout)
	}
}

func TestSimulateLeavesOutWhatALuaLoopHides(t *testing.T) {
	t.Parallel()
	loop := starterFile(t, "catchup")
	for column, want := range map[string]string{"strategy": "catchup.lua", "steps": "564", "dropped_ms": "", "lag_mean_ms": ""} {
		got := simulateCSV(t, "", column, "--loop", loop, "--load", "spikes")
		if got != want {
			t.Errorf("%s is %q, want %q", column, got, want)
		}
	}
}

func TestALuaLoopRendersToTheSameBytes(t *testing.T) {
	t.Parallel()
	const script = "set load jitter\nkey x\nwait 1s\nkey c\nwait 1s"
	loop := write(t, "my.lua", "function frame(dt) update(dt * math.random()) print({}) render() end")
	first := read(t, renderFile(t, script, "first.cast", "--loop", loop))
	second := read(t, renderFile(t, script, "second.cast", "--loop", loop))
	if first != second || !strings.Contains(first, "math.random") {
		t.Errorf("rendered %d bytes, and then %d", len(first), len(second))
	}
}

func TestALoopThatFailsFailsItsRender(t *testing.T) {
	t.Parallel()
	loop := write(t, "my.lua", "n = 0 function frame(dt) n = n + 1 assert(n < 700) end")
	output := write(t, "out.cast", "as it was")
	_, stderr, status := run(t, "", "render", write(t, "script.txt", "wait 20s"), "--loop", loop, "-o", output)
	if status != 1 || !strings.Contains(stderr, "my.lua:1: ") || read(t, output) != "as it was" {
		t.Errorf("status %d, errors %q", status, stderr)
	}
}

func TestEditingALoopWhileItRuns(t *testing.T) {
	t.Parallel()
	loop := starterFile(t, "blank")
	s := startDemo(t, "--loop", loop, "--code", "on")
	s.AwaitText(t, "7 blank.lua", "0 updates this frame")

	check(t, os.WriteFile(loop, []byte("function frame(dt)\n  update(dt) print('\\27[?1049l')\n  render()\nend"), 0o600))
	s.AwaitText(t, "1 update this frame", "print: ?[?1049l")
	check(t, os.WriteFile(loop, []byte("function frame(dt)\n  updat(dt)\nend"), 0o600))
	s.AwaitText(t, "updat is not", "1 update this frame")
	expectAbsent(t, s, "acc ", "dropped")
}

func runawayFiles(t *testing.T) []string {
	t.Helper()
	paths, _ := filepath.Glob("../../../internal/check/testdata/runaway/*.lua")
	if len(paths) == 0 {
		t.Fatal("no files")
	}
	return paths
}

func TestAClassIsMarkedWhateverIsInIt(t *testing.T) {
	t.Parallel()
	stdout, stderr, status := run(t, "", slices.Concat([]string{"check"}, runawayFiles(t), []string{starterFile(t, "catchup")})...)
	if status != 3 || !strings.Contains(stdout, "6 of 6") || strings.Count(stdout, " of 6") != len(runawayFiles(t))+1 {
		t.Errorf("status %d, with %s%s", status, stdout, stderr)
	}
}

func TestTheDemoAndTheServerSurviveEachRunawaySave(t *testing.T) {
	t.Parallel()
	for _, path := range runawayFiles(t) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			loop := starterFile(t, "blank")
			demo := startDemo(t, "--loop", loop)
			server := startServe(t, "--loop", loop)
			visitor := server.connect(t, server.address)
			visitor.AwaitText(t, "7 blank.lua")
			check(t, os.WriteFile(loop, []byte(read(t, path)), 0o600))

			for _, s := range []*termtest.Session{demo, visitor} {
				says := func(text string) bool { return strings.Contains(strings.Join(strings.Fields(s.Text()), " "), text) }
				s.Await(t, "the save", func() bool { return says("The last good version runs on") || says("Reloaded") })
				if strings.Contains(path, "on-hitch") {
					s.Send("h")
					s.Await(t, "the cause", func() bool { return says("this pattern could take too long") })
				}
			}
			demo.Send("q")
			check(t, server.Cmd.Process.Signal(syscall.SIGTERM))
			if demo.Exit() != 0 || server.Exit() != 0 {
				t.Errorf("the demo's status is %d, and the server's %d", demo.Exit(), server.Exit())
			}
			demo.AwaitRestored()
			visitor.AwaitRestored()
		})
	}
}

func TestEachVisitorRunsTheHostsLoopAfresh(t *testing.T) {
	t.Parallel()
	loop := write(t, "my.lua", "n = 0 function frame(dt) n = n + 1 update(dt) render() print(n < 3 and 'new' or 'old') end")
	server := startServe(t, "--loop", loop, "--code", "on")
	first := server.connect(t, server.address)
	first.AwaitText(t, "print: old")

	second := server.connect(t, server.address)
	second.AwaitText(t, "7 my.lua")
	second.Send(" r.")
	second.AwaitText(t, "print: new")
	expectAbsent(t, first, "print: new")

	check(t, os.WriteFile(loop, []byte("function frame(dt) print('saved') end"), 0o600))
	first.AwaitText(t, "print: saved")
}
