package catalog

import "github.com/isotick/isotick/engine"

var catchup = Loop{
	Strategy:    engine.Catchup{},
	Note:        "Whole steps up to a cap: repeatable, and survives overload. Try h, then b.",
	Accumulates: true,
	Capped:      true,
	Repeatable:  true,
	KeepsSpeed:  true,
}
