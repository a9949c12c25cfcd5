package mapgrid

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"reflect"
	"strings"
	"testing"
)

var rampBounds = image.Rect(0, 0, 3, 1)

func greyRamp(picture draw.Image) draw.Image {
	for x, grey := range []uint8{10, 50, 100} {
		picture.Set(x, 0, color.Gray{Y: grey})
	}
	return picture
}

func encodePNG(t testing.TB, picture image.Image) []byte {
	t.Helper()
	var data bytes.Buffer
	if err := png.Encode(&data, picture); err != nil {
		t.Fatal(err)
	}
	return data.Bytes()
}

func TestGreyReadsTheSameInEveryColourType(t *testing.T) {
	palette := color.Palette{color.Gray{Y: 100}, color.Gray{Y: 50}, color.Gray{Y: 10}}
	for _, picture := range []draw.Image{
		image.NewGray(rampBounds), image.NewGray16(rampBounds), image.NewRGBA(rampBounds), image.NewPaletted(rampBounds, palette),
	} {
		m, note, err := Read("m.png", bytes.NewReader(encodePNG(t, greyRamp(picture))))
		if err != nil {
			t.Fatalf("%T: %v", picture, err)
		}
		if !reflect.DeepEqual(m.rows, [][]Tile{{0, 4, 9}}) || !strings.HasSuffix(note, "scaled to 0-9") {
			t.Errorf("%T reads as %v, with the note %q", picture, m.rows, note)
		}
	}
}

func TestATransparentPixelIsAHole(t *testing.T) {
	picture := greyRamp(image.NewNRGBA(rampBounds))
	picture.Set(0, 0, color.NRGBA{R: 255})
	if m := mustRead(t, string(encodePNG(t, picture))); !reflect.DeepEqual(m.rows, [][]Tile{{Hole, 0, 9}}) {
		t.Errorf("reads as %v", m.rows)
	}
}

func TestBadPNGsNameTheirCause(t *testing.T) {
	grey := encodePNG(t, greyRamp(image.NewGray(rampBounds)))
	coloured := greyRamp(image.NewRGBA(rampBounds))
	coloured.Set(1, 0, color.RGBA{R: 255, A: 255})

	// Only the header is changed, so decoding would give another error.
	huge := bytes.Clone(grey)
	binary.BigEndian.PutUint32(huge[16:], 60_000)
	binary.BigEndian.PutUint32(huge[20:], 30_000)
	binary.BigEndian.PutUint32(huge[29:], crc32.ChecksumIEEE(huge[12:29]))

	for want, data := range map[string][]byte{
		"m.txt: the PNG is 60000x30000; resize it":      huge,
		"m.txt: the PNG has colour, first at pixel 1,0": encodePNG(t, coloured),
		"m.txt: the PNG is damaged":                     grey[:len(grey)-20],
	} {
		if _, err := readString(string(data)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
