package engine

import "math"

const (
	// filterMemory is the most timestamps that the fit rests on. More would be
	// steadier, and slower to follow a drifting clock.
	filterMemory = 400
	// A fit of fewer timestamps than this is dropped at the first surprise.
	trustedPoints = 6
	// offBeat is the distance from a refresh, in periods, beyond which a frame
	// could as well belong to the next one.
	offBeat = 0.4
	// quiet, in seconds, is the least noise that is assumed of any clock.
	quiet = 10e-6
)

// A refreshFilter finds a display's refreshes in noisy timestamps. It is an
// alpha-beta filter of time and period, whose gains shrink as those of a
// least-squares line do when points are added. Its times are in seconds.
type refreshFilter struct {
	// correction is the estimated time of the last frame, less its timestamp.
	correction float64
	period     float64
	// points is how many timestamps the fit rests on.
	points float64

	// Recent means of how far each dt was from the one before, and of how far
	// each timestamp was from the fit's prediction.
	jitter, misfit float64
	lastDt         float64

	// The last streak frames each took the same number of refreshes.
	lastRefreshes float64
	streak        int
}

// observe takes in a frame that came dt after the one before.
func (r *refreshFilter) observe(dt float64) {
	// The very first dt often includes start-up, so the second replaces it.
	if r.points < 2 {
		r.startOver(dt, r.points+1)
		return
	}
	// Counting whole periods lets a missed refresh pass without a ripple.
	elapsed := dt - r.correction
	refreshes := math.RoundToEven(elapsed / r.period)
	residual := elapsed - refreshes*r.period

	onBeat := refreshes >= 1 && math.Abs(residual) < offBeat*r.period
	trusted := r.points >= trustedPoints
	switch {
	case onBeat && (trusted || refreshes == 1):
		r.fit(residual, refreshes)
		r.forgetIfWrong(dt, residual)
		r.followStreak(refreshes)
	case trusted:
		// A stall, most likely. Keep the period, but trust it less.
		r.correction = 0
		r.forget(0.25)
	default:
		r.startOver(dt, 2)
	}
}

func (r *refreshFilter) startOver(dt, points float64) {
	change := min(math.Abs(dt-r.lastDt), offBeat*dt)
	*r = refreshFilter{period: dt, points: points, jitter: change + quiet, lastDt: dt}
}

// fit moves the line towards a timestamp that came some refreshes after the last.
func (r *refreshFilter) fit(residual, refreshes float64) {
	r.points = min(r.points+1, filterMemory)
	n := r.points
	r.correction = (r.gain() - 1) * residual
	r.period += 6 / (n * (n + 1)) * residual / refreshes
}

// gain is the share of a residual that the filter believes.
func (r *refreshFilter) gain() float64 {
	n := r.points
	return 2 * (2*n - 1) / (n * (n + 1))
}

// uncertainty is a generous bound on the noise in one timestamp.
func (r *refreshFilter) uncertainty() float64 {
	if r.points < 2 {
		return math.Inf(1)
	}
	return 4 * r.jitter
}

// forgetIfWrong shortens the memory while the fit predicts a frame worse than
// the frame before does. Under mere noise it predicts over twice as well, so
// the display must have changed its rate or its phase, or have no steady rate.
func (r *refreshFilter) forgetIfWrong(dt, residual float64) {
	change := min(math.Abs(dt-r.lastDt), offBeat*r.period)
	r.lastDt = dt
	r.jitter += (change + quiet - r.jitter) / min(r.points-1, 16)
	r.misfit += (max(math.Abs(residual), quiet/2) - r.misfit) / 16
	if r.misfit > r.jitter {
		r.forget(math.Sqrt(r.jitter / r.misfit))
	}
}

func (r *refreshFilter) forget(keep float64) { r.points = max(3, keep*r.points) }

// followStreak takes frames that always last several refreshes as the new
// period, since a longer period leaves more room for noise.
func (r *refreshFilter) followStreak(refreshes float64) {
	if refreshes != r.lastRefreshes {
		r.lastRefreshes = refreshes
		r.streak = 0
	}
	r.streak++
	if r.streak == 16 {
		r.period *= refreshes
	}
}
