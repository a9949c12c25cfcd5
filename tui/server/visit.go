package server

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"time"

	gossh "golang.org/x/crypto/ssh"

	"github.com/isotick/isotick/tui"
	"github.com/isotick/isotick/tui/server/internal/class"
)

var errIdle = errors.New("idle")

// play runs the demo, and returns a parting line, if any, and an exit status.
func (v *visit) play(ctx context.Context) (line string, status uint32) {
	if v.tty == nil || v.env["TERM"] == "dumb" {
		return "the demo needs a terminal; please connect from one, with ssh -t.", 1
	}
	admitted := v.visitors.take()
	if !admitted && v.MaxVisitors == 1 {
		return "sorry, the only place is taken; please try again soon.", 1
	}
	if !admitted {
		return fmt.Sprintf("sorry, all %d places are taken; please try again soon.", v.MaxVisitors), 1
	}
	defer v.visitors.release()
	v.conn.addVisitor()
	defer v.conn.removeVisitor()
	v.log.Info("arrived", "term", v.env["TERM"], "visitors", len(v.visitors))

	ctx, end := context.WithCancelCause(ctx)
	defer end(nil)
	idle := time.AfterFunc(v.IdleTime, func() { end(errIdle) })
	defer idle.Stop()

	err := v.runDemo(ctx, func(following bool) {
		idle.Stop()
		if !following { // someone who watches a presenter needs no keys
			idle.Reset(v.IdleTime)
		}
	})
	switch {
	case err != nil:
		v.log.Error("demo failed", "error", err)
		return "sorry, the demo failed.", 1
	case errors.Is(context.Cause(ctx), errIdle):
		return fmt.Sprintf("no key for %v, so your place goes to someone else. Come again!", v.IdleTime), 0
	case errors.Is(context.Cause(v.ctx), errClassOver):
		return "the presenter has ended the class. Thanks for visiting!", 0
	case v.ctx.Err() != nil:
		return "the server is shutting down. Thanks for visiting!", 0
	}
	return "", 0
}

// runDemo keeps one visitor's panic from ending everyone's demo.
func (v *visit) runDemo(ctx context.Context, onActive func(following bool)) (err error) {
	defer func() {
		cause := recover()
		if cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	visitor := &class.Visitor{Budget: v.budget, Class: v.class, OnActive: onActive}
	return visitor.Run(ctx, v.Demo.On(&tui.Terminal{Tty: v.tty, Getenv: v.getenv}))
}

// getenv assumes UTF-8 of the many clients that pass on no locale.
func (v *visit) getenv(name string) string {
	if name == "LANG" && v.env[name] == "" {
		return "C.UTF-8"
	}
	return v.env[name]
}

// finish closes the channel, and leaves the connection to its other sessions. It
// ignores errors: each means that the visitor has already gone.
func (v *visit) finish(line string, status uint32) {
	v.log.Info("left", "told", line, "work", v.budget.Spent().Round(time.Millisecond))
	giveUp := time.AfterFunc(goodbyeTime, v.closeChannel)
	defer giveUp.Stop()
	if line != "" {
		var out io.Writer = v.channel
		if v.tty != nil {
			out = v.tty // a write of the demo's may still be stuck there
		}
		fmt.Fprintf(out, "isotick: %s\r\n", line)
	}
	_, _ = v.channel.SendRequest("exit-status", false, gossh.Marshal(struct{ Status uint32 }{status}))
	v.closeChannel()
}

func (v *visit) closeChannel() { _ = v.channel.Close() }
