package loops

import "github.com/isotick/isotick/engine"

var love = Loop{
	Strategy:   loveLoop{},
	Note:       "Each update is as long as its frame took. Press h for one long frame.",
	KeepsSpeed: true,
	Listing:    loveListing,
	Engine:     &Engine{Title: "LOVE"},
}

// loveLoop is the default love.run.
type loveLoop struct{ engine.Variable }

func (loveLoop) Name() string { return "love" }

func loveListing(c Config) []Line {
	return []Line{
		{c.update("dt") + " // love.update", Update},
		{"render() // love.draw", Render},
	}
}
