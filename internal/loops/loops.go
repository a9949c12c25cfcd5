// Package loops describes each loop once, for the screen, the report and the
// docs. A new loop is a file here and a line in one of the tables below.
package loops

import (
	"slices"
	"time"

	"github.com/isotick/isotick/engine"
)

// strategies are in the order of their keys, from 1.
var strategies = []*Loop{
	&fixed,
	&variable,
	&semifixed,
	&accumulator,
	&catchup,
	&smooth,
}

// engines are the loops of real engines.
var engines = []*Loop{
	&unity,
	&godot,
	&bevy,
	&ebitengine,
	&phaser,
	&love,
}

// Loop is all that isotick says of a strategy.
type Loop struct {
	Strategy engine.Strategy
	// Note says what the loop does and what to try, in at most 80 columns.
	Note string

	// Accumulates is set if the loop keeps an accumulator, and so can interpolate.
	Accumulates bool
	// Capped is set if it honours the Cap and the Backlog of a Config.
	Capped bool
	// Repeatable is set if its states do not depend on frame times.
	Repeatable bool
	// KeepsSpeed is set if the game's speed does not follow the frame rate.
	KeepsSpeed bool
	// CanSpiral is set if nothing limits the updates in a frame.
	CanSpiral bool

	// Own is set for a loop that is in none of the tables.
	Own bool
	// Scripted is set for one whose planner is a Script. No setting of a config reaches
	// it, and its accumulator, if it has one, cannot be seen.
	Scripted bool
	// Step is the length of all a script's updates, in seconds, or 0 if they differ.
	// Varies is set if they do, and so not if there are none.
	Step   float64
	Varies bool
	// Unseen is set for a script that steps or draws where the checks cannot see it.
	Unseen error

	// Listing returns the code of one frame, or is nil. A real engine's is a summary.
	Listing func(Config) []Line
	// Engine is nil unless this is a real engine's loop.
	Engine *Engine

	// interpolated replaces Strategy if interpolation changes how the loop steps.
	interpolated engine.Strategy
}

// Engine is what a real engine starts with, and what it calls its settings. A
// setting that it lacks is empty.
type Engine struct {
	// Title is the engine's name in a sentence, in ASCII.
	Title string
	// Rate is zero if the engine has no fixed step.
	Rate int

	RateSetting, CapSetting, InterpolationSetting, SmoothingSetting string
	// Alpha is where a game that must interpolate for itself gets the fraction, if anywhere.
	Alpha string
	// Steadies says so if the engine steadies its clock in a way that the loop leaves out.
	Steadies string
	// Unsmoothed is the loop with SmoothingSetting set to false. It is nil if interpolation
	// is what turns that off.
	Unsmoothed engine.Strategy

	// Raised returns the loop with its limit on one frame factor times as long,
	// and the value of CapSetting that does that, with any unit. It
	// is nil if CapSetting is empty.
	Raised func(factor int, interpolate bool) (engine.Strategy, string)
	// LongestDelta is what the engine cuts the frame time that it gives a game to. It may be nil.
	LongestDelta func(step time.Duration) time.Duration
}

// Name returns the loop's name in flags, scripts and reports.
func (l *Loop) Name() string { return l.Strategy.Name() }

// Strategies returns the loops that have a key of their own.
func Strategies() []*Loop { return strategies }

// Engines returns the loops of real engines.
func Engines() []*Loop { return engines }

// Of returns the loop in the tables that a strategy is, whatever its name, or nil.
func Of(strategy engine.Strategy) *Loop {
	for _, loop := range slices.Concat(strategies, engines) {
		if strategy == loop.Strategy {
			return loop
		}
	}
	return nil
}
