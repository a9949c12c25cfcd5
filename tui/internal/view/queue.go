package view

import (
	"fmt"
	"time"

	"github.com/isotick/isotick/internal/sim"
	"github.com/isotick/isotick/internal/world"
	"github.com/isotick/isotick/mapgrid"
	"github.com/isotick/isotick/tui/internal/demo"
)

// visibleWait is the shortest step at which a waiting key is more than a flicker.
const visibleWait = 50 * time.Millisecond

var moveNames = map[world.Move]string{
	mapgrid.Up:    "up",
	mapgrid.Down:  "down",
	mapgrid.Left:  "left",
	mapgrid.Right: "right",
	world.Tap:     "tap",
}

// drawKeys fills the bottom left corner of a stage with the keys that are waiting, and
// with what has gone wrong with earlier ones.
func drawKeys(p pane, state *demo.LoopState, slowed bool) {
	c, t := p.canvas, p.theme
	corner := p.area.inset(1, 0)
	if len(state.Queue) > 0 && corner.height > 0 && (slowed || state.Step() >= visibleWait && !state.FrameInput) {
		row := corner.cutBottom(1)
		x := c.Text(row.x, row.y, " queue ", t.badge)
		for _, chip := range queueChips(state.Queue, row.right()-x) {
			x = c.Text(x, row.y, padded(chip), t.keyChip)
			x = write(c, x, row.y, " ", style{})
		}
	}
	if text := mishaps(state.Reading.Presses, corner.width-2); text != "" && corner.height > 0 {
		c.Text(corner.x, corner.bottom()-1, padded(text), t.failed)
	}
}

// queueChips names each move. If that takes too much room it counts those that repeat,
// and then those that are left.
func queueChips(moves []world.Move, width int) []string {
	const mostAlone = 6
	const frame = len("  ") + 1 // a chip's padding, and the gap after it
	countRepeats := len(moves) > min(mostAlone, width/(len("right")+frame))
	var chips []string
	for len(moves) > 0 {
		chip, count := moveNames[moves[0]], 1
		for countRepeats && count < len(moves) && moves[count] == moves[0] {
			count++
		}
		if count > 1 {
			chip += fmt.Sprint(" x", count)
		}
		width -= len(chip) + frame
		rest := len(moves) - count
		if width < 0 || rest > 0 && countRepeats && width < len(fmt.Sprint("+", rest))+frame {
			return append(chips, fmt.Sprint("+", len(moves)))
		}
		chips = append(chips, chip)
		moves = moves[count:]
	}
	return chips
}

// mishaps says how many of the user's presses did not act exactly once, if any.
func mishaps(p sim.Presses, width int) string {
	count, what, why := p.Lost, "lost", " between updates"
	switch {
	case p.Lost+p.Repeated == 0:
		return ""
	case p.Lost == 0:
		count = p.Repeated
		what = "repeated"
		why = " by several updates"
	case p.Repeated > 0:
		what = fmt.Sprintf("lost, %d repeated", p.Repeated)
		why = ""
	}
	share := fmt.Sprintf("%d of %d ", count, p.Count)
	return firstThatFits(width, share+"key presses "+what+why, share+"key presses "+what, share+what)
}
