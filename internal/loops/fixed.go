package loops

import "github.com/isotick/isotick/engine"

var fixed = Loop{
	Strategy:   engine.Fixed{},
	Note:       "One update a frame. Not the \"fixed timestep\" of articles: press 4 for that.",
	Repeatable: true,
	Listing:    fixedListing,
}

func fixedListing(c Config) []Line {
	return []Line{
		{c.update("step"), Update},
		{"render()", Render},
	}
}
