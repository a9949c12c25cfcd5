package safefile

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
)

func expect(t *testing.T, path, want string) {
	t.Helper()
	entries, _ := os.ReadDir(filepath.Dir(path))
	data, err := os.ReadFile(path)
	if info, _ := os.Stat(path); err != nil || string(data) != want || len(entries) != 1 || info.Mode().Perm() != 0o600 {
		t.Errorf("%q, %v, in a folder of %v; want only %q with mode 0600", data, err, entries, want)
	}
}

func TestFilesAppearWholeOrNotAtAll(t *testing.T) {
	path := filepath.Join(t.TempDir(), "file")
	if err := Create(path, 0o600, []byte("first")); err != nil {
		t.Fatal(err)
	}
	if err := Create(path, 0o600, []byte("second")); !errors.Is(err, fs.ErrExist) {
		t.Errorf("a second Create: %v", err)
	}
	expect(t, path, "first")

	replace := func(fail error) error {
		return Replace(path, func(w io.Writer) error {
			_, err := io.WriteString(w, "third")
			return errors.Join(err, fail)
		})
	}
	if err := replace(io.ErrClosedPipe); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("a failed Replace: %v", err)
	}
	expect(t, path, "first")
	if err := replace(nil); err != nil {
		t.Error(err)
	}
	expect(t, path, "third")
}
