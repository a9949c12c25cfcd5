package tui

import (
	_ "embed"
	"io"
	"strings"
	"sync"

	"github.com/isotick/isotick/tui/internal/demo"
	"github.com/isotick/isotick/tui/internal/script"
)

// A Script is keys, settings and captions on a timetable.
type Script = script.Script

// ReadScript reads and checks a script, in the format that docs/recording.md
// describes. An error gives name, the line number and what was expected.
func ReadScript(name string, r io.Reader) (*Script, error) { return demo.ReadScript(name, r) }

//go:embed scripts/tour.txt
var tourFile string

var tour = sync.OnceValue(func() *Script {
	s, err := ReadScript("tour", strings.NewReader(tourFile))
	if err != nil {
		panic(err)
	}
	return s
})

// Tour returns the built-in tour.
func Tour() *Script { return tour() }
