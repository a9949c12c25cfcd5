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
// in memory first. Most of the time goes on compressing, so a few frames do that at once.
type gifEncoder struct {
	out    *bufio.Writer // keeps its first error for Flush
	slots  [8]slot       // used in turn
	oldest int
}

// A slot compresses one frame after another in the same memory, which spares the garbage collector.
type slot struct {
	pixels  []uint8
	packer  lzw.Writer
	encoded chan []byte // nil if the slot is free
}

func appendNumbers(data []byte, numbers ...int) []byte {
	for _, n := range numbers {
		data = append(data, byte(n), byte(n>>8))
	}
	return data
}

func (e *gifEncoder) start(width, height int) {
	data := appendNumbers([]byte("GIF89a"), width, height)
	data = append(data, 0x70, 0, 0)                                       // 8 bits a channel, no global palette
	data = append(data, "\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"...) // loop for ever
	_, _ = e.out.Write(data)
}

// frame lays p over the frames before it. Its palette must not change afterwards.
func (e *gifEncoder) frame(p patch, delay time.Duration) {
	const longest = math.MaxUint16 * hundredth
	// Well short of the longest, so that what is left over is never too short.
	const part = longest / 5 * 4
	for delay > longest {
		e.frame(p, part)
		delay -= part
	}
	s := e.freeSlot()
	s.pixels = append(s.pixels[:0], p.pixels...)
	p.pixels = s.pixels
	s.encoded = make(chan []byte, 1)
	go func() { s.encoded <- encodeFrame(&p, delay, &s.packer) }()
}

// freeSlot waits for any frame in the oldest slot, and writes it.
func (e *gifEncoder) freeSlot() *slot {
	s := &e.slots[e.oldest]
	e.oldest = (e.oldest + 1) % len(e.slots)
	if s.encoded != nil {
		_, _ = e.out.Write(<-s.encoded)
		s.encoded = nil
	}
	return s
}

func encodeFrame(p *patch, delay time.Duration, packer *lzw.Writer) []byte {
	const keepAndTransparent = 0x05
	data := appendNumbers([]byte{0x21, 0xf9, 4, keepAndTransparent}, int(delay/hundredth), 0)

	const localPalette = 0x80
	depth := max(2, bits.Len(uint(len(p.palette)-1)))
	data = append(data, 0x2c)
	data = appendNumbers(data, p.area.Min.X, p.area.Min.Y, p.area.Dx(), p.area.Dy())
	data = append(data, localPalette|byte(depth-1))
	for i := range 1 << depth {
		r, g, b, _ := p.palette[min(i, len(p.palette)-1)].RGBA()
		data = append(data, byte(r>>8), byte(g>>8), byte(b>>8))
	}

	// Neither call can fail: the pixels fit the depth, and a buffer takes all.
	var packed bytes.Buffer
	packer.Reset(&packed, lzw.LSB, depth)
	_, _ = packer.Write(p.pixels)
	_ = packer.Close()
	data = append(data, byte(depth))
	for chunk := range slices.Chunk(packed.Bytes(), 255) {
		data = append(data, byte(len(chunk)))
		data = append(data, chunk...)
	}
	return append(data, 0)
}

func (e *gifEncoder) end() error {
	for range len(e.slots) {
		e.freeSlot()
	}
	_ = e.out.WriteByte(0x3b)
	return e.out.Flush()
}
