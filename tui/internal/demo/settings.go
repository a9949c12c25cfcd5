package demo

import (
	"slices"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/loops"
	"github.com/isotick/isotick/internal/sim"
	"github.com/isotick/isotick/internal/world"
)

// Settings are what flags, keys and scripts all change. A loop's own are derived from
// three layers: the defaults, what a real engine brings, and the user's overrides of that.
type Settings struct {
	// Settings has the defaults, as the user has changed them. No engine writes to
	// them, so ask InUse for the rate and the interpolation that a loop runs with.
	sim.Settings
	Display
	// Strategy, if set, is the program's own loop, which a new demo starts with.
	Strategy engine.Strategy

	experimentChosen bool
	rate             override[int]
	interpolate      override[bool]

	own    *loops.Loop  // the loop that the user brought, if any
	versus *loops.Loop  // the loop to pin, if that is not the chosen one
	pinned loops.Config // the left of a split screen; it has no Loop until pin is called
}

// An override is the user's say on a setting that real engines bring a value for.
type override[T comparable] struct {
	// always is set by a flag. No engine then replaces the user's value.
	always bool
	// value, if set, was chosen while an engine ran, and lasts until the next loop is picked.
	value *T
}

// pick takes the user's value and the engine's, and returns the one to run with.
func (o override[T]) pick(chosen, brought T) T {
	switch {
	case o.value != nil:
		return *o.value
	case o.always:
		return chosen
	}
	return brought
}

// choose stores a value in chosen, unless it is only for the engine that is running.
func (o *override[T]) choose(value T, chosen *T, brought T, underEngine bool) {
	o.value = nil
	switch {
	case o.always || !underEngine:
		*chosen = value
	case value != brought:
		o.value = &value
	}
}

// DefaultSettings returns the settings that the demo starts with.
func DefaultSettings() Settings {
	var s Settings
	s.Interpolate = true
	s.Seed = 1
	must(s.Complete())
	return s
}

// ConfigOf returns what a loop would run with.
func (s *Settings) ConfigOf(loop *loops.Loop) loops.Config {
	config := s.With(loop)
	config.Rate = s.rate.pick(s.Rate, config.Rate)
	config.Interpolate = s.interpolate.pick(s.Interpolate, config.Interpolate)
	return config
}

// InUse returns what the chosen loop runs with.
func (s *Settings) InUse() loops.Config { return s.ConfigOf(s.Loop) }

func (s *Settings) setRate(rate int) {
	s.rate.choose(rate, &s.Rate, s.With(s.Loop).Rate, s.Loop.Engine != nil)
}

func (s *Settings) setInterpolate(on bool) {
	s.interpolate.choose(on, &s.Interpolate, s.With(s.Loop).Interpolate, s.Loop.Engine != nil)
}

func (s *Settings) pickExperiment(e *world.Experiment) {
	s.Experiment = e
	s.experimentChosen = true
}

func (s *Settings) pickLoop(loop *loops.Loop) {
	s.Loop = loop
	s.rate.value = nil
	s.interpolate.value = nil
}

// pickEngine takes nil to go back to the default strategy.
func (s *Settings) pickEngine(loop *loops.Loop) {
	switch {
	case loop != nil:
		s.pickLoop(loop)
	case s.Loop.Engine != nil:
		s.pickLoop(DefaultSettings().Loop)
	}
}

func (s *Settings) strategies() []*loops.Loop {
	if s.own == nil {
		return loops.Strategies()
	}
	return append(slices.Clone(loops.Strategies()), s.own)
}

// Peers returns the loops that the chosen one is compared with, itself included:
// the real engines if it is one, and otherwise the strategies.
func (s *Settings) Peers() []*loops.Loop {
	if s.Loop.Engine != nil {
		return loops.Engines()
	}
	return s.strategies()
}

// compared returns the loops on show in place of the scene, if any.
func (s *Settings) compared() (configs []loops.Config) {
	switch {
	case s.Compare:
		for _, loop := range s.Peers() {
			configs = append(configs, s.ConfigOf(loop))
		}
	case s.Split:
		configs = []loops.Config{s.pinned, s.InUse()}
	}
	return configs
}

func (s *Settings) setSplit(on bool) {
	s.Split = on
	if !on {
		s.pickVersus(nil)
	}
}

func (s *Settings) pickVersus(loop *loops.Loop) {
	s.versus = loop
	s.Split = s.Split || loop != nil
	s.pinned = loops.Config{}
}

// pin settles the left of a screen that has just been split. It is left until a demo
// takes the settings on, so that flags can come in any order.
func (s *Settings) pin() {
	if !s.Split || s.pinned.Loop != nil {
		return
	}
	left := *s
	if s.versus != nil {
		left.pickLoop(s.versus)
	}
	s.pinned = left.InUse()
}

// running returns the settings that run a loop on this machine and experiment.
func (s *Settings) running(config loops.Config) sim.Settings {
	return sim.Settings{Config: config, Machine: s.Machine, Experiment: s.Experiment}
}

// isHealthy reports whether the machine's frames are too even to tell loops apart.
func (s *Settings) isHealthy() bool {
	return s.Load == sim.None && s.StepCost == 0 && s.Trace == nil && !s.NoVsync
}
