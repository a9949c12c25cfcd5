package film

import (
	"bufio"
	"bytes"
	"compress/lzw"
	"math"
	"math/bits"
	"slices"
	"time"
)

const hundredth = 10 * time.Millisecond

// gifEncoder writes a GIF frame by frame. The standard library's wants every frame
// in memory first.
type gifEncoder struct {
	out    *bufio.Writer // keeps its first error for Flush
	lzw    lzw.Writer
	packed bytes.Buffer
}

func (e *gifEncoder) put(data ...byte) { _, _ = e.out.Write(data) }

func (e *gifEncoder) putNumbers(numbers ...int) {
	for _, n := range numbers {
		e.put(byte(n), byte(n>>8))
	}
}

func (e *gifEncoder) start(width, height int) {
	e.put([]byte("GIF89a")...)
	e.putNumbers(width, height)
	e.put(0x70, 0, 0)                                               // 8 bits a channel, no global palette
	e.put([]byte("\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00")...) // loop for ever
}

// frame lays p over the frames before it.
func (e *gifEncoder) frame(p *patch, delay time.Duration) {
	const longest = math.MaxUint16 * hundredth
	// Well short of the longest, so that what is left over is never too short.
	const part = longest / 5 * 4
	for delay > longest {
		e.frame(p, part)
		delay -= part
	}
	const keepAndTransparent = 0x05
	e.put(0x21, 0xf9, 4, keepAndTransparent)
	e.putNumbers(int(delay / hundredth))
	e.put(0, 0)

	const localPalette = 0x80
	depth := max(2, bits.Len(uint(len(p.palette)-1)))
	e.put(0x2c)
	e.putNumbers(p.area.Min.X, p.area.Min.Y, p.area.Dx(), p.area.Dy())
	e.put(localPalette | byte(depth-1))
	for i := range 1 << depth {
		r, g, b, _ := p.palette[min(i, len(p.palette)-1)].RGBA()
		e.put(byte(r>>8), byte(g>>8), byte(b>>8))
	}

	// Neither call can fail: the pixels fit the depth, and a buffer takes all.
	e.packed.Reset()
	e.lzw.Reset(&e.packed, lzw.LSB, depth)
	_, _ = e.lzw.Write(p.pixels)
	_ = e.lzw.Close()
	e.put(byte(depth))
	for chunk := range slices.Chunk(e.packed.Bytes(), 255) {
		e.put(byte(len(chunk)))
		e.put(chunk...)
	}
	e.put(0)
}

func (e *gifEncoder) end() error {
	e.put(0x3b)
	return e.out.Flush()
}
