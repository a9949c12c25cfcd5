package script

import (
	"fmt"
	"slices"
	"time"
)

// Player keeps the place in a script. It is given the time.
type Player struct {
	// Chapter is the title of the last mark taken, or else the script's name.
	Chapter string

	// Opener is the kind of cue that opens a chapter: Mark or, in a script with none, Say.
	Opener Kind

	script   *Script
	next     int
	opened   []int         // the cue that opened each chapter so far
	origin   time.Duration // the clock's time at the script's start
	paused   bool
	pausedAt time.Duration // in the script's time
}

// Play starts s at now.
func Play(s *Script, now time.Duration) *Player {
	p := &Player{Chapter: s.Name, Opener: Mark, script: s, origin: now}
	if s.Count(Mark) == 0 {
		p.Opener = Say
	}
	return p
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
	if cue.Kind == p.Opener {
		p.opened = append(p.opened, p.next)
	}
	p.next++
	if cue.Kind == Mark {
		p.Chapter = fmt.Sprintf("%d/%d  %s", len(p.opened), p.script.Count(Mark), cue.Text)
	}
	return cue, true
}

// Paused reports whether the script's time stands still.
func (p *Player) Paused() bool { return p.paused }

// SetPaused stops or restarts the script's time.
func (p *Player) SetPaused(paused bool, now time.Duration) {
	p.Seek(p.Elapsed(now), now)
	p.paused = paused
}

// Skip jumps to the next chapter. The cues on the way all fall due, so their settings
// still apply.
func (p *Player) Skip(now time.Duration) {
	ahead := p.script.Cues[p.next:]
	i := slices.IndexFunc(ahead, func(c Cue) bool { return c.Kind == p.Opener })
	if i < 0 {
		p.Seek(p.script.Length, now)
		return
	}
	p.Seek(ahead[i].At, now)
}

// Rewind goes back to the opening of a chapter, counted from 0. If that has yet to
// come, the script starts over.
func (p *Player) Rewind(chapter int, now time.Duration) {
	if chapter < len(p.opened) {
		p.next = p.opened[chapter]
		p.opened = p.opened[:chapter]
		p.Seek(p.script.Cues[p.next].At, now)
		return
	}
	p.next = 0
	p.opened = nil
	p.Seek(0, now)
}

// Seek sets the script's time, and leaves the next cue as it is.
func (p *Player) Seek(to, now time.Duration) {
	p.origin = now - to
	p.pausedAt = to
}
