package main

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"github.com/spf13/cobra"

	"github.com/isotick/isotick/internal/framelog"
	"github.com/isotick/isotick/internal/textfile"
	"github.com/isotick/isotick/mapgrid"
	"github.com/isotick/isotick/tui"
)

// inputFlags name the files that a command reads.
type inputFlags struct {
	mapPath, tracePath, loopPath string
	logOptions                   framelog.Options
	inputs                       []os.FileInfo // the files read so far
}

func (s *inputFlags) addLogFlags(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&s.tracePath, "trace", "", "take frame times from this `log`")
	flags.StringVar(&s.logOptions.App, "app", "", "the program to take from a PresentMon log, by `name`")
	flags.StringVar(&s.logOptions.Column, "column", "", "the log's column of frame times, by `name`")
	flags.Func("unit", "the `unit` of the log's times: s, ms, us or ns", s.setUnit)
	complete(cmd, "unit", "s", "ms", "us", "ns")
}

func (s *inputFlags) setUnit(name string) error {
	units := map[string]time.Duration{"s": time.Second, "ms": time.Millisecond, "us": time.Microsecond, "µs": time.Microsecond, "ns": time.Nanosecond}
	s.logOptions.Unit = units[name]
	if s.logOptions.Unit == 0 {
		return errors.New("want s, ms, us or ns")
	}
	return nil
}

// checkLogFlags refuses a flag that would do nothing.
func (s *inputFlags) checkLogFlags() error {
	switch {
	case s.tracePath != "":
		return nil
	case s.logOptions.App != "":
		return usagef("--app picks a program from a frame log, but no log is named")
	case s.logOptions.Column != "":
		return usagef("--column picks a column from a frame log, but no log is named")
	case s.logOptions.Unit != 0:
		return usagef("--unit gives the unit of a frame log, but no log is named")
	}
	return nil
}

// readFiles reads the loop, the map, the trace and the script, whichever were named. Call
// closeFiles afterwards.
func (s *shared) readFiles(cmd *cobra.Command, script []string) error {
	err := cmp.Or(s.checkLogFlags(), s.checkLoopFlag(cmd))
	if err != nil {
		return err
	}
	err = s.read(s.loopPath, s.readLoop)
	if err == nil {
		err = s.read(s.mapPath, s.readMap)
	}
	if err == nil && len(script) > 0 {
		err = s.read(script[0], s.readScript)
	}
	if err != nil {
		return err
	}
	return s.read(s.tracePath, s.readTrace)
}

// read opens path, unless it is empty, for parse. "-" is standard input.
func (s *shared) read(path string, parse func(name string, f *os.File) error) error {
	switch path {
	case "":
		return nil
	case "-":
		s.noteInput(os.Stdin)
		return parse("standard input", os.Stdin)
	}
	f, err := os.Open(path)
	if err != nil {
		return textfile.PathError(path, err)
	}
	defer f.Close()
	s.noteInput(f)
	return parse(path, f)
}

// noteInput remembers a file for checkOutput. It asks the open file, because
// standard input has no name. A pipe or a terminal has nothing to lose.
func (s *inputFlags) noteInput(f *os.File) {
	info, err := f.Stat()
	if err == nil && info.Mode().IsRegular() {
		s.inputs = append(s.inputs, info)
	}
}

func (s *shared) readMap(name string, f *os.File) error {
	m, note, err := mapgrid.Read(name, f)
	if err != nil {
		return err
	}
	if note != "" {
		notify(note)
	}
	s.Map = m
	return nil
}

// readScript reads a script, or says so if it is given a cast.
func (s *shared) readScript(name string, f *os.File) (err error) {
	text := bufio.NewReader(f)
	start, _ := text.Peek(256) // ReadScript meets any error again
	if bytes.HasPrefix(start, []byte("{")) && bytes.Contains(start, []byte(`"version"`)) {
		return fmt.Errorf("%s is an asciicast, which holds pictures and no commands; to record a run as a script, use isotick --record-script FILE", name)
	}
	s.Script, err = tui.ReadScript(name, text)
	return err
}

func (s *shared) readTrace(name string, f *os.File) error {
	stop := showProgress("reading", shareRead(f))
	log, err := framelog.Read(name, f, s.logOptions)
	stop()
	if err != nil {
		return err
	}
	notify(log.Name + ": read as " + log.Format)
	for _, notice := range log.Notices {
		notify(notice)
	}
	s.Settings.Trace = log
	return nil
}

// shareRead returns a measure of how much of f has been read, or nil if its
// size is unknown.
func shareRead(f *os.File) func() float64 {
	info, err := f.Stat()
	if err != nil || info.Size() == 0 {
		return nil
	}
	return func() float64 {
		at, _ := f.Seek(0, io.SeekCurrent)
		return float64(at) / float64(info.Size())
	}
}

func (s *shared) closeFiles() {
	if s.Settings.Trace != nil {
		_ = s.Settings.Trace.Close() // only a temporary file
	}
}

// checkOutput refuses to write over a file that is being read.
func (s *shared) checkOutput(path string) error {
	output, err := os.Stat(path)
	for _, input := range s.inputs {
		if err == nil && os.SameFile(input, output) {
			return usagef("%s is an input too; name another file to write", path)
		}
	}
	return nil
}
