package film

import (
	"image"
	"image/color"
)

// yuv is a frame as H.264 takes it: a plane of luma, then two of chroma at half
// the width and height, by BT.709 in its limited range. Converting only the cells
// that change, here, is several times as fast as having ffmpeg convert every frame.
type yuv struct {
	width        int
	planes       []byte
	luma, cb, cr []byte
}

// newYUV converts a whole image, whose sides must be even.
func newYUV(img *image.RGBA) *yuv {
	pixels := img.Rect.Dx() * img.Rect.Dy()
	f := &yuv{width: img.Rect.Dx(), planes: make([]byte, pixels*3/2)}
	f.luma = f.planes[:pixels]
	f.cb = f.planes[pixels:][:pixels/4]
	f.cr = f.planes[pixels+pixels/4:]
	f.convert(img, img.Rect)
	return f
}

// convert brings every block of two pixels by two that area touches up to date.
func (f *yuv) convert(img *image.RGBA, area image.Rectangle) {
	for top := area.Min.Y &^ 1; top < area.Max.Y; top += 2 {
		for left := area.Min.X &^ 1; left < area.Max.X; left += 2 {
			f.convertBlock(img, left, top)
		}
	}
}

func (f *yuv) convertBlock(img *image.RGBA, left, top int) {
	var sumCb, sumCr int
	for y := top; y < top+2; y++ {
		for x := left; x < left+2; x++ {
			luma, cb, cr := bt709(img.RGBAAt(x, y))
			f.luma[y*f.width+x] = toByte(luma)
			sumCb += cb
			sumCr += cr
		}
	}
	block := top/2*(f.width/2) + left/2
	f.cb[block] = toByte(sumCb / 4)
	f.cr[block] = toByte(sumCr / 4)
}

// bt709 works in 65536ths, since floating point could differ between machines.
func bt709(c color.RGBA) (luma, cb, cr int) {
	r, g, b := int(c.R), int(c.G), int(c.B)
	luma = 16<<16 + 11966*r + 40254*g + 4064*b
	cb = 128<<16 - 6596*r - 22188*g + 28784*b
	cr = 128<<16 + 28784*r - 26145*g - 2639*b
	return luma, cb, cr
}

func toByte(fixed int) byte { return byte((fixed + 1<<15) >> 16) }
