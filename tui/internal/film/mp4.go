package film

import (
	"context"
	"fmt"
	"image"
	"io"
	"time"

	"github.com/isotick/isotick/tui/internal/canvas"
)

// Many hardware decoders take no more than H.264's level 5.2 allows.
const (
	maxSafeWidth, maxSafeHeight = 4096, 2304
	maxSafeMacroblockRate       = 2_073_600 // a second, of 16x16 pixels each
)

// MP4 turns timed pictures of one size into a video at a constant frame rate. A
// picture that stays, as in a stall, is repeated.
type MP4 struct {
	camera
	ctx    context.Context
	out    io.Writer
	fps    int
	ffmpeg *ffmpeg // nil until the first picture
	err    error

	img    *image.RGBA
	frame  *yuv
	shown  canvas.Canvas // what img and frame hold
	frames int           // sent so far
}

// NewMP4 returns an MP4 whose first picture sets its size. End must be called,
// even after an error. It is quick once ctx has ended.
func NewMP4(ctx context.Context, out io.Writer, style Style, fps int) (*MP4, error) {
	c, err := newCamera(style)
	return &MP4{camera: c, ctx: ctx, out: out, fps: fps}, err
}

// Frame records the picture shown from the given time on.
func (m *MP4) Frame(at time.Duration, picture *canvas.Canvas) error {
	if m.img == nil {
		// Colour is kept for blocks of two pixels by two, so the sides must be even.
		size := m.frameUp(picture)
		size = size.Add(image.Pt(size.X%2, size.Y%2))
		m.img = m.newImage(size)
		m.frame = newYUV(m.img)
		m.ffmpeg, m.err = startFFmpeg(m.ctx, m.arguments(size))
	}
	m.sendUntil(m.frameAt(at))
	for _, area := range m.paint(m.img, &m.shown, picture) {
		m.frame.convert(m.img, area)
	}
	m.shown.Copy(picture)
	return m.err
}

// End holds the last picture until the given time, and writes the file.
func (m *MP4) End(at time.Duration) error {
	if m.ffmpeg == nil {
		return m.err
	}
	m.sendUntil(max(1, m.frameAt(at)))
	return m.ffmpeg.finish(m.out, m.err)
}

// Warnings returns what the user should know about the finished file.
func (m *MP4) Warnings() []string {
	warnings := m.camera.Warnings()
	size := m.img.Rect.Size()
	if size.X > maxSafeWidth || size.Y > maxSafeHeight {
		warnings = append(warnings, fmt.Sprintf("the video is %dx%d pixels, and some players stop at %dx%d", size.X, size.Y, maxSafeWidth, maxSafeHeight))
	}
	macroblocks := ((size.X + 15) / 16) * ((size.Y + 15) / 16)
	safeFPS := maxSafeMacroblockRate / macroblocks
	if m.fps > safeFPS {
		warnings = append(warnings, fmt.Sprintf("the video has %d frames a second, and at %dx%d pixels some players stop at %d; lower --fps or --scale", m.fps, size.X, size.Y, safeFPS))
	}
	return warnings
}

// frameAt returns the number of the frame that starts nearest to a time.
func (m *MP4) frameAt(at time.Duration) int {
	return int((at*time.Duration(m.fps) + time.Second/2) / time.Second)
}

func (m *MP4) sendUntil(frame int) {
	for m.err == nil && m.frames < frame {
		_, m.err = m.ffmpeg.input.Write(m.frame.planes)
		m.frames++
	}
}

func (m *MP4) arguments(size image.Point) []string {
	return []string{
		"-f", "rawvideo", "-pixel_format", "yuv420p",
		"-video_size", fmt.Sprintf("%dx%d", size.X, size.Y),
		"-framerate", fmt.Sprint(m.fps),
		"-i", "pipe:0",

		// Untagged, players guess at the colours. Versions of ffmpeg differ in whether
		// they take tags from the frames or from the options.
		"-vf", "setparams=colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1:range=tv",
		"-colorspace", "bt709", "-color_primaries", "bt709", "-color_trc", "iec61966-2-1", "-color_range", "tv",

		// The bytes depend on the number of threads, so it must not follow the machine.
		"-c:v", "libx264", "-preset", "veryfast", "-crf", "16", "-threads", "4",
		// With AVX-512, x264's fastest code gives other bytes from run to run.
		// Looking for cuts, for fades and at later frames costs much time, and saves few bytes.
		// So does looking between pixels, since cells move by whole ones.
		"-x264-params", "cpu-independent=1:scenecut=0:weightp=0:bframes=0:subme=0",
		"-movflags", "+faststart", "-f", "mp4",
	}
}
