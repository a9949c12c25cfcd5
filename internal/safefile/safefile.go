// Package safefile writes files that appear whole or not at all.
package safefile

import (
	"bufio"
	"cmp"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// Replace puts what write produces at path. If that fails, any file already
// there is left as it was.
func Replace(path string, write func(io.Writer) error) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	old, err := os.Stat(path)
	if err == nil && !old.Mode().IsRegular() {
		return errors.New("not a regular file")
	}
	return stage(path, 0o666, write, func(temp string) error {
		if old != nil {
			if err := os.Chmod(temp, old.Mode().Perm()); err != nil {
				return err
			}
		}
		return os.Rename(temp, path)
	})
}

// Create puts data in a new file at path. If there is one already, even one made
// a moment ago by another process, the error is fs.ErrExist.
func Create(path string, mode fs.FileMode, data []byte) error {
	return stage(path, mode, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	}, func(temp string) error { return os.Link(temp, path) })
}

// stage writes a file beside path and hands it to publish.
func stage(path string, mode fs.FileMode, write func(io.Writer) error, publish func(temp string) error) error {
	temp := filepath.Join(filepath.Dir(path), ".isotick-"+rand.Text()[:8]+".tmp")
	file, err := os.OpenFile(temp, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	defer os.Remove(temp)

	buffered := bufio.NewWriter(file)
	if err = write(buffered); err == nil {
		err = cmp.Or(buffered.Flush(), file.Sync())
	}
	if err = cmp.Or(err, file.Close()); err != nil {
		return err
	}
	return publish(temp)
}
