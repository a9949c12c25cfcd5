//go:build unix

package binary

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/isotick/isotick/tui/e2e/termtest"
)

func startDemo(t *testing.T, args ...string) *termtest.Session {
	t.Helper()
	s := termtest.Start(t, command(t, binary, args...))
	s.AwaitText(t, "FPS")
	return s
}

// startShell returns a shell with job control, at its prompt.
func startShell(t testing.TB) *termtest.Session {
	t.Helper()
	cmd := command(t, "bash", "--norc", "--noediting")
	cmd.Env = append(cmd.Env, "PS1=ready> ")
	s := termtest.Start(t, cmd)
	s.AwaitText(t, "ready>")
	return s
}

func TestTheDemoRunsMovesSwitchesAndResizes(t *testing.T) {
	t.Parallel()
	s := startDemo(t, "--map", write(t, "m.txt", "宝の島\n000\n012\n000"), "--strategy", "smooth")
	s.AwaitText(t, "smooth  FPS", "cursor 1,1,1", "宝の島")
	s.Await(t, "frames to run", func() bool { return s.Figure("frame") > 10 && s.Figure("t") > 0 })
	s.Send("\x1b[C1")
	s.AwaitText(t, "fixed  FPS", "cursor 2,1,2")
	s.Resize(30, 8)
	s.AwaitText(t, "too small")
	s.Resize(120, 40)
	s.Send(strings.Repeat("ad", 500) + "a")
	s.Await(t, "all 40 rows", func() bool { return strings.Count(s.Text(), "\n") == 39 })
	s.AwaitText(t, "cursor 1,1,1")
}

func TestEveryWayOutRestoresTheTerminal(t *testing.T) {
	t.Parallel()
	signal := func(sig syscall.Signal) func(*termtest.Session) {
		return func(s *termtest.Session) { _ = s.Cmd.Process.Signal(sig) }
	}
	for name, leave := range map[string]func(*termtest.Session){
		"q":       func(s *termtest.Session) { s.Send("q") },
		"Q":       func(s *termtest.Session) { s.Send("Q") },
		"Ctrl-C":  func(s *termtest.Session) { s.Send(" " + strings.Repeat("w", 3000) + "\x03") },
		"SIGTERM": signal(syscall.SIGTERM),
		"SIGHUP":  signal(syscall.SIGHUP),
		"SIGINT":  signal(syscall.SIGINT),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := startDemo(t)
			leave(s)
			if s.Exit() != 0 {
				t.Errorf("status %d", s.Exit())
			}
			s.AwaitRestored()
		})
	}
}

func TestAClosedTerminalEndsTheProcess(t *testing.T) {
	t.Parallel()
	s := startDemo(t)
	s.HangUp()
	if s.Exit() != 0 {
		t.Errorf("status %d", s.Exit())
	}
}

func TestSuspendAndResume(t *testing.T) {
	t.Parallel()
	s := startShell(t)
	// Behind a parent, as under make.
	s.Send("sh -c 'isotick --strategy accumulator; true'\r")
	s.Await(t, "frames to run", func() bool { return s.Figure("frame") > 5 })
	for range 2 {
		s.Send("\x1a")
		s.AwaitText(t, "Stopped")
		s.AwaitRestored()
		s.Send("clear; sleep 1; fg\r")
		s.AwaitText(t, "accumulator  FPS")
		frame := s.Figure("frame")
		s.Await(t, "frames to run again", func() bool { return s.Figure("frame") > frame+5 })
	}
	if s.Figure("most") >= 60 {
		t.Errorf("the game fast-forwarded:\n%s", s.Text())
	}
	s.Send("q")
	s.AwaitRestored()
	s.Send("echo status $?\r")
	s.AwaitText(t, "status 0")
	if strings.Contains(s.Text(), "0n") {
		t.Errorf("a reply reached the shell:\n%s", s.Text())
	}
}

func TestAStopFromOutsideIsRecoveredFrom(t *testing.T) {
	t.Parallel()
	for name, sig := range map[string]syscall.Signal{"SIGTSTP": syscall.SIGTSTP, "SIGSTOP": syscall.SIGSTOP} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s, pidFile := startShell(t), write(t, "pid", "")
			s.Send("sh -c 'echo $$ >" + pidFile + "; exec isotick'\r")
			s.AwaitText(t, "FPS")
			pid, err := strconv.Atoi(strings.TrimSpace(read(t, pidFile)))
			check(t, err)
			check(t, syscall.Kill(pid, sig))
			s.AwaitText(t, "Stopped")
			s.Send("\rfg\r") // on its own line: SIGSTOP leaves no chance to collect replies
			s.Await(t, "a repaint", func() bool { return !strings.Contains(s.Text(), "Stopped") && strings.Contains(s.Text(), "q quit") })
			s.Send("2")
			s.AwaitText(t, "variable  FPS")
			s.Send("q")
			s.AwaitRestored()
		})
	}
}

func TestDumbAndUnknownTerminals(t *testing.T) {
	t.Parallel()
	cmd := command(t, binary)
	cmd.Env = append(cmd.Env, "TERM=dumb")
	s := termtest.Start(t, cmd)
	s.AwaitText(t, "TERM is dumb")
	if s.Exit() != 1 {
		t.Errorf("status %d", s.Exit())
	}

	cmd = command(t, binary)
	cmd.Env = append(cmd.Env, "TERM=from-the-future")
	termtest.Start(t, cmd).AwaitText(t, "catchup  FPS")
}

func TestTheTourPlaysAUsersScript(t *testing.T) {
	t.Parallel()
	s := startDemo(t, "tour", write(t, "s.txt", "say First\nwait 10m\nsay Second\nset strategy fixed\nwait 10m"))
	s.AwaitText(t, "First")
	s.Send("n")
	s.AwaitText(t, "Second", "fixed  FPS")
}

func TestAsciinemaPlaysAKilledRunAndARender(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	live, rendered := filepath.Join(folder, "live.cast"), filepath.Join(folder, "rendered.cast")
	s := startDemo(t, "--record", live)
	s.Send("2")
	s.AwaitText(t, "variable  FPS")
	s.Send("a")
	s.AwaitText(t, "cursor 6,7,0")
	check(t, s.Cmd.Process.Kill())
	s.Exit()
	_, stderr, status := run(t, "key 2\nwait 0.2s", "render", "-", "-o", rendered)
	if status != 0 {
		t.Fatal(stderr)
	}

	for _, cast := range []string{live, rendered} {
		if !strings.Contains(read(t, cast), `"m", "variable"`) {
			t.Errorf("%s has no marker", cast)
		}
		player := termtest.Start(t, command(t, "asciinema", "play", "--speed", "10", cast))
		player.AwaitText(t, "variable  FPS", "q quit")
		if player.Exit() != 0 {
			t.Errorf("status %d:\n%s", player.Exit(), player.Text())
		}
	}
}

// The example is built as someone else's program, in a module of its own.
func TestTheExampleOfAStrategyOfOnesOwnRuns(t *testing.T) {
	t.Parallel()
	source := strings.NewReplacer("package tui_test", "package main", "ExampleRun", "main").Replace(read(t, root+"/tui/example_test.go"))
	folder := filepath.Dir(write(t, "main.go", source))
	module, err := filepath.Abs(root)
	check(t, err)
	goMod := strings.Replace(read(t, root+"/go.mod"), "module github.com/isotick/isotick", "module outside", 1)
	goMod += fmt.Sprintf("require github.com/isotick/isotick v0.0.0\nreplace github.com/isotick/isotick => %q\n", module)
	check(t, os.WriteFile(filepath.Join(folder, "go.mod"), []byte(goMod), 0o600))
	check(t, os.WriteFile(filepath.Join(folder, "go.sum"), []byte(read(t, root+"/go.sum")), 0o600))
	out, err := exec.Command("go", "build", "-C", folder, "-o", "outside").CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, out)
	}

	s := termtest.Start(t, command(t, filepath.Join(folder, "outside")))
	s.AwaitText(t, "7 clamped", "clamped  FPS")
	s.Send("q")
	if s.Exit() != 0 {
		t.Error("it failed")
	}
}
