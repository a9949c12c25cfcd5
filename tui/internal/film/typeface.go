package film

import (
	"cmp"
	"image"
	"slices"
	"unicode/utf8"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/gomonobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"

	"github.com/isotick/isotick/tui/internal/canvas"
)

// Go Mono at this size fills a cell exactly.
const (
	fontSize = 15
	baseline = 14
)

// opaque is a mask's value where ink covers the whole pixel.
const opaque = 0xff

type glyphKey struct {
	glyph rune
	bold  bool
}

// typeface draws each glyph once, as a mask the size of a cell.
type typeface struct {
	scale         int
	regular, bold font.Face
	masks         map[glyphKey]*image.Alpha
	missing       []string
}

func newTypeface(scale int) (*typeface, error) {
	regular, regularErr := newFace(gomono.TTF, scale)
	bold, boldErr := newFace(gomonobold.TTF, scale)
	t := &typeface{scale: scale, regular: regular, bold: bold, masks: map[glyphKey]*image.Alpha{}}
	return t, cmp.Or(regularErr, boldErr)
}

func newFace(file []byte, scale int) (font.Face, error) {
	parsed, err := opentype.Parse(file)
	if err != nil {
		return nil, err
	}
	return opentype.NewFace(parsed, &opentype.FaceOptions{Size: float64(fontSize * scale), DPI: 72, Hinting: font.HintingFull})
}

func (t *typeface) mask(picture *canvas.Canvas, cell canvas.Cell) *image.Alpha {
	key := glyphKey{cell.Glyph, cell.Attr&canvas.Bold != 0}
	mask, ok := t.masks[key]
	if !ok {
		text := norm.NFC.String(string(picture.AppendGlyph(nil, cell.Glyph)))
		mask = t.draw(text, key.bold)
		t.masks[key] = mask
	}
	return mask
}

func (t *typeface) draw(text string, bold bool) *image.Alpha {
	mask := image.NewAlpha(image.Rect(0, 0, cellWidth*t.scale, cellHeight*t.scale))
	if text == "" {
		return mask
	}
	r, size := utf8.DecodeRuneInString(text)
	single := size == len(text)
	if single && drawShape(mask, r, bold, t.scale) {
		return mask
	}

	face := t.regular
	if bold {
		face = t.bold
	}
	_, known := face.GlyphAdvance(r)
	if !known || !single {
		if !slices.Contains(t.missing, text) {
			t.missing = append(t.missing, text)
		}
		text = "□"
	}
	drawer := font.Drawer{Dst: mask, Src: image.Opaque, Face: face, Dot: fixed.P(0, baseline*t.scale)}
	drawer.DrawString(text)
	return mask
}
