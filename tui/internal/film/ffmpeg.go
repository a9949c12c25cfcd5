package film

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"
)

// ErrNoFFmpeg is the error of FindFFmpeg.
var ErrNoFFmpeg = errors.New("an .mp4 needs ffmpeg, and there is none on PATH; install it, or render a .gif")

// FindFFmpeg checks that there is an ffmpeg to make an MP4 with.
func FindFFmpeg() error {
	_, err := exec.LookPath("ffmpeg")
	if err != nil {
		return ErrNoFFmpeg
	}
	return nil
}

// ffmpeg is the running program. It writes to a temporary file, since it must go
// back to put the index at the start, where a browser wants it.
type ffmpeg struct {
	cmd      *exec.Cmd
	input    io.WriteCloser
	messages bytes.Buffer
	folder   string
}

func startFFmpeg(ctx context.Context, arguments []string) (*ffmpeg, error) {
	folder, err := os.MkdirTemp("", "isotick-")
	if err != nil {
		return nil, fmt.Errorf("no temporary folder for ffmpeg: %s", err.Error())
	}
	f := &ffmpeg{folder: folder}
	arguments = slices.Concat([]string{"-loglevel", "error"}, arguments, []string{"file:" + f.path()})
	f.cmd = exec.CommandContext(ctx, "ffmpeg", arguments...)
	f.cmd.Stderr = &f.messages

	// If it is a wrapper, killing it can leave a child that holds the pipes.
	f.cmd.WaitDelay = time.Second
	f.cmd.Cancel = func() error {
		_ = f.input.Close()
		return f.cmd.Process.Kill()
	}

	f.input, err = f.cmd.StdinPipe()
	if err == nil {
		err = f.cmd.Start()
	}
	if err != nil {
		_ = os.RemoveAll(folder)
		return nil, fmt.Errorf("ffmpeg did not start: %s", err.Error())
	}
	return f, nil
}

func (f *ffmpeg) path() string { return filepath.Join(f.folder, "film.mp4") }

// lacksX264 matches what ffmpeg says of that encoder or of its options, whichever it meets first.
var lacksX264 = regexp.MustCompile(`(Unrecognized option|Unknown encoder) '(libx264|x264-params|preset|crf)'`)

// finish waits for the program, and copies its file to out unless it failed or
// sending it the frames did.
func (f *ffmpeg) finish(out io.Writer, sendErr error) error {
	defer os.RemoveAll(f.folder)
	_ = f.input.Close() // Wait says how it went
	err := f.cmd.Wait()

	// The first message names the cause. Some versions report a full disk there and
	// still exit with status 0.
	first, _, _ := strings.Cut(strings.TrimSpace(f.messages.String()), "\n")
	switch {
	case err != nil && first == "":
		return fmt.Errorf("ffmpeg failed: %w", err)
	case lacksX264.MatchString(first):
		return errors.New("an .mp4 needs an ffmpeg with libx264, and this one lacks it; install another, or render a .gif, which needs nothing")
	case f.messages.Len() > 0:
		return fmt.Errorf("ffmpeg failed: %s", strings.TrimSpace(first))
	case sendErr != nil:
		return errors.New("ffmpeg stopped before the last frame")
	}
	file, err := os.Open(f.path())
	if err != nil {
		return errors.New("ffmpeg wrote no file")
	}
	defer file.Close()
	_, err = io.Copy(out, file)
	return err
}
