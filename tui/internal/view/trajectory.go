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

// forkOf returns the ways of a trajectory and of its path, from the bounce that parts them until
// they are well apart.
func forkOf(trajectory demo.Trajectory) (played, replayed []world.Point) {
	const parted, apart = 0.25, 1.5 // in the physics' units
	path := trajectory.Path
	var bounce, last int // on the path
	var elapsed time.Duration
	hasParted := false
	for _, step := range trajectory.Steps {
		elapsed += step.Dt
		for ; last < pathIndex(path, elapsed); last++ {
			if !hasParted && last > 0 && isBounce(path[last-1:]) {
				bounce = last
				played = played[:0]
			}
		}
		played = append(played, step.To)
		gap := step.To.Distance(path[last])
		hasParted = hasParted || gap > parted
		if gap > apart {
			break
		}
	}
	return played, path[bounce : last+1]
}

// isBounce reports whether a path turns at its second point.
func isBounce(path []world.Point) bool {
	return path[0].Distance(path[2]) < 0.99*(path[0].Distance(path[1])+path[1].Distance(path[2]))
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
