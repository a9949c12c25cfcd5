// Package lualoop runs a game loop that someone wrote in Lua, as a strategy like any
// other. docs/loops.md is the reference for what such a file can do.
//
// A frame of Lua runs whole when the frame is planned. Its calls of update and render
// are only noted, and the engine then carries them out one by one. So a Lua loop can
// be paused between any two updates.
package lualoop

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"sync/atomic"
	"time"

	lua "github.com/yuin/gopher-lua"
	"github.com/yuin/gopher-lua/parse"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/loops"
	"github.com/isotick/isotick/internal/textfile"
	"github.com/isotick/isotick/internal/words"
)

// maxSize is the most bytes in a loop's file.
const maxSize = 64 << 10

// A Loop is a Lua file that compiled, and got through a trial run. It never changes,
// so any number of goroutines can each Start an Instance of it.
type Loop struct {
	version int // counts saves, so that the engine takes each for a new strategy
	path    string
	raw     []byte
	saved   *atomic.Pointer[Save] // shared by all the versions
	trial   func(*loops.Loop) error

	lines []string
	code  *lua.FunctionProto
	outline
	describe *loops.Loop
	// onTrial is where Instances note what they do. It is set only during the trial.
	onTrial *sighting
}

// Read returns the loop in r, which messages call path. Each version of the file is given
// to trial, which must run it, fill in its traits and return any mistake that it meets.
func Read(path string, r io.Reader, trial func(*loops.Loop) error) (*Loop, error) {
	l := &Loop{path: path, trial: trial, saved: new(atomic.Pointer[Save])}
	err := l.compile(readLimited(path, r))
	if err != nil {
		return nil, err
	}
	return l, nil
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

func (l *Loop) compile(file content) (err error) {
	if file.err != nil {
		return file.err
	}
	l.raw = file.text
	defer func() {
		cause := recover() // a file that is saved while it is watched must not end the program
		if cause != nil {
			err = l.errorAt(0, fmt.Sprint("Lua cannot run this file: ", cause))
		}
	}()
	preludes()
	text, err := io.ReadAll(textfile.Decode(bytes.NewReader(l.raw)))
	switch {
	case err != nil:
		return textfile.PathError(l.path, err)
	case bytes.Contains(text, []byte{0}):
		return l.errorAt(0, "not a text file (if it is UTF-16, save it with a byte order mark)")
	}
	err = l.try(lineEnds.Replace(string(text)))
	if err != nil && bytes.Contains(text, []byte("love")) && !strings.HasSuffix(err.Error(), stepsInside) {
		return fmt.Errorf("%w; %s", err, copyTheLoop)
	}
	return err
}

// try compiles the source, and puts it on trial.
func (l *Loop) try(source string) error {
	if len(l.raw) > maxSize {
		return l.errorAt(0, fmt.Sprintf("a loop's file can be at most %d KB", maxSize>>10))
	}
	l.lines = strings.Split(strings.TrimSuffix(source, "\n"), "\n")

	statements, err := parse.Parse(strings.NewReader(source), chunkName)
	if err != nil {
		return l.syntaxError(err)
	}
	err = l.checkEscapes(source)
	if err != nil {
		return err
	}
	l.code, l.outline, err = compileRewritten(source, statements)
	if err != nil {
		return l.syntaxError(err)
	}
	l.describe = &loops.Loop{
		Strategy: l,
		Note:     "Edit " + words.Cut(l.Name(), 24) + ", and it reloads as you save. Press x for its code.",
		Own:      true,
		Scripted: true,
	}
	l.onTrial = &sighting{}
	err = l.trial(l.describe)
	l.describe.Unseen = l.findUnseen(l.onTrial)
	l.onTrial = nil
	return err
}

// Name returns the file's name, without its folder.
func (l *Loop) Name() string { return textfile.Printable(filepath.Base(l.path)) }

// Path returns the path that the loop was read from.
func (l *Loop) Path() string { return l.path }

// Lines returns the source as it was written.
func (l *Loop) Lines() []string { return l.lines }

// Describe returns what the trial run found out.
func (l *Loop) Describe() *loops.Loop { return l.describe }

// Start implements engine.Stateful. The result is a *Instance.
func (l *Loop) Start(time.Duration) engine.Strategy {
	return &Instance{sandbox: &sandbox{loop: l, seen: cmp.Or(l.onTrial, &sighting{})}}
}

// Plan implements engine.Strategy. The engine plans with an Instance instead.
func (l *Loop) Plan(engine.Frame) engine.Plan { return engine.Plan{} }
