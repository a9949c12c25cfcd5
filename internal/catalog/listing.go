package catalog

import "github.com/isotick/isotick/engine"

// The most that a listing may take, so that it fits the code pane.
const (
	MaxLines     = 7
	MaxLineWidth = 44
)

// Variant holds the settings that change a listing.
type Variant struct {
	Backlog engine.Backlog
	// Extrapolate wins if both are set.
	Interpolate, Extrapolate bool
}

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
