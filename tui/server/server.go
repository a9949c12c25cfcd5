// Package server gives each SSH visitor a demo of their own, or a presenter's to
// follow, and nothing else: no shell, command, file transfer or forwarding.
package server

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"net"
	"sync"
	"time"

	"github.com/gliderlabs/ssh"
	gossh "golang.org/x/crypto/ssh"

	"github.com/isotick/isotick/tui"
	"github.com/isotick/isotick/tui/server/internal/class"
)

// The defaults of a Config.
const (
	DefaultMaxVisitors = 100
	DefaultIdleTime    = 30 * time.Minute
)

// defaultClassSize is MaxVisitors with a presenter, since followers cost less.
const defaultClassSize = 250

// The limits that are not settings. docs/ssh.md lists them.
const (
	// handshakeTime is how long a connection or a session may go without a demo.
	// It is long enough to read a fingerprint and type "yes".
	handshakeTime = time.Minute
	// spareConnections may be shaking hands, or being told that the house is full.
	spareConnections = 100
	// goodbyeTime is what a visitor gets to take the last bytes.
	goodbyeTime = 2 * time.Second
	// shutdownTime is when a stopping server stops waiting for visitors. It
	// leaves a second of the promised ten for the log.
	shutdownTime = 9 * time.Second

	maxColumns = 320
	maxRows    = 100
	inputRate  = 32 << 10 // bytes a second
	cpuShare   = 0.05     // of one core
)

// Config says who may visit and what they get.
type Config struct {
	HostKey gossh.Signer
	// AuthorizedKeys are the only ones let in. If there are none, anyone is.
	AuthorizedKeys []gossh.PublicKey
	// MaxVisitors and IdleTime take their defaults if they are zero. With a
	// Presenter, that is 250 visitors.
	MaxVisitors int
	IdleTime    time.Duration
	// Demo is what each visitor starts with, or else the Presenter. Only a
	// Presenter's run is recorded.
	Demo tui.Options
	// Presenter, if set, shows a demo that visitors follow. Serve ends when it quits.
	Presenter *tui.Terminal
	// Invitation is the command that the Presenter's screen tells visitors to type.
	// By default it names the listener's address.
	Invitation string
	// Log is nil for no log. Visitors wait for its handler, so it should not block.
	Log *slog.Logger
}

type server struct {
	Config
	ctx         context.Context
	connections places           // those open, and each further session on one
	visitors    places           // the demos running
	class       *class.Class     // nil without a presenter
	stopwatch   func() time.Time // times the work done for visitors
}

// Serve accepts visitors until ctx ends. It then gives every visitor's terminal
// back as it was, closes the listener, and returns once they have all gone.
func Serve(ctx context.Context, listener net.Listener, cfg Config) error {
	if cfg.HostKey == nil {
		return errors.New("server: no HostKey")
	}
	if cfg.Presenter != nil {
		cfg.MaxVisitors = cmp.Or(cfg.MaxVisitors, defaultClassSize)
	}
	cfg.MaxVisitors = cmp.Or(cfg.MaxVisitors, DefaultMaxVisitors)
	cfg.IdleTime = cmp.Or(cfg.IdleTime, DefaultIdleTime)
	cfg.Log = cmp.Or(cfg.Log, slog.New(slog.DiscardHandler))
	s := &server{
		Config:      cfg,
		ctx:         ctx,
		connections: make(places, cfg.MaxVisitors+spareConnections),
		visitors:    make(places, cfg.MaxVisitors),
		stopwatch:   time.Now,
	}
	if cfg.Presenter != nil {
		return s.present(listener)
	}
	return s.accept(listener, func() {})
}

// accept calls onStop when it stops accepting, and then waits for those it let in.
func (s *server) accept(listener net.Listener, onStop func()) error {
	protocol := s.protocol()
	stopWatching := context.AfterFunc(s.ctx, func() { _ = listener.Close() })
	defer stopWatching()

	var open sync.WaitGroup
	defer s.Log.Info("stopped")
	defer open.Wait()
	defer onStop()
	s.Log.Info("listening", "address", listener.Addr(), "keys", len(s.AuthorizedKeys), "max_clients", s.MaxVisitors)
	for {
		raw, err := listener.Accept()
		switch {
		case err == nil:
			admitted := s.connections.take()
			if admitted {
				open.Go(func() { s.handle(protocol, raw) })
			} else {
				s.Log.Warn("too many connections", "from", raw.RemoteAddr())
				_ = raw.Close()
			}
		case s.ctx.Err() != nil:
			return nil
		case errors.Is(err, net.ErrClosed):
			return err
		default: // such as too many open files, which passes
			s.Log.Warn("cannot accept", "error", err)
			time.Sleep(100 * time.Millisecond)
		}
	}
}

type connectionKey struct{}

// protocol returns an SSH server that knows only sessions. Whatever has no
// handler, forwarding included, is refused.
func (s *server) protocol() *ssh.Server {
	protocol := &ssh.Server{
		Version:     "isotick",
		HostSigners: []ssh.Signer{s.HostKey},
		ConnCallback: func(ctx ssh.Context, c net.Conn) net.Conn {
			ctx.SetValue(connectionKey{}, c)
			return c
		},
		ConnectionFailedCallback: func(c net.Conn, err error) {
			s.Log.Info("handshake failed", "from", c.RemoteAddr(), "error", err)
		},
		ChannelHandlers: map[string]ssh.ChannelHandler{"session": s.session},
	}
	if len(s.AuthorizedKeys) > 0 {
		protocol.PublicKeyHandler = s.admits
	}
	return protocol
}

func (s *server) handle(protocol *ssh.Server, raw net.Conn) {
	defer s.connections.release()
	c := newConnection(raw)
	stopWatching := context.AfterFunc(s.ctx, c.shutDown)
	defer stopWatching()
	protocol.HandleConn(c)
	c.wait()
}
