package server

import (
	"io"
	"sync"

	"github.com/gdamore/tcell/v2"
	gossh "golang.org/x/crypto/ssh"

	"github.com/isotick/isotick/tui/server/internal/budget"
)

// remoteTty is a visitor's terminal. Their own ssh keeps it in raw mode.
type remoteTty struct {
	channel gossh.Channel
	budget  *budget.Budget // is charged for each read and write
	input   *io.PipeReader
	writing sync.Mutex // a channel takes one write at a time

	mu       sync.Mutex
	size     tcell.WindowSize
	onResize func()
}

// newRemoteTty starts with the size for a client that does not know its own.
func newRemoteTty(channel gossh.Channel, charged *budget.Budget) *remoteTty {
	return &remoteTty{channel: channel, budget: charged, size: tcell.WindowSize{Width: 80, Height: 24}}
}

// Start puts a pipe behind the channel, because a channel's Read cannot be woken.
// The goroutine ends with the channel.
func (t *remoteTty) Start() error {
	var pipe *io.PipeWriter
	t.input, pipe = io.Pipe()
	go func() {
		_, err := io.CopyBuffer(pipe, t.channel, make([]byte, 1024))
		pipe.CloseWithError(err)
	}()
	return nil
}

func (t *remoteTty) Read(p []byte) (int, error) {
	n, err := t.input.Read(p)
	t.budget.Received(n)
	return n, err
}

func (t *remoteTty) Write(p []byte) (int, error) {
	t.budget.Sent(len(p))
	t.writing.Lock()
	defer t.writing.Unlock()
	return t.channel.Write(p)
}

func (t *remoteTty) Drain() error { return t.input.Close() }

// Stop leaves a stuck write to end with the channel. Hanging up would end it
// sooner, but would cut off the connection's other visitors.
func (t *remoteTty) Stop() error { return nil }

func (t *remoteTty) Close() error { return t.channel.Close() }

func (t *remoteTty) NotifyResize(onResize func()) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.onResize = onResize
}

func (t *remoteTty) WindowSize() (tcell.WindowSize, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.size, nil
}

// resize ignores a dimension of zero, as RFC 4254 says to.
func (t *remoteTty) resize(columns, rows uint32) {
	if columns == 0 && rows == 0 {
		return
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	if columns > 0 {
		t.size.Width = int(min(columns, maxColumns))
	}
	if rows > 0 {
		t.size.Height = int(min(rows, maxRows))
	}
	if t.onResize != nil {
		t.onResize()
	}
}
