package main

import (
	"os"
	"os/exec"
	"slices"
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

func TestEachPackageUsesOnlyThoseBelowItInTheManual(t *testing.T) {
	manual, err := os.ReadFile("../../docs/architecture.md")
	if err != nil {
		t.Fatal(err)
	}
	_, table, _ := strings.Cut(string(manual), "| Package | Job |")
	table, _, _ = strings.Cut(table, "\n\n")
	rows := strings.Split(table, "\n")
	const module = "github.com/isotick/isotick/"
	rowOf := func(path string) int {
		name := "`" + strings.TrimPrefix(path, module) + "`"
		return slices.IndexFunc(rows, func(row string) bool { return strings.Contains(row, name) })
	}
	out, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Imports " "}}`, module+"...").Output()
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(out)) {
		paths := strings.Fields(line)
		if rowOf(paths[0]) < 0 {
			t.Errorf("the table lacks %s", paths[0])
		}
		for _, used := range paths[1:] {
			if strings.HasPrefix(used, module) && rowOf(used) <= rowOf(paths[0]) {
				t.Errorf("%s uses %s, which is not below it", paths[0], used)
			}
		}
	}
}
