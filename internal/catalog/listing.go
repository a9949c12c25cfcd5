package catalog

// The most that a listing may take, so that it fits the code pane.
const (
	MaxLines     = 7
	MaxLineWidth = 44
)

// Line is one line of a listing, indented with four spaces a level.
type Line struct {
	Code string
	Role Role
}

// Role says what a line does, and so which of the frame's values go beside it.
type Role int

// The roles.
const (
	Plain  Role = iota // has no value to show
	Add                // takes in the frame's time
	Repeat             // heads the loop of updates
	Update             // runs one update
	Drain              // takes the update's time off what is left
	Drop               // discards time
	Render             // draws
)

// dropWholeSteps keeps only the part of a step in the accumulator.
var dropWholeSteps = Line{"acc = math.Mod(acc, step)", Drop}

// render returns the last line of a loop whose fraction of a step is alpha.
// Beyond 1, the renderer draws ahead of the last state.
func (l Lane) render(alpha string) Line {
	switch {
	case l.Extrapolate:
		return Line{"render(1 + " + alpha + ")", Render}
	case l.Interpolate && alpha == "acc/step":
		return Line{"render(acc / step)", Render} // as gofmt spaces it
	case l.Interpolate:
		return Line{"render(" + alpha + ")", Render}
	}
	return Line{"render()", Render}
}
