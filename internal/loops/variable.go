package loops

import "github.com/isotick/isotick/engine"

var variable = Loop{
	Strategy:   engine.Variable{},
	Note:       "Each update is as long as its frame took. Press h for one long frame.",
	KeepsSpeed: true,
	Listing:    variableListing,
}

func variableListing(l Lane) []Line {
	return []Line{
		{l.update("dt"), Update},
		{"render()", Render},
	}
}
