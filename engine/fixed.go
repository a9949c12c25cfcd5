package engine

// Fixed runs one step a frame, however long the frame took. It is repeatable,
// but the game's speed follows the frame rate.
type Fixed struct{}

// Name returns "fixed".
func (Fixed) Name() string { return "fixed" }

// Plan implements Strategy.
func (Fixed) Plan(Frame) Plan {
	return Plan{Steps: 1}
}
