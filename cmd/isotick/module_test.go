package main

import (
	"os"
	"strings"
	"testing"
)

// A game that imports engine/ gets at least the versions in our go.mod. These
// modules break their API between versions, so that raising one stops a Bubble Tea
// v1 program from building. Tests that need them belong in tui/e2e.
func TestGoModRaisesNoVersionThatBubbleTeaDependsOn(t *testing.T) {
	goMod, err := os.ReadFile("../../go.mod")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(goMod)) {
		if strings.Contains(line, "github.com/charmbracelet/") || strings.Contains(line, "charm.land/") {
			t.Errorf("go.mod requires %s", strings.TrimSpace(line))
		}
	}
}
