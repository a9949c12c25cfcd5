package draw

import (
	"fmt"
	"image/color"
	"io"
	"strings"
	"testing"
	"time"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
	"github.com/gdamore/tcell/v2"
	"github.com/gdamore/tcell/v2/terminfo"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/mapgrid"
	"github.com/isotick/isotick/tui/internal/canvas"
	"github.com/isotick/isotick/tui/internal/demo"
	"github.com/isotick/isotick/tui/internal/link"
	"github.com/isotick/isotick/tui/internal/view"
)

// app is the demo and its view on a virtual clock, for a test to drive by hand.
type app struct{ *demo.Demo }

func headless(t testing.TB, m *mapgrid.Map, columns, rows int, show func(*canvas.Canvas)) app {
	t.Helper()
	opts := demo.Options{Settings: demo.DefaultSettings(), Map: m}
	opts.Clock = &engine.VirtualClock{}
	v := view.New(view.Look{Colors: 256, Unicode: true})
	d, err := demo.New(opts, demo.Driver{Show: func(s *demo.Snapshot) {
		show(v.Draw(s, view.Window{Width: columns, Height: rows}))
	}})
	if err != nil {
		t.Fatal(err)
	}
	d.Start()
	return app{d}
}

// pace walks the cursor to and fro, far enough to keep the camera moving.
func (a app) pace(frame int) {
	for range 32 {
		a.Press([]string{"right", "left"}[frame/3%2])
		a.Press([]string{"down", "up"}[frame/3%2])
	}
}

// hills returns a square map of rolling land.
func hills(t testing.TB, side int) *mapgrid.Map {
	var text strings.Builder
	for y := range side {
		for x := range side {
			text.WriteByte("0001121100"[(x/3+y/4+x*y/97)%10])
		}
		text.WriteByte('\n')
	}
	m, _, err := mapgrid.Read("hills", strings.NewReader(text.String()))
	if err != nil {
		t.Fatal(err)
	}
	return m
}

type scenario struct {
	name    string
	terrain func(testing.TB) *mapgrid.Map
	act     func(a app, frame int)
}

func noMap(testing.TB) *mapgrid.Map { return nil }

// pressing returns an act that presses keys at the start. A long word names an experiment.
func pressing(keys string) func(app, int) {
	return func(a app, frame int) {
		if frame == 0 {
			for key := range strings.FieldsSeq(keys) {
				a.Press(key)
				a.Apply(demo.Command{Verb: demo.Set, Name: "experiment", Value: key}) // or does nothing
			}
		}
	}
}

var scenarios = []scenario{
	{"scene", noMap, pressing("")},
	{"compare", noMap, pressing("c")},
	{"camera", func(t testing.TB) *mapgrid.Map { return hills(t, mapgrid.MaxSide) }, app.pace},
	{"camera-small-map", func(t testing.TB) *mapgrid.Map { return hills(t, 256) }, app.pace},
	{"pinball", noMap, pressing("pinball 2 l")},
	{"crossing", noMap, pressing("crossing")},
	{"code", noMap, pressing("x - - -")},
}

// counter is a writer that counts.
type counter int

func (c *counter) Write(p []byte) (int, error) {
	*c += counter(len(p))
	return len(p), nil
}

var sizes = [][2]int{{80, 24}, {120, 40}, {240, 67}}

// BenchmarkCompose times one whole frame up to the finished canvas.
func BenchmarkCompose(b *testing.B) {
	for _, s := range scenarios {
		for _, size := range sizes {
			b.Run(fmt.Sprintf("%s/%dx%d", s.name, size[0], size[1]), func(b *testing.B) {
				a := headless(b, s.terrain(b), size[0], size[1], func(*canvas.Canvas) {})
				b.ReportAllocs()
				for frame := 0; b.Loop(); frame++ {
					s.act(a, frame)
					a.RunFor(time.Second / 60)
				}
			})
		}
	}
}

// A renderer takes whole frames. It converts them to its own form first, outside
// the timing, and returns a function that draws one.
type renderer func(b *testing.B, frames []canvas.Canvas, out *counter) (draw func(frame int))

// BenchmarkDraw gives the same 300 frames of the demo to three renderers.
func BenchmarkDraw(b *testing.B) {
	for _, s := range scenarios[:3] {
		for _, size := range sizes {
			var frames []canvas.Canvas
			a := headless(b, s.terrain(b), size[0], size[1], func(picture *canvas.Canvas) {
				frames = append(frames, canvas.Canvas{})
				frames[len(frames)-1].Copy(picture)
			})
			for frame := 0; len(frames) < 300; frame++ {
				s.act(a, frame)
				a.RunFor(time.Second / 60)
			}
			for i, start := range []renderer{drawWithPainter, drawWithUltraviolet, drawWithClearAndShow} {
				b.Run(fmt.Sprintf("%s/%dx%d/%s", s.name, size[0], size[1], []string{"isotick", "ultraviolet", "tcell"}[i]), func(b *testing.B) {
					var out counter
					draw := start(b, frames, &out)
					draw(0)
					out = 0
					// There and back again, so that each frame follows a neighbour.
					for n, last := 1, len(frames)-1; b.Loop(); n++ {
						draw(last - max(n%(2*last)-last, last-n%(2*last)))
					}
					b.ReportMetric(float64(out)/float64(b.N), "bytes/frame")
				})
			}
		}
	}
}

// drawWithPainter does what a Screen does with a picture, its query included.
func drawWithPainter(_ *testing.B, frames []canvas.Canvas, out *counter) func(int) {
	var newest canvas.Canvas
	var painter canvas.Painter
	var buffer []byte
	return func(i int) {
		if !newest.Equal(&frames[i]) {
			newest.Copy(&frames[i])
			buffer, _ = painter.Paint(buffer[:0], &newest, canvas.Unlimited)
			*out += counter(len(buffer) + len(link.Query))
		}
	}
}

// convert maps each cell of each frame to a renderer's own kind of cell.
func convert[T any](frames []canvas.Canvas, to func(text string, style canvas.Style) T) [][]*T {
	known, all := map[canvas.Cell]*T{}, make([][]*T, len(frames))
	for i := range frames {
		_, rows := frames[i].Size()
		for y := range rows {
			for _, cell := range frames[i].Row(y) {
				if known[cell] == nil {
					known[cell] = new(to(string(cell.Glyph), cell.Style))
				}
				all[i] = append(all[i], known[cell])
			}
		}
	}
	return all
}

// drawWithUltraviolet sets the renderer up as Bubble Tea does for a full screen,
// and keeps its buffer from frame to frame, which is its fastest way.
func drawWithUltraviolet(b *testing.B, frames []canvas.Canvas, out *counter) func(int) {
	indexed := func(c canvas.Color) color.Color {
		if c == 0 {
			return nil
		}
		return ansi.IndexedColor(c)
	}
	cells := convert(frames, func(text string, s canvas.Style) uv.Cell {
		cell := uv.Cell{Content: text, Width: 1, Style: uv.Style{Fg: indexed(s.Fg), Bg: indexed(s.Bg)}}
		for ours, theirs := range map[canvas.Attr]uint8{canvas.Bold: uv.AttrBold, canvas.Faint: uv.AttrFaint, canvas.Reverse: uv.AttrReverse} {
			if s.Attr&ours != 0 {
				cell.Style.Attrs |= theirs
			}
		}
		return cell
	})
	columns, rows := frames[0].Size()
	r := uv.NewTerminalRenderer(out, []string{"TERM=xterm-256color", "TTY_FORCE=1"})
	r.SetFullscreen(true)
	r.SetRelativeCursor(false)
	r.SetScrollOptim(true)
	r.SetBackspace(true)
	r.SetTabStops(columns)
	r.Resize(columns, rows)
	buffer := uv.NewRenderBuffer(columns, rows)
	return func(i int) {
		for n, cell := range cells[i] {
			buffer.SetCell(n%columns, n/columns, cell)
		}
		if r.Render(buffer); r.Flush() != nil {
			b.Fatal("cannot flush")
		}
	}
}

// sink is a tty that counts what it is sent, and has nothing to read.
type sink struct {
	*counter
	size tcell.WindowSize
}

func (sink) Start() error                            { return nil }
func (sink) Stop() error                             { return nil }
func (sink) Drain() error                            { return nil }
func (sink) Close() error                            { return nil }
func (sink) NotifyResize(func())                     {}
func (sink) Read([]byte) (int, error)                { return 0, io.EOF }
func (s sink) WindowSize() (tcell.WindowSize, error) { return s.size, nil }

func drawWithClearAndShow(b *testing.B, frames []canvas.Canvas, out *counter) func(int) {
	type cell struct {
		text  string
		style tcell.Style
	}
	cells := convert(frames, func(text string, s canvas.Style) cell {
		style := tcell.StyleDefault.Bold(s.Attr&canvas.Bold != 0).Dim(s.Attr&canvas.Faint != 0).Reverse(s.Attr&canvas.Reverse != 0)
		if s.Fg != 0 {
			style = style.Foreground(tcell.PaletteColor(int(s.Fg)))
		}
		if s.Bg != 0 {
			style = style.Background(tcell.PaletteColor(int(s.Bg)))
		}
		return cell{text, style}
	})
	b.Setenv("LC_ALL", "C.UTF-8")
	b.Setenv("NO_COLOR", "")
	columns, rows := frames[0].Size()
	entry, _ := terminfo.LookupTerminfo("xterm-256color")
	screen, err := tcell.NewTerminfoScreenFromTtyTerminfo(sink{out, tcell.WindowSize{Width: columns, Height: rows}}, entry)
	if err != nil || screen.Init() != nil {
		b.Fatal("no tcell screen: ", err)
	}
	b.Cleanup(screen.Fini)
	return func(i int) {
		screen.Clear()
		for n, c := range cells[i] {
			if c.text != " " || c.style != tcell.StyleDefault {
				screen.Put(n%columns, n/columns, c.text, c.style)
			}
		}
		screen.Show()
	}
}
