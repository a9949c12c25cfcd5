package view

import (
	"github.com/isotick/isotick/tui/internal/canvas"
	"github.com/isotick/isotick/tui/internal/demo"
)

// A staging says how an experiment is drawn and described.
type staging struct {
	title string
	// A score reads "4 of 7 <trials> <failed>", or else as passed.
	trials, failed, passed string
	// cause says why a trial failed, and leaves a note's line room for the cure.
	cause string
	// cure is for whole steps that fail, if not by being too long.
	cure string

	// The picture reaches so many half tiles to each side of the zero Point, above it
	// and below it. A unit of height is rise half tiles.
	side, above, below, rise float64
	// flat draws the body on the floor, whatever its height.
	flat bool
	// sideView cuts the water and the solids down to a slice along the body's flight.
	sideView bool
	// tied draws it on a spring from the cursor, over a plot.
	tied bool
	// tapped draws a table of the taps. No clock says where their body should be.
	tapped bool
	// goal is the radius of a target that is painted round the stage's Goal.
	goal float64
	// slab is how thick a filled floor is, in half tiles. Without it the floor is lines.
	slab float64
	// rows is how many the stage needs to be drawn in full.
	rows  int
	solid solidKind

	// explain draws the run's failure, and names the things on the stage.
	explain func(*stage, *canvas.Canvas, *demo.Run)
}

// stagings has one for the name of each experiment.
var stagings = map[string]*staging{
	"ball": {
		title:  "A ball in orbit",
		trials: "laps", failed: "failed",
		cause: "One long update bent its course for good.",
		side:  3, above: 3, below: 3, slab: 0.5,
		rows:    14,
		flat:    true,
		explain: (*stage).explainBall,
	},
	"wall": {
		title:  "Shots at a wall",
		trials: "shots", failed: "went through", passed: "every shot stopped",
		cause: "One long update stepped right over the wall.",
		side:  4, above: 4, below: 4, rise: 0.6,
		rows:    fullStageRows,
		solid:   brick,
		explain: (*stage).explainWall,
	},
	"jump": {
		title:  "A jump to a ledge",
		trials: "jumps", failed: "fell short", passed: "every jump landed",
		cause: "Long updates apply gravity early: a lower jump.",
		side:  5, above: 9.5, below: 2.5, rise: 3,
		rows:     fullStageRows,
		sideView: true,
		solid:    rock,
		explain:  (*stage).explainJump,
	},
	"spring": {
		title:  "A ball on a spring",
		trials: "nudges", failed: "flung it off", passed: "it always settled",
		cause: "Long updates overshoot, more with each swing.",
		side:  5, above: 3, below: 3, rise: 1,
		rows:    fullStageRows,
		tied:    true,
		explain: (*stage).explainSpring,
	},
	"pinball": {
		title:  "A puck and its replay",
		trials: "replays", failed: "differed", passed: "every replay matched",
		cause: "Uneven updates hit a peg at another angle.",
		side:  4, above: 4, below: 4,
		rows:    fullStageRows,
		solid:   peg,
		explain: (*stage).explainPinball,
	},
	"taps": {
		title:  "Five taps to a flag",
		trials: "walks", failed: "missed it", passed: "every walk reached it",
		cause: "A tap acts once for each update in its frame.",
		cure:  "Press u for the queue.",
		side:  4.5, above: 4.5, below: 4.5,
		rows:    fullStageRows,
		tapped:  true,
		explain: (*stage).explainTaps,
	},
	"curling": {
		title:  "A stone and a target",
		trials: "stones", failed: "missed", passed: "every stone on target",
		cause: "It brakes once an update, tuned for 60 a second.",
		cure:  "Only that rate works.",
		side:  4, above: 4, below: 4,
		rows:    fullStageRows,
		goal:    1,
		explain: (*stage).explainCurling,
	},
}
