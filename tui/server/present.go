package server

import (
	"cmp"
	"context"
	"errors"
	"net"
	"sync"

	gossh "golang.org/x/crypto/ssh"

	"github.com/isotick/isotick/tui/server/internal/class"
)

var errClassOver = errors.New("the presenter has quit")

// present runs the presenter's demo while visitors are accepted. The end of either
// ends both.
func (s *server) present(listener net.Listener) error {
	ctx, end := context.WithCancelCause(s.ctx)
	s.ctx = ctx
	invitation := cmp.Or(s.Invitation, "ssh ssh://"+listener.Addr().String())
	s.class = class.New(invitation, gossh.FingerprintSHA256(s.HostKey.PublicKey()))

	var acceptErr error
	var serving sync.WaitGroup
	serving.Go(func() { s.class.Relay(ctx) })
	serving.Go(func() {
		acceptErr = s.accept(listener, func() { end(nil) })
	})
	endClass := func() {
		end(errClassOver)
		serving.Wait()
	}
	defer endClass() // after a panic too, for the sake of the visitors' terminals

	presenter := class.Presenter{Class: s.class}
	err := presenter.Run(ctx, s.Demo.On(s.Presenter))
	endClass()
	return cmp.Or(err, acceptErr)
}
