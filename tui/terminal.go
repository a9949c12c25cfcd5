package tui

import (
	"cmp"
	"context"
	"errors"
	"os"
	"runtime"
	"slices"
	"strings"
	"sync"

	"github.com/gdamore/tcell/v2"
	"github.com/gdamore/tcell/v2/terminfo"
	"golang.org/x/term"

	"github.com/isotick/isotick/tui/internal/console"
	"github.com/isotick/isotick/tui/internal/live"
	"github.com/isotick/isotick/tui/internal/view"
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
		Demo:         o.demoOptions().Live(),
		Record:       o.Record,
		RecordScript: o.RecordScript,
		MapFile:      o.MapFile,
	}
}

// wideLanguages are those whose terminals often give block characters two columns.
var wideLanguages = []string{"ja", "ko", "zh"}

// look returns what the terminal can show, by its environment.
func (t *Terminal) look() view.Look {
	locale := strings.ToLower(cmp.Or(t.Getenv("LC_ALL"), t.Getenv("LC_CTYPE"), t.Getenv("LANG")))
	language, _, _ := strings.Cut(strings.ReplaceAll(locale, ".", "_"), "_")
	look := view.Look{
		Colors:  256,
		Unicode: strings.Contains(locale, "utf-8") || strings.Contains(locale, "utf8"),
		Wide:    slices.Contains(wideLanguages, language),
	}
	switch name := t.Getenv("TERM"); {
	case t.Getenv("NO_COLOR") != "":
		look.Colors = 0
		look.KeptPlainBy = "NO_COLOR"
	case t.Getenv("COLORTERM") == "" && !strings.HasSuffix(name, "-256color"):
		look.Colors = colorsOf(name)
	}
	return look
}

// limit takes from a look what the options rule out.
func (o *Options) limit(look view.Look) view.Look {
	if o.ASCII {
		look.Unicode = false
		look.KeptPlainBy = "--ascii"
	}
	return look
}

// tcell's lookup writes to the entries that it finds.
var terminfoLock sync.Mutex

// colorsOf asks only tcell's built-in list, which runs no program and reads no
// file. A terminal too new to be on it can be trusted with 256 colours.
func colorsOf(name string) int {
	terminfoLock.Lock()
	defer terminfoLock.Unlock()
	if entry, err := terminfo.LookupTerminfo(name); err == nil {
		return entry.Colors
	}
	return 256
}
