package engine

// Accumulator saves up real time and spends it in whole steps, so results are
// repeatable. When a step costs more time than it covers, each frame owes more
// steps than the one before: the spiral of death.
type Accumulator struct{}

// Name returns "accumulator".
func (Accumulator) Name() string { return "accumulator" }

// Plan implements Strategy.
func (Accumulator) Plan(f Frame) Plan {
	return Plan{Steps: f.Due, Accumulate: true}
}
