package sim

import (
	"math"
	"time"
)

// A display says when pictures reach the screen. Judder needs such a clock:
// against frame times alone, a variable step would always score zero.
type display struct {
	// refresh is the rate in Hz, or zero for variable refresh.
	refresh float64
	// delay is what a load has added to a log since its last displayed frame.
	delay time.Duration
	// behind is what rounding has left out of the display's clock, and slipped is all
	// that has been made up for. Both count refreshes.
	behind, slipped float64
}

// show takes a frame that began dt after the one before. It returns how long the
// picture on screen stays before this frame replaces it, or false if this frame
// never gets there.
func (d *display) show(dt time.Duration, logged *loggedFrame) (time.Duration, bool) {
	switch {
	case d.refresh > 0:
		return time.Duration(d.refreshesIn(dt) / d.refresh * float64(time.Second)), true

	case logged.hasDisplayTime:
		d.delay += dt - logged.dt
		if !logged.displayed {
			return 0, false
		}
		stay := max(0, logged.sinceDisplayed+d.delay)
		d.delay = 0
		return stay, true
	}
	return dt, true
}

// missed returns how much later a picture is displayed because a script held it back.
func (d *display) missed(held time.Duration) time.Duration {
	if held == 0 || d.refresh == 0 {
		return held
	}
	refreshes := math.Floor((held - time.Microsecond).Seconds() * d.refresh)
	return time.Duration(max(0, refreshes) / d.refresh * float64(time.Second))
}

// refreshesIn rounds a frame to whole refreshes, which takes out a timer's noise. A display
// cannot run apart from real time, so it makes up for the rounding once that comes to a refresh.
func (d *display) refreshesIn(dt time.Duration) float64 {
	exact := dt.Seconds() * d.refresh
	refreshes := math.Round(exact)
	d.behind += exact - refreshes
	slip := max(math.Trunc(d.behind), -refreshes)
	d.behind -= slip
	d.slipped += slip
	return refreshes + slip
}

// slip returns the share of real time that the display has had to make up for.
func (d *display) slip(elapsed time.Duration) float64 {
	if d.slipped == 0 {
		return 0
	}
	return d.slipped / d.refresh / elapsed.Seconds()
}
