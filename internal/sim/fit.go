package sim

import (
	"cmp"
	"math"
	"slices"
	"sync/atomic"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/framelog"
	"github.com/isotick/isotick/internal/loops"
)

// What a Simulation's Trace shows of the display and the loop behind it.

// FitRefresh replaces Refresh with the display's true rate, if the frames show one close by.
// Held to 60 Hz, the frames of a 59.94 Hz display would slip by a refresh every 17 s.
func (s *Simulation) FitRefresh() error {
	const (
		closeBy    = 0.005
		timerNoise = 3 * time.Millisecond
		// A longer frame may be a load, which no refresh ended.
		mostRefreshes = 4
	)
	if s.Trace == nil || s.Refresh == 0 {
		return nil
	}
	var refreshes float64
	var elapsed time.Duration
	stretches := 1.0
	cursor := s.Trace.Cursor()
	for dt, ok := cursor.Next(); ok; dt, ok = cursor.Next() {
		whole := math.Round(dt.Seconds() * s.Refresh)
		if whole > mostRefreshes {
			stretches++
		} else {
			refreshes += whole
			elapsed += dt
		}
	}
	// Within a stretch, what the timer adds to one frame it takes from the next.
	misfit := math.Abs(elapsed.Seconds() - refreshes/s.Refresh)
	if misfit > timerNoise.Seconds()*math.Sqrt(stretches) && misfit < closeBy*elapsed.Seconds() {
		s.NamedRefresh = s.Refresh
		s.Refresh = refreshes / elapsed.Seconds()
	}
	return cursor.Err()
}

// FitRate gives the Configs the rate of the game that wrote the Trace, if that shows a fixed step.
func (s *Simulation) FitRate() error {
	rate, err := s.loggedRate()
	for i := range s.Configs {
		s.Configs[i].Rate = cmp.Or(rate, s.Configs[i].Rate)
	}
	return err
}

func (s *Simulation) loggedRate() (int, error) {
	if !s.HasLogged() {
		return 0, nil
	}
	has := s.Trace.Game
	if has.Sim {
		return rateOfAdvances(s.Trace)
	}
	// With a step in each frame, the game may as well have a variable one.
	logged, err := s.play(newLoggedGame(&s.Machine), &Machine{Trace: s.Trace}, new(atomic.Int64), nil)
	if err != nil || !has.Steps || logged.OneStepAFrame() {
		return 0, err
	}
	if has.Shown {
		shown := logged.Elapsed + logged.Drift
		return wholeRate(float64(logged.Updates) / shown.Seconds()), nil
	}
	rate, _, err := s.MatchSteps(&logged)
	return rate, err
}

// OneStepAFrame reports whether all frames but one at most ran a single update. Any loop can do that.
func (f *Figures) OneStepAFrame() bool { return f.Empty+f.Several <= 1 }

// wholeRate returns zero for a rate that no model can have.
func wholeRate(rate float64) int {
	whole := math.Round(rate)
	if whole >= 1 && whole <= engine.MaxRate && math.Abs(rate-whole) < SpeedLimit*whole {
		return int(whole)
	}
	return 0
}

// rateOfAdvances finds a fixed step in a log's sim_ms: advances of 20, 20 and 40 ms mean a rate of 50.
// It returns zero unless nine advances in ten are whole steps.
func rateOfAdvances(log *framelog.Log) (int, error) {
	const enough, printing = 2000, 110 * time.Microsecond
	var advances, lengths []time.Duration
	cursor := log.Cursor()
	cursor.Next()
	last := cursor.Game().Sim
	for _, ok := cursor.Next(); ok && len(advances) < enough; _, ok = cursor.Next() {
		own := cursor.Game()
		if own.Sim > last {
			advances = append(advances, own.Sim-last)
			lengths = append(lengths, (own.Sim-last)/time.Duration(max(1, own.Steps)))
		}
		last = own.Sim
	}
	if len(advances) == 0 {
		return 0, cursor.Err()
	}
	// With no count of steps, the shorter advances are the single ones.
	slices.Sort(lengths)
	guess := max(1, lengths[len(lengths)/10])
	var steps, fitting int
	var covered time.Duration
	for _, advance := range advances {
		count := int(advance.Round(guess) / guess)
		if count > 0 && (advance/time.Duration(count)-guess).Abs() < printing {
			fitting++
			steps += count
			covered += advance
		}
	}
	if 10*fitting < 9*len(advances) {
		return 0, cursor.Err()
	}
	return wholeRate(float64(steps) / covered.Seconds()), cursor.Err()
}

// MatchSteps returns the loops that run the same steps as the game did, and at what rate.
func (s *Simulation) MatchSteps(logged *Result) (rate int, matched []*loops.Loop, err error) {
	perSecond := float64(logged.Updates) / logged.Real.Seconds()
	// The rate may be the one given, the one seen, or one that lost time has hidden.
	rates := []int{s.Configs[0].Rate, wholeRate(math.Round(perSecond)), wholeRate(math.Ceil(perSecond/10) * 10)}
	for _, loop := range loops.Engines() {
		rates = append(rates, loop.Engine.Rate)
	}
	config := s.Configs[0]
	config.Interpolate = false
	for i, rate := range rates {
		if rate == 0 || slices.Contains(rates[:i], rate) {
			continue
		}
		config.Rate = rate
		for _, config.Loop = range slices.Concat(loops.Strategies(), loops.Engines()) {
			matches, err := s.runsLoggedSteps(config, logged.Frames)
			if err != nil {
				return 0, nil, err
			}
			if matches {
				matched = append(matched, config.Loop)
			}
		}
		if len(matched) > 0 {
			return rate, matched, nil
		}
	}
	return 0, nil, nil
}

// runsLoggedSteps reports whether a loop runs the same steps as the game did, in so many
// frames of the trace. A game starts at a phase of its own, and reads its clock a moment
// away from the log's, so a step may fall in the frame beside.
func (s *Simulation) runsLoggedSteps(config loops.Config, frames int64) (bool, error) {
	const (
		// enough frames show any difference, and are too few for rounding to 0.001 ms to add up to one.
		enough  = 10_000
		leeway  = 2 // steps, between the furthest ahead and the furthest behind
		longest = time.Minute
	)
	if !config.Loop.Accumulates && !config.Loop.CanSpiral { // it runs one a frame at any rate
		return false, nil
	}
	r, err := newOffline(nil, Settings{Config: config})
	if err != nil {
		return false, err
	}
	cursor := s.Trace.Cursor()
	cursor.Next() // the first frame's steps may be for time before the log
	var ahead, most, least int
	var compared, alike int64
	for compared < min(frames-1, enough) && most-least <= leeway {
		dt, _ := cursor.Next()
		own := cursor.Game().Steps
		updates := r.frame(&playedFrame{dt: min(dt, longest)}).Updates
		compared++
		steps := dt.Seconds() * float64(config.Rate)
		if updates == own || config.Loop.Accumulates && phaseDecides(steps, updates, own) {
			alike++
		}
		ahead += updates - own
		most = max(most, ahead)
		least = min(least, ahead)
	}
	return most-least <= leeway && compared > 0 && 2*alike >= compared, cursor.Err()
}

// phaseDecides reports whether luck decides between two counts of updates, as a frame of
// 1.5 steps may run 1 or 2.
func phaseDecides(steps float64, a, b int) bool {
	const likely = 0.9
	return math.Abs(float64(a)-steps) < likely && math.Abs(float64(b)-steps) < likely
}
