package server

import (
	"context"
	"fmt"
	"log/slog"
	"slices"
	"sync"
	"time"

	"github.com/gliderlabs/ssh"
	gossh "golang.org/x/crypto/ssh"

	"github.com/isotick/isotick/tui/server/internal/budget"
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
	budget  *budget.Budget
}

// session serves one channel. Each is a visitor, even if they share a connection.
func (s *server) session(_ *ssh.Server, peer *gossh.ServerConn, opening gossh.NewChannel, sshCtx ssh.Context) {
	conn := sshCtx.Value(connectionKey{}).(*connection)
	opened := conn.openSession(s.connections)
	if !opened {
		_ = opening.Reject(gossh.ResourceShortage, "no room for another session")
		return
	}
	defer conn.closeSession(s.connections)
	channel, requests, err := opening.Accept()
	if err != nil {
		return
	}
	v := s.newVisit(conn, channel)
	v.log = s.Log.With("from", peer.RemoteAddr().String(), "user", fmt.Sprintf("%.64s", peer.User()))
	v.answer(requests)
}

func (s *server) newVisit(conn *connection, channel gossh.Channel) *visit {
	return &visit{
		server:  s,
		conn:    conn,
		channel: channel,
		env:     map[string]string{},
		budget:  budget.New(cpuShare, s.stopwatch),
	}
}

// answer handles requests until the channel closes, and runs the demo meanwhile.
func (v *visit) answer(requests <-chan *gossh.Request) {
	tooSlow := time.AfterFunc(handshakeTime, v.closeChannel)
	defer tooSlow.Stop()
	ctx, leave := context.WithCancel(v.ctx)
	var demo sync.WaitGroup
	for request := range requests {
		v.budget.Received(len(request.Payload))
		granted := v.grant(request)
		// A failed reply means that the channel is closing, which ends the loop.
		_ = request.Reply(granted, nil)
		if granted && request.Type == "shell" {
			tooSlow.Stop()
			demo.Go(func() {
				line, status := v.play(ctx)
				v.finish(line, status)
			})
		}
	}
	leave()
	demo.Wait()
}

// grant reports whether a request is accepted.
func (v *visit) grant(request *gossh.Request) bool {
	switch kind := request.Type; {
	case kind == "window-change" && v.tty != nil:
		return v.grantResize(request.Payload)
	case v.started: // nothing else can change now
	case kind == "pty-req" && v.tty == nil:
		return v.grantPty(request.Payload)
	case kind == "env":
		return v.grantVariable(request.Payload)
	case kind == "shell":
		v.started = true
		return true
	case kind == "exec" || kind == "subsystem":
		v.log.Info("refused", "request", kind)
		fmt.Fprint(v.channel.Stderr(), "isotick: this server only shows the demo; connect without a command.\r\n")
		// OpenSSH exits on the refusal, without printing what came along with it.
		time.Sleep(50 * time.Millisecond)
	}
	return false
}

func (v *visit) grantResize(payload []byte) bool {
	var size struct{ Columns, Rows, Width, Height uint32 }
	err := gossh.Unmarshal(payload, &size)
	if err != nil {
		return false
	}
	v.tty.resize(size.Columns, size.Rows)
	return true
}

func (v *visit) grantVariable(payload []byte) bool {
	var variable struct{ Name, Value string }
	err := gossh.Unmarshal(payload, &variable)
	if err != nil || !slices.Contains(lookVariables, variable.Name) {
		return false
	}
	v.env[variable.Name] = variable.Value
	return true
}

func (v *visit) grantPty(payload []byte) bool {
	var pty struct {
		Term                         string
		Columns, Rows, Width, Height uint32
		Modes                        string
	}
	err := gossh.Unmarshal(payload, &pty)
	if err != nil {
		return false
	}
	v.env["TERM"] = fmt.Sprintf("%.64s", pty.Term)
	v.tty = newRemoteTty(v.channel, v.budget)
	v.tty.resize(pty.Columns, pty.Rows)
	return true
}
