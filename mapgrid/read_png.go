package mapgrid

import (
	"bytes"
	"fmt"
	"image/color"
	"image/png"
	"io"
	"slices"
)

// maxPNGBytes is twice what the largest map takes with no compression.
const maxPNGBytes = 2 * 8 * MaxSide * MaxSide

// greyTolerance is 3 in 255, which a change of colour profile can leave between channels.
const greyTolerance = 3 * 0x101

func isPNG(start []byte) bool { return bytes.HasPrefix(start, []byte("\x89PNG\r\n\x1a\n")) }

// readPNG reads a height map: a pixel is a tile, and lighter is higher. Editors
// often save grey as RGB, so the pixels count, not the file's colour type.
func readPNG(r io.Reader) (*grid, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxPNGBytes+1))
	if err != nil {
		return nil, err
	}
	// A small file can claim a picture that would fill memory.
	config, err := png.DecodeConfig(bytes.NewReader(data))
	switch {
	case err != nil:
		return nil, fmt.Errorf("the PNG is damaged: %w", err)
	case config.Width > MaxSide || config.Height > MaxSide:
		return nil, fmt.Errorf("the PNG is %dx%d; resize it to at most %dx%d", config.Width, config.Height, MaxSide, MaxSide)
	case len(data) > maxPNGBytes:
		return nil, fmt.Errorf("the PNG is over %d MB; save it without its metadata", maxPNGBytes>>20)
	}
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("the PNG is damaged: %w", err)
	}

	// Heights are kept in the file's own range, which the note will quote.
	fullRange := config.ColorModel == color.Gray16Model || config.ColorModel == color.RGBA64Model || config.ColorModel == color.NRGBA64Model
	g := &grid{scaled: true}
	for y := range config.Height {
		row := make([]level, config.Width)
		for x := range row {
			pixel := color.NRGBA64Model.Convert(picture.At(x, y)).(color.NRGBA64)
			channels := []uint16{pixel.R, pixel.G, pixel.B}
			slices.Sort(channels)
			switch {
			case pixel.A < 1<<15:
				row[x] = holeLevel
			case channels[2]-channels[0] > greyTolerance:
				return nil, fmt.Errorf("the PNG has colour, first at pixel %d,%d; want a greyscale height map", x, y)
			case fullRange:
				row[x] = level(channels[1])
			default:
				row[x] = level(channels[1] >> 8)
			}
		}
		g.rows = append(g.rows, row)
	}
	return g, nil
}
