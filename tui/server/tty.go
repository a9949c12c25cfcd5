package server

import (
	"io"
	"sync"
	"sync/atomic"

	"github.com/gdamore/tcell/v2"
	gossh "golang.org/x/crypto/ssh"
)

// remoteTty is a visitor's terminal. Their own ssh keeps it in raw mode.
type remoteTty struct {
	channel gossh.Channel
	conn    *connection
	input   *io.PipeReader
	writing atomic.Bool

	mu       sync.Mutex
	size     tcell.WindowSize
	onResize func()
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

func (t *remoteTty) Read(p []byte) (int, error) { return t.input.Read(p) }

func (t *remoteTty) Write(p []byte) (int, error) {
	t.writing.Store(true)
	defer t.writing.Store(false)
	return t.channel.Write(p)
}

func (t *remoteTty) Drain() error { return t.input.Close() }

// Stop hangs up on a visitor who has stopped reading. Nothing else ends a write.
func (t *remoteTty) Stop() error {
	if t.writing.Load() {
		return t.Close()
	}
	return nil
}

func (t *remoteTty) Close() error { return t.conn.Close() }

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

func (t *remoteTty) resize(columns, rows uint32) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.size = tcell.WindowSize{Width: int(min(columns, maxColumns)), Height: int(min(rows, maxRows))}
	if t.onResize != nil {
		t.onResize()
	}
}
