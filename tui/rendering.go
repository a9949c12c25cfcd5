package tui

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/isotick/isotick/internal/words"
	"github.com/isotick/isotick/tui/internal/film"
	"github.com/isotick/isotick/tui/internal/view"
)

// The largest window that can be rendered.
const maxRenderColumns, maxRenderRows = 240, 80

// ErrNoFFmpeg is the error for an MP4 on a machine with no ffmpeg on its PATH.
var ErrNoFFmpeg = film.ErrNoFFmpeg

// Rendering says what Render makes. A field that does not apply to the format
// must be left at zero.
type Rendering struct {
	// Columns and Rows are the window's size.
	Columns, Rows int
	// Progress, if set, is given the share that is done, many times a second.
	Progress func(done float64)

	// Format is one of Formats: "cast", the default, "gif", "png" or "mp4".
	Format string
	// Theme is "dark", the default, or "light". It is not for a cast.
	Theme string
	// Scale multiplies the size in pixels by 1, the default, to 4. It is not for a cast.
	Scale int
	// Bare leaves out the title, the hints, the figures and an idle cursor.
	Bare bool
	// At is the moment that a PNG shows. If it is nil, that is the script's end.
	At *time.Duration
}

// Check returns an error if r cannot be rendered on this machine. An error about a field
// starts with the name of its flag.
func (r Rendering) Check() error {
	f, err := r.format()
	if err != nil {
		return err
	}
	hasPixels := func(f format) bool { return f.pixels }
	isStill := func(f format) bool { return f.still }
	_, knownTheme := r.theme()
	switch {
	case r.Columns < view.MinWidth || r.Rows < view.MinHeight || r.Columns > maxRenderColumns || r.Rows > maxRenderRows:
		return fmt.Errorf("size must be from %dx%d to %dx%d", view.MinWidth, view.MinHeight, maxRenderColumns, maxRenderRows)
	case r.Theme != "" && !f.pixels:
		return notFor(f, "theme", hasPixels)
	case r.Scale != 0 && !f.pixels:
		return notFor(f, "scale", hasPixels)
	case r.At != nil && !f.still:
		return notFor(f, "at", isStill)
	case !knownTheme:
		return errors.New("theme must be dark or light")
	case r.Scale < 0 || r.Scale > film.MaxScale:
		return fmt.Errorf("scale must be from 1 to %d", film.MaxScale)
	case r.At != nil && *r.At < 0:
		return errors.New("at must not be negative")
	case f.available != nil:
		return f.available()
	}
	return nil
}

func notFor(f format, field string, applies func(format) bool) error {
	return fmt.Errorf("%s does not apply to .%s, only to .%s", field, f.name, strings.Join(formatNames(applies), ", ."))
}

func (r Rendering) format() (format, error) {
	i := slices.Index(Formats(), cmp.Or(r.Format, "cast"))
	if i < 0 {
		return format{}, fmt.Errorf("format must be %s", words.Or(Formats()))
	}
	return formats[i], nil
}

func (r Rendering) theme() (film.Theme, bool) {
	for _, theme := range film.Themes {
		if r.Theme == "" || r.Theme == theme.Name {
			return theme, true
		}
	}
	return film.Theme{}, false
}
