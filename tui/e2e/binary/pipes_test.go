//go:build unix

package binary

import (
	"errors"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"github.com/isotick/isotick/tui/e2e/termtest"
)

// badPipes each return the writing end of a pipe that takes no more.
var badPipes = map[string]func(*testing.T) *os.File{
	"closed": func(t *testing.T) *os.File {
		reader, writer := newPipe(t)
		check(t, reader.Close())
		return writer
	},
	"full": func(t *testing.T) *os.File {
		_, writer := newPipe(t)
		fd := int(writer.Fd())
		check(t, syscall.SetNonblock(fd, true))
		var err error
		for err == nil {
			_, err = syscall.Write(fd, []byte{0})
		}
		if !errors.Is(err, syscall.EAGAIN) {
			t.Fatal(err)
		}
		check(t, syscall.SetNonblock(fd, false))
		return writer
	},
}

func newPipe(t *testing.T) (reader, writer *os.File) {
	reader, writer, err := os.Pipe()
	check(t, err)
	t.Cleanup(func() {
		_ = reader.Close()
		_ = writer.Close()
	})
	return reader, writer
}

// launch starts cmd, and returns a function that waits for its exit status.
func launch(t *testing.T, cmd *exec.Cmd) (exit func() int) {
	check(t, cmd.Start())
	exited := make(chan struct{})
	go func() {
		_ = cmd.Wait() // the status says how it went
		close(exited)
	}()
	t.Cleanup(func() {
		_ = cmd.Process.Kill()
		<-exited
	})
	return func() int {
		t.Helper()
		select {
		case <-exited:
		case <-time.After(termtest.Patience):
			t.Fatalf("%v did not end", cmd.Args)
		}
		return cmd.ProcessState.ExitCode()
	}
}

// freeAddress is for a server that cannot say which port it chose.
func freeAddress(t testing.TB) string {
	probe, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	check(t, probe.Close())
	return probe.Addr().String()
}

// visit waits for a server to listen, and gets the demo from it.
func visit(t *testing.T, address string) *termtest.Session {
	t.Helper()
	termtest.NewScreen(1, 1, nil).Await(t, "the server to listen", func() bool {
		conn, err := net.Dial("tcp", address)
		if err == nil {
			_ = conn.Close()
		}
		return err == nil
	})
	s := remote{ssh: []string{"127.0.0.1"}}.connect(t, address)
	s.AwaitText(t, "FPS")
	return s
}

func TestServeNeedsNobodyToReadItsOutput(t *testing.T) {
	t.Parallel()
	for name, newBadPipe := range badPipes {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			address := freeAddress(t)
			cmd := command(t, binary, "serve", "--listen", address)
			cmd.Stdout = newBadPipe(t)
			cmd.Stderr = newBadPipe(t)
			exit := launch(t, cmd)
			s := visit(t, address)

			check(t, cmd.Process.Signal(syscall.SIGTERM))
			s.AwaitText(t, "shutting down")
			s.AwaitRestored()
			status := exit()
			if status != 0 {
				t.Errorf("status %d", status)
			}
		})
	}
}

func TestNoCommandNeedsAnybodyToReadItsMessages(t *testing.T) {
	t.Parallel()
	for name, newBadPipe := range badPipes {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			output := filepath.Join(t.TempDir(), "out.cast")
			for _, test := range []struct {
				args   []string
				status int
			}{
				{[]string{"render", write(t, "s.txt", "wait 0.2s"), "-o", output}, 0},
				{[]string{"simulate", "--load", "heavy"}, 0}, // warns of a spiral
				{[]string{"simulate", "nowhere"}, 1},
				{[]string{"--nothing"}, 2},
			} {
				cmd := command(t, binary, test.args...)
				cmd.Stderr = newBadPipe(t)
				status := launch(t, cmd)()
				if status != test.status {
					t.Errorf("%v: status %d, want %d", test.args, status, test.status)
				}
			}
			if read(t, output) == "" {
				t.Error("nothing was rendered")
			}
		})
	}
}

func TestServeUnderNohupOutlivesSIGHUP(t *testing.T) {
	t.Parallel()
	address := freeAddress(t)
	cmd := command(t, "nohup", binary, "serve", "--listen", address)
	launch(t, cmd)
	first := visit(t, address)
	check(t, cmd.Process.Signal(syscall.SIGHUP))
	visit(t, address)
	first.Send("2")
	first.AwaitText(t, "variable  FPS")
}

func TestRenderUnderNohupOutlivesSIGHUP(t *testing.T) {
	t.Parallel()
	script := write(t, "s.txt", "wait 1m")
	output := filepath.Join(t.TempDir(), "out.cast")
	cmd := command(t, "nohup", "sh", "-c", `echo ready; exec isotick render "$0" -o "$1"`, script, output)
	messages := termtest.NewScreen(80, 24, nil)
	cmd.Stdout = messages
	cmd.Stderr = messages
	exit := launch(t, cmd)
	messages.AwaitText(t, "ready")
	messages.Await(t, "the render to end", func() bool { return cmd.Process.Signal(syscall.SIGHUP) != nil })
	status := exit()
	if status != 0 {
		t.Errorf("status %d:\n%s", status, messages.Text())
	}
}
