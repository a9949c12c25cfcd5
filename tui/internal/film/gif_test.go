package film

import (
	"bytes"
	"image"
	"image/draw"
	"image/gif"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/isotick/isotick/tui/internal/canvas"
)

func shoot(t *testing.T, length time.Duration, frames func(*GIF)) (*gif.GIF, *GIF) {
	t.Helper()
	var file bytes.Buffer
	w, err := NewGIF(&file, Style{Theme: Themes[0], Scale: 1})
	if err != nil {
		t.Fatal(err)
	}
	frames(w)
	err = w.End(length)
	if err != nil {
		t.Fatal(err)
	}
	decoded, err := gif.DecodeAll(&file)
	if err != nil {
		t.Fatal(err)
	}
	return decoded, w
}

func lastPicture(g *gif.GIF) *image.RGBA {
	sum := image.NewRGBA(image.Rect(0, 0, g.Config.Width, g.Config.Height))
	for _, frame := range g.Image {
		draw.Draw(sum, frame.Bounds(), frame, frame.Bounds().Min, draw.Over)
	}
	return sum
}

func TestPatchesAddUpToTheLastPictureAndTheLength(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 20 {
		var c canvas.Canvas
		c.Clear(12, 4)
		var at time.Duration
		length := time.Second + time.Duration(rng.IntN(100))*time.Millisecond
		film, _ := shoot(t, length, func(w *GIF) {
			for at < 900*time.Millisecond {
				c.Text(rng.IntN(12), rng.IntN(4), "a▃●", canvas.Style{Fg: canvas.Color(rng.IntN(4)), Bg: canvas.Color(rng.IntN(3) * 28), Attr: canvas.Attr(rng.IntN(8))})
				_ = w.Frame(at, &c)
				at += time.Duration(rng.IntN(40)) * time.Millisecond
			}
		})
		still, _ := shoot(t, length, func(w *GIF) { _ = w.Frame(0, &c) })
		if !bytes.Equal(lastPicture(film).Pix, lastPicture(still).Pix) {
			t.Fatal("the film does not end on its last picture")
		}
		var sum time.Duration
		for _, delay := range film.Delay {
			sum += time.Duration(delay) * hundredth
		}
		if (sum-length).Abs() > hundredth/2 || slices.Min(film.Delay) < 2 {
			t.Fatalf("delays %v for %v", film.Delay, length)
		}
	}
}

func TestAStillLongerThanOneDelayCanHold(t *testing.T) {
	var c canvas.Canvas
	c.Clear(2, 1)
	film, _ := shoot(t, 30*time.Minute, func(w *GIF) { _ = w.Frame(0, &c) })
	sum := 0
	for _, delay := range film.Delay {
		sum += delay
	}
	if sum != 180_000 {
		t.Errorf("delays %v", film.Delay)
	}
}

func TestOnlyWhatTheFontLacksIsReported(t *testing.T) {
	var c canvas.Canvas
	c.Clear(20, 1)
	c.Text(0, 0, "e\u0301ж▇┐島👩‍🚀島", canvas.Style{})
	_, w := shoot(t, time.Second, func(w *GIF) { _ = w.Frame(0, &c) })
	if !slices.Equal(w.font.missing, []string{"島", "👩‍🚀"}) {
		t.Errorf("missing %q", w.font.missing)
	}
}
