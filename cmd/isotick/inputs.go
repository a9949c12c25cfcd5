package main

import (
	"io"
	"os"

	"github.com/spf13/cobra"

	"github.com/isotick/isotick/engine/lab/framelog"
	"github.com/isotick/isotick/internal/textfile"
	"github.com/isotick/isotick/mapgrid"
	"github.com/isotick/isotick/tui"
)

// inputFlags name the files that a command reads.
type inputFlags struct {
	mapPath, tracePath, app string
	inputs                  []string // the files read so far
}

func (s *inputFlags) addLogFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&s.tracePath, "trace", "", "take frame times from this `log`")
	flags.StringVar(&s.app, "app", "", "the program to take from a PresentMon log, by `name`")
}

// readFiles reads the map, the trace and the script, whichever were named. Call
// closeFiles afterwards.
func (s *shared) readFiles(cmd *cobra.Command, script []string) error {
	if s.app != "" && s.tracePath == "" {
		return usagef("--app picks a program from a frame log, but no log is named")
	}
	err := s.read(s.mapPath, func(name string, f *os.File) (err error) {
		s.Map, err = mapgrid.Read(name, f)
		return err
	})
	if err == nil && len(script) > 0 {
		err = s.read(script[0], func(name string, f *os.File) (err error) {
			s.Script, err = tui.ReadScript(name, f)
			return err
		})
	}
	if err != nil {
		return err
	}
	return s.read(s.tracePath, func(name string, f *os.File) error { return s.readTrace(cmd, name, f) })
}

// read opens path, unless it is empty, for parse. "-" is standard input.
func (s *shared) read(path string, parse func(name string, f *os.File) error) error {
	switch path {
	case "":
		return nil
	case "-":
		return parse("standard input", os.Stdin)
	}
	f, err := os.Open(path)
	if err != nil {
		return textfile.PathError(path, err)
	}
	defer f.Close()
	s.inputs = append(s.inputs, path)
	return parse(path, f)
}

func (s *shared) readTrace(cmd *cobra.Command, name string, f *os.File) (err error) {
	var done func() float64
	if info, err := f.Stat(); err == nil && info.Size() > 0 {
		done = func() float64 {
			at, _ := f.Seek(0, io.SeekCurrent)
			return float64(at) / float64(info.Size())
		}
	}
	stop := showProgress(cmd, "reading", done)
	s.Settings.Trace, err = framelog.Read(name, f, s.app)
	if stop(); err != nil {
		return err
	}
	for _, notice := range s.Settings.Trace.Notices {
		notify(cmd, notice)
	}
	return nil
}

func (s *shared) closeFiles() {
	if s.Settings.Trace != nil {
		_ = s.Settings.Trace.Close() // only a temporary file
	}
}

// checkOutput refuses to write over a file that is being read.
func (s *shared) checkOutput(path string) error {
	output, err := os.Stat(path)
	for _, name := range s.inputs {
		if input, _ := os.Stat(name); err == nil && os.SameFile(input, output) {
			return usagef("%s is an input too; name another file to write", path)
		}
	}
	return nil
}
