//go:build unix

package live

import (
	"os"
	"os/signal"
	"sync/atomic"
	"time"

	"golang.org/x/sys/unix"
)

// JobControl stops the process for a shell, as Ctrl-Z would outside raw mode.
type JobControl struct {
	signals  chan os.Signal
	stopping atomic.Bool // the next SIGCONT answers stop
}

// NewJobControl returns nil if no shell could start the process again, as under
// "ssh -t host isotick". Such a shell gives each job a process group of its own.
func NewJobControl() *JobControl {
	group, _ := unix.Getpgid(0)
	session, err := unix.Getsid(0)
	if err != nil || session == group {
		return nil
	}
	return &JobControl{}
}

// watch reports requests to stop, and each start after a stop that came without
// one, until cancelled.
func (j *JobControl) watch(onStop, onContinue func()) (cancel func()) {
	signals := make(chan os.Signal, 2)
	j.signals = signals
	signal.Notify(signals, unix.SIGTSTP, unix.SIGCONT)
	go func() {
		for sig := range signals {
			if sig == unix.SIGTSTP {
				onStop()
				continue
			}
			expected := j.stopping.Swap(false)
			if !expected {
				onContinue()
			}
		}
	}()
	return func() {
		signal.Stop(signals)
		close(signals)
	}
}

// stop returns when the job has been stopped and started again.
func (j *JobControl) stop() {
	continued := make(chan os.Signal, 1)
	signal.Notify(continued, unix.SIGCONT)
	defer signal.Stop(continued)

	// The shell waits for the whole job, which may be make and this. Go cannot
	// give SIGTSTP its default action back, so this process takes SIGSTOP.
	signal.Ignore(unix.SIGTSTP)
	defer signal.Notify(j.signals, unix.SIGTSTP)
	j.stopping.Store(true)
	_ = unix.Kill(0, unix.SIGTSTP)
	err := unix.Kill(os.Getpid(), unix.SIGSTOP)
	if err == nil {
		<-continued
	}
	// "kill %1" sends SIGTERM with SIGCONT. Let it arrive before the terminal is
	// touched, which from the background would stop the process again.
	time.Sleep(20 * time.Millisecond)
}
