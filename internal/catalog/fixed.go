package catalog

import "github.com/isotick/isotick/engine"

var fixed = Loop{
	Strategy:   engine.Fixed{},
	Note:       "One step a frame, so speed follows the frame rate. Try v, or l until slow.",
	Repeatable: true,
	Listing:    fixedListing,
}

func fixedListing(Lane) []Line {
	return []Line{
		{"update(step)", Update},
		{"render()", Render},
	}
}
