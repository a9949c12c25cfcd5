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

// heading says in one sentence what a chart shows, in forms from the longest on.
func (ch *chart) heading(t *theme) ([]string, style) {
	strong := style{Attr: bold}
	last := len(ch.frames) - 1
	f := &ch.frames[last]
	long := ch.longest()
	switch {
	case ch.Reading.Verdict == sim.Spiralling:
		return []string{"Each frame is longer than the last, so it owes more updates", "Each frame is longer than the last", "The frames keep growing"}, strong
	case ch.Timeline.Kind == demo.Would:
		frame, deed := inWhole(ch.frames[long].Dt), ch.deed(long, would)
		name := shortName(ch.Loop)
		return []string{"Given a frame of " + frame + ", " + name + " " + deed, "Given " + frame + ", it " + deed, "What it would do with " + frame, "Given " + frame}, strong
	case ch.Timeline.Open:
		progress := fmt.Sprintf("has run %d of its %s", f.Updates, words.Count(f.Planned, "update"))
		return []string{"This frame of " + inWhole(f.Dt) + " " + progress, "It " + progress, fmt.Sprintf("%d of %d have run", f.Updates, f.Planned)}, strong
	case ch.standsOut(long):
		return ch.story("A frame of ", long, past), strong
	}
	if ch.ShowsMoved && ch.Reading.KeepsTime() {
		return ch.motionHeading(t)
	}
	if ch.Timeline.Kind == demo.Stepped {
		return ch.story("This frame of ", last, past), strong
	}
	return ch.beatHeading(), strong
}

// beatHeading says how ordinary frames and updates line up.
func (ch *chart) beatHeading() []string {
	r, last := &ch.Reading, len(ch.frames)-1
	least, most := ch.updateCounts()
	uneven := slices.Max(ch.times()) > slices.Min(ch.times())+2*ms
	keepsPace := r.KeepsTime()
	switch {
	case least == 0 && most == 1:
		beats := "Updates come every " + inWhole(ch.step()) + ", frames every " + inWhole(ch.usualFrame())
		if ch.step() > ch.usualFrame()+ms {
			return []string{beats + ", so some frames run none", "Some frames run no update"}
		}
		return []string{"Some frames run no update"}
	case least != most:
		counts := fmt.Sprintf("%d to %s", least, words.Count(most, "update"))
		return []string{"Frames and updates keep different beats, so a frame runs " + counts, "A frame runs " + counts}
	case most == 1 && !ch.Loop.Repeatable && ch.Loop.KeepsSpeed && uneven:
		return []string{"Each update is as long as its frame, so their lengths differ", "Updates differ in length"}
	case most == 1 && !keepsPace && !ch.Loop.KeepsSpeed && !ch.Loop.Own:
		contrast := "A frame lasts " + inWhole(ch.usualFrame()) + ", yet its one update moves the game by " + inWhole(ch.step())
		return append([]string{contrast}, ch.story("Each frame of ", last, present)...)
	case most == 1 && keepsPace && ch.frames[last].Covered < 2*ch.step():
		return []string{"Each frame runs one update, and then draws the game", "Each frame runs one update"}
	}
	return ch.story("Each frame of ", last, present)
}

// story says what a frame did.
func (ch *chart) story(lead string, frame int, verbs tense) []string {
	deed := ch.deed(frame, verbs)
	return []string{lead + inWhole(ch.frames[frame].Dt) + " " + deed, strings.TrimSuffix(lead, "of ") + deed, "It " + deed, "It " + verbs.run + " " + ch.updatesOf(frame), "It " + verbs.run + " " + words.Count(ch.frames[frame].Updates, "update")}
}

func (ch *chart) updatesOf(frame int) string {
	f := &ch.frames[frame]
	switch f.Updates {
	case 0:
		return "no update"
	case 1:
		return "one update of " + inWhole(f.Covered)
	}
	return words.Count(f.Updates, "update")
}

// deed says how a frame's time was spent.
func (ch *chart) deed(frame int, verbs tense) string {
	f, before := &ch.frames[frame], &ch.frames[frame-1]
	text := verbs.run + " " + ch.updatesOf(frame)
	dropped, skipped := f.Dropped-before.Dropped, f.Skipped-before.Skipped
	switch {
	case dropped >= ms:
		return text + " and " + verbs.drop + " " + inWhole(dropped)
	case skipped > sim.VisibleJudder && !ch.Loop.Scripted:
		return text + " and " + verbs.skip + " " + inWhole(skipped)
	case acc(f) > ch.step()+ms || f.Updates == 0 && acc(f) >= ms:
		return text + " and " + verbs.keep + " " + inWhole(acc(f))
	}
	return text
}

// motionHeading is for a chart with a rail of how far each picture moved.
func (ch *chart) motionHeading(t *theme) ([]string, style) {
	var jumps, stills int
	var jumpsAhead bool
	for i := 1; i < ch.ended(); i++ {
		if ch.jumps(i) {
			jumps++
			jumpsAhead = jumpsAhead || ch.moved(i) > ch.frames[i].Dt
		}
		if ch.frames[i].Scored && ch.moved(i) == 0 && ch.frames[i].Updates == 0 {
			stills++
		}
	}
	least, most := ch.updateCounts()
	evenFrames := slices.Max(ch.times()) < ch.usualFrame()*9/8
	blend := strings.ToUpper(ch.BlendName()[:1]) + ch.BlendName()[1:]
	lead := "It stutters: "
	if ch.Loop.Accumulates {
		lead = blend + ", it stutters: "
	}
	switch {
	case stills > 0 && ch.Loop.Repeatable:
		return []string{lead + "a frame with no update stands still", "Stutter: some frames stand still", "Some frames stand still"}, t.bad
	case jumpsAhead && least != most:
		return []string{lead + "a frame with an extra update jumps", "Stutter: some frames jump"}, t.bad
	case jumps > 0:
		return []string{"Stutter: the picture does not keep pace with the frames", "Stutter: an uneven pace"}, t.bad
	case ch.Loop.Accumulates && (ch.Interpolate || ch.Extrapolate) && least != most && evenFrames:
		return []string{blend + ", it is smooth: every frame moves the picture alike", "Smooth: every frame moves alike", "Every frame moves alike"}, t.good
	}
	return []string{"In these frames, the picture moves on by the time of each", "These frames move by their time", "They keep pace"}, style{Attr: bold}
}

// longest returns the index of the longest frame.
func (ch *chart) longest() int {
	times := ch.times()
	return 1 + slices.Index(times, slices.Max(times))
}

func (ch *chart) updateCounts() (least, most int) {
	least = ch.frames[1].Planned
	for _, f := range ch.frames[1:] {
		least = min(least, f.Planned)
		most = max(most, f.Planned)
	}
	return least, most
}
