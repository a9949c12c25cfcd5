package demo

import (
	"time"

	"github.com/isotick/isotick/tui/internal/script"
)

// A playback is a script being played. It says which cue is next, and remembers how the
// demo stood at each chapter, so that a viewer can go back.
type playback struct {
	player *script.Player
	// isTour is set if the tour's key started it. It then sets any trace aside, which
	// could make its captions untrue, and cannot end more than itself.
	isTour bool
	// attended is set if someone is at the keys, to end the script's own pauses.
	attended bool
	// captioned gives the script the title and the note's rows.
	captioned bool
	caption   string
	// held is the viewer's pause, which stops the script and the demo. It is kept
	// apart from the demo's own, which the script may be using.
	held bool
	// waiting is the script's own pause, which stops only the script. While skipping to
	// the next chapter, any such pause is passed over.
	waiting, skipping bool
	// How the demo stood as the script began, and each chapter so far.
	start    checkpoint
	chapters []checkpoint
}

type checkpoint struct {
	settings Settings
	caption  string
}

// setPaused stops the script's time, or lets it run unless it is held or waiting.
func (p *playback) setPaused(paused bool, now time.Duration) {
	p.player.SetPaused(paused || p.held || p.waiting, now)
}

func (p *playback) isDue(now time.Duration) bool { return !p.player.Paused() && p.player.Due(now) }

func (p *playback) isOver(now time.Duration) bool { return !p.waiting && p.player.Over(now) }

// take returns the next cue that the demo must carry out, if its time has come.
func (p *playback) take(now time.Duration, settings *Settings) (script.Cue, bool) {
	for !p.waiting {
		cue, due := p.player.Take(now)
		if due && cue.Kind == p.player.Opener {
			p.chapters = append(p.chapters, checkpoint{*settings, p.caption})
			p.skipping = false
		}
		if !due || cue.Kind != script.Pause {
			return cue, due
		}
		if p.attended && !p.skipping {
			p.waiting = true
			p.player.Seek(cue.At, now)
			p.setPaused(true, now)
		}
	}
	return script.Cue{}, false
}

// goOn ends the script's own pause, or else skips to the next chapter.
func (p *playback) goOn(now time.Duration) {
	p.skipping = !p.waiting
	p.waiting = false
	p.held = false
	if p.skipping {
		p.player.Skip(now)
	}
}

// rewind goes back so many chapters from the start of this one, and returns how the demo
// stood there. Until a chapter has begun, the script starts over.
func (p *playback) rewind(chapters int, now time.Duration) checkpoint {
	chapter := max(0, len(p.chapters)-1-chapters)
	from := p.start
	if len(p.chapters) > 0 {
		from = p.chapters[chapter]
	}
	p.chapters = p.chapters[:chapter]
	p.waiting = false
	p.held = false
	p.player.Rewind(chapter, now)
	return from
}

// fill says where the script has got to. It takes nil for no script.
func (p *playback) fill(s *Snapshot) {
	s.Chapter = ""
	s.Waiting = p != nil && p.waiting
	if p != nil && p.captioned {
		s.Chapter = p.player.Chapter
		s.Caption = p.caption
	}
}
