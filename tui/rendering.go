package tui

import (
	"cmp"
	"errors"
	"fmt"
	"image"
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
	// Columns and Rows are the window's size. With Pixels, both may be left at zero.
	Columns, Rows int
	// Progress, if set, is given the share that is done, many times a second.
	Progress func(done float64)

	// Format is one of Formats: "cast", the default, "gif", "png" or "mp4".
	Format string
	// Theme is "dark", the default, or "light". It is not for a cast.
	Theme string
	// Scale multiplies the size in pixels by 1, the default, to 4. It is not for a cast.
	Scale int
	// Pixels, if set, is the file's exact size. The window and the Scale are fitted to it,
	// unless they are given. It is not for a cast.
	Pixels image.Point
	// From is the moment of the script at which the recording begins. It is not for a PNG.
	From time.Duration
	// Bare leaves out the titles, the hints, the figures and an idle cursor.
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
	sized := r.Pixels != image.Point{}
	goodWindow := r.Columns >= view.MinWidth && r.Rows >= view.MinHeight && r.Columns <= maxRenderColumns && r.Rows <= maxRenderRows
	switch {
	case !goodWindow && (!sized || r.Columns != 0 || r.Rows != 0):
		return fmt.Errorf("size must be from %dx%d to %dx%d", view.MinWidth, view.MinHeight, maxRenderColumns, maxRenderRows)
	case r.Theme != "" && !f.pixels:
		return notFor(f, "theme", hasPixels)
	case r.Scale != 0 && !f.pixels:
		return notFor(f, "scale", hasPixels)
	case sized && !f.pixels:
		return notFor(f, "pixels", hasPixels)
	case r.From != 0 && f.still:
		return notFor(f, "from", func(f format) bool { return !f.still })
	case r.At != nil && !f.still:
		return notFor(f, "at", isStill)
	case !knownTheme:
		return errors.New("theme must be dark or light")
	case r.Scale < 0 || r.Scale > film.MaxScale:
		return fmt.Errorf("scale must be from 1 to %d", film.MaxScale)
	case r.At != nil && *r.At < 0:
		return errors.New("at must not be negative")
	case r.From < 0:
		return errors.New("from must not be negative")
	case sized:
		err = r.checkPixels(f)
	}
	if err == nil && f.available != nil {
		err = f.available()
	}
	return err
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
