package film

import (
	"bytes"
	"image"
	"image/color"
	"testing"

	"github.com/isotick/isotick/tui/internal/canvas"
)

func TestColoursAreThoseOfTheStandardsColourBars(t *testing.T) {
	for c, want := range map[color.RGBA][3]byte{
		{}:                       {16, 128, 128},
		{R: 255, G: 255, B: 255}: {235, 128, 128},
		{R: 255}:                 {63, 102, 240},
		{G: 255}:                 {173, 42, 26},
		{B: 255}:                 {32, 240, 118},
	} {
		luma, cb, cr := bt709(c)
		got := [3]byte{toByte(luma), toByte(cb), toByte(cr)}
		if got != want {
			t.Errorf("%v is %v, want %v", c, got, want)
		}
	}
}

func TestConvertingTheChangedCellsIsConvertingAll(t *testing.T) {
	for scale := 1; scale <= MaxScale; scale++ {
		c, err := newCamera(Style{Theme: Themes[0], Scale: scale})
		if err != nil {
			t.Fatal(err)
		}
		var before, after canvas.Canvas
		after.Clear(6, 2)
		img := c.newImage(c.frameUp(&after))
		frame := newYUV(img)
		for x := range 6 {
			after.Text(x, x%2, "▀@", canvas.Style{Fg: canvas.Color(40 * x), Bg: 21})
			for _, area := range c.paint(img, &before, &after) {
				frame.convert(img, area)
			}
			before.Copy(&after)
		}
		whole := c.newImage(c.frameUp(&after))
		c.paint(whole, &canvas.Canvas{}, &after)
		if !bytes.Equal(frame.planes, newYUV(whole).planes) {
			t.Errorf("they differ at scale %d", scale)
		}
	}
}

func TestShapesAreSolidAndJoinUp(t *testing.T) {
	for scale := 1; scale <= MaxScale; scale++ {
		for _, r := range "_─▄█" {
			mask := image.NewAlpha(image.Rect(0, 0, cellWidth*scale, cellHeight*scale))
			drawShape(mask, r, false, scale)
			fullRow := bytes.Repeat([]byte{opaque}, cellWidth*scale)
			if !bytes.Contains(mask.Pix, fullRow) || bytes.Count(mask.Pix, []byte{opaque})%len(fullRow) != 0 {
				t.Errorf("%c at scale %d does not span its cell", r, scale)
			}
		}
	}
}
