package view

import (
	"slices"
	"time"

	"github.com/isotick/isotick/internal/words"
	"github.com/isotick/isotick/internal/world"
	"github.com/isotick/isotick/tui/internal/demo"
)

// pathRate is how many points a second of a path has.
const pathRate = 240

// pathIndex returns the point of a path that is due after some time.
func pathIndex(path []world.Point, elapsed time.Duration) int {
	return min(int(elapsed.Seconds()*pathRate), len(path)-1)
}

// forkOf finds the last step before a course parts from its path. It also returns the
// first and the last step that are worth drawing, and the path from the fork to there.
func forkOf(course demo.Course) (first, fork, last int, path []world.Point) {
	const (
		together, parted, apart = 0.3, 1, 1.8 // in the physics' units
		before, after           = 300 * time.Millisecond, 450 * time.Millisecond
	)
	var ends []time.Duration // of the steps, since the launch
	var elapsed time.Duration
	hasParted := false
	for i, step := range course.Steps {
		elapsed += step.Dt
		ends = append(ends, elapsed)
		gap := step.To.Distance(course.Path[pathIndex(course.Path, elapsed)])
		hasParted = hasParted || gap > parted
		if !hasParted && gap < together {
			fork = i
		}
		if gap > apart || hasParted && elapsed > ends[fork]+after {
			break
		}
	}
	first, _ = slices.BinarySearch(ends, ends[fork]-before)
	path = course.Path[pathIndex(course.Path, ends[fork]) : pathIndex(course.Path, elapsed)+1]
	return first, fork, len(ends) - 1, path
}

func failedStep(steps []world.Step) int {
	return slices.IndexFunc(steps, func(step world.Step) bool { return step.Failed })
}

func longest(steps []world.Step) (dt time.Duration) {
	for _, step := range steps {
		dt = max(dt, step.Dt)
	}
	return dt
}

func total(steps []world.Step) (dt time.Duration) {
	for _, step := range steps {
		dt += step.Dt
	}
	return dt
}

// lengthOf says how long some updates were.
func lengthOf(steps []world.Step) string {
	most := longest(steps)
	least, long := most, 0
	// The first is what was left of an update that began before the launch.
	for _, step := range steps[min(1, len(steps)-1):] {
		least = min(least, step.Dt)
		if step.Dt > most/2 {
			long++
		}
	}
	switch {
	case long <= 1:
		return "one update of " + words.ShortTime(most)
	case least > most*9/10:
		return "updates of " + words.ShortTime(most)
	}
	return "updates of " + words.Millis(least, 0) + " to " + words.ShortTime(most)
}
