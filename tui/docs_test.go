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
	table := "| Keys | Action |\n|---|---|\n"
	for _, row := range demo.KeyGroups()[0].Rows() {
		table += fmt.Sprintf("| `%s` | %s |\n", strings.ReplaceAll(row.Keys, " ", "` `"), row.Does)
	}
	doc := readDoc(t, "keys.md")
	if !strings.Contains(doc, table+"\n") {
		t.Errorf("docs/keys.md should hold this table:\n%s", table)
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
