package engine

// Semifixed cuts the frame's time into slices of at most one step. The physics
// stays stable, but the last slice differs from run to run, so results are not
// repeatable. With no cap, it spirals as Accumulator does.
type Semifixed struct{}

// Name returns "semifixed".
func (Semifixed) Name() string { return "semifixed" }

// Plan implements Strategy.
func (Semifixed) Plan(f Frame) Plan {
	return Plan{Span: f.Dt, Slice: f.Step}
}
