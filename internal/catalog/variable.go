package catalog

import "github.com/isotick/isotick/engine"

var variable = Loop{
	Strategy:   engine.Variable{},
	Note:       "One update as long as the frame, so results depend on frame times. Press h.",
	KeepsSpeed: true,
	Listing:    variableListing,
}

func variableListing(Lane) []Line {
	return []Line{
		{"update(dt)", Update},
		{"render()", Render},
	}
}
