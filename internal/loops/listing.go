package loops

import "fmt"

// MaxLines is the most that a listing may take, so that it fits the code pane.
const MaxLines = 11

// Line is one line of a listing, indented with four spaces a level.
type Line struct {
	Code string
	Role Role
}

// Role says what a line does, and so which of the frame's values go beside it.
type Role int

// The roles.
const (
	Close   Role = iota // ends a block
	Tick                // waits for the next frame
	Measure             // finds the frame's time
	Poll                // raises the flags of the keys that were just pressed
	Add                 // takes in the frame's time
	Repeat              // heads the loop of updates
	Slice               // cuts an update's length off what is left
	Update              // runs one update
	Drain               // takes the update's time off what is left
	Drop                // discards time
	Render              // draws
)

// Listing returns the config's whole loop on a ticker, or nil if its code is unknown.
func (c Config) Listing(fps int, vsync bool) []Line {
	if c.Loop.Listing == nil {
		return nil
	}
	period := fmt.Sprint("time.Second / ", fps)
	if !vsync {
		period = "time.Millisecond"
	}
	lines := []Line{{"for range time.Tick(" + period + ") {", Tick}}
	if c.Loop.KeepsSpeed { // or else it never looks at the time
		lines = append(lines, Line{"    dt := sinceLastFrame()", Measure})
	}
	if c.FrameInput {
		lines = append(lines, Line{"    pressed := justPressed(queue)", Poll})
	}
	for _, line := range c.Loop.Listing(c) {
		lines = append(lines, Line{"    " + line.Code, line.Role})
	}
	return append(lines, closeBlock)
}

var (
	closeBlock = Line{"}", Close}
	// dropWholeSteps keeps only the part of a step in the accumulator.
	dropWholeSteps = Line{"acc = math.Mod(acc, step)", Drop}
)

// update returns the call of an update of some length.
func (c Config) update(length string) string {
	if c.FrameInput {
		return "update(" + length + ", pressed)"
	}
	return "update(" + length + ", take(queue))"
}

// render returns the last line of a loop whose fraction of a step is alpha.
// Beyond 1, the renderer draws ahead of the last state.
func (c Config) render(alpha string) Line {
	switch {
	case c.Extrapolate:
		return Line{"render(1 + " + alpha + ")", Render}
	case c.Interpolate && alpha == "acc/step":
		return Line{"render(acc / step)", Render} // as gofmt spaces it
	case c.Interpolate:
		return Line{"render(" + alpha + ")", Render}
	}
	return Line{"render()", Render}
}
