package view

import "github.com/isotick/isotick/tui/internal/demo"

// A staging says how an experiment is drawn and described.
type staging struct {
	// about says what is happening, when there is no other news.
	title, about string
	// A verdict reads "4 of 7 <trials> <failed>", or else as passed.
	trials, failed, passed string
	// cause says why a trial failed, and leaves a note's line room for the cure.
	cause string
	// cure is for whole steps that fail, if not by being too long.
	cure string

	// roams means that the body circles the board without end.
	roams bool
	angle angle
	// ceiling is the height that a side view reaches up to.
	ceiling float64
	// walled means that the body flies at the solid, and should stop there.
	walled bool
	// tied draws the body on a spring from the cursor, with a plot of its swings. replayed draws its replay.
	tied, replayed bool
	// played draws the roads, the cars and the player.
	played bool
	// tapped draws a table of the taps. No clock says where their body should be.
	tapped bool

	// explain draws the loop's failure, and names the things on the stage. It may be nil.
	explain func(*stage, *demo.LoopState)
}

// stagings has one for the name of each experiment.
var stagings = map[string]*staging{
	"ball": {
		title:   "A ball in orbit",
		about:   "Each update pulls the ball towards the middle, and moves it on.",
		failed:  "off its orbit",
		cause:   "One long update bent its course for good.",
		roams:   true,
		explain: (*stage).explainBall,
	},
	"wall": {
		title:  "Shots at a wall",
		about:  "Each update moves a shot on, and then asks whether it is in the wall.",
		trials: "shots", failed: "went through", passed: "every shot stopped",
		cause: "One long update stepped right over the wall.",
		angle: fromTheSide, ceiling: 2.2, walled: true,
		explain: (*stage).explainWall,
	},
	"jump": {
		title:  "A jump to a ledge",
		about:  "Each update applies gravity, and then moves the hopper.",
		trials: "jumps", failed: "fell short", passed: "every jump landed",
		cause: "Long updates apply gravity too early.",
		angle: fromTheSide, ceiling: 3,
		explain: (*stage).explainJump,
	},
	"spring": {
		title:  "A ball on a spring",
		about:  "Each update lets a stiff spring pull the ball towards you.",
		trials: "times", failed: "flung off", passed: "it always settled",
		cause: "Long updates overshoot, more with each swing.",
		tied:  true,
	},
	"pinball": {
		title:  "A puck and its replay",
		about:  "A replay in equal steps should end up where the puck does.",
		trials: "replays", failed: "differed", passed: "every replay matched",
		cause:    "With uneven updates, the same shot bounces another way.",
		replayed: true,
		angle:    fromAbove,
		explain:  (*stage).explainPinball,
	},
	"taps": {
		title:  "Five taps to a flag",
		about:  "A model player taps five times, and each tap should move the pawn a tile.",
		trials: "walks", failed: "missed the flag", passed: "every walk reached it",
		cause:   "A tap acts in each update that its frame runs.",
		cure:    "Press u to queue the keys.",
		tapped:  true,
		angle:   fromTheFront,
		explain: (*stage).explainTaps,
	},
	"curling": {
		title:  "A stone and a target",
		about:  "Each update moves the stone, and brakes it a little.",
		trials: "stones", failed: "missed", passed: "every stone on target",
		cause:   "Its braking is tuned for 60 updates a second.",
		cure:    "Only that rate works.",
		angle:   fromTheFront,
		explain: (*stage).explainCurling,
	},
	"crossing": {
		title:  "Cross the road",
		about:  "Each update takes your hops, and moves the cars on.",
		played: true,
	},
}

func stagingOf(s *demo.Snapshot) *staging { return stagings[s.Settings.Experiment.Name()] }
