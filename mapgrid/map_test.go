package mapgrid

import (
	"image"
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

func TestCameraKeepsTheCursorInViewAndMostlyStill(t *testing.T) {
	window := image.Rect(0, 0, 80, 17)
	m := randomMap(t, 200)
	c := NewCamera(m, 80, 17)
	at := m.Start()
	rng := rand.New(rand.NewPCG(2, 2))
	for range 5000 {
		at = m.Move(at, Direction(rng.IntN(4)))
		c.Follow(at, window)
		column, row := c.locate(at)
		if column < 3 || column > 77 || row < 0 || row > 17 {
			t.Fatalf("%v is at %v,%v of the view", at, column, row)
		}
	}

	m = mustRead(t, strings.Repeat(strings.Repeat("0", 100)+"\n", 100))
	c = NewCamera(m, 80, 17)
	c.Follow(m.Start(), window)
	before := c
	c.Follow(m.Move(m.Start(), Right), window)
	if c != before {
		t.Error("the view moved for a tile well inside it")
	}
}

func TestASmallMapGrowsWithTheWindow(t *testing.T) {
	m := mustRead(t, "010\n000\n000")
	small := NewCamera(m, 80, 17)
	large := NewCamera(m, 240, 58)
	width, height := small.Size()
	if width > 80 || height > 17 || large.Across <= small.Across {
		t.Errorf("%vx%v at %v across, and then %v across", width, height, small.Across, large.Across)
	}
}

func TestUnprojectUndoesProject(t *testing.T) {
	p := Projection{Column: 40, Row: 8, Across: 8, Down: 2, Up: 1}
	column, row := p.Project(3, 1, 0)
	x, y := p.Unproject(column, row)
	if column != 56 || row != 16 || x != 3 || y != 1 {
		t.Errorf("3,1 is at %v,%v, which is %v,%v", column, row, x, y)
	}
}
