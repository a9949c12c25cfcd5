//go:build unix

package binary

import (
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"github.com/isotick/isotick/tui/e2e/termtest"
)

func newFIFO(t *testing.T) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "fifo")
	check(t, syscall.Mkfifo(path, 0o600))
	return path
}

func openFIFO(t *testing.T, path string) *os.File {
	t.Helper()
	reader, err := os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	check(t, err)
	t.Cleanup(func() { _ = reader.Close() })
	return reader
}

// expectToGoOn checks that the demo still takes keys, and that a signal ends it.
func expectToGoOn(t *testing.T, s *termtest.Session) {
	t.Helper()
	s.Send("2")
	s.AwaitText(t, "variable  FPS")
	check(t, s.Cmd.Process.Signal(syscall.SIGTERM))
	s.AwaitRestored()
	s.AwaitText(t, "stopped early")
	if s.Exit() != 1 {
		t.Errorf("status %d", s.Exit())
	}
}

func TestARecordingStopsWhenItsReaderLeaves(t *testing.T) {
	t.Parallel()
	fifo := newFIFO(t)
	reader := openFIFO(t, fifo)
	s := startDemo(t, "--record", fifo)
	s.Await(t, "the first bytes", func() bool {
		n, _ := reader.Read(make([]byte, 100))
		return n > 0
	})
	check(t, reader.Close())
	s.AwaitText(t, "Recording stopped: broken pipe")
	expectToGoOn(t, s)
}

func TestARecordingStopsIfNobodyOpensItsPipe(t *testing.T) {
	t.Parallel()
	s := startDemo(t, "--record-script", newFIFO(t))
	s.AwaitText(t, "Script recording stopped: the file is not taking data")
	expectToGoOn(t, s)
}

func TestAPipeThatNobodyReadsIsLeftWithWholeEvents(t *testing.T) {
	t.Parallel()
	fifo := newFIFO(t)
	reader := openFIFO(t, fifo)
	s := startDemo(t, "--record", fifo)
	// Each change of size is a whole picture, so these soon fill the pipe.
	for columns := 150; columns < 170; columns++ {
		before := s.Received()
		s.Resize(columns, 50)
		s.Await(t, "a new picture", func() bool { return s.Received() > before+1000 })
	}
	s.AwaitText(t, "Recording stopped: the file is not taking data")
	expectToGoOn(t, s)

	cast, err := io.ReadAll(reader)
	check(t, err)
	if len(cast) == 0 {
		t.Error("nothing was written")
	}
	for line := range strings.Lines(string(cast)) {
		if !json.Valid([]byte(line)) {
			t.Fatalf("a broken line: %s", line)
		}
	}
}

func TestARefusedRecordingHarmsNoFile(t *testing.T) {
	t.Parallel()
	old := write(t, "old", "old")
	locked := write(t, "locked", "old")
	check(t, os.Chmod(locked, 0o400))
	fresh := filepath.Join(t.TempDir(), "fresh")
	for args, want := range map[string]string{
		"--record -":                                      "where the demo is drawn",
		"--record /dev/stdout":                            "where the demo is drawn",
		"--record /dev/stderr":                            "where the demo is drawn",
		"--record-script /dev/tty":                        "where the demo is drawn",
		"--record " + fresh + ".mp4":                      "isotick render",
		"--record-script " + fresh + ".cast":              "writes text",
		"--record " + locked:                              "read-only",
		"--record " + old + " --record-script " + locked:  "read-only",
		"--record " + old + " --record-script " + old:     "the same file",
		"--record " + fresh + " --record-script " + fresh: "the same file",
	} {
		s := termtest.Start(t, command(t, binary, strings.Fields(args)...))
		s.Await(t, want, func() bool {
			return strings.Contains(strings.NewReplacer("\n", "", " ", "").Replace(s.Text()), strings.ReplaceAll(want, " ", ""))
		})
		left, _ := os.ReadDir(filepath.Dir(fresh))
		if s.Exit() == 0 || len(left) > 0 || read(t, old) != "old" || read(t, locked) != "old" {
			t.Errorf("%s: status %d, and left %v", args, s.Exit(), left)
		}
	}
}

func TestARecordedScriptRendersToTheRunsEnd(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	script := filepath.Join(folder, "run.txt")
	cast := filepath.Join(folder, "run.cast")
	terrain := write(t, "m.txt", "Steps\n000\n012\n000")
	s := startDemo(t, "--record-script", script, "--record", cast, "--map", terrain, "--rate", "30")
	s.Send("d2")
	s.AwaitText(t, "variable  FPS", "cursor 2,1,2")
	s.Send(" w")
	s.Await(t, "the script to be written as the run goes", func() bool { return strings.Contains(read(t, script), "set paused on") })
	s.Send("q")
	if s.Exit() != 0 || !regexp.MustCompile(`(?s)# It needs --map \S+m.txt\n.*set rate 30\n`).MatchString(read(t, script)) {
		t.Fatalf("status %d:\n%s", s.Exit(), read(t, script))
	}

	_, stderr, status := run(t, "", "render", cast, "-o", filepath.Join(folder, "out.gif"))
	if status != 1 || !strings.Contains(stderr, "is an asciicast") || !strings.Contains(stderr, "--record-script") {
		t.Errorf("given a cast: status %d, %q", status, stderr)
	}

	_, stderr, status = run(t, "", "render", script, "--map", terrain, "-o", cast)
	if status != 0 {
		t.Fatal(stderr)
	}
	screen := termtest.NewScreen(80, 24, nil)
	for line := range strings.Lines(read(t, cast)) {
		var event []json.RawMessage
		var data string
		if json.Unmarshal([]byte(line), &event) == nil && string(event[1]) == `"o"` {
			check(t, json.Unmarshal(event[2], &data))
			_, _ = io.WriteString(screen, data)
		}
	}
	screen.AwaitText(t, "variable  FPS", "cursor 2,1,2")
}
