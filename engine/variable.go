package engine

// Variable runs one update as long as the frame took. The speed is right, but
// results depend on frame times, and one stall hands the physics a step far
// longer than it can integrate.
type Variable struct{}

// Name returns "variable".
func (Variable) Name() string { return "variable" }

// Plan implements Strategy.
func (Variable) Plan(f Frame) Plan {
	return Plan{Span: f.Dt}
}
