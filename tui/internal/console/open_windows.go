package console

import (
	"errors"
	"io"
	"os"
	"sync/atomic"
	"unsafe"

	"github.com/gdamore/tcell/v2"
	"golang.org/x/sys/windows"
	"golang.org/x/term"
)

const (
	// With no line input, echo or processed input, Ctrl-C is a key like any other.
	inputMode  = windows.ENABLE_WINDOW_INPUT | windows.ENABLE_EXTENDED_FLAGS | windows.ENABLE_VIRTUAL_TERMINAL_INPUT
	outputMode = windows.ENABLE_PROCESSED_OUTPUT | windows.ENABLE_VIRTUAL_TERMINAL_PROCESSING | windows.DISABLE_NEWLINE_AUTO_RETURN
)

var readConsoleInput = windows.NewLazySystemDLL("kernel32.dll").NewProc("ReadConsoleInputW")

type tty struct {
	input, output               windows.Handle
	oldInputMode, oldOutputMode uint32

	drained  windows.Handle // an event that wakes Read
	unread   []byte
	onResize atomic.Pointer[func()]
}

// Open returns the process's own console, which must be its standard output.
func Open() (tcell.Tty, error) {
	input, err := windows.Open("CONIN$", windows.O_RDWR, 0)
	if err != nil {
		return nil, err
	}
	const manualReset = 1
	drained, err := windows.CreateEvent(nil, manualReset, 0, nil)
	if err != nil {
		return nil, errors.Join(err, windows.Close(input))
	}
	return &tty{input: input, output: windows.Handle(os.Stdout.Fd()), drained: drained}, nil
}

func (t *tty) Start() error {
	err := errors.Join(
		windows.GetConsoleMode(t.input, &t.oldInputMode),
		windows.GetConsoleMode(t.output, &t.oldOutputMode),
		windows.ResetEvent(t.drained),
	)
	if err != nil {
		return err
	}
	err = errors.Join(windows.SetConsoleMode(t.input, inputMode), windows.SetConsoleMode(t.output, outputMode))
	if err != nil {
		_ = t.Stop() // the first error says why
	}
	return err
}

func (t *tty) Stop() error {
	return errors.Join(windows.SetConsoleMode(t.input, t.oldInputMode), windows.SetConsoleMode(t.output, t.oldOutputMode))
}

func (t *tty) Drain() error { return windows.SetEvent(t.drained) }

func (t *tty) Close() error { return errors.Join(windows.Close(t.input), windows.Close(t.drained)) }

func (t *tty) Read(buffer []byte) (int, error) {
	for len(t.unread) == 0 {
		err := t.awaitEvents()
		if err != nil {
			return 0, err
		}
	}
	n := copy(buffer, t.unread)
	t.unread = t.unread[n:]
	return n, nil
}

func (t *tty) awaitEvents() error {
	woken, err := windows.WaitForMultipleObjects([]windows.Handle{t.drained, t.input}, false, windows.INFINITE)
	if err != nil {
		return err
	}
	if woken == windows.WAIT_OBJECT_0 {
		return io.EOF
	}

	var events [64]event
	var count uint32
	ok, _, err := readConsoleInput.Call(uintptr(t.input),
		uintptr(unsafe.Pointer(&events)), uintptr(len(events)), uintptr(unsafe.Pointer(&count)))
	if ok == 0 {
		return err
	}
	var resized bool
	t.unread, resized = decode(t.unread, events[:count])
	notify := t.onResize.Load()
	if resized && notify != nil && *notify != nil {
		(*notify)()
	}
	return nil
}

// Write leaves it to os.File to turn UTF-8 into the console's UTF-16.
func (t *tty) Write(text []byte) (int, error) { return os.Stdout.Write(text) }

func (t *tty) NotifyResize(notify func()) { t.onResize.Store(&notify) }

func (t *tty) WindowSize() (tcell.WindowSize, error) {
	width, height, err := term.GetSize(int(t.output))
	return tcell.WindowSize{Width: width, Height: height}, err
}
