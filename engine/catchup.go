package engine

// Catchup is Accumulator with a cap on the steps in one frame. Under overload
// the game slows down and stays responsive.
type Catchup struct{}

// Name returns "catchup".
func (Catchup) Name() string { return "catchup" }

// Plan implements Strategy.
func (Catchup) Plan(f Frame) Plan {
	plan := Plan{Steps: min(f.Due, f.Cap), Accumulate: true}
	if f.Backlog == Drop {
		plan.Drop = f.Due - plan.Steps
	}
	return plan
}
