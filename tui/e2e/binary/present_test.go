//go:build unix

package binary

import (
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"github.com/isotick/isotick/tui/e2e/termtest"
)

func startPresenter(t testing.TB, args ...string) remote {
	t.Helper()
	args = append([]string{"serve", "--present", "--listen", "127.0.0.1:0"}, args...)
	return presenterOn(t, termtest.Start(t, command(t, binary, args...)))
}

// presenterOn reads the port off a presenter's screen.
func presenterOn(t testing.TB, s *termtest.Session) remote {
	t.Helper()
	s.AwaitText(t, "no visitors")
	invitation := regexp.MustCompile(`Visitors join with: ssh -p (\d+) localhost`)
	var found []string
	s.Await(t, "the invitation", func() bool {
		found = invitation.FindStringSubmatch(s.Text())
		return found != nil
	})
	return remote{s, "127.0.0.1:" + found[1], []string{"127.0.0.1"}}
}

func (r remote) follower(t testing.TB) *termtest.Session {
	t.Helper()
	s := r.connect(t, r.address)
	s.AwaitText(t, "FOLLOWING", "take over")
	return s
}

func expectAbsent(t *testing.T, s *termtest.Session, texts ...string) {
	t.Helper()
	screen := s.Text()
	for _, text := range texts {
		if strings.Contains(screen, text) {
			t.Errorf("%q is on the screen:\n%s", text, screen)
		}
	}
}

func TestAFollowerSeesThePresenterTakesOverAndFollowsAgain(t *testing.T) {
	t.Parallel()
	r := startPresenter(t)
	ann := r.follower(t)
	bob := r.follower(t)
	r.AwaitText(t, "2 visitors, 2 following")
	r.Send("2a")
	ann.AwaitText(t, "variable  FPS", "cursor 6,7,0")

	ann.Send("-")
	ann.AwaitText(t, "YOUR COPY", "variable  FPS", "has no fixed step")
	r.AwaitText(t, "2 visitors, 1 following")
	r.Send("/6")
	bob.AwaitText(t, "smooth  FPS", "Each frame", " variable  ")
	ann.AwaitText(t, "variable  FPS")
	expectAbsent(t, r.Session, "has no fixed step", "arrived")

	ann.Send("f")
	ann.AwaitText(t, "FOLLOWING", "smooth  FPS")
	r.AwaitText(t, "2 visitors, 2 following")
	bob.Send("1")
	bob.AwaitText(t, "YOUR COPY")

	r.Send("q")
	for _, s := range []*termtest.Session{ann, bob, r.Session} {
		if s.Exit() != 0 {
			t.Errorf("status %d:\n%s", s.Exit(), s.Text())
		}
		s.AwaitRestored()
	}
	ann.AwaitText(t, "the presenter has ended the class")
	r.AwaitText(t, "msg=left", "msg=stopped")
}

func TestWhatConcernsOneTerminalStaysThere(t *testing.T) {
	t.Parallel()
	r := startPresenter(t)
	s := r.follower(t)
	r.Send("h")
	s.AwaitText(t, "the cars leapt")
	r.Send("g?\x1aa")
	s.AwaitText(t, "cursor 6,7,0")
	expectAbsent(t, s, "Blocks of colour", "Suspending")
	expectAbsent(t, s, "Esc closes", "▅", "invite", "visitor")
	r.Send("?g\x1a")
	r.AwaitText(t, "Suspending would freeze")
	r.Send("ff")
	r.AwaitText(t, "The host key is SHA256:")

	s.Send("k\x0cg")
	s.AwaitText(t, "Blocks of colour", "▅", "FOLLOWING")
	s.Send("x")
	s.AwaitText(t, "acc += dt", "FOLLOWING")
	s.Send("?")
	s.AwaitText(t, "Esc closes", "FOLLOWING")
	s.Send("\x1b")
	s.AwaitText(t, "acc += dt", "FOLLOWING")
	expectAbsent(t, r.Session, "acc += dt", "▅")

	r.Send(" ")
	s.AwaitText(t, "PAUSED")
	s.Send(" ")
	s.AwaitText(t, "YOUR COPY", "Running.", "acc += dt")
	s.Send("x") // the code has taken the stage's place
	s.AwaitText(t, "▅")
	r.AwaitText(t, "PAUSED", "1 visitor, 0 following")
}

func TestOnlyAnOwnCopyTimesOut(t *testing.T) {
	t.Parallel()
	r := startPresenter(t, "--idle-timeout", "1s")
	follower := r.follower(t)
	follower.Send("hfg")
	follower.AwaitText(t, "FOLLOWING", "▅")
	idler := r.follower(t)
	idler.Send("h")
	idler.AwaitText(t, "no key for 1s")
	r.Send("1")
	follower.AwaitText(t, "FOLLOWING", "fixed  FPS")
}

func TestTheTourKeyPlaysTheLesson(t *testing.T) {
	t.Parallel()
	lesson := write(t, "lesson.txt", "say Our lesson\npause\nsay Its end\nwait 10m")
	alone := startServe(t, "--tour", lesson)
	s := alone.connect(t, alone.address)
	s.AwaitText(t, "t tour")
	s.Send("f")
	s.AwaitText(t, "There is no presenter")
	s.Send("t")
	s.AwaitText(t, "Our lesson")

	r := startPresenter(t, "--tour", lesson)
	s = r.follower(t)
	r.Send("t")
	r.AwaitText(t, "Our lesson", "PRESS ENTER")
	s.AwaitText(t, "Our lesson", "FOLLOWING")
	expectAbsent(t, s, "PRESS ENTER")
	r.Send("n")
	s.AwaitText(t, "Its end")
	s.Send("2")
	s.AwaitText(t, "Its end", "YOUR COPY", "variable  FPS")
	s.Send("t")
	s.AwaitText(t, "Our lesson", "YOUR COPY")
}

func TestAPresenterCanLogAndRecordToFiles(t *testing.T) {
	t.Parallel()
	log := filepath.Join(t.TempDir(), "log")
	script := filepath.Join(t.TempDir(), "run.txt")
	line := "exec isotick serve --present --listen 127.0.0.1:0 --record-script " + script + " 2>" + log
	r := presenterOn(t, termtest.Start(t, command(t, "sh", "-c", line)))
	s := r.follower(t)
	r.Await(t, "the log", func() bool { return strings.Contains(read(t, log), "msg=arrived") })
	r.Send("2")
	s.AwaitText(t, "variable  FPS")
	s.Send("6")
	s.AwaitText(t, "smooth  FPS")

	check(t, r.Cmd.Process.Signal(syscall.SIGTERM))
	s.AwaitText(t, "shutting down")
	s.AwaitRestored()
	r.AwaitRestored()
	status := r.Exit()
	recorded := read(t, script)
	if status != 0 || !strings.Contains(recorded, "variable") || strings.Contains(recorded, "smooth") {
		t.Errorf("status %d, and the script:\n%s", status, recorded)
	}
}

func TestServeRefusesWhatItCannotPresent(t *testing.T) {
	t.Parallel()
	for args, want := range map[string]string{
		"--present":          "--present needs a terminal",
		"--record x.cast":    "add --present",
		"--tour nowhere.txt": "nowhere.txt: no such file",
		"--tour " + binary:   "not a text file",
	} {
		stdout, stderr, status := run(t, "", strings.Fields("serve --listen 127.0.0.1:0 "+args)...)
		if status == 0 || stdout != "" || strings.Count(stderr, "\n") != 1 || !strings.Contains(stderr, want) {
			t.Errorf("%s: status %d, output %q, errors %q", args, status, stdout, stderr)
		}
	}
}

func TestAFloodingVisitorCanLeaveAndCannotHoldUpSIGTERM(t *testing.T) {
	t.Parallel()
	r := startServe(t)
	leaver := r.connect(t, r.address)
	stayer := r.connect(t, r.address)
	flood := strings.Repeat("t", 20_000)
	for _, s := range []*termtest.Session{leaver, stayer} {
		s.AwaitText(t, "FPS")
		s.Send(flood)
	}
	leaver.Send("q")
	if leaver.Exit() != 0 {
		t.Errorf("status %d", leaver.Exit())
	}
	leaver.AwaitRestored()

	check(t, r.Cmd.Process.Signal(syscall.SIGTERM))
	stayer.AwaitText(t, "shutting down")
	if r.Exit() != 0 {
		t.Errorf("the server's status is %d", r.Exit())
	}
}
