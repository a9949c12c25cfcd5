package safefile

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"
)

func writeNew(w io.Writer) error {
	_, err := io.WriteString(w, "new")
	return err
}

func TestReplaceFollowsALinkButSparesADanglingOneAndAReadOnlyFile(t *testing.T) {
	target := filepath.Join(t.TempDir(), "target")
	link := filepath.Join(t.TempDir(), "link")
	err := os.Symlink(target, link)
	if err != nil {
		t.Skip(err)
	}
	if Replace(link, writeNew) == nil {
		t.Error("a dangling link was replaced")
	}

	err = Create(target, 0o400, []byte("old"))
	if err != nil {
		t.Fatal(err)
	}
	for _, path := range []string{target, link} {
		err = Replace(path, writeNew)
		if !errors.Is(err, ErrReadOnly) {
			t.Errorf("%s: %v", path, err)
		}
	}
	_ = os.Chmod(target, 0o600) // expect checks the mode
	expect(t, target, "old")

	err = Replace(link, writeNew)
	if err != nil {
		t.Error(err)
	}
	expect(t, target, "new")
}
