//go:build unix

package termtest

import (
	"errors"
	"io"
	"os"
	"os/exec"
	"reflect"
	"syscall"
	"testing"

	"github.com/creack/pty"
	"golang.org/x/term"
)

// Session is a process on a pseudo-terminal, with an emulator at the other end.
type Session struct {
	*Screen
	Cmd *exec.Cmd

	t            testing.TB
	master, tty  *os.File
	modes        *term.State
	exited, read chan struct{}
}

// Start runs cmd in an 80x24 terminal, and kills it when the test ends.
func Start(t testing.TB, cmd *exec.Cmd) *Session {
	t.Helper()
	s := &Session{Cmd: cmd, t: t, exited: make(chan struct{}), read: make(chan struct{})}
	master, tty, err := pty.Open()
	s.check(err)
	// A copy that does not block, so that closing it ends a read and hangs up.
	fd, err := syscall.Dup(int(master.Fd()))
	s.check(errors.Join(err, master.Close()))
	syscall.CloseOnExec(fd)
	s.check(syscall.SetNonblock(fd, true))
	s.master = os.NewFile(uintptr(fd), "pty")
	s.tty = tty

	s.Screen = NewScreen(80, 24, func() { s.Send(Reply) })
	s.Resize(80, 24)
	s.modes, err = term.GetState(int(tty.Fd()))
	s.check(err)

	cmd.Stdin, cmd.Stdout, cmd.Stderr = tty, tty, tty
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	s.check(cmd.Start())
	go func() {
		_, _ = io.Copy(s.Screen, s.master)
		close(s.read)
	}()
	go func() {
		_ = cmd.Wait()
		close(s.exited)
	}()
	t.Cleanup(func() {
		_ = cmd.Process.Kill()
		<-s.exited
		s.HangUp()
		<-s.read
	})
	return s
}

func (s *Session) check(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

// Send types on the terminal. After a hang-up it does nothing.
func (s *Session) Send(keys string) { _, _ = s.master.WriteString(keys) }

// Resize changes the window's size.
func (s *Session) Resize(columns, rows int) {
	s.Screen.Resize(columns, rows)
	s.check(pty.Setsize(s.tty, &pty.Winsize{Cols: uint16(columns), Rows: uint16(rows)}))
}

// HangUp closes the terminal, as closing its window would.
func (s *Session) HangUp() {
	_ = s.master.Close()
	_ = s.tty.Close()
}

// Exit waits for the process to end and returns its status.
func (s *Session) Exit() int {
	s.t.Helper()
	s.Await(s.t, "the process to end", func() bool {
		select {
		case <-s.exited:
			return true
		default:
			return false
		}
	})
	return s.Cmd.ProcessState.ExitCode()
}

// AwaitRestored waits until the screen and the line's modes are as they were.
func (s *Session) AwaitRestored() {
	s.t.Helper()
	s.Await(s.t, "the terminal to be restored", func() bool {
		modes, err := term.GetState(int(s.tty.Fd()))
		return err == nil && reflect.DeepEqual(modes, s.modes) && s.Restored()
	})
}
