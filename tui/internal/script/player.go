package script

import (
	"fmt"
	"slices"
	"time"
)

// Player keeps the place in a script. It is given the time.
type Player struct {
	// Chapter and Caption are those of the cues taken so far.
	Chapter, Caption string

	script   *Script
	next     int
	chapters int
	origin   time.Duration // the clock's time at the script's start
	paused   bool
	pausedAt time.Duration // in the script's time
}

// Play starts s at now.
func Play(s *Script, now time.Duration) *Player {
	return &Player{Chapter: s.Name, script: s, origin: now}
}

// Elapsed returns how far into the script the player is.
func (p *Player) Elapsed(now time.Duration) time.Duration {
	if p.paused {
		return p.pausedAt
	}
	return now - p.origin
}

// Due reports whether there is a cue to take, or the script is over.
func (p *Player) Due(now time.Duration) bool {
	if p.next == len(p.script.Cues) {
		return p.Over(now)
	}
	return p.script.Cues[p.next].At <= p.Elapsed(now)
}

// Over reports whether the script has run its length.
func (p *Player) Over(now time.Duration) bool { return p.Elapsed(now) >= p.script.Length }

// Take returns the next cue if its time has come.
func (p *Player) Take(now time.Duration) (Cue, bool) {
	if p.next == len(p.script.Cues) || !p.Due(now) {
		return Cue{}, false
	}
	cue := p.script.Cues[p.next]
	p.next++
	switch cue.Kind {
	case Say:
		p.Caption = cue.Text
	case Mark:
		p.chapters++
		p.Chapter = fmt.Sprintf("%d/%d  %s", p.chapters, p.script.Count(Mark), cue.Text)
	case Key, Set:
	}
	return cue, true
}

// Paused reports whether the script's time stands still.
func (p *Player) Paused() bool { return p.paused }

// SetPaused stops or restarts the script's time.
func (p *Player) SetPaused(paused bool, now time.Duration) {
	p.seek(p.Elapsed(now), now)
	p.paused = paused
}

// Skip jumps to the next chapter or, in a script with none, the next caption.
// The cues on the way all fall due, so their settings still apply.
func (p *Player) Skip(now time.Duration) {
	stop := Mark
	if p.script.Count(Mark) == 0 {
		stop = Say
	}
	to, ahead := p.script.Length, p.script.Cues[p.next:]
	if i := slices.IndexFunc(ahead, func(c Cue) bool { return c.Kind == stop }); i >= 0 {
		to = ahead[i].At
	}
	p.seek(to, now)
}

func (p *Player) seek(to, now time.Duration) { p.origin, p.pausedAt = now-to, to }
