package server

import (
	"strings"
	"testing"

	gossh "golang.org/x/crypto/ssh"

	"github.com/isotick/isotick/tui"
	"github.com/isotick/isotick/tui/server"
)

// visitOn starts a demo on a connection that is already open.
func (h *house) visitOn(client *gossh.Client) *guest {
	h.t.Helper()
	g := h.sessionOn(client)
	check(h.t, g.RequestPty("xterm", 24, 80, nil))
	check(h.t, g.Shell())
	return g
}

func TestEachChannelOnAConnectionIsAVisitor(t *testing.T) {
	h := open(t, server.Config{MaxVisitors: 2})
	ann := h.visit("xterm", 80, 24)
	bob := h.visitOn(ann.client)
	ann.press("1")
	bob.press("2")
	ann.AwaitText(t, "fixed  FPS")
	bob.AwaitText(t, "variable  FPS")
	h.visitOn(ann.client).AwaitText(t, "all 2 places are taken")

	ann.press("q")
	check(t, ann.Wait())
	bob.press("6")
	bob.AwaitText(t, "smooth  FPS")
	bob.press("q")
	check(t, bob.Wait())
	h.visitOn(ann.client).AwaitText(t, "FPS")
}

func TestAStalledChannelIsClosedWithoutCuttingItsNeighbour(t *testing.T) {
	t.Parallel()
	h := open(t, server.Config{Demo: tui.Options{NoPacing: true}})
	client, received := h.dialCounting()
	stalled, _ := h.stall(client, received)
	calm := h.visitOn(client)
	calm.AwaitText(t, "FPS")

	stalled.press("q")
	check(t, stalled.Wait())
	calm.press("6")
	calm.AwaitText(t, "smooth  FPS")
}

func TestAZeroInAWindowChangeIsIgnored(t *testing.T) {
	g := open(t, server.Config{}).visit("xterm", 80, 24)
	g.AwaitText(t, "FPS")
	check(t, g.WindowChange(0, 0))
	check(t, g.WindowChange(0, 40))
	g.AwaitText(t, "40x24, needs")
	check(t, g.WindowChange(10, 0))
	g.AwaitText(t, "40x10, needs")

	check(t, g.WindowChange(30, 100))
	check(t, g.WindowChange(0, 0))
	g.press("2")
	g.AwaitText(t, "variable  FPS")
	g.Await(t, "30 rows", func() bool { return strings.Count(g.Text(), "\n") == 29 })
}
