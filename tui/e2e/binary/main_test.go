//go:build unix

package binary

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"syscall"
	"testing"
)

// binary is the built program. All the tests here use it as a user would.
var binary string

// root is the module that the binary is built from.
const root = "../../.."

func TestMain(m *testing.M) {
	// Under nohup or in the background these start out ignored, and the programs
	// that the tests start would inherit that.
	for _, sig := range []os.Signal{syscall.SIGHUP, syscall.SIGINT} {
		if signal.Ignored(sig) {
			signal.Notify(make(chan os.Signal, 1), sig)
		}
	}
	folder, err := os.MkdirTemp("", "isotick-test-")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(folder)
	binary = filepath.Join(folder, "isotick")
	build := exec.Command("go", "build", "-C", root, "-ldflags=-X main.version=test", "-o", binary, "./cmd/isotick")
	out, err := build.CombinedOutput()
	if err != nil {
		panic(fmt.Sprintf("%v\n%s", err, out))
	}
	m.Run()
}

// listSources makes Go's test cache depend on the binary's sources, which this
// package does not import. The cache notes the folders that a test lists, but only
// those whose path starts inside the test's module, so the path is left uncleaned.
var listSources = sync.OnceValue(func() error {
	here, err := os.Getwd()
	if err != nil {
		return err
	}
	return fs.WalkDir(os.DirFS(here+"/"+root), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && path != "." && strings.HasPrefix(entry.Name(), ".") {
			return fs.SkipDir
		}
		return err
	})
})

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// command prepares any program to run in a home of its own.
func command(t testing.TB, name string, args ...string) *exec.Cmd {
	t.Helper()
	check(t, listSources())
	_, err := exec.LookPath(name)
	if err != nil {
		t.Skip(name + " is not installed")
	}
	cmd := exec.Command(name, args...)
	cmd.Env = []string{"TERM=xterm-256color", "LANG=C.UTF-8", "HOME=" + t.TempDir(), "PATH=" + filepath.Dir(binary) + ":" + os.Getenv("PATH")}
	return cmd
}

func write(t testing.TB, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	check(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

func read(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	check(t, err)
	return string(data)
}

// progressLine comes or not with the speed of the machine, so run leaves it out.
var progressLine = regexp.MustCompile(`(?m)^isotick: \w+ \d+%\n`)

// run runs isotick with no terminal.
func run(t *testing.T, stdin string, args ...string) (stdout, stderr string, status int) {
	t.Helper()
	var out, errs bytes.Buffer
	cmd := command(t, binary, args...)
	cmd.Stdin = strings.NewReader(stdin)
	cmd.Stdout = &out
	cmd.Stderr = &errs
	_ = cmd.Run() // the status says how it went
	return out.String(), progressLine.ReplaceAllString(errs.String(), ""), cmd.ProcessState.ExitCode()
}

func TestHelpLeadsWithExamples(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"", "tour", "simulate", "render", "serve"} {
		out, _, status := run(t, "", strings.Fields(name+" --help")...)
		if examples := strings.Index(out, "Examples:\n  isotick"); status != 0 || examples < 0 || examples > strings.Index(out, "Usage:") {
			t.Errorf("%q, status %d:\n%s", name, status, out)
		}
		for line := range strings.Lines(out) {
			if len(line) > 81 {
				t.Errorf("too wide: %s", line)
			}
		}
	}
	out, _, _ := run(t, "", "--version")
	if out != "isotick test\n" {
		t.Errorf("--version printed %q", out)
	}
}

func TestBadInputGetsOneLineThatNamesIt(t *testing.T) {
	t.Parallel()
	badMap, script := write(t, "evil\x1b[2J.txt", "00\n0?"), write(t, "s.cast", "wait 1s")
	out := filepath.Join(t.TempDir(), "out.gif")
	for _, c := range []struct {
		args   string
		status int
		want   string
	}{
		{"", 1, "needs a terminal"},
		{"tour", 1, "needs a terminal"},
		{"--map " + badMap, 1, `evil?[2J.txt:2: tile 2 is "?"`},
		{"--map nowhere", 1, "nowhere: no such file"},
		{"--map .", 1, ".: is a directory"},
		{"tour " + badMap, 1, `:1: unknown command "00"`},
		{"simulate " + binary, 1, "not a text file"},
		{"simulate -", 1, "standard input: no frame times"},
		{"render -o nowhere/out.gif", 1, "nowhere/out.gif: no such file"},
		{"serve --host-key " + script, 1, "not an SSH private key"},
		{"--strategy fast", 2, `"--strategy" flag: want fixed, variable,`},
		{"--rate 0", 2, `"--rate" flag: want a whole number from 1 to 1000`},
		{"--cap -1", 2, `"--cap"`},
		{"--fps NaN", 2, `"--fps"`},
		{"--vsync=maybe", 2, `"--vsync"`},
		{"--step-cost 20", 2, `"--step-cost" flag: want a time`},
		{"--app game", 2, "--app"},
		{"--record x.gif", 2, "isotick render"},
		{"--meters --experiment spring", 2, "--meters needs a value before --experiment"},
		{"--record --vsync=false", 2, "--record needs a value"},
		{"simulate --loop --per-frame", 2, "--loop needs a value"},
		{"render -o --bare", 2, "-o needs a value"},
		{"--nothing", 2, "--nothing"},
		{"simulat", 2, "simulate"},
		{"simulate --format xml", 2, "--format"},
		{"simulate --duration 0s", 2, "--duration"},
		{"render", 2, "-o must name"},
		{"render -o " + out + " --size 9999x24", 2, "--size"},
		{"render " + script + " -o " + script, 2, "is an input too"},
		{"serve --listen 2222", 2, "--listen"},
		{"serve --max-clients 0", 2, "--max-clients"},
		{"serve --public --authorized-keys k", 2, "not both"},
	} {
		stdout, stderr, status := run(t, "", strings.Fields(c.args)...)
		if status != c.status || stdout != "" || strings.Count(stderr, "\n") != 1 || !strings.Contains(stderr, c.want) {
			t.Errorf("%q: status %d, output %q, errors %q; want %d and %q", c.args, status, stdout, stderr, c.status, c.want)
		}
	}
}
