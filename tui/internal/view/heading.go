package view

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/isotick/isotick/internal/sim"
	"github.com/isotick/isotick/internal/words"
	"github.com/isotick/isotick/tui/internal/demo"
)

// A tense has the verbs for what a loop does with a frame.
type tense struct{ run, drop, skip, keep string }

var (
	past    = tense{"ran", "dropped", "skipped", "kept"}
	present = tense{"runs", "drops", "skips", "keeps"}
	would   = tense{"would run", "drop", "skip", "keep"}
)

// inWhole gives a time as a block's label rounds it.
func inWhole(d time.Duration) string { return words.Time(d.Round(ms)) }

// heading says in one sentence what a strip shows, in forms from the longest on.
func (s *strip) heading(t *theme) ([]string, style) {
	strong := style{Attr: bold}
	last := len(s.frames) - 1
	f := &s.frames[last]
	long := s.longest()
	switch {
	case s.Reading.Verdict == sim.Spiralling:
		return []string{"Each frame is longer than the last, so it owes more updates", "Each frame is longer than the last"}, strong
	case s.Timeline.Kind == demo.Would:
		frame, deed := inWhole(s.frames[long].Dt), s.deed(long, would)
		name := clip(s.Loop.Name(), longestName)
		return []string{"Given a frame of " + frame + ", " + name + " " + deed, "Given " + frame + ", it " + deed, "What it would do with " + frame}, strong
	case s.Timeline.Open:
		progress := fmt.Sprintf("has run %d of its %s", f.Updates, words.Count(f.Planned, "update"))
		return []string{"This frame of " + inWhole(f.Dt) + " " + progress, "It " + progress}, strong
	case s.standsOut(long):
		return s.story("A frame of ", long, past), strong
	}
	if s.ShowsMoved && s.Reading.Pace != sim.Crawling && s.Reading.Pace != sim.Racing {
		return s.motionHeading(t)
	}
	if s.Timeline.Kind == demo.Stepped {
		return s.story("This frame of ", last, past), strong
	}
	return s.beatHeading(), strong
}

// beatHeading says how ordinary frames and updates line up.
func (s *strip) beatHeading() []string {
	r, last := &s.Reading, len(s.frames)-1
	least, most := s.updateCounts()
	uneven := slices.Max(s.times()) > slices.Min(s.times())+2*ms
	keepsPace := s.Timeline.FPS > 0 && r.Pace != sim.Crawling && r.Pace != sim.Racing
	switch {
	case least == 0 && most == 1:
		beats := "Updates come every " + inWhole(s.step()) + ", frames every " + inWhole(s.usualFrame())
		if s.step() > s.usualFrame()+ms {
			return []string{beats + ", so some frames run none", "Some frames run no update"}
		}
		return []string{"Some frames run no update"}
	case least != most:
		counts := fmt.Sprintf("%d to %s", least, words.Count(most, "update"))
		return []string{"Frames and updates keep different beats, so a frame runs " + counts, "A frame runs " + counts}
	case most == 1 && !s.Loop.Repeatable && s.Loop.KeepsSpeed && uneven:
		return []string{"Each update is as long as its frame, so their lengths differ", "Updates differ in length"}
	case most == 1 && keepsPace && s.frames[last].Covered < 2*s.step():
		rates := fmt.Sprintf("%.0f frames (FPS), %.0f updates (UPS) a second", s.Timeline.FPS, s.Timeline.UPS)
		return []string{"Each frame runs one update: " + rates, "Each frame runs one update"}
	}
	return s.story("Each frame of ", last, present)
}

// story says what a frame did.
func (s *strip) story(lead string, frame int, verbs tense) []string {
	deed := s.deed(frame, verbs)
	return []string{lead + inWhole(s.frames[frame].Dt) + " " + deed, strings.TrimSuffix(lead, "of ") + deed, "It " + deed, "It " + verbs.run + " " + s.updatesOf(frame)}
}

func (s *strip) updatesOf(frame int) string {
	f := &s.frames[frame]
	switch f.Updates {
	case 0:
		return "no update"
	case 1:
		return "one update of " + inWhole(f.Covered)
	}
	return words.Count(f.Updates, "update")
}

// deed says how a frame's time was spent.
func (s *strip) deed(frame int, verbs tense) string {
	f, before := &s.frames[frame], &s.frames[frame-1]
	text := verbs.run + " " + s.updatesOf(frame)
	dropped, skipped := f.Dropped-before.Dropped, f.Skipped-before.Skipped
	switch {
	case dropped >= ms:
		return text + " and " + verbs.drop + " " + inWhole(dropped)
	case skipped > sim.VisibleJudder && !s.Loop.Scripted:
		return text + " and " + verbs.skip + " " + inWhole(skipped)
	case acc(f) > s.step()+ms || f.Updates == 0 && acc(f) >= ms:
		return text + " and " + verbs.keep + " " + inWhole(acc(f))
	}
	return text
}

// motionHeading is for a strip with a rail of how far each picture moved.
func (s *strip) motionHeading(t *theme) ([]string, style) {
	var jumps, stills int
	var jumpsAhead bool
	for i := 1; i < s.ended(); i++ {
		if s.jumps(i) {
			jumps++
			jumpsAhead = jumpsAhead || s.moved(i) > s.frames[i].Dt
		}
		if s.moved(i) == 0 && s.frames[i].Updates == 0 {
			stills++
		}
	}
	least, most := s.updateCounts()
	evenFrames := slices.Max(s.times()) < s.usualFrame()*9/8
	blend := strings.ToUpper(s.BlendName()[:1]) + s.BlendName()[1:]
	lead := "It stutters: "
	if s.Loop.Accumulates {
		lead = blend + ", it stutters: "
	}
	switch {
	case stills > 0 && s.Loop.Repeatable:
		return []string{lead + "a frame with no update stands still", "Stutter: some frames stand still"}, t.bad
	case jumpsAhead && least != most:
		return []string{lead + "a frame with an extra update jumps", "Stutter: some frames jump"}, t.bad
	case jumps > 0:
		return []string{"Stutter: the picture does not keep pace with the frames", "Stutter: an uneven pace"}, t.bad
	case s.Loop.Accumulates && (s.Interpolate || s.Extrapolate) && least != most && evenFrames:
		return []string{blend + ", it is smooth: every frame moves the picture alike", "Smooth: every frame moves alike"}, style{Fg: t.good.Fg, Attr: bold}
	}
	return []string{"In these frames, the picture moves on by the time of each", "These frames move by their time"}, style{Attr: bold}
}

// longest returns the index of the longest frame.
func (s *strip) longest() int {
	times := s.times()
	return 1 + slices.Index(times, slices.Max(times))
}

func (s *strip) updateCounts() (least, most int) {
	least = s.frames[1].Planned
	for _, f := range s.frames[1:] {
		least = min(least, f.Planned)
		most = max(most, f.Planned)
	}
	return least, most
}
