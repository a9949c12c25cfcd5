package server

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	"github.com/gliderlabs/ssh"
	gossh "golang.org/x/crypto/ssh"

	"github.com/isotick/isotick/tui"
)

// lookVariables are all that is kept of a visitor's environment.
var lookVariables = []string{"COLORTERM", "NO_COLOR", "LC_ALL", "LC_CTYPE", "LANG"}

// visit is one session. It answers requests itself, because gliderlabs' handler
// agrees to agent forwarding and stores any amount of environment.
type visit struct {
	*server
	log     *slog.Logger
	conn    *connection
	channel gossh.Channel
	tty     *remoteTty // nil until a pty is asked for
	env     map[string]string
	started bool
}

func (s *server) session(_ *ssh.Server, peer *gossh.ServerConn, opening gossh.NewChannel, sshCtx ssh.Context) {
	conn, ok := sshCtx.Value(connectionKey{}).(*connection)
	if !ok || !conn.claim() {
		_ = opening.Reject(gossh.Prohibited, "one session a connection")
		return
	}
	defer conn.session.Done()
	channel, requests, err := opening.Accept()
	if err != nil {
		return
	}
	v := &visit{
		server: s, conn: conn, channel: channel, env: map[string]string{},
		log: s.Log.With("from", peer.RemoteAddr().String(), "user", fmt.Sprintf("%.64s", peer.User())),
	}

	ctx, leave := context.WithCancel(s.ctx)
	var demo sync.WaitGroup
	for request := range requests {
		wasStarted := v.started
		// A failed reply means that the channel is closing, which ends the loop.
		if _ = request.Reply(v.grant(request), nil); v.started && !wasStarted {
			demo.Go(func() { v.finish(v.play(ctx)) })
		}
	}
	leave()
	conn.closeIn(goodbyeTime)
	demo.Wait()
}

// grant reports whether a request is accepted.
func (v *visit) grant(request *gossh.Request) bool {
	switch kind := request.Type; {
	case kind == "window-change" && v.tty != nil:
		var size struct{ Columns, Rows, Width, Height uint32 }
		if gossh.Unmarshal(request.Payload, &size) == nil {
			v.tty.resize(size.Columns, size.Rows)
			return true
		}
	case v.started:
	case kind == "pty-req" && v.tty == nil:
		return v.grantPty(request.Payload)
	case kind == "env":
		var variable struct{ Name, Value string }
		if gossh.Unmarshal(request.Payload, &variable) == nil && slices.Contains(lookVariables, variable.Name) {
			v.env[variable.Name] = variable.Value
			return true
		}
	case kind == "shell":
		v.started = true
		return true
	case kind == "exec" || kind == "subsystem":
		v.log.Info("refused", "request", kind)
		_, _ = fmt.Fprint(v.channel.Stderr(), "isotick: this server only shows the demo; connect without a command.\r\n")
		// OpenSSH exits on the refusal, without printing what came along with it.
		time.Sleep(50 * time.Millisecond)
	}
	return false
}

func (v *visit) grantPty(payload []byte) bool {
	var pty struct {
		Term                         string
		Columns, Rows, Width, Height uint32
		Modes                        string
	}
	if gossh.Unmarshal(payload, &pty) != nil {
		return false
	}
	if pty.Columns == 0 || pty.Rows == 0 { // the client does not know
		pty.Columns, pty.Rows = 80, 24
	}
	v.env["TERM"] = fmt.Sprintf("%.64s", pty.Term)
	v.tty = &remoteTty{channel: v.channel, conn: v.conn}
	v.tty.resize(pty.Columns, pty.Rows)
	return true
}

var errIdle = errors.New("idle")

// play runs the demo, and returns a parting line, if any, and an exit status.
func (v *visit) play(ctx context.Context) (line string, status uint32) {
	if v.tty == nil || v.env["TERM"] == "dumb" {
		return "the demo needs a terminal; please connect from one, with ssh -t.", 1
	}
	if !take(v.visitors) {
		return fmt.Sprintf("sorry, all %d places are taken; please try again soon.", v.MaxVisitors), 1
	}
	defer func() { <-v.visitors }()
	v.conn.play()
	v.log.Info("arrived", "term", v.env["TERM"], "visitors", len(v.visitors))

	ctx, end := context.WithCancelCause(ctx)
	defer end(nil)
	idle := time.AfterFunc(v.IdleTime, func() { end(errIdle) })
	defer idle.Stop()

	switch err := v.runDemo(ctx, func() { idle.Reset(v.IdleTime) }); {
	case err != nil:
		v.log.Error("demo failed", "error", err)
		return "sorry, the demo failed.", 1
	case errors.Is(context.Cause(ctx), errIdle):
		return fmt.Sprintf("no key for %v, so your place goes to someone else. Come again!", v.IdleTime), 0
	case v.ctx.Err() != nil:
		return "the server is shutting down. Thanks for visiting!", 0
	}
	return "", 0
}

// runDemo keeps one visitor's panic from ending everyone's demo.
func (v *visit) runDemo(ctx context.Context, onKey func()) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	opts := v.Demo
	opts.OnKey, opts.Record, opts.Settings.Clock = onKey, nil, newBudgetClock()
	return tui.Run(ctx, &tui.Terminal{Tty: v.tty, Getenv: v.getenv}, opts)
}

// getenv assumes UTF-8 of the many clients that pass on no locale.
func (v *visit) getenv(name string) string {
	if name == "LANG" && v.env[name] == "" {
		return "C.UTF-8"
	}
	return v.env[name]
}

// finish ignores errors: each means that the visitor has already gone.
func (v *visit) finish(line string, status uint32) {
	v.log.Info("left", "told", line)
	v.conn.closeIn(goodbyeTime)
	if line != "" {
		_, _ = fmt.Fprintf(v.channel, "isotick: %s\r\n", line)
	}
	_, _ = v.channel.SendRequest("exit-status", false, gossh.Marshal(struct{ Status uint32 }{status}))
	_ = v.channel.Close()
}
