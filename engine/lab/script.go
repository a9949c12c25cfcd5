package lab

import (
	"math"
	"time"

	"github.com/isotick/isotick/engine"
	"github.com/isotick/isotick/internal/catalog"
)

// script returns the planner of a loop that someone wrote in Lua, or nil.
func (r *Rig) script() catalog.Script {
	script, _ := r.Loop.Planner().(catalog.Script)
	return script
}

// scriptErr returns what has stopped such a loop.
func (r *Rig) scriptErr() error {
	if !r.loop.Scripted {
		return nil
	}
	return r.script().Err()
}

// idealRate returns the rate of the ideal run. A script with a fixed step brings its own.
func (r *Rig) idealRate() int {
	if r.loop.Step == 0 {
		return r.settings.Rate
	}
	return int(max(1, min(math.Round(1/r.loop.Step), engine.MaxRate)))
}

// drawIfScriptDid takes the picture, if the script drew when so many of its frame's
// updates had run, and had brought the game to that time.
func (r *Rig) drawIfScriptDid(updates int, game time.Duration) {
	drawing := r.script().Drawing()
	if drawing.Times == 0 || drawing.Updates != updates {
		return
	}
	// Lag is left at zero: what the script owes cannot be told from what it has dropped.
	ahead := time.Duration((drawing.Alpha - 1) * float64(r.latestStep))
	r.picture = picture{blend: latest, shown: game + ahead}
	if drawing.Alpha < 1 {
		r.picture.blend = interpolated
	} else if drawing.Alpha > 1 {
		r.picture.blend = extrapolated
	}
	if !r.offline {
		r.pose = r.world.Pose(drawing.Alpha)
	}
}
