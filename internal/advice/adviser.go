package advice

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/isotick/isotick/internal/catalog"
)

// An adviser tunes one lane. It keeps each remedy that is measured to help, and
// notes what that did.
type adviser struct {
	frames *Survey
	brief  bool // leave out the alternatives

	first, now catalog.Lane
	changes    int
	points     []string

	motions map[catalog.Lane]motion
	losses  map[catalog.Lane]loss
	err     error // of the first run that failed
}

func (v *Survey) newAdviser(loop *catalog.Loop) *adviser {
	first := v.LaneOf(loop)
	return &adviser{
		frames:  v,
		first:   first,
		now:     first,
		motions: map[catalog.Lane]motion{},
		losses:  map[catalog.Lane]loss{},
	}
}

// simplestOfSteadiest returns the first option that no other is steadier than.
func (a *adviser) simplestOfSteadiest(options []catalog.Lane) catalog.Lane {
	steadiest := slices.MinFunc(options, func(lane, v catalog.Lane) int {
		return cmp.Compare(a.motion(lane).judder, a.motion(v).judder)
	})
	i := slices.IndexFunc(options, func(lane catalog.Lane) bool {
		return !a.motion(steadiest).steadierThan(a.motion(lane))
	})
	return options[i]
}

func (a *adviser) note(format string, args ...any) {
	a.points = append(a.points, fmt.Sprintf(format, args...))
}

func (a *adviser) adopt(lane catalog.Lane) {
	a.now = lane
	a.changes++
}
