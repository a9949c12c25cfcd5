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

// ErrReadOnly is the error for a file that nobody is allowed to write.
var ErrReadOnly = errors.New("the file is read-only")

// ReadOnly goes by the mode alone: root, or a rename, could replace the file anyway.
func ReadOnly(info fs.FileInfo) bool { return info.Mode().Perm()&0o222 == 0 }

// Replace puts what write produces at path, or where a link there leads. If that
// fails, any file already there is left as it was.
func Replace(path string, write func(io.Writer) error) error {
	target, old, err := resolve(path)
	if err != nil {
		return err
	}
	return stage(target, 0o666, write, func(temp string) error {
		if old != nil {
			err := os.Chmod(temp, old.Mode().Perm())
			if err != nil {
				return err
			}
		}
		return os.Rename(temp, target)
	})
}

// resolve follows any links, and returns the file to be replaced, if there is one.
func resolve(path string) (target string, old fs.FileInfo, err error) {
	_, err = os.Lstat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return path, nil, nil
	}
	old, err = os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return "", nil, errors.New("a link to a file that does not exist")
	case err != nil:
		return "", nil, err
	case !old.Mode().IsRegular():
		return "", nil, errors.New("not a regular file")
	case ReadOnly(old):
		return "", nil, ErrReadOnly
	}
	// A rename would also replace a file that only someone else may write.
	probe, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return "", nil, err
	}
	_ = probe.Close() // nothing was written
	target, err = filepath.EvalSymlinks(path)
	return target, old, err
}

// Create puts data in a new file at path. If there is one already, even one made
// a moment ago by another process, the error is fs.ErrExist.
func Create(path string, mode fs.FileMode, data []byte) error {
	write := func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	}
	publish := func(temp string) error { return os.Link(temp, path) }
	return stage(path, mode, write, publish)
}

// stage writes a file beside path and hands it to publish.
func stage(path string, mode fs.FileMode, write func(io.Writer) error, publish func(temp string) error) error {
	temp := filepath.Join(filepath.Dir(path), ".isotick-"+rand.Text()[:8]+".tmp")
	file, err := os.OpenFile(temp, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	defer os.Remove(temp)

	err = fill(file, write)
	err = cmp.Or(err, file.Close())
	if err != nil {
		return err
	}
	return publish(temp)
}

func fill(file *os.File, write func(io.Writer) error) error {
	buffered := bufio.NewWriter(file)
	err := write(buffered)
	if err != nil {
		return err
	}
	err = buffered.Flush()
	if err != nil {
		return err
	}
	return file.Sync()
}
