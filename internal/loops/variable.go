package loops

import "github.com/isotick/isotick/engine"

var variable = Loop{
	Strategy:   engine.Variable{},
	Note:       "Each update is as long as its frame took. Press h for one long frame.",
	KeepsSpeed: true,
	Listing:    variableListing,
}

func variableListing(c Config) []Line {
	return []Line{
		{c.update("dt"), Update},
		{"render()", Render},
	}
}
