package main

import (
	"fmt"
	"io"
	"strings"

	"github.com/isotick/isotick/engine"
)

const (
	startHeight = 40.0 // m
	gravity     = 1.6  // m/s²
	thrust      = 5.0  // m/s²
	safeSpeed   = 3.0  // m/s
)

// burn is the game's event.
type burn struct{ seconds float64 }

type lander struct {
	height, was, speed float64
	fuel, burning      float64 // seconds of each
	screen             io.Writer
	landed             func()
}

func newLander(screen io.Writer, landed func()) *lander {
	return &lander{height: startHeight, was: startHeight, fuel: 5, screen: screen, landed: landed}
}

func (l *lander) Update(step engine.Step, burns []burn) {
	l.was = l.height
	if l.height == 0 {
		return
	}
	for _, b := range burns {
		l.burning += b.seconds
	}
	burnt := min(step.Seconds, l.burning, l.fuel)
	l.burning -= burnt
	l.fuel -= burnt
	l.speed += gravity*step.Seconds - thrust*burnt
	l.height = max(0, l.height-l.speed*step.Seconds)
	if l.height == 0 {
		l.landed()
	}
}

func (l *lander) Render(alpha float64) {
	height := l.was + (l.height-l.was)*alpha
	fmt.Fprintf(l.screen, "\r|%-46s %5.1f m %5.1f m/s  fuel %.1f",
		strings.Repeat(" ", int(min(height, 45)))+">", height, l.speed, l.fuel)
}

func (l *lander) outcome() string {
	switch {
	case l.height > 0:
		return "Aborted."
	case l.speed < safeSpeed:
		return "Landed."
	}
	return fmt.Sprintf("Crashed at %.1f m/s.", l.speed)
}
