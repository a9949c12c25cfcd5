package screen

import (
	"io"

	"github.com/gdamore/tcell/v2"
)

// proxyTty is the terminal as tcell sees it. Its input has been filtered, its
// Write never blocks, and it has no size, so tcell keeps no cells and never
// redraws over our picture.
type proxyTty struct {
	start func() error

	input      *io.PipeWriter
	reader     *io.PipeReader
	inputEnded chan struct{} // closed once tcell has read to the end

	// tcell writes only in Init and Suspend, on the goroutine that calls them.
	output []byte
}

func newProxyTty(start func() error) *proxyTty {
	reader, writer := io.Pipe()
	return &proxyTty{start: start, input: writer, reader: reader, inputEnded: make(chan struct{})}
}

// endInput returns once tcell's reader has stopped.
func (p *proxyTty) endInput() {
	_ = p.input.Close() // never fails
	<-p.inputEnded
}

// takeOutput returns what tcell has written since the last call.
func (p *proxyTty) takeOutput() []byte {
	output := p.output
	p.output = nil
	return output
}

func (p *proxyTty) Read(buffer []byte) (int, error) {
	n, err := p.reader.Read(buffer)
	if err != nil {
		close(p.inputEnded)
	}
	return n, err
}

func (p *proxyTty) Write(data []byte) (int, error) {
	p.output = append(p.output, data...)
	return len(data), nil
}

func (p *proxyTty) Start() error { return p.start() }

// Stop leaves the real tty to releaseTty, which first sends what tcell wrote last.
func (p *proxyTty) Stop() error { return nil }

// Drain has no Read to wake, since endInput comes first.
func (p *proxyTty) Drain() error { return nil }

// Close leaves the real tty open for the next Start.
func (p *proxyTty) Close() error { return nil }

func (p *proxyTty) NotifyResize(func()) {}

func (p *proxyTty) WindowSize() (tcell.WindowSize, error) { return tcell.WindowSize{}, nil }
