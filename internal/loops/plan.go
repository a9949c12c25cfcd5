package loops

import (
	"time"

	"github.com/isotick/isotick/engine"
)

// limited is the rule that Unity and Bevy share: cut dt to a limit, and then
// run every step that is owed.
type limited struct {
	name  string
	limit time.Duration
}

func (l limited) Name() string { return l.name }

func (l limited) Plan(f engine.Frame) engine.Plan {
	cut := max(0, f.Dt-l.limit)
	owed := f.Owed - cut.Seconds()*float64(f.Rate)
	return engine.Plan{Steps: int(owed), Accumulate: true, Discard: cut}
}

// withRemainder completes the plan of a loop that keeps an accumulator of its
// own. Remainder is what that will hold after the frame, in steps.
func withRemainder(f engine.Frame, plan engine.Plan, remainder float64) engine.Plan {
	ahead := float64(plan.Steps+plan.Drop) + remainder - f.Owed
	plan.Lead = time.Duration(ahead*float64(time.Second)/float64(f.Rate)) + plan.Discard
	plan.Accumulate = true
	return plan
}

func clamp[T int | float64](x, low, high T) T { return max(low, min(x, high)) }

// limitedListing is the listing of a limited loop, given its limit in seconds.
func limitedListing(c Config, limit string) []Line {
	return []Line{
		{"dt = min(dt, " + limit + ")", Drop},
		{"acc += dt", Add},
		{"for acc >= step {", Repeat},
		{"    " + c.update("step") + " // FixedUpdate", Update},
		{"    acc -= step", Drain},
		closeBlock,
		c.render("acc/step"),
	}
}
