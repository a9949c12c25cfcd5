package catalog

import "github.com/isotick/isotick/engine"

var semifixed = Loop{
	Strategy:   engine.Semifixed{},
	Note:       "Slices of at most one step: stable, not repeatable. Try h, or l until heavy.",
	KeepsSpeed: true,
	CanSpiral:  true,
}
