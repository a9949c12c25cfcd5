// Command minimal is a whole game loop in one file. Read it from top to bottom.
//
//	keyboard --> readKeys --> queue --> update, 0 or more times --> render, once
//	                          ticker --^
//
// The arrows move the cursor, and q quits.
package main

import (
	"fmt"
	"log"
	"math"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/gdamore/tcell/v2"
)

const (
	// Every update moves the game on by the same step, so that it plays the
	// same on a fast machine and a slow one.
	step = time.Second / 60
	// A frame runs at most this many updates. Without a cap, a machine that
	// falls behind has more to do in every frame, and never catches up.
	maxUpdates = 6

	tiles = 5 // along each side of the grid
)

// game is everything that changes.
type game struct {
	x, y int           // the cursor's tile
	age  time.Duration // game time: the sum of all the steps
	acc  time.Duration // the accumulator: real time that no update has covered yet
	over bool
}

func main() {
	screen, err := tcell.NewScreen()
	if err == nil {
		err = screen.Init()
	}
	if err != nil {
		log.Fatal("minimal needs a terminal: ", err)
	}
	defer screen.Fini() // gives the terminal back

	// Being told to stop, as by "kill", must give it back too.
	stop := make(chan os.Signal, 1)
	signal.Notify(stop, os.Interrupt, syscall.SIGTERM)
	run(screen, stop)
}

// run is the game loop. One pass of it is a frame.
func run(screen tcell.Screen, stop <-chan os.Signal) {
	queue := make(chan *tcell.EventKey, 64)
	go readKeys(screen, queue)

	ticker := time.NewTicker(time.Second / 60)
	defer ticker.Stop()

	g := game{x: tiles / 2, y: tiles / 2}
	var fps fpsCounter
	last := time.Now()
	for !g.over && len(stop) == 0 {
		<-ticker.C
		now := time.Now()
		dt := now.Sub(last) // usually one tick, but far more after a stall
		last = now

		g.catchUp(dt, queue)
		fps.count(dt)
		g.render(screen, fps.rate)
	}
}

// readKeys waits for the keyboard on a goroutine of its own, so that the loop
// never has to.
func readKeys(screen tcell.Screen, queue chan<- *tcell.EventKey) {
	for {
		switch event := screen.PollEvent().(type) {
		case *tcell.EventKey:
			queue <- event
		case nil: // the screen has been closed
			return
		}
	}
}

// catchUp saves dt up, and spends it in whole steps.
func (g *game) catchUp(dt time.Duration, queue <-chan *tcell.EventKey) {
	g.acc += dt
	for n := 0; g.acc >= step && n < maxUpdates; n++ {
		g.update(queue)
		g.acc -= step
	}
	g.acc %= step // drops any steps over the cap, and keeps the part of one
}

// update takes every key that is waiting, and moves the game on by one step.
func (g *game) update(queue <-chan *tcell.EventKey) {
	for range len(queue) {
		key := <-queue
		switch {
		case key.Key() == tcell.KeyLeft:
			g.x = max(g.x-1, 0)
		case key.Key() == tcell.KeyRight:
			g.x = min(g.x+1, tiles-1)
		case key.Key() == tcell.KeyUp:
			g.y = max(g.y-1, 0)
		case key.Key() == tcell.KeyDown:
			g.y = min(g.y+1, tiles-1)
		case key.Rune() == 'q' || key.Rune() == 'Q' || key.Key() == tcell.KeyCtrlC:
			g.over = true
		}
	}
	g.age += step
}

// render draws the game, and changes nothing in it.
func (g *game) render(screen tcell.Screen, fps float64) {
	screen.Clear()
	for y := range tiles {
		for x := range tiles {
			drawTile(screen, x, y, tcell.StyleDefault.Dim(true))
		}
	}

	bright := tcell.StyleDefault.Foreground(tcell.ColorOlive).Bold(true)
	drawTile(screen, g.x, g.y, bright)
	column, row := project(g.x, g.y)
	if math.Sin(2*math.Pi*g.age.Seconds()) > 0 { // bobs once a second
		row--
	}
	screen.PutStrStyled(column-1, row, `\/`, bright)

	screen.PutStr(0, 0, fmt.Sprintf("FPS %4.1f   acc %4.1fms   cursor %d,%d   arrows move, q quits",
		fps, g.acc.Seconds()*1000, g.x, g.y))
	screen.Show()
}

// project returns where on the screen a tile's middle is. Going along x leads
// down and to the right, and going along y down and to the left.
func project(x, y int) (column, row int) {
	return 8*tiles + 8*(x-y), 4 + 2*(x+y)
}

// drawTile draws a diamond 16 columns wide and 4 rows high, an edge at a time.
func drawTile(screen tcell.Screen, x, y int, style tcell.Style) {
	const rising, falling = "_.-'", "'-._"
	column, row := project(x, y)
	screen.PutStrStyled(column-4, row-2, rising+falling, style)
	screen.PutStrStyled(column-8, row-1, rising, style)
	screen.PutStrStyled(column+4, row-1, falling, style)
	screen.PutStrStyled(column-8, row, falling, style)
	screen.PutStrStyled(column+4, row, rising, style)
	screen.PutStrStyled(column-4, row+1, falling+rising, style)
}

// fpsCounter counts frames, and works out their rate twice a second.
type fpsCounter struct {
	frames  int
	elapsed time.Duration
	rate    float64
}

func (c *fpsCounter) count(dt time.Duration) {
	c.frames++
	c.elapsed += dt
	if c.elapsed >= time.Second/2 {
		*c = fpsCounter{rate: float64(c.frames) / c.elapsed.Seconds()}
	}
}
