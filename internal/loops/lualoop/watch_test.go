package lualoop

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/isotick/isotick/internal/sim"
)

func TestWatchingFollowsEverySave(t *testing.T) {
	const first, second = "function frame(dt) end", "function frame(dt) update(dt) end"
	path := filepath.Join(t.TempDir(), "my.lua")
	loop, err := Read(path, strings.NewReader(first), sim.Describe)
	if err != nil {
		t.Fatal(err)
	}
	w := watcher{good: loop, taken: content{text: loop.raw}}
	saveByRenaming := func(text string) error {
		err := os.WriteFile(path+"~", []byte(text), 0o600)
		if err != nil {
			return err
		}
		return os.Rename(path+"~", path)
	}
	expect := func(change error, polls int, wantSource, wantErr string) {
		t.Helper()
		if change != nil {
			t.Fatal(change)
		}
		for range polls {
			w.poll()
		}
		saved := loop.Saved()
		if saved == nil {
			saved = &Save{Loop: loop}
		}
		failed := saved.Err != nil
		if saved.Loop.lines[0] != wantSource || failed != (wantErr != "") || failed && !strings.Contains(saved.Err.Error(), wantErr) {
			t.Fatalf("the loop is %q, with the error %v", saved.Loop.lines, saved.Err)
		}
	}

	expect(saveByRenaming(first), 3, first, "")
	expect(os.WriteFile(path, nil, 0o600), 1, first, "") // in the middle of a save
	expect(os.WriteFile(path, []byte(second), 0o600), 2, second, "")
	expect(saveByRenaming("\nfunction frame("), 2, second, "my.lua:2: ")
	expect(os.Remove(path), 2, second, "my.lua: ")
	expect(saveByRenaming(first), 2, first, "")
}
