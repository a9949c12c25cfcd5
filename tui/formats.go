package tui

import (
	"context"
	"io"
	"time"

	"github.com/isotick/isotick/tui/internal/canvas"
	"github.com/isotick/isotick/tui/internal/cast"
	"github.com/isotick/isotick/tui/internal/film"
)

// A format is a kind of file that Render makes.
type format struct {
	name string
	// pixels is set if a theme and a scale apply, and still if a moment does.
	pixels, still bool
	// evenSides is set if its size in pixels must be even.
	evenSides bool
	// available, if set, checks for what the format needs of the machine.
	available func() error
	open      func(output) (recorder, error)
}

var formats = []format{
	{name: "cast", open: func(o output) (recorder, error) { return cast.NewWriter(o.file), nil }},
	{name: "gif", pixels: true, open: func(o output) (recorder, error) { return film.NewGIF(o.file, o.style) }},
	{name: "png", pixels: true, still: true, open: func(o output) (recorder, error) { return film.NewPNG(o.file, o.style) }},
	{name: "mp4", pixels: true, evenSides: true, available: film.FindFFmpeg, open: func(o output) (recorder, error) { return film.NewMP4(o.ctx, o.file, o.style, o.fps) }},
}

// output is all that a format is told.
type output struct {
	ctx   context.Context
	file  io.Writer
	style film.Style
	fps   int
}

// A recorder keeps what the demo shows. Times count from its start. End is always
// called, and returns any error that Frame did.
type recorder interface {
	Frame(at time.Duration, picture *canvas.Canvas) error
	End(at time.Duration) error
}

// A recorder may also keep markers, and have warnings for the user.
type (
	marker interface {
		Mark(at time.Duration, label string)
	}
	warner interface{ Warnings() []string }
)

// Formats returns the values of Rendering.Format, which are also the extensions
// of their files.
func Formats() []string {
	return formatNames(func(format) bool { return true })
}

func formatNames(keep func(format) bool) []string {
	var names []string
	for _, f := range formats {
		if keep(f) {
			names = append(names, f.name)
		}
	}
	return names
}
