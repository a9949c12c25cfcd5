package world

// body is the thing that an experiment moves, and how its trials have gone.
type body struct {
	at, velocity Point
	home         Point   // what it is tied to, or making for
	leash        float64 // how much further than usual it may be from home
	taps         int     // that the player has made in this trial

	trial   int
	age     float64 // seconds since the trial's launch
	outcome outcome
	astray  bool // drawn as a failure
	resting bool // until the next launch

	score Score
	// The latest mark, and how many there have been.
	mark  Mark
	marks int
}

type outcome uint8

const (
	undecided outcome = iota
	passed
	failed
)

// Score counts the trials that have been decided.
type Score struct{ Trials, Failures int }

// A Mark stays where something happened in a trial.
type Mark struct {
	At   Point
	Kind MarkKind
}

// MarkKind says what a Mark stands for.
type MarkKind uint8

// The kinds of mark.
const (
	Success MarkKind = iota
	Failure
	Peak // the top of a jump
)

// decide settles the trial, unless that has been done.
func (b *body) decide(result outcome) {
	if b.outcome != undecided {
		return
	}
	b.outcome = result
	b.score.Trials++
	if result == failed {
		b.score.Failures++
		b.astray = true
	}
}

func (b *body) leave(kind MarkKind, at Point) {
	b.mark = Mark{at, kind}
	b.marks++
}

// finish ends the trial where the body is, and marks the place.
func (b *body) finish(result outcome) {
	b.decide(result)
	b.resting = true
	b.velocity = Point{}
	if b.outcome == failed {
		b.leave(Failure, b.at)
	} else {
		b.leave(Success, b.at)
	}
}
