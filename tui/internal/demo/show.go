package demo

import "time"

// longFrame is how long a frame's updates run before the screen reports on them.
const longFrame = 250 * time.Millisecond

// observer keeps the rig's callbacks out of the Demo's own methods.
type observer struct{ *Demo }

func (o observer) Rendered() {
	if o.lanes != nil {
		o.lanes.Follow(o.scene)
	}
	o.show()
	o.scheduleSlowMotion()
	o.scheduleCues()
	o.scheduleOwnFile()
}

// Delayed leaves the picture frozen, since a stall is meant to be seen. But a key
// gets its answer, and a long frame reports on itself.
func (o observer) Delayed() {
	inLongFrame := o.scene.Loop.InFrame() && o.scene.Loop.Stats().Last.Busy > longFrame
	if o.revision != o.snapshot.Revision || inLongFrame {
		o.show()
	}
	o.scheduleCues()
	o.scheduleOwnFile()
}

// show hands the driver a snapshot, at most at the vsync rate.
func (d *Demo) show() {
	now := d.Now()
	period := time.Second / time.Duration(d.settings.FPS)
	// Half a period of grace lets every tick through, whatever its jitter.
	if now < d.showDue-period/2 {
		return
	}
	d.showDue = max(d.showDue, now-period/4) + period
	d.fillSnapshot()
	if d.Driver.Show != nil {
		d.Driver.Show(&d.snapshot)
	}
}
