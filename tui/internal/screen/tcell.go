package screen

import (
	"os"
	"sync"

	"github.com/gdamore/tcell/v2"
	"github.com/gdamore/tcell/v2/terminfo"
)

const (
	alternateScreenOn  = "\x1b[?1049h"
	alternateScreenOff = "\x1b[?1049l"
	bracketedPasteOn   = "\x1b[?2004h"
	bracketedPasteOff  = "\x1b[?2004l"
	clearScreen        = "\x1b[H\x1b[2J"
)

// modes describes every terminal to tcell, whatever its TERM: a terminal ignores
// the modes that it lacks. The entry is not xterm-like, or tcell would turn on
// keyboard protocols that a cut link would leave on in the user's shell.
var modes = terminfo.Terminfo{
	Name:              "isotick",
	HideCursor:        "\x1b[?25l",
	ShowCursor:        "\x1b[?25h",
	DisableAutoMargin: "\x1b[?7l",
	EnableAutoMargin:  "\x1b[?7h",
	AttrOff:           "\x1b[m",
	// tcell always sends this pair. It would skip EnterCA if the process had
	// TCELL_ALTSCREEN set, and it brackets pastes only for a terminal with a mouse.
	EnterKeypad: alternateScreenOn + bracketedPasteOn,
	ExitKeypad:  clearScreen + bracketedPasteOff + alternateScreenOff,
}

// environmentLock is held while variables are hidden from tcell.
var environmentLock sync.Mutex

// openTcell starts a tcell.Screen that owes nothing to the process's environment,
// which on a server says nothing about the visitor.
func openTcell(tty tcell.Tty) (tcell.Screen, error) {
	entry := modes // tcell may write to it
	terminal, err := tcell.NewTerminfoScreenFromTtyTerminfo(tty, &entry)
	if err != nil {
		return nil, err
	}
	// Init would fail in a locale that tcell does not know. It is given only ASCII.
	tcell.SetEncodingFallback(tcell.EncodingFallbackASCII)

	// Init allocates LINES times COLUMNS cells, however many or negative that is.
	environmentLock.Lock()
	defer environmentLock.Unlock()
	lines, isSet := os.LookupEnv("LINES")
	if isSet {
		_ = os.Unsetenv("LINES") // these fail only on a bad name
		defer func() { _ = os.Setenv("LINES", lines) }()
	}
	return terminal, terminal.Init()
}
