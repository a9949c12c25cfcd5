package view

import (
	"slices"
	"time"

	"github.com/isotick/isotick/internal/world"
	"github.com/isotick/isotick/tui/internal/demo"
)

// pathRate is how many points a second of a path has.
const pathRate = 240

// pathIndex returns the point of a path that is due after some time.
func pathIndex(path []world.Point, elapsed time.Duration) int {
	return min(int(elapsed.Seconds()*pathRate), len(path)-1)
}

// pathOf returns where some steps began, and where each ended.
func pathOf(steps []world.Step) []world.Point {
	path := []world.Point{steps[0].From}
	for _, step := range steps {
		path = append(path, step.To)
	}
	return path
}

// forkOf returns the last stretch on which a trajectory and its path look like one line, and
// the way of each from there until they are well apart.
func forkOf(trajectory demo.Trajectory) (shared, played, replayed []world.Point) {
	const (
		together, apart = 0.25, 1.6 // in the physics' units
		approach        = pathRate / 5
		// One may be a little further along than the other, and still on the same line.
		along = pathRate / 20
	)
	path := trajectory.Path
	var fork, last int // on the path
	var elapsed time.Duration
	for _, step := range trajectory.Steps {
		elapsed += step.Dt
		last = pathIndex(path, elapsed)
		nearest := last
		for i := max(0, last-along); i < min(last+along, len(path)); i++ {
			if step.To.Distance(path[i]) < step.To.Distance(path[nearest]) {
				nearest = i
			}
		}
		if step.To.Distance(path[nearest]) < together && len(played) < along {
			fork = nearest
			played = played[:0]
		}
		played = append(played, step.To)
		if step.To.Distance(path[last]) > apart {
			break
		}
	}
	return path[max(0, fork-approach) : fork+1], toNextBounce(played), toNextBounce(path[fork : max(fork, last)+1])
}

// toNextBounce returns a way up to where it turns, once it has set off.
func toNextBounce(way []world.Point) []world.Point {
	const setOff = 0.6 // in the physics' units
	for i := 2; i < len(way); i++ {
		a, b, c := way[i-2], way[i-1], way[i]
		turns := a.Distance(c) < 0.99*(a.Distance(b)+b.Distance(c))
		if turns && b.Distance(way[0]) > setOff {
			return way[:i]
		}
	}
	return way
}

// meanLength leaves out the first step, which is what was left of an update that began before the launch.
func meanLength(steps []world.Step) time.Duration {
	steps = steps[min(1, len(steps)-1):]
	var total time.Duration
	for _, step := range steps {
		total += step.Dt
	}
	return total / time.Duration(len(steps))
}

func failedStep(steps []world.Step) int {
	return slices.IndexFunc(steps, func(step world.Step) bool { return step.Failed })
}
