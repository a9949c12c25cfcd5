package tui

import (
	"cmp"
	"fmt"
	"image"

	"github.com/isotick/isotick/tui/internal/film"
	"github.com/isotick/isotick/tui/internal/view"
)

// maxPixels is the longest side that can be asked for, which is that of 8K video.
const maxPixels = 8192

var (
	smallestWindow = image.Pt(view.MinWidth, view.MinHeight)
	usualWindow    = image.Pt(80, 24)
)

// checkPixels names the nearest size that works, if r's does not.
func (r Rendering) checkPixels(f format) error {
	cells := cmp.Or(image.Pt(r.Columns, r.Rows), smallestWindow)
	scale := cmp.Or(r.Scale, 1)
	least := film.PixelsOf(cells, scale)
	nearest := image.Pt(max(least.X, min(r.Pixels.X, maxPixels)), max(least.Y, min(r.Pixels.Y, maxPixels)))
	if f.evenSides {
		nearest = nearest.Add(image.Pt(nearest.X%2, nearest.Y%2))
	}
	var why string
	switch {
	case nearest == r.Pixels:
		return nil
	case r.Pixels.X < least.X || r.Pixels.Y < least.Y:
		why = fmt.Sprintf("is too small for %dx%d cells at scale %d", cells.X, cells.Y, scale)
	case r.Pixels.X > maxPixels || r.Pixels.Y > maxPixels:
		why = "is too large"
	default:
		why = "has an odd side, which an ." + f.name + " cannot"
	}
	return fmt.Errorf("pixels %dx%d %s; the nearest size that works is %dx%d", r.Pixels.X, r.Pixels.Y, why, nearest.X, nearest.Y)
}

// fitted fills in the scale, and then as many cells as its Pixels hold.
func (r Rendering) fitted() Rendering {
	if r.Pixels == (image.Point{}) {
		r.Scale = cmp.Or(r.Scale, 1)
		return r
	}
	given := image.Pt(r.Columns, r.Rows)
	wanted := cmp.Or(given, usualWindow)
	if r.Pixels.X <= r.Pixels.Y { // it is for a phone, where large text matters more than width
		wanted = cmp.Or(given, smallestWindow)
	}
	if r.Scale == 0 {
		fills := film.PixelsOf(wanted, 1)
		r.Scale = max(1, min(r.Pixels.X/fills.X, r.Pixels.Y/fills.Y, film.MaxScale))
	}
	if given == (image.Point{}) {
		cells := film.CellsIn(r.Pixels, r.Scale)
		r.Columns = max(view.MinWidth, min(cells.X, maxRenderColumns))
		r.Rows = max(view.MinHeight, min(cells.Y, maxRenderRows))
	}
	return r
}
