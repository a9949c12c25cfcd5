package film

import (
	"image"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/gomonobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"

	"github.com/isotick/isotick/tui/internal/canvas"
)

// Go Mono at size 15 fills these cells exactly.
const (
	fontSize   = 15
	cellWidth  = 9
	cellHeight = 18
	baseline   = 14
	// shades of ink keep letters smooth while a palette stays small.
	shades = 4
)

// mask is the shade of each pixel of a cell.
type mask [cellHeight][cellWidth]uint8

type glyphKey struct {
	glyph rune
	bold  bool
}

type typeface struct {
	faces   map[bool]font.Face // by boldness
	masks   map[glyphKey]*mask
	missing []string
}

func newTypeface() (*typeface, error) {
	t := &typeface{faces: map[bool]font.Face{}, masks: map[glyphKey]*mask{}}
	for bold, file := range map[bool][]byte{false: gomono.TTF, true: gomonobold.TTF} {
		parsed, err := opentype.Parse(file)
		if err != nil {
			return nil, err
		}
		if t.faces[bold], err = opentype.NewFace(parsed, &opentype.FaceOptions{Size: fontSize, DPI: 72, Hinting: font.HintingFull}); err != nil {
			return nil, err
		}
	}
	return t, nil
}

func (t *typeface) mask(picture *canvas.Canvas, cell canvas.Cell) *mask {
	key := glyphKey{cell.Glyph, cell.Attr&canvas.Bold != 0}
	m, ok := t.masks[key]
	if !ok {
		m = &mask{}
		t.draw(m, norm.NFC.String(string(picture.AppendGlyph(nil, cell.Glyph))), t.faces[key.bold])
		t.masks[key] = m
	}
	return m
}

func (t *typeface) draw(m *mask, text string, face font.Face) {
	r, size := utf8.DecodeRuneInString(text)
	if text == "" || drawShape(m, r) {
		return
	}
	if _, ok := face.GlyphAdvance(r); !ok || size < len(text) {
		if !slices.Contains(t.missing, text) {
			t.missing = append(t.missing, text)
		}
		text = "□"
	}
	cover := image.NewAlpha(image.Rect(0, 0, cellWidth, cellHeight))
	(&font.Drawer{Dst: cover, Src: image.Opaque, Face: face, Dot: fixed.P(0, baseline)}).DrawString(text)
	for i, alpha := range cover.Pix {
		// Rounded a little upwards, since light text on dark looks thin.
		m[i/cellWidth][i%cellWidth] = uint8(min(shades-1, (int(alpha)*(shades-1)+160)/255))
	}
}

// drawShape draws blocks and box lines by rule. The font lacks most of them, and
// its own leave seams between cells.
func drawShape(m *mask, r rune) bool {
	const midX, midY = cellWidth / 2, cellHeight / 2
	fill := func(when bool, left, top, right, bottom int) bool {
		for y := top; y < bottom && when; y++ {
			for x := left; x < right; x++ {
				m[y][x] = shades - 1
			}
		}
		return when
	}
	among := func(set string) bool { return strings.ContainsRune(set, r) }
	return slices.Contains([]bool{
		fill(r >= '▁' && r <= '█', 0, cellHeight-(int(r-'▁'+1)*cellHeight+4)/8, cellWidth, cellHeight),
		fill(r == '▀', 0, 0, cellWidth, midY),
		fill(among("─┐┘"), 0, midY, midX+1, midY+1),
		fill(among("─┌└"), midX, midY, cellWidth, midY+1),
		fill(among("│└┘"), midX, 0, midX+1, midY+1),
		fill(among("│┌┐"), midX, midY, midX+1, cellHeight),
	}, true)
}
