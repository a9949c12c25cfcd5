package server

import (
	"context"
	"crypto/ed25519"
	"errors"
	"io"
	"net"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"go.uber.org/goleak"
	gossh "golang.org/x/crypto/ssh"

	"github.com/isotick/isotick/tui"
	"github.com/isotick/isotick/tui/e2e/termtest"
	"github.com/isotick/isotick/tui/server"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newKey(t *testing.T) gossh.Signer {
	t.Helper()
	_, private, err := ed25519.GenerateKey(nil)
	check(t, err)
	signer, err := gossh.NewSignerFromKey(private)
	check(t, err)
	return signer
}

// house is a server on loopback.
type house struct {
	t       *testing.T
	address string
	hostKey gossh.PublicKey
	stop    func()
}

func open(t *testing.T, cfg server.Config) *house {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	cfg.HostKey = newKey(t)
	cfg.Demo.Settings = tui.DefaultSettings()
	ctx, cancel := context.WithCancel(context.Background())
	done := make(chan struct{})
	go func() {
		defer close(done)
		err := server.Serve(ctx, listener, cfg)
		if err != nil {
			t.Error(err)
		}
	}()
	h := &house{t: t, address: listener.Addr().String(), hostKey: cfg.HostKey.PublicKey()}
	h.stop = func() {
		cancel()
		<-done
	}
	t.Cleanup(h.stop)
	return h
}

func (h *house) dial(auth ...gossh.AuthMethod) (*gossh.Client, error) {
	client, err := gossh.Dial("tcp", h.address, &gossh.ClientConfig{User: "guest", Auth: auth, HostKeyCallback: gossh.FixedHostKey(h.hostKey)})
	if err == nil {
		h.t.Cleanup(func() { _ = client.Close() })
	}
	return client, err
}

type guest struct {
	*termtest.Screen
	*gossh.Session
	client *gossh.Client
	keys   io.Writer
	deaf   atomic.Bool
	mu     sync.Mutex
}

func (h *house) session() *guest {
	h.t.Helper()
	client, err := h.dial()
	check(h.t, err)
	return h.sessionOn(client)
}

func (h *house) sessionOn(client *gossh.Client) *guest {
	h.t.Helper()
	g := &guest{client: client}
	var err error
	g.Session, err = client.NewSession()
	check(h.t, err)
	g.keys, err = g.StdinPipe()
	check(h.t, err)
	g.Screen = termtest.NewScreen(120, 40, func() {
		if !g.deaf.Load() {
			g.press(termtest.Reply)
		}
	})
	g.Stdout = g.Screen
	return g
}

// visit starts a demo, with variables given as NAME=value.
func (h *house) visit(term string, columns, rows int, env ...string) *guest {
	h.t.Helper()
	g := h.session()
	for _, variable := range env {
		name, value, _ := strings.Cut(variable, "=")
		check(h.t, g.Setenv(name, value))
	}
	check(h.t, g.RequestPty(term, rows, columns, nil))
	check(h.t, g.Shell())
	return g
}

// press shares one writer between keys and replies, as a terminal does.
func (g *guest) press(keys string) {
	g.mu.Lock()
	defer g.mu.Unlock()
	_, _ = io.WriteString(g.keys, keys)
}

// leaves waits for the session to end, and checks its status and last words.
func (g *guest) leaves(t *testing.T, status int, line string) {
	t.Helper()
	got := 0
	err := g.Wait()
	if err != nil {
		exit, ok := errors.AsType[*gossh.ExitError](err)
		if !ok {
			t.Fatal(err)
		}
		got = exit.ExitStatus()
	}
	_ = g.client.Close()
	if text := g.Text(); got != status || !g.Restored() || !strings.Contains(text, line) || strings.Contains(text, "\n") {
		t.Errorf("status %d, restored %v, and the screen %q; want %d and %q", got, g.Restored(), text, status, line)
	}
}

func TestEachVisitorHasADemoAndALookOfTheirOwn(t *testing.T) {
	t.Setenv("NO_COLOR", "1")
	t.Setenv("LC_ALL", "C")
	h := open(t, server.Config{})
	ann := h.visit("xterm-256color", 80, 24)
	bob := h.visit("xterm", 120, 40, "NO_COLOR=1", "LANG=C")
	ann.press("2ag")
	ann.AwaitText(t, "variable  FPS", "cursor 6,7,0", "▅")
	bob.AwaitText(t, "catchup  FPS", "cursor 7,7,0", ":::", "q quit")
	if lines := strings.Split(bob.Text(), "\n"); len(lines) != 40 || bob.Cell(1, 39).Style.Fg != nil || ann.Cell(1, 23).Style.Fg == nil {
		t.Errorf("wrong size or colours:\n%s", bob.Text())
	}

	check(t, ann.WindowChange(10, 40))
	ann.AwaitText(t, "40x10, needs")
	check(t, ann.WindowChange(30, 100))
	ann.AwaitText(t, "variable  FPS")
	ann.press("q")
	ann.leaves(t, 0, "")
}

func TestOnlyAuthorizedKeysGetIn(t *testing.T) {
	known := newKey(t)
	h := open(t, server.Config{AuthorizedKeys: []gossh.PublicKey{newKey(t).PublicKey(), known.PublicKey()}})
	for name, auth := range map[string][]gossh.AuthMethod{
		"no key": nil, "another key": {gossh.PublicKeys(newKey(t))}, "a password": {gossh.Password("guest")},
	} {
		_, err := h.dial(auth...)
		if err == nil {
			t.Errorf("%s got in", name)
		}
	}
	_, err := h.dial(gossh.PublicKeys(known))
	check(t, err)
}

func TestEverythingButTheDemoIsRefused(t *testing.T) {
	h := open(t, server.Config{})
	request := func(kind string) func(*guest) error {
		return func(g *guest) error {
			granted, _ := g.SendRequest(kind, true, nil)
			if granted {
				return nil
			}
			return errors.New("refused")
		}
	}
	for name, try := range map[string]func(*guest) error{
		"a command":        func(g *guest) error { return g.Start("true") },
		"file transfer":    func(g *guest) error { return g.RequestSubsystem("sftp") },
		"a variable":       func(g *guest) error { return g.Setenv("PATH", ".") },
		"agent forwarding": request("auth-agent-req@openssh.com"),
		"X11 forwarding":   request("x11-req"),
		"a broken pty":     request("pty-req"),
		"local forwarding": func(g *guest) error {
			_, err := g.client.Dial("tcp", h.address)
			return err
		},
		"remote forwarding": func(g *guest) error {
			_, err := g.client.Listen("tcp", "127.0.0.1:0")
			return err
		},
	} {
		if try(h.session()) == nil {
			t.Errorf("%s was granted", name)
		}
	}
}

func TestNoPtyAndAFullHouseGetOnePoliteLine(t *testing.T) {
	h := open(t, server.Config{MaxVisitors: 1})
	plain := h.session()
	check(t, plain.Shell())
	plain.leaves(t, 1, "needs a terminal")
	h.visit("dumb", 80, 24).leaves(t, 1, "needs a terminal")

	first := h.visit("xterm", 80, 24)
	first.AwaitText(t, "FPS")
	h.visit("xterm", 80, 24).leaves(t, 1, "the only place is taken")
	first.press("q")
	first.leaves(t, 0, "")
	h.visit("xterm", 80, 24).AwaitText(t, "FPS")
}

func TestAnIdleVisitorIsSentAway(t *testing.T) {
	open(t, server.Config{IdleTime: 100 * time.Millisecond}).visit("xterm", 80, 24).leaves(t, 0, "no key for 100ms")
}

func TestShutdownRestoresEveryTerminal(t *testing.T) {
	h := open(t, server.Config{})
	guests := []*guest{h.visit("xterm", 80, 24), h.visit("xterm", 80, 24)}
	guests[1].press("4llll")
	guests[0].AwaitText(t, "FPS")
	guests[1].AwaitText(t, "spiral of death")
	silent, err := net.Dial("tcp", h.address)
	check(t, err)
	defer silent.Close()

	go h.stop()
	for _, g := range guests {
		g.leaves(t, 0, "shutting down")
	}
}

// tally counts what arrives on a connection.
type tally struct {
	net.Conn
	received atomic.Int64
}

func (c *tally) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p)
	c.received.Add(int64(n))
	return n, err
}

// window is the client's, which the server's writes block on once it is full.
const window = 2 << 20

func (h *house) dialCounting() (*gossh.Client, *atomic.Int64) {
	h.t.Helper()
	raw, err := net.Dial("tcp", h.address)
	check(h.t, err)
	counted := &tally{Conn: raw}
	config := &gossh.ClientConfig{HostKeyCallback: gossh.FixedHostKey(h.hostKey)}
	conn, channels, requests, err := gossh.NewClientConn(counted, h.address, config)
	check(h.t, err)
	h.t.Cleanup(func() { _ = conn.Close() })
	return gossh.NewClient(conn, channels, requests), &counted.received
}

// stall starts a visitor who reads nothing, and fills their window.
func (h *house) stall(client *gossh.Client, received *atomic.Int64) (g *guest, unread io.Reader) {
	h.t.Helper()
	g = h.sessionOn(client)
	g.Stdout = nil
	unread, err := g.StdoutPipe()
	check(h.t, err)
	check(h.t, g.RequestPty("xterm-256color", 100, 320, nil))
	check(h.t, g.Shell())
	// One repaint at a time, so that a slow machine only takes longer.
	for received.Load() <= window {
		goal := min(received.Load()+1000, window)
		g.press("\x0c")
		g.Await(h.t, "more output", func() bool { return received.Load() > goal })
	}
	// What was counted includes SSH's own bytes, so there is some room left.
	for range 100 {
		g.press("\x0c")
		time.Sleep(20 * time.Millisecond)
	}
	return g, unread
}

func TestAVisitorWhoStopsReadingCannotHoldUpAShutdown(t *testing.T) {
	t.Parallel()
	h := open(t, server.Config{Demo: tui.Options{NoPacing: true}})
	_, unread := h.stall(h.dialCounting())
	h.stop()
	n, _ := io.Copy(io.Discard, unread)
	if n > window {
		t.Errorf("%d bytes arrived, so no write was blocked", n)
	}
}

func TestUnrulyVisitorsDisturbNobodyAndLeaveNothingBehind(t *testing.T) {
	h := open(t, server.Config{})
	calm := h.visit("xterm", 80, 24)
	calm.AwaitText(t, "FPS")
	before := goleak.IgnoreCurrent()

	unsized := h.visit("xterm", 0, 0)
	huge := h.visit("nonsense\x1b[2J", 1<<30, 1<<30)
	flooding := h.visit("xterm", 80, 24)
	deaf := h.visit("xterm", 80, 24)
	unsized.AwaitText(t, "q quit")
	check(t, unsized.WindowChange(0, 0))
	huge.AwaitText(t, "1 fixed")
	flooding.press("v1")
	flooding.AwaitText(t, "fixed  FPS")
	flooding.press(strings.Repeat("cr\x0c\x1b]", 4000)) // how long this lasts depends on the machine
	deaf.deaf.Store(true)

	calm.press("6")
	calm.AwaitText(t, "smooth  FPS")
	for _, g := range []*guest{unsized, huge, flooding, deaf} {
		_ = g.client.Close() // with no goodbye
	}
	calm.Await(t, "their goroutines to end", func() bool { return goleak.Find(before) == nil })
}
