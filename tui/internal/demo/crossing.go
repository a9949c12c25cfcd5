package demo

import (
	"fmt"
	"math"
	"time"

	"github.com/isotick/isotick/internal/sim"
	"github.com/isotick/isotick/internal/words"
	"github.com/isotick/isotick/internal/world"
)

const (
	// visibleLeap is how far, in tiles, the cars must move between two pictures to be seen to jump.
	visibleLeap = 0.25
	// A leap and the end of a try stay in sight for some real time, however fast the game runs.
	leapTime, endingTime = 700 * time.Millisecond, 800 * time.Millisecond
	// readingTime is how long a line stays, while there is another to show.
	readingTime = 3 * time.Second
)

// What a loop is doing to the crossing, for as long as it lasts.
const (
	racingNews   = "This loop ignores the clock, so more frames make a faster game. Press 5 for a loop that watches the clock."
	crawlingNews = "This loop ignores the clock, so fewer frames make a slower game. Press 5 for a loop that watches the clock."
	lostNews     = "A key counts for only one frame, and is lost if that frame runs no update. Press u to queue the keys."
	curedNews    = "This loop watches the clock, so the frame rate no longer sets the speed."
)

// Crossing is what a picture of the crossing shows of the moments before it.
type Crossing struct {
	// Leap is how far the cars have just jumped, in tiles, or zero.
	Leap float64
	// Ended is set while the end of the player's last try is on show, and EndedAgo says since when.
	Ended    bool
	EndedAgo time.Duration
	// news is what has happened since the note last asked, apart from a stall.
	news string
	// stall is the news of a stall, which the note shows by rules of its own.
	stall string
}

// A commentator follows the crossing from picture to picture, and puts what happens into
// words. It blames the loop only for what its records show.
type commentator struct {
	// As of the picture before.
	pose  world.Pose
	frame time.Duration
	fault string
	// interrupted is set while the news of a hit or a goal covers the news of the loop's fault.
	interrupted bool
	// arrived has the count of presses as the cursor came to its tile.
	arrived sim.Presses

	leap             float64
	leaptAt, endedAt time.Duration
}

// follow takes a new picture, and fills in its Crossing.
func (c *commentator) follow(state *LoopState) {
	r, player, shown := &state.Reading, &state.Pose.Player, &state.Crossing
	leap := state.Pose.Ball.X - c.pose.Ball.X
	switch {
	case leap > visibleLeap:
		c.leap = leap
		c.leaptAt = r.Real
	case r.Real-c.leaptAt > leapTime:
		c.leap = 0
	}

	if leap > visibleLeap && r.Last.Dt >= max(longFrameTime, 2*c.frame) {
		shown.stall = stallNews(state, leap)
	}

	fault := faultOf(state)
	switch {
	case player.Hit > c.pose.Player.Hit:
		shown.news = "You were hit" + c.causeOfHit(state, leap)
	case player.Crossed > c.pose.Player.Crossed:
		shown.news = either(r.Verdict == sim.Steady, "You crossed! The game is fair for as long as its loop keeps time.", "You crossed!")
	case fault != "" && fault != c.fault, fault != "" && c.interrupted && r.Real-c.endedAt > readingTime:
		shown.news = fault
		c.interrupted = false
	case c.fault != "" && c.fault != lostNews && state.Loop.KeepsSpeed:
		shown.news = curedNews
	}
	if player.Tries() > c.pose.Player.Tries() {
		c.endedAt = r.Real
		c.interrupted = true
	}
	shown.Leap = c.leap
	shown.EndedAgo = r.Real - c.endedAt
	shown.Ended = player.Rest > 0 || player.Tries() > 0 && shown.EndedAgo < endingTime

	if state.Pose.Cursor != c.pose.Cursor {
		c.arrived = r.Presses
	}
	c.pose = state.Pose
	c.frame = r.Last.Dt
	c.fault = fault
}

// causeOfHit returns the rest of the sentence.
func (c *commentator) causeOfHit(state *LoopState, leap float64) string {
	hit, presses := &state.Pose.Player.Last, &state.Reading.Presses
	stood := state.Stage.Point(c.pose.Cursor) == hit.At
	lookedClear := math.Abs(hit.Road.Car(hit.Car, c.pose.Ball.X)-hit.At.X) >= world.HitReach
	switch {
	case stood && presses.Lost > c.arrived.Lost:
		return ": your hop was lost."
	case !stood && presses.Repeated > c.arrived.Repeated:
		return ": your hop was made more than once."
	case leap > visibleLeap && lookedClear:
		return fmt.Sprintf(": that car moved %.1f tiles between two pictures.", leap)
	case c.fault != "" || leap > visibleLeap: // no advice would be fair
		return "."
	}
	return ". Wait for a gap: the grass between the roads is safe."
}

func stallNews(state *LoopState, leap float64) string {
	frame := &state.Reading.Last
	switch {
	case state.Loop.Capped && frame.Updates == state.Cap:
		return fmt.Sprintf("A stall. With a cap of %s a frame, the cars leapt just %.1f tiles.", words.Count(state.Cap, "update"), leap)
	case state.Loop.CanSpiral:
		return fmt.Sprintf("A stall. With no cap, %s ran unseen, so the cars leapt %.1f tiles.", words.Count(frame.Updates, "update"), leap)
	}
	return fmt.Sprintf("A stall. The cars leapt %.1f tiles between two pictures.", leap)
}

func faultOf(state *LoopState) string {
	ignoresClock := !state.Loop.KeepsSpeed && !state.Loop.Own // of the user's own, the reason is not known
	switch {
	case ignoresClock && state.Reading.Pace == sim.Racing:
		return racingNews
	case ignoresClock && state.Reading.Pace == sim.Crawling:
		return crawlingNews
	case state.Reading.Presses.Lost > 0:
		return lostNews
	}
	return ""
}
