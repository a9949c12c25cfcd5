package loops

import "github.com/isotick/isotick/engine"

var fixed = Loop{
	Strategy:   engine.Fixed{},
	Note:       "One step a frame. Not the \"fixed timestep\" of articles: press 4 for that.",
	Repeatable: true,
	Listing:    fixedListing,
}

func fixedListing(l Lane) []Line {
	return []Line{
		{l.update("step"), Update},
		{"render()", Render},
	}
}
