package catalog

import "github.com/isotick/isotick/engine"

var variable = Loop{
	Strategy:   engine.Variable{},
	Note:       "One update as long as the frame. Press h: the ball leaves its path for good.",
	KeepsSpeed: true,
}
