package catalog

import "github.com/isotick/isotick/engine"

var accumulator = Loop{
	Strategy:    engine.Accumulator{},
	Note:        "Whole steps, as many as are owed: repeatable. Press l until heavy: a spiral.",
	Accumulates: true,
	Repeatable:  true,
	KeepsSpeed:  true,
	CanSpiral:   true,
}
