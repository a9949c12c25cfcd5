package main

import (
	"cmp"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/isotick/isotick/internal/safefile"
	"github.com/isotick/isotick/internal/textfile"
)

// recordFlags name the files that a live run is written to. Call check, then
// open once nothing else can go wrong, and close after the run.
type recordFlags struct {
	cast, script recordFile
}

func (r *recordFlags) add(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&r.cast.path, "record", "", "write the run to this asciicast `file`")
	flags.StringVar(&r.script.path, "record-script", "", "write the run to this `file` as a script")
}

func (r *recordFlags) check(s *shared) error {
	films := []string{".gif", ".png", ".mp4"}
	if slices.Contains(films, extension(r.cast.path)) {
		return usagef("--record writes an asciicast; for %s, use --record-script and then isotick render", extension(r.cast.path))
	}
	if slices.Contains(append(films, ".cast"), extension(r.script.path)) {
		return usagef("--record-script writes text; name a file such as run.txt, and give that to isotick render")
	}
	return cmp.Or(
		checkRecordPath(s, "--record", r.cast.path),
		checkRecordPath(s, "--record-script", r.script.path),
	)
}

func extension(path string) string { return strings.ToLower(filepath.Ext(path)) }

func checkRecordPath(s *shared, flag, path string) error {
	if path == "" {
		return nil
	}
	if path == "-" || isOwnTerminal(path) {
		return usagef("%s cannot be %s, where the demo is drawn; name a file", flag, path)
	}
	return s.checkOutput(path)
}

// isOwnTerminal reports whether path is standard output or the terminal, by any name.
func isOwnTerminal(path string) bool {
	target, _ := os.Stat(path)
	for _, stream := range []*os.File{os.Stdin, os.Stdout, os.Stderr} {
		info, _ := stream.Stat()
		if os.SameFile(info, target) && (stream == os.Stdout || isTerminal(stream)) {
			return true
		}
	}
	tty, _ := os.Stat("/dev/tty")
	return os.SameFile(tty, target)
}

// open empties neither file unless both can be written.
func (r *recordFlags) open(s *shared) error {
	err := r.openBoth()
	if err != nil {
		r.cast.discard()
		r.script.discard()
		return err
	}
	if r.cast.path != "" {
		s.Record = &r.cast
	}
	if r.script.path != "" {
		s.RecordScript = &r.script
		s.MapFile = s.mapPath
	}
	return nil
}

func (r *recordFlags) openBoth() error {
	err := cmp.Or(r.cast.open(), r.script.open())
	if err != nil {
		return err
	}
	if os.SameFile(r.cast.info, r.script.info) {
		return usagef("--record and --record-script name the same file")
	}
	return cmp.Or(r.cast.empty(), r.script.empty())
}

func (r *recordFlags) close() error { return cmp.Or(r.cast.close(), r.script.close()) }

// recordFile is a file that is written as the run goes. With no path it does nothing.
type recordFile struct {
	path    string
	info    fs.FileInfo
	file    *os.File
	created bool
}

func (f *recordFile) isPipe() bool { return f.info != nil && f.info.Mode()&fs.ModeNamedPipe != 0 }

func (f *recordFile) open() error {
	if f.path == "" {
		return nil
	}
	f.info, _ = os.Stat(f.path) // opening it gives the error, if it matters
	if f.isPipe() {
		return nil
	}
	if f.info != nil && safefile.ReadOnly(f.info) {
		return textfile.PathError(f.path, safefile.ErrReadOnly)
	}
	_, absent := os.Lstat(f.path)

	var err error
	f.file, err = os.OpenFile(f.path, os.O_WRONLY|os.O_CREATE, 0o666)
	if err != nil {
		return textfile.PathError(f.path, err)
	}
	f.created = absent != nil
	f.info, err = f.file.Stat()
	return err
}

// Write opens a pipe only now, off the loop, since that waits for a reader. It
// must be for writing alone, or the reader's leaving would go unnoticed.
func (f *recordFile) Write(p []byte) (int, error) {
	if f.file == nil {
		pipe, err := os.OpenFile(f.path, os.O_WRONLY, 0)
		if err != nil {
			return 0, err
		}
		f.file = pipe
	}
	return f.file.Write(p)
}

// Truncate lets a recording take back the half line that a full disk left.
func (f *recordFile) Truncate(size int64) error { return f.file.Truncate(size) }

func (f *recordFile) empty() error {
	if f.info == nil || !f.info.Mode().IsRegular() {
		return nil
	}
	return f.Truncate(0)
}

func (f *recordFile) discard() {
	_ = f.close() // nothing was written
	if f.created {
		_ = os.Remove(f.path)
	}
}

// close leaves a pipe to the end of the process, as a Write may be stuck in it.
func (f *recordFile) close() error {
	if f.isPipe() || f.file == nil {
		return nil
	}
	return f.file.Close()
}
