// Package termtest lets tests see a program's output as a terminal shows it.
package termtest

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
)

// Reply is a terminal's answer to a status query.
const Reply = "\x1b[0n"

// Patience is long because it only matters to a test that is failing.
const Patience = 30 * time.Second

// Screen is a terminal emulator that any goroutine may use.
type Screen struct {
	mu       sync.Mutex
	emulator *vt.Emulator
	answer   func()
	asked    int
	received int
}

// NewScreen returns a blank screen. It calls answer, unless that is nil, at each
// status query.
func NewScreen(columns, rows int, answer func()) *Screen {
	s := &Screen{emulator: vt.NewEmulator(columns, rows), answer: answer}
	s.emulator.SetScrollbackSize(1)
	s.emulator.RegisterCsiHandler('n', func(ansi.Params) bool {
		s.asked++
		return true
	})
	return s
}

func (s *Screen) Write(p []byte) (int, error) {
	s.mu.Lock()
	s.received += len(p)
	n, err := s.emulator.Write(p)
	asked := s.asked
	s.asked = 0
	s.mu.Unlock()
	if s.answer != nil {
		for range asked {
			s.answer()
		}
	}
	return n, err
}

// Resize changes the emulator's size.
func (s *Screen) Resize(columns, rows int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.emulator.Resize(columns, rows)
}

// Received returns how many bytes have been written.
func (s *Screen) Received() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.received
}

// Text returns what is on the screen, without its styles.
func (s *Screen) Text() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return Trim(s.emulator.String())
}

var lineEnd = regexp.MustCompile(` +(\n|$)`)

// Trim removes the blanks at the end of each line and of the whole.
func Trim(text string) string { return strings.TrimRight(lineEnd.ReplaceAllString(text, "$1"), "\n") }

// Cell returns one cell of the screen.
func (s *Screen) Cell(x, y int) uv.Cell {
	s.mu.Lock()
	defer s.mu.Unlock()
	return *s.emulator.CellAt(x, y)
}

// Restored reports whether the main screen and the cursor are showing.
func (s *Screen) Restored() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return !s.emulator.IsAltScreen() && !s.emulator.CursorHidden()
}

// Figure returns the number after a label in the demo's stats, or -1.
func (s *Screen) Figure(label string) float64 {
	found := regexp.MustCompile(`(?m)(?:^| )`+label+` (-?[0-9.]*[0-9])`).FindAllStringSubmatch(s.Text(), -1)
	if found == nil {
		return -1
	}
	n, _ := strconv.ParseFloat(found[len(found)-1][1], 64)
	return n
}

// Await polls until the condition holds, or fails the test and shows the screen.
func (s *Screen) Await(t testing.TB, what string, holds func() bool) {
	t.Helper()
	start := time.Now()
	for !holds() {
		if time.Since(start) > Patience {
			t.Fatalf("gave up waiting for %s; the screen:\n%s", what, s.Text())
		}
		time.Sleep(2 * time.Millisecond)
	}
}

// AwaitText polls until all the given texts are on the screen together.
func (s *Screen) AwaitText(t testing.TB, texts ...string) {
	t.Helper()
	s.Await(t, strconv.Quote(strings.Join(texts, `" and "`)), func() bool {
		screen := s.Text()
		return !slices.ContainsFunc(texts, func(text string) bool { return !strings.Contains(screen, text) })
	})
}
