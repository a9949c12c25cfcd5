package mapgrid

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
)

func TestMovesKeepToLand(t *testing.T) {
	m := mustRead(t, "03~\n2x")
	at := Pos{}
	for i, step := range []struct {
		move Direction
		want Pos
	}{
		{Up, Pos{0, 0, 0}}, {Left, Pos{0, 0, 0}}, {Right, Pos{1, 0, 3}}, {Right, Pos{1, 0, 3}},
		{Down, Pos{1, 0, 3}}, {Left, Pos{0, 0, 0}}, {Down, Pos{0, 1, 2}}, {Down, Pos{0, 1, 2}}, {Up, Pos{0, 0, 0}},
	} {
		if at = m.Move(at, step.move); at != step.want {
			t.Fatalf("move %d ends at %v, want %v", i, at, step.want)
		}
	}
}

func randomMap(t testing.TB, side int) *Map {
	rng := rand.New(rand.NewPCG(1, uint64(side)))
	var text strings.Builder
	for range side {
		for range side {
			text.WriteByte("0000111239~x"[rng.IntN(12)])
		}
		text.WriteByte('\n')
	}
	return mustRead(t, text.String())
}

// faceAt finds what shows at a height (in eighths of a row) of one column by
// trying every tile, nearest first.
func faceAt(c *Camera, side, column int, eighths float64) Face {
	for depth := 2 * side; depth >= 0; depth-- {
		for x := range side {
			tile := c.m.At(x, depth-x)
			middle := c.Locate(Pos{x, depth - x, tile.Height()})
			across := float64(column-middle.X) + 0.5
			reach := 2 * (float64(4*c.Zoom()) - max(across, -across))
			down := eighths - float64(8*middle.Y)
			if tile == Hole || reach < 0 || down < -reach || down > reach+float64(8*c.Zoom()*(2*tile.Height()+1)) {
				continue
			}
			face := Face{Top, tile, int16(x), int16(depth - x)}
			if down > reach && across < 0 {
				face.Side = LeftWall
			} else if down > reach {
				face.Side = RightWall
			}
			return face
		}
	}
	return Face{}
}

func TestNearerTilesHideFartherOnes(t *testing.T) {
	for side, size := range map[int]Point{3: {80, 60}, 24: {61, 19}} {
		m := randomMap(t, side)
		c := NewCamera(m)
		c.Follow(m.Start(), size)
		for i, cell := range c.Paint(nil) {
			x, y := i%size.X, float64(8*(i/size.X))
			if above, below := faceAt(c, side, x, y+0.5), faceAt(c, side, x, y+7.5); cell.Above != above || cell.Below != below {
				t.Fatalf("side %d, cell %d,%v: %+v, want %+v over %+v", side, x, y/8, cell, above, below)
			}
		}
	}
}

func TestCameraKeepsTheCursorInViewAndMostlyStill(t *testing.T) {
	m, size := randomMap(t, 200), Point{80, 17}
	c, at, rng := NewCamera(m), m.Start(), rand.New(rand.NewPCG(2, 2))
	for range 5000 {
		at = m.Move(at, Direction(rng.IntN(4)))
		c.Follow(at, size)
		if p := c.Locate(at); p.X < 4 || p.X > size.X-4 || p.Y < 4 || p.Y > size.Y-4 {
			t.Fatalf("%v is at %v of the view", at, p)
		}
	}

	m = mustRead(t, strings.Repeat(strings.Repeat("0", 100)+"\n", 100))
	c, at = NewCamera(m), m.Start()
	c.Follow(at, size)
	for range 3 {
		if at = m.Move(at, Right); c.Follow(at, size) {
			t.Fatalf("the view moved for %v, well inside it", at)
		}
	}
}

func TestIslandFitsTheDefaultWindowAndGrowsWithIt(t *testing.T) {
	if size := Island().bounds.size(); size.X > 80 || size.Y > 17 {
		t.Errorf("the island takes %v", size)
	}
	c := NewCamera(Island())
	if c.Follow(Island().Start(), Point{240, 58}); c.Zoom() != 3 {
		t.Errorf("zoom %d", c.Zoom())
	}
}

func BenchmarkPaint(b *testing.B) {
	for _, side := range []int{64, MaxSide} {
		b.Run(fmt.Sprintf("%dx%d", side, side), func(b *testing.B) {
			m := randomMap(b, side)
			c := NewCamera(m)
			c.Follow(m.Start(), Point{80, 17})
			var cells []Cell
			b.ReportAllocs()
			for b.Loop() {
				cells = c.Paint(cells)
			}
		})
	}
}
