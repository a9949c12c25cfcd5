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
}

type outcome uint8

const (
	undecided outcome = iota
	passed
	failed
)

// Score counts the trials that have been decided.
type Score struct{ Trials, Failures int }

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

// finish ends the trial where the body is.
func (b *body) finish(result outcome) {
	b.decide(result)
	b.resting = true
	b.velocity = Point{}
}
