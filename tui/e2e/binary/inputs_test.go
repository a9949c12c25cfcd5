//go:build unix

package binary

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

func TestColumnAndUnitSettleALog(t *testing.T) {
	t.Parallel()
	const log = "tick,gpu\n16000.0,3\n17000.0,4\n"
	_, stderr, status := run(t, log, "simulate", "-")
	if status != 1 || !strings.Contains(stderr, "--column") {
		t.Errorf("with no flag: status %d, errors %q", status, stderr)
	}
	stdout, stderr, status := run(t, log, "simulate", "-", "--column", "tick", "--unit", "us", "--format", "csv", "--strategy", "fixed")
	if status != 0 || !strings.Contains(stdout, "fixed,2,2,33.000") || !strings.Contains(stderr, `read as a table, taking "tick" in us`) {
		t.Errorf("status %d, output %q, errors %q", status, stdout, stderr)
	}
	for _, args := range []string{"simulate - --unit fps", "simulate --unit us", "--column dt", "tour --unit s", "serve --column dt"} {
		_, stderr, status := run(t, "", strings.Fields(args)...)
		if status != 2 || strings.Contains(stderr, "unknown flag") {
			t.Errorf("%s: status %d, errors %q", args, status, stderr)
		}
	}
}

func TestAScaledMapGetsANote(t *testing.T) {
	t.Parallel()
	out := filepath.Join(t.TempDir(), "out.cast")
	_, stderr, status := run(t, "wait 100ms", "render", "-", "-o", out, "--map", write(t, "hills.csv", "0,128\n255,40"))
	if status != 0 || !strings.Contains(stderr, "hills.csv: heights from 0 to 255 were scaled to 0-9") {
		t.Errorf("status %d, errors %q", status, stderr)
	}
}

func TestAFileOnStandardInputIsNeverOverwritten(t *testing.T) {
	t.Parallel()
	script := write(t, "script.txt", "wait 100ms")
	for content, args := range map[string][]string{
		"wait 100ms": {"render", "-"},
		"0110":       {"render", script, "--map", "-"},
		"16.7":       {"render", script, "--trace", "-"},
	} {
		path := write(t, "input.cast", content)
		input, err := os.Open(path)
		check(t, err)
		cmd := command(t, binary, append(args, "-o", path)...)
		cmd.Stdin = input
		output, err := cmd.CombinedOutput()
		check(t, input.Close())
		exit, failed := errors.AsType[*exec.ExitError](err)
		if !failed || exit.ExitCode() != 2 || !strings.Contains(string(output), "is an input too") || read(t, path) != content {
			t.Errorf("%q: %v, output %q", args, err, output)
		}
	}
}
