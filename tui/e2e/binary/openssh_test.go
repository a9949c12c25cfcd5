//go:build unix

package binary

import (
	"fmt"
	"io"
	"net"
	"os"
	"os/user"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/isotick/isotick/tui/e2e/termtest"
)

// remote is a server on loopback, and what a user types to get the demo from it.
type remote struct {
	*termtest.Session
	address string
	ssh     []string
}

func newKeyFile(t testing.TB) string {
	path := filepath.Join(t.TempDir(), "key")
	check(t, command(t, "ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", path).Run())
	return path
}

func startServe(t testing.TB, args ...string) remote {
	t.Helper()
	s := termtest.Start(t, command(t, binary, append([]string{"serve", "--listen", "127.0.0.1:0"}, args...)...))
	s.AwaitText(t, "SHA256:", " localhost")
	port := regexp.MustCompile(`ssh -p (\d+) localhost`).FindStringSubmatch(s.Text())[1]
	return remote{s, "127.0.0.1:" + port, []string{"127.0.0.1"}}
}

// startSSHD runs OpenSSH's server with keys and a configuration of its own.
func startSSHD(t testing.TB, args ...string) remote {
	t.Helper()
	if _, err := os.Stat("/run/sshd"); err != nil && os.Geteuid() == 0 {
		t.Skip("sshd needs /run/sshd when it runs as root")
	}
	me, err := user.Current()
	check(t, err)
	address := freeAddress(t)
	key := newKeyFile(t)
	config := write(t, "sshd_config", fmt.Sprintf(
		"ListenAddress %s\nHostKey %s\nAuthorizedKeysFile %s.pub\nPidFile none\nStrictModes no\nPasswordAuthentication no\nKbdInteractiveAuthentication no\n",
		address, newKeyFile(t), key))
	s := termtest.Start(t, command(t, "/usr/sbin/sshd", "-D", "-e", "-f", config))
	s.AwaitText(t, "Server listening")
	demo := "env LC_ALL=C.UTF-8 " + binary + " " + strings.Join(args, " ")
	return remote{s, address, []string{"-i", key, me.Username + "@127.0.0.1", demo}}
}

// connect runs OpenSSH's client, with none of the user's configuration or keys.
func (r remote) connect(t testing.TB, address string, options ...string) *termtest.Session {
	t.Helper()
	_, port, _ := net.SplitHostPort(address)
	options = append(options, "-t", "-F", "none", "-p", port, "-o", "BatchMode=yes", "-o", "IdentitiesOnly=yes", "-o", "IdentityAgent=none",
		"-o", "IdentityFile=none", "-o", "StrictHostKeyChecking=no", "-o", "UserKnownHostsFile=/dev/null", "-o", "LogLevel=ERROR")
	return termtest.Start(t, command(t, "ssh", append(options, r.ssh...)...))
}

// throttle returns the address of a proxy to r with a 100 ms round trip. Like a
// real link, it queues deeply rather than pushing back.
func (r remote) throttle(t testing.TB, bitRate int) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	go func() {
		near, err := listener.Accept()
		if err != nil {
			return
		}
		far, err := net.Dial("tcp", r.address)
		if err != nil {
			_ = near.Close()
			return
		}
		go relay(far, near, bitRate)
		relay(near, far, bitRate)
	}()
	return listener.Addr().String()
}

func relay(to io.WriteCloser, from io.Reader, bitRate int) {
	type packet struct {
		data []byte
		due  time.Time
	}
	queue := make(chan packet, 1<<16)
	go func() {
		defer close(queue)
		for busyUntil := time.Now(); ; {
			data := make([]byte, 1400)
			n, err := from.Read(data)
			if err != nil {
				return
			}
			busyUntil = time.Now().Add(max(0, time.Until(busyUntil)) + time.Duration(n)*8*time.Second/time.Duration(bitRate))
			queue <- packet{data[:n], busyUntil.Add(50 * time.Millisecond)}
		}
	}()
	for p := range queue {
		time.Sleep(time.Until(p.due))
		_, _ = to.Write(p.data) // the reader sees the same end
	}
	_ = to.Close()
}

var sshServers = []struct {
	name  string
	start func(testing.TB, ...string) remote
}{{"sshd", startSSHD}, {"serve", startServe}}

func TestOverOpenSSHOnASlowLink(t *testing.T) {
	t.Parallel()
	for _, server := range sshServers {
		t.Run(server.name, func(t *testing.T) {
			t.Parallel()
			r := server.start(t, "--versus", "fixed", "--vsync=false")
			s := r.connect(t, r.throttle(t, 48_000))
			s.AwaitText(t, "shown/s, rtt")
			s.Send("6")
			s.AwaitText(t, "smooth  FPS")
			s.Send("q")
			if s.Exit() != 0 {
				t.Errorf("status %d", s.Exit())
			}
			s.AwaitRestored()
			if strings.Contains(s.Text(), "0n") {
				t.Errorf("a reply was left over:\n%s", s.Text())
			}
		})
	}
}

func TestControlMasterCarriesSeveralVisitors(t *testing.T) {
	t.Parallel()
	folder, err := os.MkdirTemp("", "") //nolint:usetesting // a socket's path must be short
	check(t, err)
	defer os.RemoveAll(folder)
	socket := filepath.Join(folder, "s")
	r := startServe(t)
	master := r.connect(t, r.address, "-M", "-S", socket)
	master.AwaitText(t, "FPS")
	// With this proxy, a client that is refused by the master cannot connect by itself.
	second := r.connect(t, r.address, "-S", socket, "-o", "ProxyCommand=false")
	second.AwaitText(t, "FPS")

	master.Send("q")
	master.Await(t, "the first visitor's screen to be restored", master.Restored)
	second.Send("2")
	second.AwaitText(t, "variable  FPS")
	second.Send("q")
	if second.Exit() != 0 || master.Exit() != 0 {
		t.Errorf("statuses %d and %d", master.Exit(), second.Exit())
	}
	second.AwaitRestored()
}

func TestServeChecksKeysAndEndsCleanlyOnSIGTERM(t *testing.T) {
	t.Parallel()
	key := newKeyFile(t)
	r := startServe(t, "--authorized-keys", key+".pub")
	stranger := r.connect(t, r.address, "-i", newKeyFile(t))
	stranger.AwaitText(t, "Permission denied")

	s := r.connect(t, r.address, "-i", key)
	s.AwaitText(t, "t tour")
	s.Send("t")
	s.AwaitText(t, "n next", "Esc take over")
	check(t, r.Cmd.Process.Signal(syscall.SIGTERM))
	s.AwaitText(t, "shutting down")
	s.AwaitRestored()
	if s.Exit() != 0 || r.Exit() != 0 {
		t.Errorf("the client's status is %d and the server's %d", s.Exit(), r.Exit())
	}
}
