//go:build unix

package binary

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	_ "image/gif"
	_ "image/png"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/isotick/isotick/tui/e2e/termtest"
)

// renderFile renders a script, and returns the file's path.
func renderFile(t *testing.T, script, name string, flags ...string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	_, stderr, status := run(t, script, append([]string{"render", "-", "-o", path}, flags...)...)
	if status != 0 {
		t.Fatal(stderr)
	}
	return path
}

func decodeImage(t *testing.T, path string) image.Image {
	t.Helper()
	img, _, err := image.Decode(strings.NewReader(read(t, path)))
	check(t, err)
	return img
}

func TestAPNGShowsTheEndOrTheMomentAskedFor(t *testing.T) {
	t.Parallel()
	const script = "wait 1.01s\nkey c\nwait 1s"
	last := read(t, renderFile(t, script, "a.png"))
	atEnd := read(t, renderFile(t, script, "a.png", "--at", "2.01s"))
	early := read(t, renderFile(t, script, "a.png", "--at", "510ms"))
	first := read(t, renderFile(t, script, "a.png", "--at", "0"))
	if last != atEnd || early == last || first == last || first == early {
		t.Error("--at picks the wrong frames")
	}
	if early != read(t, renderFile(t, "wait 510ms", "a.png")) {
		t.Error("--at differs from a script that ends there")
	}
}

func TestThemeAndScale(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"a.png", "a.gif"} {
		small := decodeImage(t, renderFile(t, "wait 0.1s", name))
		large := decodeImage(t, renderFile(t, "wait 0.1s", name, "--theme", "light", "--scale", "2"))
		if small.Bounds().Size() != image.Pt(736, 448) || large.Bounds().Size() != image.Pt(1472, 896) {
			t.Errorf("%s: %v and %v", name, small.Bounds(), large.Bounds())
		}
		if gray(small.At(0, 0)) > 40 || gray(large.At(0, 0)) < 240 {
			t.Errorf("%s: backgrounds %v and %v", name, small.At(0, 0), large.At(0, 0))
		}
		// Enlarged pixels would come in equal pairs.
		unequal := 0
		for x := 0; x < 200; x += 2 {
			if large.At(x, 36) != large.At(x+1, 36) {
				unequal++
			}
		}
		if unequal == 0 {
			t.Errorf("%s: the title is not drawn at its size", name)
		}
	}
}

func gray(c color.Color) int { return int(color.GrayModel.Convert(c).(color.Gray).Y) }

func probe(t *testing.T, path string) string {
	t.Helper()
	out, err := command(t, "ffprobe", "-v", "error", "-count_frames", "-show_streams", path).Output()
	check(t, err)
	return string(out)
}

func TestAnMP4HasEveryFrameAndPlaysInABrowser(t *testing.T) {
	t.Parallel()
	command(t, "ffmpeg")
	for script, want := range map[string]string{
		"wait 0.5s\nkey h\nwait 1s":        "r_frame_rate=60/1 nb_read_frames=90",
		"set fps 25\nwait 1s":              "r_frame_rate=25/1 nb_read_frames=25",
		"wait 0.5s\nset fps 90\nwait 0.5s": "r_frame_rate=90/1 nb_read_frames=90",
		"wait 1ms":                         "nb_read_frames=1",
	} {
		// An odd number of columns is an odd number of pixels.
		path := renderFile(t, script, "a.mp4", "--size", "61x18")
		streams := probe(t, path)
		want += " codec_name=h264 pix_fmt=yuv420p color_range=tv color_space=bt709 color_primaries=bt709 color_transfer=iec61966-2-1"
		for field := range strings.FieldsSeq(want) {
			if !strings.Contains(streams, field+"\n") {
				t.Errorf("%q: no %s in\n%s", script, field, streams)
			}
		}
		file := read(t, path)
		if strings.Index(file, "moov") > strings.Index(file, "mdat") {
			t.Errorf("%q: the index is not at the start", script)
		}
	}
}

func TestAnMP4sFramesAreThoseOfThePNGs(t *testing.T) {
	t.Parallel()
	const script = "wait 0.2s\nkey c\nwait 0.3s"
	decode := command(t, "ffmpeg", "-v", "error", "-i")
	decode.Args = append(decode.Args, renderFile(t, script, "a.mp4"), "-vf", `select=eq(n\,24)`, "-frames:v", "1", "-f", "image2pipe", "-c:v", "png", "-")
	out, err := decode.Output()
	check(t, err)
	frame, _, err := image.Decode(bytes.NewReader(out))
	check(t, err)
	still := decodeImage(t, renderFile(t, script, "a.png", "--at", "401ms"))

	wrong := 0
	for y := range still.Bounds().Dy() {
		for x := range still.Bounds().Dx() {
			difference := gray(frame.At(x, y)) - gray(still.At(x, y))
			if max(difference, -difference) > 80 {
				wrong++
			}
		}
	}
	if wrong > 10 {
		t.Errorf("%d pixels differ", wrong)
	}
}

func TestPixelsGivesExactlyThatSize(t *testing.T) {
	t.Parallel()
	for _, size := range []image.Point{{1920, 1080}, {1080, 1920}, {541, 325}, {1000, 1000}, {3000, 400}} {
		for _, name := range []string{"a.png", "a.gif"} {
			path := renderFile(t, "key /\nwait 50ms", name, "--pixels", fmt.Sprintf("%dx%d", size.X, size.Y))
			got := decodeImage(t, path).Bounds().Size()
			if got != size {
				t.Errorf("%s is %v, not %v", name, got, size)
			}
		}
	}
	// The cells are drawn as at that scale, and are not stretched.
	fitted := read(t, renderFile(t, "wait 50ms", "a.png", "--pixels", "1472x896"))
	if fitted != read(t, renderFile(t, "wait 50ms", "a.png", "--scale", "2")) {
		t.Error("1472x896 is not 80x24 at scale 2")
	}
}

func TestAFlagThatDoesNotApplyIsRefused(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	for args, want := range map[string]string{
		"a.cast --theme dark":       "--theme does not apply to .cast, only to .gif, .png, .mp4",
		"a.cast --scale 1":          "--scale does not apply to .cast",
		"a.gif --at 0":              "--at does not apply to .gif, only to .png",
		"a.mp4 --at 1s":             "--at does not apply to .mp4",
		"a.png --at 1":              "want a time with its unit",
		"a.png --at -1s":            "--at must not be negative",
		"a.png --at 1h":             "no frame at 1h",
		"a.png --scale 0":           "--scale must be from 1 to 4",
		"a.png --scale 5":           "--scale must be from 1 to 4",
		"a.png --theme pink":        "--theme must be dark or light",
		"a.png --from 1s":           "--from does not apply to .png",
		"a.gif --from -1s":          "--from must not be negative",
		"a.gif --from 1h":           "nothing to record from 1h",
		"a.cast --pixels 1920x1080": "--pixels does not apply to .cast",
		"a.png --pixels large":      "such as 1920x1080",
		"a.png --pixels 500x600":    "the nearest size that works is 540x600",
		"a.png --pixels 99999x600":  "the nearest size that works is 8192x600",
		"a.mp4 --pixels 1921x1080":  "the nearest size that works is 1922x1080",
		"a.gif --pixels 1280x720 --size 80x24 --scale 2": "the nearest size that works is 1440x864",
		"a.gif --pixels 1280x720 --size 0x0":             "--size must be",
		"a.webm":                                         ".cast, .gif, .png or .mp4",
	} {
		flags := strings.Fields(args)
		flags[0] = filepath.Join(folder, flags[0])
		_, stderr, status := run(t, "", append([]string{"render", "-o"}, flags...)...)
		left, _ := os.ReadDir(folder)
		if status == 0 || strings.Count(stderr, "\n") != 1 || !strings.Contains(stderr, want) || len(left) > 0 {
			t.Errorf("%s: status %d, %q, and left %v", args, status, stderr, left)
		}
	}
}

func TestABadFFmpegSparesTheOldFile(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ ffmpeg, want string }{
		{"", "needs ffmpeg"},
		{"echo 'Unknown encoder' >&2; echo More >&2; exit 1", "ffmpeg failed: Unknown encoder"},
		{`echo "Unrecognized option 'x264-params'." >&2; exit 1`, "needs an ffmpeg with libx264"},
		{"kill -9 $$", "ffmpeg failed: signal: killed"},
		{"exit 0", "ffmpeg stopped before the last frame"},
		{"/bin/cat >/dev/null", "ffmpeg wrote no file"},
		{"/bin/cat >/dev/null; echo 'No space left' >&2", "ffmpeg failed: No space left"},
		{"echo $$ >\"$0.started\"; exec /bin/sleep 600", "interrupted"},
	} {
		tools := t.TempDir()
		if c.ffmpeg != "" {
			check(t, os.WriteFile(filepath.Join(tools, "ffmpeg"), []byte("#!/bin/sh\n"+c.ffmpeg), 0o700))
		}
		out := write(t, "out.mp4", "old")
		folder := filepath.Dir(out)
		cmd := command(t, binary, "render", write(t, "s.txt", "wait 0.2s"), "-o", "out.mp4")
		cmd.Dir = folder
		cmd.Env = append(cmd.Env, "PATH="+tools, "TMPDIR="+folder)
		s := termtest.Start(t, cmd)
		if c.want == "interrupted" {
			s.Await(t, "ffmpeg to start", func() bool {
				_, err := os.Stat(filepath.Join(tools, "ffmpeg.started"))
				return err == nil
			})
			check(t, cmd.Process.Signal(syscall.SIGTERM))
		}
		s.AwaitText(t, c.want)
		status := s.Exit()
		left, _ := os.ReadDir(folder)
		if status != 1 || len(left) != 1 || read(t, out) != "old" {
			t.Errorf("%q: status %d, and the folder holds %v", c.ffmpeg, status, left)
		}
	}
}
