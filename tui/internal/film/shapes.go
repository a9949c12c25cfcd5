package film

import (
	"image"
	"image/draw"
	"strings"
)

// drawShape draws blocks and straight lines by rule, and reports whether r is one.
// The font lacks most of them, and its own are blurred and leave seams between cells.
func drawShape(mask *image.Alpha, r rune, bold bool, scale int) bool {
	parts := blockParts(r, mask.Rect)
	for _, line := range lineParts(r, bold) {
		parts = append(parts, image.Rectangle{Min: line.Min.Mul(scale), Max: line.Max.Mul(scale)})
	}
	for _, part := range parts {
		draw.Draw(mask, part, image.Opaque, image.Point{}, draw.Src)
	}
	return len(parts) > 0
}

// blockParts returns what a block element fills of a cell.
func blockParts(r rune, cell image.Rectangle) []image.Rectangle {
	width := cell.Dx()
	height := cell.Dy()
	eighths := func(n rune, length int) int { return (int(n)*length + 4) / 8 }
	switch {
	case r >= '▁' && r <= '█':
		return []image.Rectangle{image.Rect(0, height-eighths(r-'▁'+1, height), width, height)}
	case r >= '▉' && r <= '▏':
		return []image.Rectangle{image.Rect(0, 0, eighths('▏'-r+1, width), height)}
	}
	midX := eighths(4, width)
	midY := eighths(4, height)
	return partsOf(r, []part{
		{"▀▘▙▚▛▜", image.Rect(0, 0, midX, midY)},
		{"▀▐▝▛▜▞▟", image.Rect(midX, 0, width, midY)},
		{"▖▙▛▞▟", image.Rect(0, midY, midX, height)},
		{"▐▗▙▚▜▟", image.Rect(midX, midY, width, height)},
	})
}

// lineParts returns the strokes of a line, at scale 1.
func lineParts(r rune, bold bool) []image.Rectangle {
	const midX, midY = cellWidth / 2, cellHeight / 2
	weight := 1
	if bold {
		weight = 2
	}
	return partsOf(r, []part{
		{"─┐┘┤┬┴┼", image.Rect(0, midY, midX+1, midY+1)},
		{"─┌└├┬┴┼", image.Rect(midX, midY, cellWidth, midY+1)},
		{"│└┘├┤┴┼", image.Rect(midX, 0, midX+1, midY+1)},
		{"│┌┐├┤┬┼", image.Rect(midX, midY, midX+1, cellHeight)},
		{"|", image.Rect(midX, 1, midX+weight, cellHeight-1)},
		{"_", image.Rect(0, baseline+1, cellWidth, baseline+1+weight)},
		{"-", image.Rect(1, midY, cellWidth-1, midY+weight)},
	})
}

// part is a rectangle, and the glyphs that have it.
type part struct {
	glyphs string
	area   image.Rectangle
}

func partsOf(r rune, all []part) []image.Rectangle {
	var areas []image.Rectangle
	for _, p := range all {
		if strings.ContainsRune(p.glyphs, r) {
			areas = append(areas, p.area)
		}
	}
	return areas
}
