package tui

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/isotick/isotick/tui/internal/demo"
)

func readDoc(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile("../docs/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestTheDocsListEveryKeyAndSetting(t *testing.T) {
	doc := readDoc(t, "keys.md")
	for _, group := range demo.KeyGroups() {
		for _, row := range group.Rows() {
			cell := fmt.Sprintf("| `%s` |", strings.ReplaceAll(row.Keys, " ", "` `"))
			if !strings.Contains(doc, cell) {
				t.Errorf("docs/keys.md lacks a row with %s", cell)
			}
		}
	}
	settings := DefaultSettings()
	for _, s := range settings.All() {
		if !strings.Contains(doc, "| `--"+s.Name+"` | `"+s.String()+"` |") {
			t.Errorf("docs/keys.md lacks --%s, with its default of %s", s.Name, s)
		}
	}
}

func TestTheScriptInTheDocsReads(t *testing.T) {
	_, rest, _ := strings.Cut(readDoc(t, "recording.md"), "```text\n")
	example, _, _ := strings.Cut(rest, "```")
	if len(captions(readScript(t, example))) == 0 {
		t.Errorf("no captions in:\n%s", example)
	}
}
