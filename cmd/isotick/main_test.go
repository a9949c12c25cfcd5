package main

import (
	"errors"
	"fmt"
	"testing"

	"github.com/spf13/cobra"

	"github.com/isotick/isotick/internal/check"
)

func TestExitStatus(t *testing.T) {
	tests := []struct {
		err     error
		message string
		status  int
	}{
		{errors.New("no such file"), "no such file", 1},
		{usagef("too fast"), "too fast (see isotick --help)", 2},
		{check.Failed("over the limit"), "over the limit", 3},
		{fmt.Errorf("run 2: %w", check.Failed("over the limit")), "run 2: over the limit", 3},
	}
	for _, test := range tests {
		cmd := &cobra.Command{Use: "isotick"}
		run := action(func(*cobra.Command, []string) error { return test.err })
		message, status := explain(cmd, run(cmd, nil))
		if message != test.message || status != test.status {
			t.Errorf("got %q and %d, want %q and %d", message, status, test.message, test.status)
		}
	}
}
