package tui

import (
	"cmp"
	"context"
	"errors"
	"os"
	"runtime"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/term"

	"github.com/isotick/isotick/tui/internal/console"
	"github.com/isotick/isotick/tui/internal/live"
)

// Terminal is where Run shows the demo.
type Terminal struct {
	Tty tcell.Tty
	// Getenv describes the terminal through TERM, COLORTERM, NO_COLOR and the
	// locale. Run reads nothing from the process's own environment.
	Getenv func(name string) string

	jobs *live.JobControl // nil where there is no shell to suspend to
	// unpaced is set for a Windows console, where a reply would say nothing of any link.
	unpaced bool
}

// LocalTerminal returns the process's own terminal, or says why there is none
// that will do.
func LocalTerminal() (*Terminal, error) {
	const instead = "; without one, try \"isotick simulate\" or \"isotick render\""
	if !term.IsTerminal(int(os.Stdout.Fd())) {
		return nil, errors.New("the demo needs a terminal (over SSH, use ssh -t)" + instead)
	}
	t := &Terminal{Getenv: os.Getenv, jobs: live.NewJobControl()}
	if runtime.GOOS == "windows" {
		// Its consoles set none of these, and can do all of it.
		defaults := map[string]string{"TERM": "xterm-256color", "LANG": "C.UTF-8"}
		t.Getenv = func(name string) string { return cmp.Or(os.Getenv(name), defaults[name]) }
		t.unpaced = true
	}
	if t.Getenv("TERM") == "dumb" {
		return nil, errors.New("TERM is dumb, and the demo needs a terminal that can move its cursor" + instead)
	}
	var err error
	t.Tty, err = console.Open()
	if err != nil {
		return nil, errors.New("the demo needs a terminal (" + err.Error() + ")" + instead)
	}
	return t, nil
}

// Run runs the demo on a terminal until a key quits it, ctx ends or the terminal
// goes away. It leaves the terminal as it found it, even if it panics.
func Run(ctx context.Context, t *Terminal, opts Options) error {
	session, err := live.NewSession(ctx, opts.On(t))
	if err != nil {
		return err
	}
	return session.Run()
}

// On joins the options to a terminal. It is for package server, whose visitors and
// presenter each run the demo in a way of their own.
func (o *Options) On(t *Terminal) live.Setup {
	return live.Setup{
		Tty:          t.Tty,
		Look:         o.limit(t.look()),
		Paced:        !o.NoPacing && !t.unpaced,
		Jobs:         t.jobs,
		Demo:         o.demoOptions(),
		Record:       o.Record,
		RecordScript: o.RecordScript,
		MapFile:      o.MapFile,
	}
}
